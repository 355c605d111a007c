//! The strafes of a jump, and what perfect ones would have given.

use std::ops::Range;

use glam::DVec2;
use kzdem_physics::{Buttons, Command, theory};

use crate::replay::assumed::{Guess, Turn};
use crate::{BareFrame, Timeline, Zone};

const MOVE_KEYS: Buttons = Buttons::FORWARD.union(Buttons::BACK).union(Buttons::LEFT).union(Buttons::RIGHT);

/// The frames from the press of one move key, alone, to that of another.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Strafe {
    /// The key.
    pub key: Buttons,
    /// Its first frame.
    pub first_frame: i32,
    /// How many frames it lasted.
    pub frames: usize,
    /// How many of them gained speed.
    pub gaining_frames: usize,
    /// What it added to the jump's highest speed so far.
    pub gain: f64,
    /// The speed lost in its losing frames.
    pub loss: f64,
}

/// The strafes, and the share of frames with a move key that gained speed.
pub(super) fn split<'a>(
    frames: impl Iterator<Item = BareFrame<'a>>,
    start_speed: f64,
) -> (Vec<Strafe>, Option<f64>) {
    let (mut strafes, mut peak, mut keyed, mut gaining) = (Vec::<Strafe>::new(), start_speed, 0, 0);
    for (at, frame) in frames.enumerate() {
        let before = if at == 0 {
            Some(start_speed)
        } else {
            frame.previous().and_then(|before| Some(before.speed()?.value))
        };
        let (Some(keys), Some(speed), Some(before)) = (frame.keys(), frame.speed(), before) else { continue };
        let (key, change) = (keys & MOVE_KEYS, speed.value - before);
        let gains = frame.zone() == Some(Zone::Gain) && change > 0.0;
        (keyed, gaining) = (keyed + u32::from(!key.is_empty()), gaining + u32::from(gains));
        if key.bits().count_ones() == 1 && strafes.last().is_none_or(|strafe| strafe.key != key) {
            strafes.push(Strafe {
                key,
                first_frame: frame.number(),
                frames: 0,
                gaining_frames: 0,
                gain: 0.0,
                loss: 0.0,
            });
        }
        let earlier_peak = peak;
        peak = peak.max(speed.value);
        if let Some(strafe) = strafes.last_mut() {
            strafe.frames += 1;
            strafe.gaining_frames += usize::from(gains);
            strafe.gain += (speed.value - earlier_peak).max(0.0);
            strafe.loss += (-change).max(0.0);
        }
    }
    (strafes, (keyed > 0).then(|| f64::from(gaining) / f64::from(keyed)))
}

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
    let (start, line) = (player.origin.truncate(), player.velocity.truncate().normalize_or(DVec2::X));
    let mut before = player;
    for index in indices {
        let (_, turn) = timeline.replay.turn(&timeline.recording, index)?;
        let key = theory::Air::new(
            turn.settings,
            &timeline.frame(index)?.replayed().after.as_ref()?.player(),
            turn.command.seconds(),
        )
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
