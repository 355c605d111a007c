//! The limits of a player's hand: how often the keys change, and how fast the view turns.

use std::ops::Range;

use glam::DVec2;
use kzdem_physics::{ANGLE_STEP_DEG, Buttons, Command, wrapped_deg};

/// The most that a player's hand did in some stretch of a demo. A `human` line does no more.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Hand {
    /// How often the move keys changed.
    pub move_key_changes: usize,
    /// How often they or the duck key did.
    pub key_changes: usize,
    /// The fastest turn of the view, in degrees per frame.
    pub turn_deg: f64,
    /// The largest change of that from one frame to the next.
    pub turn_change_deg: f64,
}

/// The nearest yaw that a command can hold. It lies in the middle of its step, so that printing it
/// with a few decimals does not change what the server runs.
pub(crate) fn sendable_deg(yaw_deg: f64) -> f64 {
    ((yaw_deg.rem_euclid(360.0) / ANGLE_STEP_DEG).floor() + 0.5) * ANGLE_STEP_DEG
}

/// The move keys that act in `command`: opposed ones do not.
pub(crate) fn keys_of(command: &Command) -> Buttons {
    let mut keys = Buttons::empty();
    keys.set(Buttons::FORWARD, command.forward > 0.0);
    keys.set(Buttons::BACK, command.forward < 0.0);
    keys.set(Buttons::RIGHT, command.side > 0.0);
    keys.set(Buttons::LEFT, command.side < 0.0);
    keys
}

/// The move keys that are down in `command`, opposed ones too.
pub(crate) fn held_in(command: &Command) -> Buttons {
    command.buttons & Buttons::MOVE_KEYS | keys_of(command)
}

/// The one key for a line whose view is free, and so can push any way with any key. It is one that is `held`
/// already if there is one, since a new press counts for half; and among those, one of `wanted`.
pub(crate) fn one_key(held: Buttons, wanted: Buttons) -> Buttons {
    [held & wanted, held, wanted].into_iter().find_map(|keys| keys.iter().next()).unwrap_or(Buttons::LEFT)
}

/// `command` with `keys` for its move keys, as the game makes it after a command that `held` those.
pub(crate) fn with_keys(command: Command, keys: Buttons, held: Buttons, speed_limit: f64) -> Command {
    let moves = moves_of(keys, held, speed_limit);
    Command {
        forward: moves.x,
        side: moves.y,
        up: 0.0,
        buttons: command.buttons.difference(Buttons::MOVE_KEYS) | keys,
        ..command
    }
}

/// The forward and side amounts of `keys`. As in the game, one that is not in `held` yet counts for half.
pub(crate) fn moves_of(keys: Buttons, held: Buttons, speed_limit: f64) -> DVec2 {
    (keys.stock_moves(held).clamp_length_max(speed_limit) * (1.0 + 1e-9)).trunc()
}

/// How far to the left of the view these amounts push, in radians.
pub(crate) fn push_angle(moves: DVec2) -> f64 {
    (-moves.y).atan2(moves.x)
}

/// How often `values` changes from one item to the next.
pub(crate) fn changes<T: PartialEq>(values: impl Iterator<Item = T> + Clone) -> usize {
    values.clone().zip(values.skip(1)).filter(|(one, next)| one != next).count()
}

/// The ranges of the runs of `items` that are alike.
pub(crate) fn runs<T>(items: &[T], is_alike: impl FnMut(&T, &T) -> bool) -> Vec<Range<usize>> {
    items
        .chunk_by(is_alike)
        .scan(0, |end, run| Some(std::mem::replace(end, *end + run.len())..*end))
        .collect()
}

impl Hand {
    /// What `commands` ask of a hand.
    pub fn of(commands: &[Command]) -> Self {
        let turns = || commands.windows(2).map(|pair| wrapped_deg(pair[1].yaw_deg - pair[0].yaw_deg));
        let duck = |command: &Command| command.buttons & Buttons::DUCK;
        Self {
            move_key_changes: changes(commands.iter().map(keys_of)),
            key_changes: changes(commands.iter().map(|command| keys_of(command) | duck(command))),
            turn_deg: turns().map(f64::abs).fold(0.0, f64::max),
            turn_change_deg: turns()
                .zip(turns().skip(1))
                .map(|(one, next)| (next - one).abs())
                .fold(0.0, f64::max),
        }
    }

    /// Whether this hand can play `commands`, give or take the step in which angles are sent.
    pub fn can_play(&self, commands: &[Command]) -> bool {
        let asked = Self::of(commands);
        asked.move_key_changes <= self.move_key_changes
            && asked.key_changes <= self.key_changes
            && asked.turn_deg <= self.turn_deg + ANGLE_STEP_DEG
            && asked.turn_change_deg <= self.turn_change_deg + ANGLE_STEP_DEG
    }

    /// The turn nearest to `wanted_deg` that can follow one of `last_deg`, with room for the yaw to be rounded.
    pub(crate) fn nearest_turn_deg(&self, wanted_deg: f64, last_deg: f64) -> f64 {
        let most_change = (self.turn_change_deg - ANGLE_STEP_DEG).max(0.0);
        let most = (self.turn_deg - ANGLE_STEP_DEG).max(0.0);
        wanted_deg.max(last_deg - most_change).min(last_deg + most_change).max(-most).min(most)
    }
}
