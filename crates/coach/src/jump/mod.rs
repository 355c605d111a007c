//! Compares a whole jump, from its take-off to its landing, with the best that was possible.

mod attempt;
mod ground;
mod phases;
mod reach;
mod run_up;
mod tips;

use glam::DVec3;
use kzdem_analysis::{Analysis, Jump};
use kzdem_physics::Player;

use crate::bound;
use crate::divergence::Divergence;
use crate::line::plan::Outset;
use crate::line::played::Foul;
use crate::line::search::{self, Scope, better};
use crate::line::{Hand, Line, Objective, Origin};
use crate::refusal::NotComparable;
use crate::tips::{MAX_TIPS, Tip};
use attempt::Attempt;
pub use phases::{Phase, PhaseLoss, Touch};
pub use reach::{Prestrafe, Reach};
pub use run_up::{RunUp, RunUpLine, TakeOff};

/// A jump beside its best lines. `player` ≤ `human` ≤ `engine` ≤ `bound`.
#[derive(Debug, Clone, PartialEq)]
pub struct JumpComparison {
    /// The jump's id.
    pub jump: usize,
    /// What was made largest: the distance, the highest ledge above the take-off, the horizontal speed at the end, or
    /// the seconds won by the landing.
    pub objective: Objective,
    /// The state after the take-off frame, where every line starts.
    pub start: Player,
    /// The height of the feet at which a distance or a speed is measured: that of the take-off, or of a higher landing.
    pub level_z: f64,
    /// The player's own objective.
    pub player: f64,
    /// How long the frames that its lines stand in for took the player.
    pub time_s: f64,
    /// The limits of the `human` line.
    pub hand: Hand,
    /// The best line that asks no more of a hand than the player's own did.
    pub human: Line,
    /// If the search from the take-off failed: the frame up to which `human` is only the player's own line.
    pub takeover_frame: Option<i32>,
    /// No line was found because, without the map, each touched a ramp or wall where the demo does not show it, or left
    /// the room that the demo shows to be free.
    pub lacks_room: bool,
    /// The best line with any key and view in any frame.
    pub engine: Line,
    /// No line under these rules gives more. Absent where the argument for it does not hold.
    pub bound: Option<f64>,
    /// Where the player fell short of `human`. They add up to the difference.
    pub phases: Vec<PhaseLoss>,
    /// The player's first touch of the ramp or wall, and the `human` line's.
    pub touch: Option<(Touch, Option<Touch>)>,
    /// The best first. With a slow take-off, at most three in all.
    pub tips: Vec<Tip>,
    /// A run-up so slow that it is the first thing to change. Its worth is with the player's own strafes.
    pub slow_takeoff: Option<Prestrafe>,
    /// With a map: what else was in reach.
    pub reach: Option<Reach>,
    /// For a jump from a run: what a faster one was worth.
    pub prestrafe: Option<Prestrafe>,
    /// The lines that start on the ground, if any beats those from the take-off.
    pub run_up: Option<RunUp>,
    /// How the `human` line differs from the player's, in the order of the jump.
    pub divergences: Vec<Divergence>,
    /// The outline of each ramp and wall as far as it is known, where the origin of a standing player meets it.
    pub surfaces: Vec<Vec<DVec3>>,
}

impl JumpComparison {
    /// Finds the best lines of `jump`, one of those in `analysis`.
    ///
    /// # Errors
    /// If the jump cannot be replayed.
    pub fn of(analysis: &Analysis, jump: &Jump, objective: Objective) -> Result<Self, NotComparable> {
        let attempt = Attempt::new(analysis, jump, objective)?;
        let task = &attempt.task;
        let lines = search::lines(task, Outset::at_start(task), Scope::Both, attempt.player);
        let has_failed = attempt.line(lines.human.as_ref()).origin == Origin::Failed;
        let is_cramped = matches!(lines.foul, Some(Foul::OffSurface | Foul::OutOfRoom));
        let takeovers = phases::takeovers(&attempt);
        let human = takeovers.iter().map(|takeover| takeover.found.clone()).fold(lines.human, better);
        let engine = attempt.line(better(lines.engine, human.clone()).as_ref());
        let (found, human) = (human.as_ref(), attempt.line(human.as_ref()));
        let human_played = found.filter(|_| human.origin.is_better()).map(|found| &found.played);
        // A change of one thing, or of the speed alone, does not come back to the player's landing.
        let is_free_to_land = objective != Objective::Time;
        let mut tips = if is_free_to_land { tips::find(&attempt, analysis, jump) } else { Vec::new() };
        let slow_takeoff =
            Prestrafe::before_tips(analysis, jump, &tips).filter(|_| objective == Objective::Distance);
        tips.truncate(MAX_TIPS - usize::from(slow_takeoff.is_some()));
        Ok(Self {
            jump: jump.id,
            objective,
            start: task.start,
            level_z: attempt.flight.level_z,
            player: attempt.player,
            time_s: task.own_s(),
            hand: task.line_hand.stretched_to(&human.commands()),
            takeover_frame: found
                .filter(|_| has_failed && human.origin.is_better())
                .map(|found| attempt.first_frame.wrapping_add(found.plan.outset.frames as i32)),
            lacks_room: is_cramped && found.is_none() && task.terrain.scene().is_none(),
            // A line that passes the bound shows that the argument does not cover this jump.
            bound: bound::jump::of(task, &attempt.flight).filter(|&bound| bound >= engine.value),
            phases: phases::split(&attempt, &takeovers, human.value),
            touch: Touch::first_of(task, &attempt.own)
                .map(|own| (own, human_played.and_then(|played| Touch::first_of(task, played)))),
            slow_takeoff,
            tips,
            reach: analysis
                .timeline()
                .scene_at(jump.indices.start)
                .filter(|_| is_free_to_land)
                .map(|_| Reach::of(&attempt, jump)),
            prestrafe: is_free_to_land
                .then(|| Prestrafe::of(analysis, &attempt, jump, (!has_failed).then_some(human.value)))
                .flatten(),
            // What a failed search left out is no merit of a faster take-off.
            run_up: (!has_failed)
                .then(|| RunUp::of(analysis, &attempt, jump, [human.value, engine.value]))
                .flatten(),
            divergences: human_played.map(|played| Divergence::all(task, played)).unwrap_or_default(),
            surfaces: task.terrain.surfaces.iter().map(|surface| surface.corners.clone()).collect(),
            human,
            engine,
        })
    }

    /// The `human` line alone, from fewer starts. It takes about a quarter of the time, and may fall a little short.
    ///
    /// # Errors
    /// If the jump cannot be replayed.
    pub fn quick_line(analysis: &Analysis, jump: &Jump, objective: Objective) -> Result<Line, NotComparable> {
        let attempt = Attempt::new(analysis, jump, objective)?;
        let lines =
            search::lines(&attempt.task, Outset::at_start(&attempt.task), Scope::Human, attempt.player);
        Ok(attempt.line(lines.human.as_ref()))
    }

    /// Its tips for the distance, with no search for a line.
    ///
    /// # Errors
    /// If the jump cannot be replayed.
    pub fn quick_tips(analysis: &Analysis, jump: &Jump) -> Result<Vec<Tip>, NotComparable> {
        Ok(tips::find(&Attempt::new(analysis, jump, Objective::Distance)?, analysis, jump))
    }

    pub(crate) fn is_possible(analysis: &Analysis, jump: &Jump) -> bool {
        Attempt::new(analysis, jump, Objective::Distance).is_ok()
    }

    /// The `human` line less the player.
    pub fn difference(&self) -> f64 {
        self.human.value - self.player
    }
}
