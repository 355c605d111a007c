//! Makes a line of a draft: finds the best whole numbers of frames for its flights and its ride, and plays it.

use kzdem_solver::Status;

use super::draft::{Draft, KEPT, NEAR_LIMITS};
use super::entry::Entry;
use crate::line::pilot::Feedback;
use crate::line::plan::Plan;
use crate::order::Order;

/// Nothing is tried unless it may gain this share of the value.
const WORTH_TRYING: f64 = 0.001;
/// A trimmed line can pass its promise by about this many units, since it uses up the margins of its plan.
const TRIM_GAIN: f64 = 0.3;
/// In frames this short or shorter, other whole numbers are tried only if a line falls this share short of its promise.
const FINE_MSEC: u8 = 2;
const FINE_SHORTFALL: f64 = 0.003;
/// The gentle round after sides were chosen: the weight of the limits, and how soft dV's corners are.
const UNMIXED_ROUND: (f64, f64) = (1.0, 0.3);
/// A draft has at most this many rounds to make up for a whole number.
const PINNED_ROUNDS: usize = 3;
/// The rounds that a plan of whole frames gets for as long as its line falls short of it.
const FIRM_ROUNDS: [(f64, f64); 4] = [(10.0, 0.05), (30.0, 0.03), (100.0, 0.03), (300.0, 0.03)];

impl Draft {
    /// Replaces `best` with this draft's line, if that is better. The touch, the exit and the end are in turn put on the
    /// frame before and the frame after, and what follows is solved again: branch and bound.
    pub fn round_off(&self, best: &mut Option<Entry>) {
        let surface = |at: usize| self.plan.legs.get(at).map(|leg| leg.surface);
        let mut stretches = self.plan.stretches().into_iter();
        let Some(last) = stretches
            .position(|legs| legs.end > self.plan.pinned && surface(legs.start) != surface(legs.end))
        else {
            return self.clone().firm_up(best);
        };
        let time = self.plan.times()[last];
        let nearest = time.round() - time;
        let mut choices =
            [nearest, nearest - nearest.signum()].into_iter().map(|shift| self.pinned(last, shift));
        let Some(first) = self.may_beat(best).then(|| choices.next()).flatten() else { return };
        // If the nearest frame costs much, the other may be better, and is then the one to follow first.
        let is_dear = first.promise < self.promise - WORTH_TRYING * self.scale() || first.excess > KEPT;
        let mut solved = vec![first];
        solved.extend(is_dear.then(|| choices.next()).flatten());
        solved.highest_first(|draft| draft.promise);
        for next in solved.into_iter().chain(choices) {
            if next.excess < NEAR_LIMITS && next.may_beat(best) {
                next.round_off(best);
            }
            let is_near = |best: &Entry| best.played.value > self.promise - FINE_SHORTFALL * self.scale();
            if !self.may_beat(best) || self.course.msec <= FINE_MSEC && best.as_ref().is_some_and(is_near) {
                return;
            }
        }
    }

    fn may_beat(&self, best: &Option<Entry>) -> bool {
        self.promise + TRIM_GAIN
            > best.as_ref().map_or(f64::MIN, |best| best.played.value + WORTH_TRYING * self.scale())
    }

    /// The draft with whole frames up to the end of stretch `last`, which comes `shift` frames later, and solved again.
    fn pinned(&self, last: usize, shift: f64) -> Self {
        let mut times = self.plan.times();
        times[last..].iter_mut().for_each(|time| *time += shift);
        let ends = self.plan.whole(&times);
        let mut next = self.clone();
        next.plan.pinned = ends[last];
        next.plan.is_elastic = last + 1 < ends.len();
        next.retime(&ends);
        if next.plan.legs[..ends[last]].iter().any(|leg| leg.is_mixed) {
            next.advance();
            next.plan.unmix(&next.task, next.softness);
            next.solve(UNMIXED_ROUND);
        }
        for _ in 0..PINNED_ROUNDS {
            next.advance();
            if next.excess <= KEPT && next.change.abs() < 3.0 * WORTH_TRYING * self.scale() {
                break;
            }
        }
        next
    }

    /// Plays a plan of whole frames, and tightens its limits until its line is about as good as it promised.
    fn firm_up(mut self, best: &mut Option<Entry>) {
        Entry::keep_better(best, self.played());
        for weights in FIRM_ROUNDS {
            if !self.may_beat(best) {
                return;
            }
            self.solve(weights);
            Entry::keep_better(best, self.played());
        }
    }

    /// The best line that a pilot makes of it.
    fn played(&self) -> Option<Entry> {
        let (task, flight) = self.course.task(self.flight.aim, self.flight.takeoff.y);
        let plan = Plan { hand: self.plan.hand.map(|_| task.hand), ..self.plan.clone() };
        let entries = [Feedback::Best, Feedback::Path, Feedback::PathThenBest, Feedback::View]
            .into_iter()
            .filter_map(|feedback| {
                let played = plan.fly(&task, feedback, 0.0);
                Entry::of(
                    &self.course,
                    &flight,
                    played,
                    plan.hand.is_some(),
                    self.status == Status::Converged,
                )
            });
        Some(
            entries
                .max_by(|a, b| a.played.value.total_cmp(&b.played.value))?
                .trimmed(&self.course, flight.aim),
        )
    }
}
