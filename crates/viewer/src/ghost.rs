//! The lines that fly beside the player.

use kzdem_analysis::Frame;
use kzdem_coach::LineFrame;
use kzdem_physics::{Buttons, Player};
use serde::Serialize;
use ts_rs::TS;

use kzdem_report::Pairing;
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
}

impl Line {
    fn push(&mut self, player: Option<Player>, yaw_deg: f64, keys: Buttons) {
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
            let mut keys = command.buttons;
            keys.set(Buttons::FORWARD, command.forward > 0.0);
            keys.set(Buttons::BACK, command.forward < 0.0);
            keys.set(Buttons::RIGHT, command.side > 0.0);
            keys.set(Buttons::LEFT, command.side < 0.0);
            line.push(Some(*player), command.yaw_deg, keys);
        }
        line
    }

    /// The other run at the moments of the player's frames, both having started together.
    pub fn of_rival(pairing: &Pairing<'_>) -> Option<Self> {
        let (first, last) = (pairing.race.splits.first()?, pairing.race.splits.last()?);
        let [own, mut other] = [0, 1].map(|side| {
            pairing.subjects[side]
                .analysis()
                .frames_in(first.indices[side]..last.indices[side] + 1)
                .peekable()
        });
        let mut nearest = other.next()?;
        let lead_s = nearest.time_s() - pairing.subjects[0].analysis().frame(first.indices[0])?.time_s();
        let mut line = Self { first: first.indices[0], ..Self::default() };
        for frame in own {
            let off_s = |other: &Frame<'_>| (other.time_s() - lead_s - frame.time_s()).abs();
            while let Some(next) = other.next_if(|next| off_s(next) <= off_s(&nearest)) {
                nearest = next;
            }
            line.push(nearest.player(), nearest.yaw_deg(), nearest.keys().unwrap_or_default());
            if other.peek().is_none() {
                break;
            }
        }
        Some(line)
    }
}
