//! Chooses, of lines that overlap, those that win most together.
//!
//! A long line that also runs a little faster before and after a fault would hide what the fault itself cost. So
//! lines that change one thing come first. Then a first round takes only lines that win much in little time, and
//! later ones fill the stretches between those.

use std::ops::Range;

use super::super::chain::best_chain;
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
    candidates.sort_by_cached_key(|one| one.to);
    let mut is_taken = vec![false; leg.stations.len()];
    let mut is_chosen = vec![false; candidates.len()];
    // The most that a line wins, of those that end at each station, and of those that pass on from it.
    let (mut ending_s, mut passing_s) = (vec![0.0; leg.stations.len()], vec![0.0; leg.stations.len()]);
    for one in &candidates {
        ending_s[one.to] = one.seconds.max(ending_s[one.to]);
        passing_s[one.from..one.to].iter_mut().for_each(|most_s| *most_s = one.seconds.max(*most_s));
    }
    let simple = |one: &Candidate| {
        // Its rivals end inside it, or are under way by its second station. One that starts later and goes on past it
        // is about another fault.
        let rivals_s = ending_s[one.from + 1..=one.to].iter().chain(&passing_s[one.from..=one.from + 1]);
        let is_enough = matches!(one.recipe, Recipe::Frames(_))
            && one.seconds >= MIN_PROVEN_SHARE * displaced_s(leg, one, proven)
            && one.seconds >= MIN_SIMPLE_SHARE * rivals_s.copied().fold(0.0, f64::max);
        is_enough.then(|| scores(leg, one.from, one.to, one.seconds)[ROUNDS - 1])
    };
    for at in best_chain(&candidates, |one| one.from..one.to, simple) {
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
        for at in best_chain(&candidates, |one| one.from..one.to, score) {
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
