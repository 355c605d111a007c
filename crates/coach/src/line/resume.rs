//! Plans the end of a long line afresh, from where the real player got to.
//!
//! A seam can take a little more speed than the model says. Steering brings the line back to its path, but not
//! that speed, so it arrives late and misses its goal.

use super::limit::Knot;
use super::model::NEXT_STRETCH;
use super::plan::{Leg, Outset, Plan};
use super::played::Played;
use super::task::{Footprint, Task};

/// The new plan starts this many frames after the last seam, and has at least so many left.
const SETTLING_FRAMES: usize = 3;
const MIN_FRAMES: usize = 20;

impl Plan {
    /// The rest of the plan after its last seam, and its task, in which `played` stands in for the player up to there.
    pub fn resumed<'a>(&self, task: &Task<'a>, played: &Played) -> Option<(Task<'a>, Self)> {
        let is_seam =
            |pair: &[Leg]| pair[0].surface.zip(pair[1].surface).is_some_and(|(from, to)| from != to);
        let legs = self.legs[..self.legs.len().saturating_sub(MIN_FRAMES)].windows(2).rposition(is_seam)?
            + 1
            + SETTLING_FRAMES;
        let frames = self.outset.frames + legs;
        let is_on_plan = frames < task.own.len()
            && played.touches.get(frames - 1) == Some(&self.legs[legs - 1].surface)
            && played.foul.is_none_or(|(at, _)| at > frames);
        is_on_plan.then_some(())?;

        let mut task = task.clone();
        task.own[..frames].copy_from_slice(&played.commands[..frames]);
        for (print, (&player, &surface)) in
            task.track[..frames].iter_mut().zip(played.states().zip(&played.touches))
        {
            *print = Footprint { player, surface };
        }
        let outset = Outset::within(&task, played, frames);
        let mut first = Knot::new(outset.state);
        first.variables[NEXT_STRETCH] = 1.0;
        let knots = [first].into_iter().chain(self.knots[legs + 1..].iter().cloned()).collect();
        let mut plan = Self {
            outset,
            legs: self.legs[legs..].to_vec(),
            knots,
            is_elastic: true,
            pinned: 0,
            ..self.clone()
        };
        plan.follow_knots(&task, true);
        Some((task, plan))
    }
}
