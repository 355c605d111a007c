//! A finished line. It is entered for every question, whichever it was found for.

use std::f64::consts::PI;

use kzdem_physics::{Buttons, Command, Hull, wrapped_deg};

use super::course::SlideCourse;
use crate::line::goal::Landing;
use crate::line::goals::jump::{Aim, Flight};
use crate::line::hand::{keys_of, runs, sendable_deg};
use crate::line::model::state_of;
use crate::line::played::Played;
use crate::line::{Line, Origin};

/// A trim turns the view by each of these in turn, over this long, at each of these shares of the ride.
const TRIMS_DEG: [f64; 6] = [0.4, 0.2, 0.1, 0.05, 0.05, 0.02];
const TRIM_MSEC: f64 = 150.0;
const TRIM_SHARES: [f64; 4] = [0.0, 0.5, 0.8, 1.0];

/// A line that the referee passed.
#[derive(Debug, Clone)]
pub(super) struct Entry {
    pub takeoff_y: f64,
    pub played: Played,
    /// The good hand can play it.
    pub is_human: bool,
    is_converged: bool,
}

impl Entry {
    /// Absent if `played` is no slide jump, or if it has to be one for the hand and is not.
    pub fn of(
        course: &SlideCourse,
        flight: &Flight,
        played: Played,
        is_human: bool,
        is_converged: bool,
    ) -> Option<Self> {
        let exit = &played.steps[played.touches.iter().rposition(Option::is_some)?].player;
        // A jump that only grazes the ramp on its way down, and is lifted back over its level by a duck, is none.
        let is_carried = flight.aim == Aim::Ledge || exit.velocity.z > 0.0 || exit.feet_z() > flight.level_z;
        (played.is_fair() && is_carried && (!is_human || is_playable(course, &played.commands)))
            .then_some(Self { takeoff_y: flight.takeoff.y, played, is_human, is_converged })
    }

    pub fn keep_better(best: &mut Option<Self>, other: Option<Self>) {
        let value = |entry: &Option<Self>| entry.as_ref().map(|entry| entry.played.value);
        if value(&other) > value(best) {
            *best = other;
        }
    }

    /// The same keys and view, measured for `aim`. It ducks when that needs it, and flies straight on if it has to.
    pub fn entered_for(&self, course: &SlideCourse, aim: Aim) -> Option<Self> {
        self.turned(course, aim, |_| 0.0)
    }

    /// The line with its view turned a little during the ride, for as long as that gains. A line strays a little from
    /// its plan, and what that costs at the ramp's edge is won back here.
    pub fn trimmed(mut self, course: &SlideCourse, aim: Aim) -> Self {
        let touch = self.played.touches.iter().position(Option::is_some).unwrap_or(0) as f64;
        let exit = self.played.touches.iter().rposition(Option::is_some).unwrap_or(0) as f64;
        let frames = TRIM_MSEC / f64::from(course.msec);
        for size_deg in TRIMS_DEG {
            for share in TRIM_SHARES {
                let first = touch + share * (exit - touch - frames).max(0.0);
                let ease =
                    |at: usize| (1.0 - (PI * ((at as f64 - first) / frames).clamp(0.0, 1.0)).cos()) / 2.0;
                let tried = |sign: f64| self.turned(course, aim, |at| sign * size_deg * ease(at));
                let mut tries = [1.0, -1.0].into_iter().filter_map(tried);
                if let Some(better) = tries.find(|other| other.played.value > self.played.value) {
                    self = better;
                }
            }
        }
        self
    }

    /// The same keys measured for `aim`, with the view of each frame turned by `turn_deg`.
    fn turned(&self, course: &SlideCourse, aim: Aim, turn_deg: impl Fn(usize) -> f64) -> Option<Self> {
        let (task, flight) = course.task(aim, self.takeoff_y);
        let own = |at: usize| {
            let command = self.played.commands.get(at)?;
            Some(Command { yaw_deg: sendable_deg(command.yaw_deg + turn_deg(at)), ..*command })
        };
        let exit = self.played.touches.iter().rposition(Option::is_some)?;
        let mut is_ducked = false;
        let played = task.play(|player, so_far, may_end| {
            let at = so_far.len();
            if at <= exit {
                return own(at);
            }
            if may_end {
                return None;
            }
            let command = own(at).or_else(|| {
                let [.., earlier, last] = so_far else { return None };
                let turn_deg = task.hand.nearest_turn_deg(0.0, wrapped_deg(last.yaw_deg - earlier.yaw_deg));
                let turn_deg = if self.is_human { turn_deg } else { 0.0 };
                Some(Command { yaw_deg: sendable_deg(last.yaw_deg + turn_deg), ..*last })
            })?;
            let [_, next] = task.fall(*player, at).next()?;
            is_ducked |= match aim == Aim::Ledge {
                true => flight.is_reached(&next, Hull::Ducked),
                false => flight.is_duck_due(&state_of(&next, 0.0, 0.0, 0.0, 0.0), 0),
            };
            let mut buttons = command.buttons;
            buttons.set(Buttons::DUCK, is_ducked);
            Some(Command { buttons, ..command })
        });
        Self::of(course, &flight, played, self.is_human, self.is_converged)
    }

    pub fn line(&self) -> Line {
        self.played.line(1, if self.is_converged { Origin::Converged } else { Origin::Unconverged })
    }
}

fn is_playable(course: &SlideCourse, commands: &[Command]) -> bool {
    let mut holds = runs(commands, |a, b| keys_of(a) == keys_of(b));
    // The last keys stay down after the line has ended.
    holds.pop();
    course.hand().can_play(commands) && holds.iter().all(|hold| hold.len() >= course.least_hold())
}
