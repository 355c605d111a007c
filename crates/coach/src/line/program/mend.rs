//! Small changes to the legs of a solved plan that cannot keep its limits.

use super::layout::Program;
use super::limits::outside;
use crate::line::limit::{EDGE_MARGIN, Knot, PLANE_MARGIN, Rule};
use crate::line::model::{DEPTH, origin_of};
use crate::line::plan::Plan;
use crate::line::task::Task;
use crate::line::terrain::Edge;

impl Plan {
    /// Moves by one frame each touch and exit that the solved plan does not have where its legs say.
    /// Rounding an elastic plan's times leaves some on the wrong side of a seam or an edge.
    pub fn mend_contacts(&mut self, task: &Task<'_>) -> bool {
        let program = Program::new(task, self, 1.0);
        let mut is_changed = false;
        let mut at = 1;
        while at < self.legs.len() {
            let [before, after] = [self.legs[at - 1].surface, self.legs[at].surface];
            let is_sooner = if before == after { None } else { program.must_be_sooner(at, &self.knots) };
            let lasts = |surface, other: Option<usize>| {
                other.and_then(|at| self.legs.get(at)).is_some_and(|leg| leg.surface == surface)
            };
            let moved = match is_sooner {
                Some(true) if lasts(before, at.checked_sub(2)) => Some((at - 1, at)),
                Some(false) if lasts(after, Some(at + 1)) => Some((at, at - 1)),
                _ => None,
            };
            if let Some((leg, like)) = moved {
                self.legs[leg].surface = self.legs[like].surface;
                // The prices of the surfaces around here no longer hold. Those of the hand and the heading do.
                for knot in &mut self.knots[at - 1..(at + 3).min(self.legs.len())] {
                    knot.prices.retain(|(rule, _)| {
                        matches!(rule, Rule::Turn(_) | Rule::TurnChange(_) | Rule::Heading(_))
                    });
                }
                is_changed = true;
                at += 1;
            }
            at += 1;
        }
        is_changed
    }

    /// Takes a frame from the last flight, if the plan could not stay in the air so long.
    pub fn shorten_last_flight(&mut self, task: &Task<'_>) -> bool {
        let ending = Program::new(task, self, 1.0).ending;
        let end = &self.knots[self.legs.len()].after;
        let is_too_long = task.goal.landing().is_some_and(|landing| landing.is_overshot(&ending, end));
        if !(is_too_long && self.legs.iter().rev().take(3).all(|leg| leg.surface.is_none())) {
            return false;
        }
        self.legs.pop();
        self.knots.pop();
        self.knots.iter_mut().for_each(|knot| knot.prices.clear());
        true
    }
}

impl Program<'_> {
    /// Whether the change of surface before leg `at` has to come sooner, or else later. Absent if it is in place.
    fn must_be_sooner(&self, at: usize, knots: &[Knot]) -> Option<bool> {
        let surfaces = &self.task.terrain.surfaces;
        let [before, after] = [&self.setups[at - 1], &self.setups[at]];
        let is_inside = |surface: usize, leg: usize| {
            outside(&knots[leg + 1].after, &surfaces[surface], &self.setups[leg], false).excess
        };
        let is_past_end = |surface: usize| {
            let start = origin_of(&knots[at].variables);
            let past = |edge: &Edge| Some(edge.end? + EDGE_MARGIN - edge.plane.height_of(start));
            surfaces[surface].edges.iter().filter_map(past).fold(f64::MIN, f64::max)
        };
        let has_end = |surface: &usize| {
            surfaces[*surface].edges.iter().any(|edge| edge.end.is_some()) && self.endless.is_none()
        };
        let misses =
            after.surface.map(|_| f64::from(after.lands) * PLANE_MARGIN - knots[at + 1].after[DEPTH]);
        let sooner =
            [after.surface.map(|surface| is_inside(surface, at - 1)), before.surface.map(is_past_end)];
        let later = [misses, before.surface.filter(has_end).map(|surface| is_inside(surface, at))];
        let [sooner, later] =
            [sooner, later].map(|excesses| excesses.into_iter().flatten().fold(0.0, f64::max));
        (sooner.max(later) > PLANE_MARGIN / 2.0).then_some(sooner > later)
    }
}
