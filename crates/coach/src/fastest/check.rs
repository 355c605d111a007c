//! Plays a finished line from its start in the whole map, and judges it. It shares none of the search's short cuts.

use kzdem_analysis::{Analysis, Run};
use kzdem_map::Scene;
use kzdem_physics::Player;

use super::course::Course;
use super::leg::{CORRIDOR, End, FINISH_RADIUS, Leg, Station};
use super::line::{FastestLine, RunFrame};

/// A rule that a line broke.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Breach {
    /// It does not start from a state of the player's on the route, or the map is missing.
    Start,
    /// No stock client sends one of its commands, or the player sent none of that length.
    Command,
    /// A command does not lead to the state that is given for it.
    State,
    /// It left the route.
    OffRoute,
    /// It touched a teleport, a push or a hurting trigger that the player did not.
    Trigger,
    /// It stopped short of the finish, or of the place from which it follows the player.
    Unfinished,
}

impl FastestLine {
    /// Plays the line in the map of `run`, and judges it by the route's rules.
    ///
    /// # Errors
    /// The first rule that it breaks.
    pub fn check(&self, analysis: &Analysis, run: &Run) -> Result<(), Breach> {
        check(self, &Course::of(analysis, run).ok_or(Breach::Start)?, run)
    }
}

pub(super) fn check(line: &FastestLine, course: &Course<'_>, run: &Run) -> Result<(), Breach> {
    let scene = course.scene.as_ref().ok_or(Breach::Start)?;
    let (mut index, mut player) = (course.start.0.index(), line.start);
    let mut rest = line.frames.as_slice();
    // Whether a line may go from the player's frame at `from` straight on to that at `to`.
    let leads_to = |from: usize, to: usize| {
        let is_lost_time = |index: usize| {
            let (route, frame) = (&course.route, index..index + 1);
            route.retry_in(&frame).is_some() || route.stop_in(&frame).is_some()
        };
        from <= to && (from + 1..to).all(is_lost_time)
    };
    while let Some(first) = rest.first() {
        if let Some(kept) = first.kept {
            if !leads_to(index, kept) {
                return Err(Breach::Unfinished);
            }
            (index, player, rest) = (kept, first.player, &rest[1..]);
            continue;
        }
        let played;
        (played, rest) = rest.split_at(rest.iter().take_while(|frame| frame.kept.is_none()).count());
        let leg =
            course.legs.iter().find(|leg| leg.stations[leg.last()].index > index).ok_or(Breach::Start)?;
        let from = leg.stations.binary_search_by_key(&index, |station| station.index).ok();
        let from = from.filter(|&from| leg.stations[from].player == player).ok_or(Breach::Start)?;
        let passed = play(scene, leg, from, played)?;
        let end = &played[played.len() - 1].player;
        let is_through = passed == leg.last();
        let next = rest.first().and_then(|frame| frame.kept).unwrap_or(run.indices.end);
        let last = &leg.stations[leg.last()];
        let has_arrived = is_through
            && match leg.end {
                End::Finish => {
                    end.origin.distance(last.player.origin) <= FINISH_RADIUS && leads_to(last.index, next)
                }
                End::Teleport { trigger, arrival } => {
                    (next > last.index && next <= arrival || leads_to(arrival - 1, next))
                        && scene.hazards(end.origin, end.hull()).any(|one| one == trigger)
                }
                End::Rejoin => false,
            };
        let rejoins = |station: &Station| leads_to(station.index, next) && station.is_rejoined_by(end);
        if !has_arrived && !leg.stations[from..=passed].iter().any(rejoins) {
            return Err(Breach::Unfinished);
        }
        index = next - 1;
    }
    if leads_to(index, run.indices.end) { Ok(()) } else { Err(Breach::Unfinished) }
}

/// Plays `frames` from the station `from`, and returns the last station that they came near in order.
pub(super) fn play(scene: &Scene<'_>, leg: &Leg, from: usize, frames: &[RunFrame]) -> Result<usize, Breach> {
    let is_near =
        |at: usize, player: &Player| leg.stations[at].player.origin.distance(player.origin) <= CORRIDOR;
    let reach = |passed: usize, player: &Player| {
        (passed + 1..=leg.last()).take_while(|&at| is_near(at, player)).last().unwrap_or(passed)
    };
    let mut player = leg.stations[from].player;
    let (mut beside, mut passed) = (from, reach(from, &player));
    for (at, RunFrame { command, player: given, .. }) in frames.iter().enumerate() {
        let stock =
            leg.rules.command(&player, command.msec, command.buttons, command.yaw_deg, command.pitch_deg);
        if *command != stock || command.msec != leg.lengths_ms[at % leg.lengths_ms.len()] {
            return Err(Breach::Command);
        }
        if leg.is_stray_push(scene, &player) {
            return Err(Breach::Trigger);
        }
        player = leg.rules.step(&player, command, scene).player;
        if player != *given {
            return Err(Breach::State);
        }
        passed = reach(passed, &player);
        beside = (beside..=passed).find(|&at| is_near(at, &player)).ok_or(Breach::OffRoute)?;
        let is_exit = |hazard| {
            at + 1 == frames.len() && matches!(leg.end, End::Teleport { trigger, .. } if trigger == hazard)
        };
        if scene
            .hazards(player.origin, player.hull())
            .any(|hazard| !leg.harmless.contains(&hazard) && !is_exit(hazard))
        {
            return Err(Breach::Trigger);
        }
    }
    Ok(passed)
}
