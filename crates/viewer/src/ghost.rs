//! The lines that fly beside the player.

use kzdem_coach::LineFrame;
use kzdem_physics::{Buttons, Command, Player};
use serde::Serialize;
use ts_rs::TS;

use kzdem_report::digits::round;

#[derive(Serialize, TS)]
pub(super) struct Ghost {
    pub label: String,
    pub line: Line,
}

/// A value for each frame from the index `first` on.
#[derive(Default, Serialize, TS)]
pub(super) struct Line {
    first: usize,
    x: Vec<Option<f64>>,
    y: Vec<Option<f64>>,
    z: Vec<Option<f64>>,
    yaw: Vec<f64>,
    speed: Vec<Option<f64>>,
    vz: Vec<Option<f64>>,
    keys: Vec<u16>,
    ducked: Vec<bool>,
    /// In a race, how many seconds ago it was where the player is. This goes on after it has finished.
    pub behind: Vec<f64>,
}

/// The keys that give `command`.
pub(super) fn keys_of(command: &Command) -> Buttons {
    let mut keys = command.buttons;
    keys.set(Buttons::FORWARD, command.forward > 0.0);
    keys.set(Buttons::BACK, command.forward < 0.0);
    keys.set(Buttons::RIGHT, command.side > 0.0);
    keys.set(Buttons::LEFT, command.side < 0.0);
    keys
}

impl Line {
    pub fn push(&mut self, player: Option<Player>, yaw_deg: f64, keys: Buttons) {
        let value = |of: fn(&Player) -> f64| player.as_ref().map(|player| round(of(player), 1));
        self.x.push(value(|player| player.origin.x));
        self.y.push(value(|player| player.origin.y));
        self.z.push(value(|player| player.origin.z));
        self.speed.push(value(Player::speed));
        self.vz.push(value(|player| player.velocity.z));
        self.yaw.push(round(yaw_deg, 1));
        self.keys.push(keys.bits());
        self.ducked.push(player.is_some_and(|player| player.ducked));
    }

    pub fn of(first: usize, frames: &[LineFrame]) -> Self {
        let mut line = Self { first, ..Self::default() };
        for LineFrame { command, player, .. } in frames {
            line.push(Some(*player), command.yaw_deg, keys_of(command));
        }
        line
    }
}
