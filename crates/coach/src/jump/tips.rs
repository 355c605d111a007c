//! The tips of a jump.

use std::ops::Range;

use glam::DVec3;
use kzdem_analysis::{Analysis, Jump};
use kzdem_physics::{Command, Hull};

use super::attempt::Attempt;
use super::reach::Prestrafe;
use crate::line::goals::jump::Aim;
use crate::line::played::{Foul, Played};
use crate::line::task::Task;
use crate::line::terrain::Edge;
use crate::prestrafe::MIN_PRESTRAFE_SHORTFALL;
use crate::tips::edits::Subject;
use crate::tips::trial::{Slip, Stake};
use crate::tips::{Landmark, Tip};

/// A jump has tips on at most this many of its strafes, the first.
const MAX_STRAFES: usize = 12;
/// Nobody repeats the mouse movement of a longer jump. It is surf, and its rides have the tips.
const MAX_JUMP_S: f64 = 4.0;
/// A last pull up the ramp takes about this long.
const PULL_S: [f64; 2] = [0.1, 0.2];
/// A tip may move the landing this far to the side, and still be the same jump.
const MAX_ASIDE: f64 = Hull::WIDTH;
/// Without the map, it may leave a ramp this many units higher than the player did.
const MAX_RISE: f64 = 8.0;

impl Prestrafe {
    /// That of `jump`, if a faster one would add more distance than any of its `tips`.
    pub(crate) fn before_tips(analysis: &Analysis, jump: &Jump, tips: &[Tip]) -> Option<Self> {
        let least = tips.first().map_or(Stake::Units.least(), |tip| tip.verdict.typical_worth);
        Self::quick(analysis, jump)
            .filter(|own| own.best - own.player >= MIN_PRESTRAFE_SHORTFALL && own.worth > least)
    }
}

/// How many of the player's commands decide the objective, and what happens after them.
fn end_of(attempt: &Attempt<'_>, analysis: &Analysis, jump: &Jump) -> (usize, Landmark) {
    let count = attempt.own.commands.len().min(attempt.task.own.len());
    if attempt.flight.aim == Aim::Ledge {
        let last_rise = attempt.own.states().rposition(|player| player.velocity.z > 0.0);
        return (last_rise.map_or(count, |at| count.min(at + 2)), Landmark::Peak);
    }
    let lands = analysis.frame(jump.finish_index).and_then(|frame| frame.on_ground()) == Some(true);
    (count, if lands { Landmark::Landing } else { Landmark::Level })
}

/// The commands of the player's own line that touched a slope, or a wall.
fn touching(attempt: &Attempt<'_>, is_slope: bool) -> Option<Range<usize>> {
    let Attempt { task, own, .. } = attempt;
    let is_wanted =
        |surface: &Option<usize>| surface.is_some_and(|at| task.terrain.surfaces[at].is_slope() == is_slope);
    task.track.iter().find(|print| is_wanted(&print.surface))?;
    Some(own.touches.iter().position(is_wanted)?..own.touches.iter().rposition(is_wanted)? + 1)
}

fn ramp_marks(own: &Played, ramp: Range<usize>) -> Vec<(usize, Landmark)> {
    let mut marks = vec![(ramp.start + 1, Landmark::Touch), (ramp.end, Landmark::Exit)];
    let height = |at: usize| own.steps[at].player.origin.z;
    let lowest = ramp.clone().min_by(|&a, &b| height(a).total_cmp(&height(b)));
    marks.extend(
        lowest.filter(|&at| ramp.start < at && at + 1 < ramp.end).map(|at| (at + 1, Landmark::Lowest)),
    );
    let top = own.states().position(|player| player.velocity.z <= 0.0).filter(|&top| top < ramp.start);
    marks.extend(top.map(|top| (top, Landmark::Top)));
    for seconds in PULL_S {
        let mut left_s = seconds;
        let start = ramp.clone().rfind(|&at| {
            left_s -= own.commands[at].seconds();
            left_s < 1e-6
        });
        marks.extend(start.map(|start| (start, Landmark::BeforeExit(seconds))));
    }
    marks
}

/// `task` with a `change` to the upper edge of each ramp whose top is not known.
fn with_unknown_tops<'a>(task: &Task<'a>, change: impl Fn(&mut Edge)) -> Task<'a> {
    let mut task = task.clone();
    let slopes = task.terrain.surfaces.iter_mut().filter(|surface| surface.is_slope());
    let edges = slopes.flat_map(|slope| &mut slope.edges);
    edges.filter(|edge| edge.plane.normal == DVec3::NEG_Z && edge.end.is_none()).for_each(change);
    task
}

pub(super) fn find(attempt: &Attempt<'_>, analysis: &Analysis, jump: &Jump) -> Vec<Tip> {
    let Attempt { task, own, flight, .. } = attempt;
    if task.own.iter().map(Command::seconds).sum::<f64>() > MAX_JUMP_S {
        return Vec::new();
    }
    let end = end_of(attempt, analysis, jump);
    let index_of =
        |frame: i32| usize::try_from(frame.wrapping_sub(attempt.first_frame)).unwrap_or(0).min(end.0);
    let mut strafes: Vec<Range<usize>> = (jump.strafes.iter())
        .map(|strafe| {
            index_of(strafe.first_frame)..index_of(strafe.first_frame.wrapping_add(strafe.frames as i32))
        })
        .collect();

    let mut marks = vec![(0, Landmark::TakeOff)];
    if let Some(ramp) = touching(attempt, true) {
        marks.extend(ramp_marks(own, ramp));
        strafes.clear();
    } else if let Some(wall) = touching(attempt, false) {
        marks.extend([(wall.start + 1, Landmark::Wall), (wall.end, Landmark::WallEnd)]);
        strafes.clear();
    }
    let numbered = (1..).zip(&strafes).take(MAX_STRAFES);
    marks.extend(numbered.map(|(number, strafe)| (strafe.start, Landmark::Strafe(number))));
    marks.retain(|&(frames, _)| frames < end.0);
    marks.push(end);

    // Without the map, a ramp may go on above the player's highest touch or end there. A tip has to win either way.
    let taller = with_unknown_tops(task, |top| top.plane.distance -= MAX_RISE);
    let ending = with_unknown_tops(task, |top| top.end = Some(0.0));
    // It cannot end where that would spoil the player's own jump, as when the highest touch was the first.
    let ending = if (ending.replay(&task.own).value - own.value).abs() <= Stake::Units.least() {
        &ending
    } else {
        &taller
    };
    let travel = |played: &Played| Some((played.states().next_back()?.origin - flight.takeoff).truncate());
    let ahead = travel(own).unwrap_or_default().normalize_or_zero();
    let play = |commands: &[Command]| {
        let played = taller.replay(commands);
        (played.is_fair() && ahead.perp_dot(travel(&played)?).abs() <= MAX_ASIDE).then_some(played)
    };
    let play_roughly = |commands: &[Command], slip: &Slip| {
        let Played { value, foul, .. } = [&taller, ending][slip.number % 2].replay(commands);
        (value.is_finite() && !matches!(foul, Some((_, Foul::Hazard)))).then_some(value)
    };
    let subject = Subject {
        task,
        first_frame: attempt.first_frame,
        marks,
        strafes,
        spare_keys: None,
        is_jump: true,
        stake: if flight.aim == Aim::Speed { Stake::Speed } else { Stake::Units },
        play: &play,
        play_roughly: &play_roughly,
    };
    subject.tips(own)
}
