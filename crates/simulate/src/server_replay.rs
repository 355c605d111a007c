//! Writes a take as an HL KZ server stores a run.

use kzdem_demo::server_replay::{self, ReplayFrame};

use crate::Take;

/// The server has been running for a while.
const START_S: f64 = 300.0;
/// A server runs a command when it arrives, which is up to this late.
const MAX_DELAY_S: f64 = 0.001;

impl Take {
    /// The file of a server replay, with one frame for each shot.
    pub fn server_replay(&self) -> Vec<u8> {
        let shots = self.shots();
        let mut delays = fastrand::Rng::with_seed(0);
        let mut time_s = START_S;
        server_replay::write(shots.iter().enumerate().map(|(at, shot)| {
            let command = shot.command.as_sent();
            time_s += command.seconds();
            ReplayFrame {
                time_s: (time_s + delays.f64() * MAX_DELAY_S) as f32,
                origin: shot.step.player.origin.as_vec3().to_array(),
                pitch_deg: command.pitch_deg as f32,
                yaw_deg: command.yaw_deg as f32,
                next_buttons: shots.get(at + 1).map_or(0, |next| next.command.buttons.bits()),
            }
        }))
    }
}
