//! A jump as a task, with the player's own line in it.

use glam::DVec3;
use kzdem_analysis::{Analysis, Jump, JumpKind, Motion};
use kzdem_physics::{Player, Settings, wrapped_deg};

use crate::line::direction::MIN_HEADING_SPEED;
use crate::line::goals::jump::{Aim, Flight, SNAP_HEIGHT};
use crate::line::goals::rejoin::Rejoin;
use crate::line::played::Played;
use crate::line::search::{FairLine, line_or_own};
use crate::line::task::Task;
use crate::line::terrain::{Fence, SLACK};
use crate::line::{Line, Objective};
use crate::refusal::{MAX_LINE_FRAMES, NotComparable};

/// The player's own commands must repeat the jump's distance this closely, in units and as a share of it.
const REPEAT_TOLERANCE: (f64, f64) = (0.5, 0.002);

pub(super) struct Attempt<'a> {
    pub task: Task<'a>,
    /// The task's goal.
    pub flight: Flight,
    pub own: Played,
    /// The player's objective as the demo gives it.
    pub player: f64,
    pub first_frame: i32,
    /// Without the map: the walls that the player touched just before or after it.
    neighbours: Vec<Fence>,
}

impl<'a> Attempt<'a> {
    pub fn new(analysis: &'a Analysis, jump: &Jump, objective: Objective) -> Result<Self, NotComparable> {
        // Time is won up to the landing, which may lie below the level at which a distance is measured.
        let is_for_time = objective == Objective::Time;
        let finish_index = if is_for_time { jump.indices.end - 1 } else { jump.finish_index };
        let indices = jump.indices.start + 1..finish_index + 1;
        match indices.len() {
            _ if !jump.complete => return Err(NotComparable::Incomplete),
            _ if matches!(jump.invalid, Some(Motion::Gap | Motion::Unexplained)) => {
                return Err(NotComparable::UnknownFrames);
            }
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
        let (before, last) =
            player_at(finish_index - 1).zip(player_at(finish_index)).ok_or(NotComparable::UnknownFrames)?;
        let crosses_level = before.feet_z() >= jump.level_z && last.feet_z() <= jump.level_z;
        let level_z =
            if last.on_ground && (is_for_time || !crosses_level) { last.feet_z() } else { jump.level_z };
        let has_floor = last.on_ground && (last.feet_z() - level_z).abs() < 1.0;
        let floor_from = has_floor.then(|| floor_from(analysis, jump, finish_index, level_z));
        let takeoff = jump.takeoff.extend(jump.level_z);
        let lower_floor_z = player_at(jump.indices.end - 1)
            .filter(|landed| landed.on_ground && !has_floor)
            .map(|landed| landed.feet_z())
            .filter(|&feet_z| feet_z < level_z - SNAP_HEIGHT);
        let goal = |last_slide| Flight {
            aim: Aim::Distance,
            takeoff,
            level_z,
            floor_from,
            lower_floor_z,
            last_slide,
        };
        let scene = analysis.timeline().scene_at(jump.indices.start);
        let (mut task, flight) =
            Task::of_frames(analysis, indices.clone(), scene, goal).ok_or(NotComparable::UnknownFrames)?;
        let neighbours = match task.terrain.scene() {
            Some(_) => Vec::new(),
            // A wall that was hit lower down is the side of the block that the player missed.
            None => task.fences_of_neighbours(analysis, &indices, level_z.min(takeoff.z) - SLACK),
        };
        task.terrain.fences = [neighbours.clone(), platform_fences(&task, &flight)].concat();

        let distance = jump.distance.value;
        let repeated = task.replay(&task.own);
        let miss = match repeated.states().next_back().filter(|_| is_for_time) {
            Some(end) if end.on_ground && last.on_ground => end.origin.distance(last.origin),
            Some(_) => f64::INFINITY,
            None => (repeated.value - distance).abs(),
        };
        if miss > REPEAT_TOLERANCE.0 + REPEAT_TOLERANCE.1 * distance {
            let mut contacts = jump.contacts.iter().filter_map(|id| analysis.contacts().get(id - 1));
            let slides_to_floor =
                contacts.any(|contact| contact.is_on_slope() && contact.indices.end + 1 >= jump.indices.end);
            return Err(if slides_to_floor { NotComparable::NoExit } else { NotComparable::UnknownSurface });
        }
        let aim = match objective {
            Objective::Distance => Aim::Distance,
            Objective::Height => Aim::Ledge,
            Objective::Speed => Aim::Speed,
            Objective::Time if last.speed() < MIN_HEADING_SPEED => return Err(NotComparable::Standstill),
            Objective::Time => Aim::Time(Rejoin {
                most_speed: most_landing_speed(analysis, jump, &task, &last),
                ..Rejoin::new(&task.start, &task.own, last, 0.0)
            }),
        };
        let flight = Flight { aim, ..flight };
        let task = task.with_goal(flight);
        let own = if is_for_time { Played { value: 0.0, ..repeated } } else { task.replay(&task.own) };
        let player = if objective == Objective::Distance { distance } else { own.value };
        let first_frame = jump.takeoff_frame.wrapping_add(1);
        player
            .is_finite()
            .then_some(Self { task, flight, own, player, first_frame, neighbours })
            .ok_or(NotComparable::UnknownSurface)
    }

    /// The same jump with another aim.
    pub fn aimed(&self, aim: Aim) -> Task<'a> {
        self.task.with_goal(Flight { aim, ..self.flight })
    }

    /// The same jump after `run_up`, which ends with another take-off. The player's own was from `own_place`, and
    /// came `later_s` later.
    pub fn after(&self, run_up: &Played, own_place: DVec3, later_s: f64) -> Option<Self> {
        let ([.., before, last], [.., earlier, command]) = (&run_up.steps[..], &run_up.commands[..]) else {
            return None;
        };
        let mut flight = self.flight;
        let shift = (before.player.origin - own_place).with_z(0.0);
        flight.takeoff += shift;
        flight.floor_from = flight.floor_from.map(|gap| if gap > 0.0 { gap + shift.length() } else { gap });
        if let Aim::Time(rejoin) = &mut flight.aim {
            rejoin.time_s += later_s;
        }
        let mut task = self.task.with_goal(flight);
        task.headings = task.headings.counted_from(&task.start, &last.player);
        task.start = last.player;
        task.last_command = *command;
        task.last_turn_deg = wrapped_deg(command.yaw_deg - earlier.yaw_deg);
        task.terrain.fences.clear();
        task.terrain.fences.extend(self.neighbours.iter().cloned());
        task.terrain.fences.extend(platform_fences(&task, &self.flight));
        Some(Self { task, flight, own: self.own.clone(), neighbours: self.neighbours.clone(), ..*self })
    }

    /// `found` as a line, or the player's own if that is no worse.
    pub fn line(&self, found: Option<&FairLine>) -> Line {
        let line = line_or_own(found, &self.own, self.player, self.first_frame);
        Line {
            room: found
                .filter(|_| line.origin.is_better())
                .and_then(|found| self.task.room_of(&found.played)),
            ..line
        }
    }
}

fn platform_fences(task: &Task<'_>, &Flight { takeoff, level_z, .. }: &Flight) -> Vec<Fence> {
    match task.terrain.scene() {
        Some(_) => Vec::new(),
        None => task.fences_past_platform(takeoff, SNAP_HEIGHT, level_z < takeoff.z - SNAP_HEIGHT),
    }
}

/// The bhop limit, if the player `landed` under it and hopped on.
fn most_landing_speed(analysis: &Analysis, jump: &Jump, task: &Task<'_>, landed: &Player) -> f64 {
    let limit = task.settings.bhop_limit(landed.speed_limit(&task.settings));
    // The limit is on the 3-D speed, to which half a frame of gravity has added.
    let limit =
        (limit.powi(2) - landed.half_gravity(&task.settings, task.last_command.seconds()).powi(2)).sqrt();
    let hops_on = analysis.jump(jump.id + 1).is_some_and(|next| next.fog.is_some());
    if hops_on && landed.speed() <= limit && has_bhop_limit(analysis, &task.settings) {
        limit
    } else {
        f64::INFINITY
    }
}

/// Whether the server cuts a jump that is too fast, as far as the demo shows.
pub(super) fn has_bhop_limit(analysis: &Analysis, settings: &Settings) -> bool {
    let mut takeoffs = analysis.jumps().iter().filter_map(|jump| analysis.frame(jump.indices.start));
    settings.jump_speed_cap && !takeoffs.any(|frame| frame.jumped_without_cap() || frame.used_auto_bhop())
}

/// How far from the take-off the floor that `jump` landed on begins, at the earliest: just past the last place
/// where the player came down near its height and did not land.
fn floor_from(analysis: &Analysis, jump: &Jump, finish_index: usize, level_z: f64) -> f64 {
    let falling =
        analysis.frames_in(jump.indices.start..finish_index).rev().filter_map(|frame| frame.player());
    let mut falling = falling.take_while(|player| player.velocity.z < 0.0);
    let over_gap = falling.find(|player| player.feet_z() < level_z + SNAP_HEIGHT - SLACK / 4.0);
    over_gap.map_or(0.0, |player| player.origin.truncate().distance(jump.takeoff) + SLACK)
}

#[cfg(test)]
mod tests {
    use kzdem_analysis::Recording;

    use super::*;
    use crate::line::Origin;
    use crate::line::plan::Outset;
    use crate::line::search::{Scope, lines};

    #[test]
    fn a_search_that_failed_is_told_from_one_that_reached_the_player() {
        let file = std::fs::read("../../fixtures/slide_lj.dem").unwrap();
        let analysis = Analysis::of(Recording::read(&file).unwrap()).unwrap();
        let mut attempt = Attempt::new(&analysis, &analysis.jumps()[0], Objective::Distance).unwrap();
        let found = lines(&attempt.task, Outset::at_start(&attempt.task), Scope::Human, 0.0).human.unwrap();
        assert_eq!(attempt.line(None).origin, Origin::Failed);
        for (lead, origin) in [(-0.1, found.origin()), (0.1, Origin::Player), (5.0, Origin::Failed)] {
            attempt.player = found.played.value + lead;
            let line = attempt.line(Some(&found));
            assert_eq!((line.origin, line.value), (origin, attempt.player.max(found.played.value)));
        }
    }
}
