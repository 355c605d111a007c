//! Compares a contact with the best that was possible from the same entry.

mod advice;
mod bound;
mod course;
mod losses;
mod search;
mod tips;

use glam::DVec3;
use kzdem_physics::{Plane, Player};
use strum::VariantArray;

pub use advice::{Advice, Change};
use course::{Control, Course, Stride};
use kzdem_analysis::{Analysis, Contact, Motion};
pub use losses::{Cause, Loss};
use search::{Bounds, Solution};

use crate::{LineFrame, NotComparable, Origin, Tip};

/// A dead stop from below this speed is a player running out of speed, not a ramp bug.
const MIN_RAMP_BUG_SPEED: f64 = 100.0;
/// The last clip of a contact is at most this many frames' travel from the edge that ends it.
const EDGE_FRAMES: f64 = 1.5;

/// A search that ends this share of the speed short of the player has failed.
const MAX_SHORTFALL: f64 = 0.01;
/// The rounding of the demo and of the view moves an objective by about this much.
const RESOLUTION: f64 = 0.05;

/// What the optimum of a contact makes largest. On a wall it is always the speed along the wall.
///
/// For a whole jump they are the horizontal speed at its end, the highest ledge, and its distance.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Objective {
    /// The whole speed at the exit, in u/s.
    Speed,
    /// The vertical speed at the exit, in u/s.
    Height,
    /// The reach along the ramp, from the contact's start to where the flight after it comes
    /// back down to the exit height, in units.
    Distance,
}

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
    /// Changes of u, the best first. With a ramp bug at most two, otherwise three.
    pub advice: Vec<Advice>,
    /// Changes of the view and the keys, the best first, and as many. A crash after a missed jump gets none,
    /// and nor does braking along a wall.
    pub tips: Vec<Tip>,
    /// No line under these rules gives more. Absent without gravity.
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
        let course = Course::new(analysis, contact, objective)?;
        let (player, level) = (course.score(&course.exit), |z: f64| Plane { normal: DVec3::Z, distance: z });
        let origins = || course.legs.iter().filter_map(|leg| leg.frame.origin()).chain([course.start.origin]);
        let lowest = origins().map(|origin| origin.z).fold(f64::MAX, f64::min);
        let bounds = Bounds {
            limits: course.is_slope.then_some(level(lowest)).into_iter().collect(),
            exit: level(course.exit.origin.z),
        };
        let beats_player = |bounds: &Bounds, best: &Solution| value(&course, bounds, &best.line) > player;
        let found = best_line(&course, &bounds, player);
        let reach = player - MAX_SHORTFALL * player.abs().max(course.exit.velocity.length());
        let is_solved = found.as_ref().is_some_and(|best| value(&course, &bounds, &best.line) >= reach);
        let best = found.filter(|best| beats_player(&bounds, best));
        let optimum = describe(&course, &bounds, best.as_ref(), player);

        // Coasting ends far from the exit height, and must get no credit for either side of that.
        let coasting = course.ride(|_, _| Control::Coast);
        let idle = coasting
            .last()
            .map_or(0.0, |stride| course.score(&stride.player))
            .min(value(&course, &bounds, &coasting));
        let (difference, possible) = (optimum.value - player, optimum.value - idle.min(player));
        let ramp_bug_frame = analysis.frame(contact.indices.end).filter(|next| {
            let is_fast = contact.exit_speed_3d.value >= MIN_RAMP_BUG_SPEED;
            course.is_slope && is_fast && next.motion() == Motion::Stopped && next.on_ground() == Some(false)
        });
        let lines = if ramp_bug_frame.is_some() { 2 } else { usize::MAX };
        let map_optimum = ramp_bounds(&course, contact, origins).map(|ramp| {
            let on_ramp = best_line(&course, &ramp, player).filter(|best| beats_player(&ramp, best));
            let on_ramp = describe(&course, &ramp, on_ramp.as_ref(), player);
            let fits = best.as_ref().is_some_and(|best| ramp.hold(&best.line));
            if fits && optimum.value > on_ramp.value { optimum.clone() } else { on_ramp }
        });
        Ok(Comparison {
            contact: contact.id,
            tips: best
                .as_ref()
                .filter(|_| !is_crash(analysis, contact) && !has_braked(&course))
                .map(|best| tips::find(&course, best, difference, lowest, lines))
                .unwrap_or_default(),
            bound: bound::of(&course, lowest, contact.face.as_ref().filter(|_| map_optimum.is_some())),
            objective: course.objective,
            start: course.start,
            plane: course.plane,
            player,
            map_optimum,
            apex: course
                .apex(player)
                .zip(course.apex(optimum.value))
                .filter(|_| course.objective == Objective::Height),
            optimum,
            efficiency: is_solved
                .then(|| 1.0 - (difference - RESOLUTION).max(0.0) / possible.max(RESOLUTION)),
            losses: match &best {
                Some(best) => losses::split(&course, &bounds, best, difference),
                None => Cause::VARIANTS.iter().map(|&cause| Loss { cause, amount: 0.0 }).collect(),
            },
            advice: best
                .map(|best| advice::advise(&course, &bounds, &best, difference, lines))
                .unwrap_or_default(),
            ramp_bug_frame: ramp_bug_frame.map(|frame| frame.number()),
        })
    }
}

/// Whether `contact` came after the jump that it is in was over.
fn is_crash(analysis: &Analysis, contact: &Contact) -> bool {
    let jumps = analysis.jumps();
    let jump = jumps.get(jumps.partition_point(|jump| jump.indices.end <= contact.indices.start));
    jump.is_some_and(|jump| jump.finish_index < contact.indices.start)
}

/// Whether the player ended a wall's contact by pushing back along it, as one does to stop or turn round.
fn has_braked(course: &Course<'_>) -> bool {
    let push = course.legs.last().and_then(|last| last.frame.wish_direction());
    !course.is_slope && push.is_some_and(|push| push.dot(course.forward.truncate()) < -0.5)
}

fn value(course: &Course<'_>, bounds: &Bounds, line: &[Stride]) -> f64 {
    line.last().map_or(f64::MIN, |stride| bounds.value(course, &stride.player))
}

/// The best line found, which may be no better than the player's.
fn best_line(course: &Course<'_>, bounds: &Bounds, player: f64) -> Option<Solution> {
    // Along a wall more speed now is more speed later, so the best of each frame is the best of all.
    if !course.is_slope {
        return Some(Solution::unbounded(course, Control::BestOnWall));
    }
    search::solve(course, bounds, player)
}

fn describe(course: &Course<'_>, bounds: &Bounds, best: Option<&Solution>, player: f64) -> Optimum {
    let own = if best.is_none() { course.ride(|_, _| Control::Own) } else { Vec::new() };
    Optimum {
        value: best.map_or(player, |best| value(course, bounds, &best.line)),
        line: course.frames(best.map_or(&own, |best| &best.line)),
        origin: match best {
            Some(best) if best.is_converged => Origin::Converged,
            Some(_) => Origin::Unconverged,
            None => Origin::Player,
        },
    }
}

/// The ramp's edges, each moved out as far as the player went, and the one that the player left over.
fn ramp_bounds<I: Iterator<Item = DVec3>>(
    course: &Course<'_>,
    contact: &Contact,
    origins: impl Fn() -> I,
) -> Option<Bounds> {
    let face = contact.face.as_ref().filter(|_| course.is_slope)?;
    let widened = |edge: Plane| Plane {
        distance: origins().map(|origin| edge.normal.dot(origin)).fold(edge.distance, f64::min),
        ..edge
    };
    let (exit, seconds) = (&course.exit, course.legs.last()?.frame.command()?.seconds());
    let is_left = |edge: &Plane| edge.height_of(exit.origin + exit.velocity * seconds * EDGE_FRAMES) < 0.0;
    let normal = face.edges().find(is_left).map_or(DVec3::Z, |edge| edge.normal);
    Some(Bounds {
        limits: face.edges().map(widened).collect(),
        exit: Plane { normal, distance: normal.dot(exit.origin) },
    })
}
