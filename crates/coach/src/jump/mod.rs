//! Compares a whole jump, from its take-off to its landing, with the best that was possible.

mod phases;
mod reach;
mod tips;

use glam::DVec3;
use kzdem_analysis::{Analysis, Jump, JumpKind, Motion};
use kzdem_physics::Player;

use crate::line::plan::{Outset, SNAP_HEIGHT};
use crate::line::referee::Played;
use crate::line::search::{self, Scope, better};
use crate::line::task::{Aim, Flight, Goal, Task};
use crate::line::terrain::SLACK;
use crate::{Hand, Line, MAX_LINE_FRAMES, NotComparable, Objective, Origin, Tip, bound};
pub use phases::{Phase, PhaseLoss, Touch};
pub use reach::{Prestrafe, Reach};

/// The player's own commands must repeat the jump's distance this closely, in units and as a share of it.
const REPEAT_TOLERANCE: (f64, f64) = (0.5, 0.002);

/// A jump beside its best lines. `player` ≤ `human` ≤ `engine` ≤ `bound`.
#[derive(Debug, Clone, PartialEq)]
pub struct JumpComparison {
    /// The jump's id.
    pub jump: usize,
    /// What was made largest: the distance, the highest ledge above the take-off, or the horizontal speed at the end.
    pub objective: Objective,
    /// The state after the take-off frame, where every line starts.
    pub start: Player,
    /// The height of the feet at which a distance or a speed is measured: that of the take-off, or of a higher landing.
    pub level_z: f64,
    /// The player's own objective.
    pub player: f64,
    /// The limits of the `human` line.
    pub hand: Hand,
    /// The best line that asks no more of a hand than the player's own did.
    pub human: Line,
    /// The best line with any key and view in any frame.
    pub engine: Line,
    /// No line under these rules gives more. Absent without gravity.
    pub bound: Option<f64>,
    /// Where the player fell short of `human`. They add up to the difference.
    pub phases: Vec<PhaseLoss>,
    /// The player's first touch of the ramp or wall, and the `human` line's.
    pub touch: Option<(Touch, Option<Touch>)>,
    /// At most three, the best first.
    pub tips: Vec<Tip>,
    /// With a map: what else was in reach.
    pub reach: Option<Reach>,
    /// For a jump from a run: what a faster one was worth.
    pub prestrafe: Option<Prestrafe>,
    /// The outline of each ramp and wall as far as it is known, where the origin of a standing player meets it.
    pub surfaces: Vec<Vec<DVec3>>,
}

/// A jump as a task, with the player's own line in it.
struct Attempt<'a> {
    task: Task<'a>,
    own: Played,
    /// The player's objective as the demo gives it.
    player: f64,
    first_frame: i32,
}

impl<'a> Attempt<'a> {
    fn new(analysis: &'a Analysis, jump: &Jump, objective: Objective) -> Result<Self, NotComparable> {
        let indices = jump.indices.start + 1..jump.finish_index + 1;
        match indices.len() {
            _ if !jump.complete => return Err(NotComparable::Incomplete),
            // Other gravity makes no record, but can be replayed.
            _ if jump.invalid.is_some_and(|cause| cause != Motion::Gravity) => {
                return Err(NotComparable::Invalid);
            }
            _ if jump.kind == JumpKind::Ladder => return Err(NotComparable::Ladder),
            0..4 => return Err(NotComparable::TooShort),
            4..=MAX_LINE_FRAMES => {}
            _ => return Err(NotComparable::TooLong),
        }
        let player_at = |index: usize| analysis.frame(index).and_then(|frame| frame.player());
        let (before, last) = player_at(jump.finish_index - 1)
            .zip(player_at(jump.finish_index))
            .ok_or(NotComparable::UnknownFrames)?;
        let crosses_level = before.feet_z() >= jump.level_z && last.feet_z() <= jump.level_z;
        let level_z = if last.on_ground && !crosses_level { last.feet_z() } else { jump.level_z };
        let has_floor = last.on_ground && (last.feet_z() - level_z).abs() < 1.0;
        let floor_from = has_floor.then(|| floor_from(analysis, jump, level_z));
        let takeoff = jump.takeoff.extend(jump.level_z);
        let lower_floor_z = player_at(jump.indices.end - 1)
            .filter(|landed| landed.on_ground && !has_floor)
            .map(|landed| landed.feet_z())
            .filter(|&feet_z| feet_z < level_z - SNAP_HEIGHT);
        let goal = |last_slide| {
            Goal::Jump(Flight { aim: Aim::Distance, takeoff, level_z, floor_from, lower_floor_z, last_slide })
        };
        let scene = analysis.timeline().scene_at(jump.indices.start);
        let task = Task::of_frames(analysis, indices, scene, goal).ok_or(NotComparable::UnknownFrames)?;

        let distance = jump.distance.value;
        let repeated = task.replay(&task.own);
        let repeats = (repeated.value - distance).abs() <= REPEAT_TOLERANCE.0 + REPEAT_TOLERANCE.1 * distance;
        if !repeats {
            let mut contacts = jump.contacts.iter().filter_map(|id| analysis.contacts().get(id - 1));
            let slides_to_floor =
                contacts.any(|contact| contact.is_on_slope() && contact.indices.end + 1 >= jump.indices.end);
            return Err(if slides_to_floor { NotComparable::NoExit } else { NotComparable::UnknownSurface });
        }
        let task = task.aimed(match objective {
            Objective::Distance => Aim::Distance,
            Objective::Height => Aim::Ledge,
            Objective::Speed => Aim::Speed,
        });
        let own = task.replay(&task.own);
        let player = if objective == Objective::Distance { distance } else { own.value };
        let first_frame = jump.takeoff_frame.wrapping_add(1);
        player
            .is_finite()
            .then_some(Self { task, own, player, first_frame })
            .ok_or(NotComparable::UnknownSurface)
    }

    fn own_line(&self) -> Line {
        Line { value: self.player, ..self.own.line(self.first_frame, Origin::Player) }
    }

    /// `found` as a line, or the player's own if that is no worse.
    fn line(&self, found: Option<&search::Found>) -> Line {
        found
            .filter(|found| found.played.value > self.player)
            .map_or_else(|| self.own_line(), |found| found.line(self.first_frame))
    }
}

/// How far from the take-off the floor that `jump` landed on begins, at the earliest: just past the last place
/// where the player came down near its height and did not land.
fn floor_from(analysis: &Analysis, jump: &Jump, level_z: f64) -> f64 {
    let falling =
        analysis.frames_in(jump.indices.start..jump.finish_index).rev().filter_map(|frame| frame.player());
    let mut falling = falling.take_while(|player| player.velocity.z < 0.0);
    let over_gap = falling.find(|player| player.feet_z() < level_z + SNAP_HEIGHT - SLACK / 4.0);
    over_gap.map_or(0.0, |player| player.origin.truncate().distance(jump.takeoff) + SLACK)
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
        let takeovers = phases::takeovers(&attempt);
        let human = takeovers.iter().map(|takeover| takeover.found.clone()).fold(lines.human, better);
        let engine = attempt.line(better(lines.engine, human.clone()).as_ref());
        let human_played =
            human.as_ref().map(|found| &found.played).filter(|played| played.value > attempt.player);
        let human = attempt.line(human.as_ref());
        Ok(Self {
            jump: jump.id,
            objective,
            start: task.start,
            level_z: task.flight().map_or(jump.level_z, |flight| flight.level_z),
            player: attempt.player,
            hand: task.hand,
            bound: bound::jump::of(task),
            phases: phases::split(&attempt, &takeovers, human.value),
            touch: Touch::first_of(task, &attempt.own)
                .map(|own| (own, human_played.and_then(|played| Touch::first_of(task, played)))),
            tips: human_played.map(|best| tips::find(&attempt, jump, Some(best))).unwrap_or_default(),
            reach: analysis.timeline().scene_at(jump.indices.start).map(|_| Reach::of(&attempt, jump)),
            prestrafe: Prestrafe::of(analysis, &attempt, jump, human.value),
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

    /// Tips for the distance, with no search for a line. Each is replayed and gives what it says, but with no
    /// best line to lead them they may not be those of [`JumpComparison::of`].
    ///
    /// # Errors
    /// If the jump cannot be replayed.
    pub fn quick_tips(analysis: &Analysis, jump: &Jump) -> Result<Vec<Tip>, NotComparable> {
        Ok(tips::find(&Attempt::new(analysis, jump, Objective::Distance)?, jump, None))
    }

    /// The `human` line less the player.
    pub fn difference(&self) -> f64 {
        self.human.value - self.player
    }
}
