//! What perfect strafes would have given.

use std::ops::Range;

use glam::DVec2;
use kzdem_physics::{Command, theory};

use crate::Timeline;
use crate::replay::assumed::{Guess, Turn};

#[derive(Debug, Clone, Copy)]
pub(super) struct Perfect {
    pub travel: f64,
    /// Before the last frame.
    pub speed: f64,
}

/// Replays the frames at `indices` in the open at the best angle, always turning back toward a
/// straight line. `last_share` of the last frame counts.
pub(super) fn perfect(timeline: &Timeline, indices: Range<usize>, last_share: f64) -> Option<Perfect> {
    let mut player = timeline.frame(indices.start)?.previous()?.player()?;
    let start = player.origin.truncate();
    let line = player.velocity.truncate().normalize_or(DVec2::X);
    let mut before = player;
    for index in indices {
        let (_, turn) = timeline.replay.turn(&timeline.recording, index)?;
        let key =
            theory::Air::new(turn.settings, &timeline.frame(index)?.rough_player()?, turn.command.seconds())
                .key;
        let velocity = player.velocity.truncate();
        let u_deg = theory::u_deg(player.speed(), key.best_along()).copysign(velocity.perp_dot(line));
        let yaw_deg = velocity.to_angle().to_degrees() + u_deg;
        let command = Command {
            yaw_deg,
            forward: player.speed_limit(turn.settings).ceil(),
            side: 0.0,
            up: 0.0,
            ..turn.command
        };
        before = player;
        player =
            Turn { command, guess: turn.guess.difference(Guess::LANDS), ..turn }.play(&player, &[]).player;
    }
    Some(Perfect {
        travel: before.origin.lerp(player.origin, last_share).truncate().distance(start),
        speed: before.speed(),
    })
}
