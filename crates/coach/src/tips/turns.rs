//! Tips about the view: an even extra turn from one landmark to the next, or two in a row.

use kzdem_physics::{Command, wrapped_deg};

use super::{Bench, Candidate, Correction, Mark, Trial, Turn};

/// The turns that are tried, and so the only ones that a tip names: a hand cannot tell finer ones apart.
const TURNS_DEG: [f64; 17] =
    [0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0, 10.0, 12.0, 15.0, 20.0, 25.0, 30.0];
/// Two turns in a row are tried in coarser steps, which are then refined.
const COARSE_TURNS_DEG: [f64; 5] = [0.5, 1.5, 3.0, 6.0, 10.0];
/// A turn takes at least this many frames.
const MIN_TURN_FRAMES: usize = 4;
/// The best line contradicts a tip if it leads to the other side by more than this.
const CONTRADICTION_DEG: f64 = 0.5;

/// The commands that a turn is spread over, and its size.
type Leg = (usize, usize, f64);

fn both_ways(turns_deg: &[f64]) -> impl Iterator<Item = f64> + Clone {
    turns_deg.iter().flat_map(|&turn_deg| [turn_deg, -turn_deg])
}

impl Bench<'_> {
    pub(super) fn turns(&self, own_value: f64) -> Vec<Candidate> {
        let mut marks = self.marks.clone();
        marks.sort_by_key(|mark| mark.frames);
        marks.dedup_by(|next, kept| next.frames < kept.frames + MIN_TURN_FRAMES);
        let mut candidates = Vec::new();
        for (at, from) in marks.iter().enumerate() {
            for to in marks.iter().skip(at + 1).take(2) {
                let tried = both_ways(&TURNS_DEG)
                    .filter_map(|turn_deg| self.turned(from, &[(to, turn_deg)], own_value));
                candidates.extend(best(tried));
            }
            if let [middle, to, ..] = &marks[at + 1..] {
                candidates.extend(self.two_turns([from, middle, to], own_value));
            }
        }
        candidates
    }

    fn two_turns(&self, [from, middle, to]: [&Mark; 3], own_value: f64) -> Option<Candidate> {
        let attempt = |(first_deg, second_deg): (f64, f64)| {
            self.turned(from, &[(middle, first_deg), (to, second_deg)], own_value)
        };
        let pairs = both_ways(&COARSE_TURNS_DEG)
            .flat_map(|first| both_ways(&COARSE_TURNS_DEG).map(move |second| (first, second)));
        // On a ramp only a narrow band of second turns brings the first back to the exit's height.
        let mending = both_ways(&COARSE_TURNS_DEG)
            .filter(|_| to.best_lead_deg.is_some())
            .flat_map(|first| TURNS_DEG.map(|second| (first, -second.copysign(first))));
        let coarse = best(pairs.chain(mending).filter_map(attempt))?;
        let Correction::Turn { first, second: Some(second), .. } = coarse.correction else { return None };
        let near = |turn_deg: f64| {
            let at = TURNS_DEG.partition_point(|&size| size < turn_deg.abs());
            TURNS_DEG[at.saturating_sub(2)..(at + 3).min(TURNS_DEG.len())]
                .iter()
                .map(move |size| size.copysign(turn_deg))
        };
        best(
            near(first.extra_deg)
                .flat_map(|first| near(second.extra_deg).map(move |second| (first, second)))
                .filter_map(attempt),
        )
    }

    /// The player's line with each turn made by its mark, if that gains and the best line does not say otherwise.
    fn turned(&self, from: &Mark, turns: &[(&Mark, f64)], own_value: f64) -> Option<Candidate> {
        let mut legs: Vec<Leg> = Vec::new();
        let mut total_deg = 0.0;
        for &(to, turn_deg) in turns {
            legs.push((legs.last().map_or(from.frames, |leg| leg.1), to.frames, turn_deg));
            total_deg += turn_deg;
            if is_contradicted(to, total_deg) {
                return None;
            }
        }
        // The change may bring the end forward, and the turn is to be complete by then.
        let last = legs.len() - 1;
        let mut trial = (self.play)(&self.with_turns(&legs))?;
        for _ in 0..3 {
            if trial.frames.len() < legs[last].1 && trial.frames.len() >= legs[last].0 + MIN_TURN_FRAMES {
                legs[last].1 = trial.frames.len();
                trial = (self.play)(&self.with_turns(&legs))?;
            }
        }
        let gains = |trial: &Trial| (super::MIN_WORTH..=self.most_worth).contains(&(trial.value - own_value));
        if trial.frames.len() < legs[last].1 || !gains(&trial) {
            return None;
        }

        let turn = |at: usize| {
            let (start, end, extra_deg) = legs[at];
            let own_deg = self.own_turn_deg(start, end);
            Turn { until: turns[at].0.landmark, last_frame: trial.frames[end - 1].frame, extra_deg, own_deg }
        };
        let correction =
            Correction::Turn { from: from.landmark, first: turn(0), second: (last > 0).then(|| turn(1)) };
        Some(Candidate { correction, span: from.frames..legs[last].1, turn_deg: Some(total_deg), trial })
    }

    /// How far the player's view turned in these commands.
    fn own_turn_deg(&self, start: usize, end: usize) -> f64 {
        (start.max(1)..end).map(|at| wrapped_deg(self.own[at].yaw_deg - self.own[at - 1].yaw_deg)).sum()
    }

    fn with_turns(&self, legs: &[Leg]) -> Vec<Command> {
        let turned = |(at, command): (usize, &Command)| {
            let done = |&(start, end, turn_deg): &Leg| {
                turn_deg * ((at + 1).clamp(start, end) - start) as f64 / (end - start) as f64
            };
            Command {
                yaw_deg: (command.yaw_deg + legs.iter().map(done).sum::<f64>()).rem_euclid(360.0),
                ..*command
            }
        };
        self.own.iter().enumerate().map(turned).collect()
    }
}

/// Whether the best line leads to the other side at `mark`.
fn is_contradicted(mark: &Mark, turn_deg: f64) -> bool {
    let lead_deg = mark.best_lead_deg.map_or(0.0, wrapped_deg);
    lead_deg * turn_deg < 0.0 && lead_deg.abs().min(turn_deg.abs()) > CONTRADICTION_DEG
}

fn best(candidates: impl Iterator<Item = Candidate>) -> Option<Candidate> {
    candidates.max_by(|a, b| a.trial.value.total_cmp(&b.trial.value))
}
