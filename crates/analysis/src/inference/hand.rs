//! The commands that a server replay's buttons and view may have been.

use glam::DVec3;
use kzdem_demo::server_replay::ReplayFrame;
use kzdem_physics::{ANGLE_STEP_DEG, Buttons, Command, Player, STOCK_KEY_SPEED};

use crate::replay::distinct;

/// A stock client gives a key half its move in the frame of the press, and a quarter for a tap within a frame.
const PRESS_SHARES: [f64; 3] = [0.5, 1.0, 0.25];
/// Running, and walking with `+speed`, which has no button.
const PACES: [f64; 2] = [1.0, 0.3];
/// A longer step of the server's clock is a stall, in seconds.
const MAX_STEP_S: f32 = 0.1;
/// Above this speed, in u/s, the length of a move tells the length of its command.
const MIN_TIMED_SPEED: f64 = 20.0;

/// What a command has besides its buttons and view.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Habit {
    msec: u8,
    press_share: f64,
    pace: f64,
}

/// The habit that last proved right.
pub(super) struct Hand {
    habit: Habit,
    /// The whole lengths on either side of the mean step of the server's clock.
    usual_msec: [u8; 2],
}

impl Hand {
    pub fn of(frames: &[ReplayFrame]) -> Self {
        let steps =
            frames.windows(2).map(|pair| pair[1].time_s - pair[0].time_s).filter(|&step| step < MAX_STEP_S);
        let mean_ms = 1000.0 * steps.clone().map(f64::from).sum::<f64>() / steps.count().max(1) as f64;
        let [msec, shorter, longer] =
            [mean_ms.round(), mean_ms.floor(), mean_ms.ceil()].map(|ms| (ms as u8).max(1));
        Self {
            habit: Habit { msec, press_share: PRESS_SHARES[0], pace: PACES[0] },
            usual_msec: [shorter, longer],
        }
    }

    /// Takes note of a habit that led to the stored position. An unusual length or a tap is no habit.
    pub fn adopt(&mut self, habit: Habit) {
        self.habit.pace = habit.pace;
        if self.usual_msec.contains(&habit.msec) {
            self.habit.msec = habit.msec;
        }
        if habit.press_share >= PRESS_SHARES[0] {
            self.habit.press_share = habit.press_share;
        }
    }

    pub fn likeliest(&self, previous: Buttons, buttons: Buttons, frame: &ReplayFrame) -> Command {
        self.habit.command(previous, buttons, frame)
    }

    /// The commands that may lead from `before` to `frame`, which is at `target`, the likeliest first.
    pub fn commands(
        &self,
        before: &Player,
        buttons: Buttons,
        frame: &ReplayFrame,
        target: DVec3,
    ) -> Vec<(Habit, Command)> {
        let previous = before.previous_buttons;
        let travel_ms = 1000.0 * (target - before.origin).truncate().length() / before.speed();
        let travel_ms = (travel_ms.round() as u8 > 0 && before.speed() > MIN_TIMED_SPEED)
            .then_some(travel_ms.round() as u8);
        let lengths =
            distinct([self.habit.msec].into_iter().chain(self.usual_msec.into_iter().chain(travel_ms)));
        let is_pressed = buttons.difference(previous).intersects(Buttons::MOVE_KEYS);
        let shares = distinct(
            [self.habit.press_share].into_iter().chain(PRESS_SHARES.into_iter().filter(|_| is_pressed)),
        );
        let paces = distinct(
            [self.habit.pace]
                .into_iter()
                .chain(PACES.into_iter().filter(|_| buttons.intersects(Buttons::MOVE_KEYS))),
        );
        let mut commands = Vec::new();
        for &pace in &paces {
            for &msec in &lengths {
                let habits = shares.iter().map(|&press_share| Habit { msec, press_share, pace });
                commands.extend(habits.map(|habit| (habit, habit.command(previous, buttons, frame))));
            }
        }
        commands
    }
}

impl Habit {
    fn command(&self, previous: Buttons, buttons: Buttons, frame: &ReplayFrame) -> Command {
        let amount = |key: Buttons| match (buttons.contains(key), previous.contains(key)) {
            (false, _) => 0.0,
            (true, false) => STOCK_KEY_SPEED * self.pace * self.press_share,
            (true, true) => STOCK_KEY_SPEED * self.pace,
        };
        // The angle was already cut to 16 bits. From the middle of its step, the next cut leaves it as it is.
        let uncut = |angle_deg: f32| {
            let steps = (f64::from(angle_deg) / ANGLE_STEP_DEG).round();
            (steps + 0.5_f64.copysign(steps)) * ANGLE_STEP_DEG
        };
        Command {
            msec: self.msec,
            pitch_deg: uncut(frame.pitch_deg),
            yaw_deg: uncut(frame.yaw_deg),
            forward: amount(Buttons::FORWARD) - amount(Buttons::BACK),
            side: amount(Buttons::RIGHT) - amount(Buttons::LEFT),
            up: 0.0,
            buttons,
        }
    }
}
