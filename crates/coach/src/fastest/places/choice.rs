//! Chooses, of lines that overlap, those that win most together.
//!
//! A long line that also runs a little faster before and after a fault would hide what the fault itself cost. So
//! lines that change one thing come first. Then a first round takes only lines that win much in little time, and
//! later ones fill the stretches between those.

use std::ops::Range;

use super::super::leg::Leg;
use super::{Candidate, Recipe};

/// A line that wins less, in seconds, is no place.
pub(super) const MIN_SECONDS: f64 = 0.02;
pub(super) const ROUNDS: usize = 3;
/// In each round, every second that a line lasts counts this much against it.
const LENGTH_PRICES: [f64; ROUNDS] = [0.5, 0.25, 0.03];
/// A line is taken in place of a loss that is known without one if it wins this share of that.
const MIN_PROVEN_SHARE: f64 = 0.9;

/// One that changes one thing comes first if it wins this share of the most that any other wins in its stretch.
const MIN_SIMPLE_SHARE: f64 = 0.5;

/// What a line that wins `seconds` between two stations is chosen by, in each round.
pub(super) fn scores(leg: &Leg, from: usize, to: usize, seconds: f64) -> [f64; ROUNDS] {
    let lasts_s = leg.stations[to].timer_s - leg.stations[from].timer_s - seconds;
    LENGTH_PRICES.map(|price| seconds - price * lasts_s)
}

/// The same as one figure, for choosing one line: any that an early round could take beats all that it could not.
pub(super) fn merit(leg: &Leg, from: usize, to: usize, seconds: f64) -> (f64, f64) {
    let [_, tight, loose] = scores(leg, from, to, seconds);
    (tight.max(0.0), loose)
}

/// In order. `proven` are stretches whose loss is known without a line.
pub(super) fn best_set(
    leg: &Leg,
    mut candidates: Vec<Candidate>,
    proven: &[(Range<usize>, f64)],
) -> Vec<Candidate> {
    candidates.retain(|one| one.seconds >= MIN_SECONDS);
    candidates.sort_by_key(|one| one.to);
    let mut is_taken = vec![false; leg.stations.len()];
    let mut is_chosen = vec![false; candidates.len()];
    let simple = |one: &Candidate| {
        // One that starts later and goes on past it is about another fault.
        let is_rival =
            |other: &&Candidate| one.from < other.to && (other.from <= one.from + 1 || other.to <= one.to);
        let is_enough = matches!(one.recipe, Recipe::Frames(_))
            && one.seconds >= MIN_PROVEN_SHARE * displaced_s(leg, one, proven)
            && candidates
                .iter()
                .filter(is_rival)
                .all(|other| one.seconds >= MIN_SIMPLE_SHARE * other.seconds);
        is_enough.then(|| scores(leg, one.from, one.to, one.seconds)[ROUNDS - 1])
    };
    for at in best_chain(leg, &candidates, simple) {
        is_chosen[at] = true;
        is_taken[candidates[at].from..candidates[at].to].fill(true);
    }
    for round in 0..ROUNDS {
        let score = |one: &Candidate| {
            let displaced_s = displaced_s(leg, one, proven);
            let score = scores(leg, one.from, one.to, one.seconds)[round] - displaced_s;
            // A line says more than the bare loss does, so the last round takes it even if it wins no more.
            let replaces =
                round + 1 == ROUNDS && displaced_s > 0.0 && one.seconds >= MIN_PROVEN_SHARE * displaced_s;
            let is_free = !is_taken[one.from..one.to].contains(&true);
            is_free.then_some(if replaces { score.max(MIN_SECONDS) } else { score })
        };
        for at in best_chain(leg, &candidates, score) {
            is_chosen[at] = true;
            is_taken[candidates[at].from..candidates[at].to].fill(true);
        }
    }
    candidates.into_iter().zip(is_chosen).filter_map(|(one, is_chosen)| is_chosen.then_some(one)).collect()
}

fn displaced_s(leg: &Leg, one: &Candidate, proven: &[(Range<usize>, f64)]) -> f64 {
    let [first, last] = [leg.stations[one.from].index + 1, leg.stations[one.to].index];
    let later = &proven[proven.partition_point(|(indices, _)| indices.end <= first)..];
    later.iter().take_while(|(indices, _)| indices.start <= last).map(|(_, seconds)| seconds).sum()
}

/// The places among `candidates`, which are sorted by their ends, of those that do not overlap and score most.
fn best_chain(leg: &Leg, candidates: &[Candidate], score: impl Fn(&Candidate) -> Option<f64>) -> Vec<usize> {
    // For each station, the best score of lines that end by then, and the last of those lines.
    let mut best = vec![(0.0, None); leg.stations.len()];
    let mut ending = candidates.iter().enumerate().peekable();
    for station in 1..best.len() {
        best[station] = best[station - 1];
        while let Some((at, one)) = ending.next_if(|(_, one)| one.to <= station) {
            if let Some(total) =
                score(one).map(|score| best[one.from].0 + score).filter(|&total| total > best[station].0)
            {
                best[station] = (total, Some(at));
            }
        }
    }
    std::iter::successors(best[leg.last()].1, |&at| best[candidates[at].from].1).collect()
}
