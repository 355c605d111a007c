//! Compares a contact with the best that was possible from the same entry.

mod attempt;
mod bound;
mod losses;
mod search;
mod tips;

use glam::DVec3;
use kzdem_analysis::{Analysis, Contact};
use kzdem_physics::{Command, Plane, Player};
use strum::VariantArray;

use crate::line::goals::exit::Exit;
use crate::line::{LineFrame, Objective, Origin};
use crate::refusal::NotComparable;
use crate::tips::Tip;
use attempt::{Attempt, Control};
pub use losses::{Cause, Loss};
use search::Solution;

/// The last clip of a contact is at most this many frames' travel from the edge that ends it.
const EDGE_FRAMES: f64 = 1.5;
/// The rounding of the demo and of the view moves an objective by about this much.
const RESOLUTION: f64 = 0.05;

/// The best line within some bounds.
#[derive(Debug, Clone, PartialEq)]
pub struct Optimum {
    /// Its objective.
    pub value: f64,
    /// Its frames, from the contact's second on.
    pub line: Vec<LineFrame>,
    /// How it was come by.
    pub origin: Origin,
}

/// A contact beside its optimum.
#[derive(Debug, Clone, PartialEq)]
pub struct Comparison {
    /// The contact's id.
    pub contact: usize,
    /// What was optimised.
    pub objective: Objective,
    /// The state after the contact's first frame, where every line starts.
    pub start: Player,
    /// The plane, taken to be endless.
    pub plane: Plane,
    /// The player's own objective.
    pub player: f64,
    /// The best line that, on a slope, ends at the player's exit height and stays above the player's
    /// lowest point. Never worse than the player's.
    pub optimum: Optimum,
    /// With a map: the best line that stays on the real ramp and leaves it where the player did.
    pub map_optimum: Option<Optimum>,
    /// For [`Objective::Height`]: how far above the exit the player and the optimum rise.
    pub apex: Option<(f64, f64)>,
    /// The share of what steering could add that the player added, from 0 to 1. Holding no key is 0.
    /// Absent if the search failed, and the optimum is the player's own line for want of another.
    pub efficiency: Option<f64>,
    /// One for each [`Cause`]. They add up to the optimum less the player.
    pub losses: Vec<Loss>,
    /// Changes of the view and the keys, the best first: at most three, or two beside a ramp bug. A crash after a
    /// missed jump gets none, and nor does braking along a wall. Those for a slide's speed are judged at the end of its
    /// ride, and their lines go on to there.
    pub tips: Vec<Tip>,
    /// No line under these rules gives more. Absent where the argument for it does not hold.
    pub bound: Option<f64>,
    /// The frame in which the engine stopped the player dead on the slope.
    pub ramp_bug_frame: Option<i32>,
}

impl Comparison {
    /// The optimum less the player.
    pub fn difference(&self) -> f64 {
        self.optimum.value - self.player
    }

    /// The largest cause, if anything was lost.
    pub fn main_cause(&self) -> Option<Cause> {
        self.losses
            .iter()
            .filter(|loss| loss.amount > 0.0)
            .max_by(|a, b| a.amount.total_cmp(&b.amount))
            .map(|loss| loss.cause)
    }

    /// Finds the optimum of `contact`, one of those in `analysis`.
    ///
    /// # Errors
    /// If the contact cannot be replayed.
    pub fn of(
        analysis: &Analysis,
        contact: &Contact,
        objective: Objective,
    ) -> Result<Comparison, NotComparable> {
        let attempt = Attempt::new(analysis, contact, objective)?;
        let exit = &attempt.exit;
        let player = exit.value(&exit.own);
        let (optimum, best) = best_line(&attempt, exit, player);
        let difference = optimum.value - player;

        // Coasting ends far from the exit height, so it is given the lower of its two possible values.
        let coasting =
            attempt.play(|at| Control::Exactly(Command { forward: 0.0, side: 0.0, ..attempt.task.own[at] }));
        let idle = coasting
            .states()
            .next_back()
            .map_or(0.0, |end| exit.value_at_own_height(end).min(exit.value(end)));
        let possible = optimum.value - idle.min(player);
        let ramp_bug_frame = analysis.frame(contact.indices.end).filter(|_| contact.ends_in_ramp_bug);
        let map_optimum = exit_of_real_ramp(&attempt, contact).map(|ramp| {
            let (on_ramp, _) = best_line(&attempt, &ramp, player);
            let fits = best.as_ref().is_some_and(|best| ramp.is_met(&best.played));
            if fits && optimum.value > on_ramp.value { optimum.clone() } else { on_ramp }
        });
        let best_value =
            map_optimum.as_ref().map_or(optimum.value, |on_ramp| on_ramp.value.max(optimum.value));
        let apex = |vz: f64| vz.max(0.0).powi(2) / (2.0 * exit.gravity);
        Ok(Comparison {
            contact: contact.id,
            tips: tips_of(&attempt, analysis, contact),
            bound: bound::of(&attempt, contact.face.as_ref().filter(|_| map_optimum.is_some()))
                .filter(|&bound| bound >= best_value),
            objective: exit.objective,
            start: attempt.task.start,
            plane: attempt.plane(),
            player,
            map_optimum,
            apex: (exit.objective == Objective::Height && exit.gravity > 0.0)
                .then(|| (apex(player), apex(optimum.value))),
            efficiency: (optimum.origin != Origin::Failed)
                .then(|| 1.0 - (difference - RESOLUTION).max(0.0) / possible.max(RESOLUTION)),
            optimum,
            losses: match &best {
                Some(best) => losses::split(&attempt, best, difference),
                None => Cause::VARIANTS.iter().map(|&cause| Loss { cause, amount: 0.0 }).collect(),
            },
            ramp_bug_frame: ramp_bug_frame.map(|frame| frame.number()),
        })
    }

    /// Its tips for the speed, with no search for a line.
    ///
    /// # Errors
    /// If the contact cannot be replayed.
    pub fn quick_tips(analysis: &Analysis, contact: &Contact) -> Result<Vec<Tip>, NotComparable> {
        Ok(tips_of(&Attempt::new(analysis, contact, Objective::Speed)?, analysis, contact))
    }
}

fn tips_of(attempt: &Attempt<'_>, analysis: &Analysis, contact: &Contact) -> Vec<Tip> {
    if is_crash(analysis, contact) || has_braked(attempt) {
        return Vec::new();
    }
    let mut tips = tips::find(attempt, analysis, contact);
    tips.truncate(if contact.ends_in_ramp_bug { 2 } else { 3 });
    tips
}

/// Whether `contact` came after the jump that it is in was over.
fn is_crash(analysis: &Analysis, contact: &Contact) -> bool {
    let jumps = analysis.jumps();
    let jump = jumps.get(jumps.partition_point(|jump| jump.indices.end <= contact.indices.start));
    jump.is_some_and(|jump| jump.finish_index < contact.indices.start)
}

/// Whether the player ended a wall's contact by pushing back along it, as one does to stop or turn round.
fn has_braked(attempt: &Attempt<'_>) -> bool {
    let push = attempt.frames.last().and_then(|last| last.wish_direction());
    !attempt.exit.is_slope && push.is_some_and(|push| push.dot(attempt.exit.forward.truncate()) < -0.5)
}

/// The optimum for `exit`, and its solution if it beats the player.
fn best_line(attempt: &Attempt<'_>, exit: &Exit, player: f64) -> (Optimum, Option<Solution>) {
    let found = search::solve(attempt, exit, player);
    let value = found.as_ref().and_then(|found| found.played.states().next_back()).map(|end| exit.value(end));
    match found.zip(value).filter(|&(_, value)| value > player) {
        Some((best, value)) => (
            Optimum { value, line: best.played.frames(attempt.first_frame()), origin: best.origin },
            Some(best),
        ),
        None => {
            // A vertical speed can be near zero, and is rounded like the whole speed.
            let origin = Origin::of_own(value, player, player.abs().max(exit.own.velocity.length()));
            let line = attempt.task.replay(&attempt.task.own).frames(attempt.first_frame());
            (Optimum { value: player, line, origin }, None)
        }
    }
}

/// With a map: to stay within the ramp's edges, each moved out as far as the player went, and to leave over the
/// edge that the player left over.
fn exit_of_real_ramp(attempt: &Attempt<'_>, contact: &Contact) -> Option<Exit> {
    let face = contact.face.as_ref().filter(|_| attempt.exit.is_slope)?;
    let origins = || attempt.task.track.iter().map(|print| print.player.origin).chain([attempt.exit.start]);
    let widened = |edge: Plane| Plane {
        distance: origins().map(|origin| edge.normal.dot(origin)).fold(edge.distance, f64::min),
        ..edge
    };
    let (own, seconds) = (&attempt.exit.own, attempt.task.own.last()?.seconds());
    let is_left = |edge: &Plane| edge.height_of(own.origin + own.velocity * seconds * EDGE_FRAMES) < 0.0;
    let normal = face.edges().find(is_left).map_or(DVec3::Z, |edge| edge.normal);
    Some(Exit {
        bounds: face.edges().map(widened).collect(),
        plane: Plane { normal, distance: normal.dot(own.origin) },
        ..attempt.exit.clone()
    })
}
