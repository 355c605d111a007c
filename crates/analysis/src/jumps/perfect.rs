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
    let (mut last_origin, mut last_speed) = (start, player.speed());
    for frame in timeline.frames_in(indices.clone()) {
        let (was, turn) = timeline.replay.turn(&timeline.recording, frame.index())?;
        let after = frame.rough_player()?;
        let key = theory::Air::new(turn.settings, &after, turn.command.seconds()).key;
        let (velocity, speed) = (player.velocity.truncate(), player.speed());
        let cos_u = (key.best_along() / speed.max(f64::MIN_POSITIVE)).min(1.0);
        let turn_by_u = DVec2::new(cos_u, (1.0 - cos_u * cos_u).sqrt().copysign(velocity.perp_dot(line)));
        let wish = velocity.normalize_or(DVec2::X).rotate(turn_by_u);
        (last_origin, last_speed) = (player.origin.truncate(), speed);
        if frame.index() > indices.start && was.status.ducked == after.ducked && !frame.is_pushed() {
            // Nothing but the key bears on the horizontal move.
            player.velocity += (wish * key.dv(speed * cos_u)).extend(0.0);
            player.origin += player.velocity * turn.command.seconds();
            continue;
        }
        let command = Command {
            yaw_deg: wish.to_angle().to_degrees(),
            forward: player.speed_limit(turn.settings).ceil(),
            side: 0.0,
            up: 0.0,
            ..turn.command
        };
        player.previous_buttons = was.buttons;
        player =
            Turn { command, guess: turn.guess.difference(Guess::LANDS), ..turn }.play(&player, &[]).player;
    }
    Some(Perfect {
        travel: last_origin.lerp(player.origin.truncate(), last_share).distance(start),
        speed: last_speed,
    })
}
