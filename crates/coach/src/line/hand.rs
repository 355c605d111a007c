//! The limits of a player's hand: how often the keys change, and how fast the view turns.

use std::ops::Range;

use glam::DVec2;
use kzdem_physics::{ANGLE_STEP_DEG, Buttons, Command, wrapped_deg};

/// A flick of the mouse is over in this long to either side of its peak.
const FLICK_S: f64 = 0.1;

/// What a hand does at most in some stretch of a demo. A `human` line does no more.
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
    /// The root mean square of those changes. A `human` line aims to be no rougher.
    pub usual_change_deg: f64,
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

/// The sizes of the view's turns from each command to the next, and of the changes of those turns.
fn turning(commands: &[Command]) -> [Vec<f64>; 2] {
    let turns = || commands.windows(2).map(|pair| wrapped_deg(pair[1].yaw_deg - pair[0].yaw_deg));
    [
        turns().map(f64::abs).collect(),
        turns().zip(turns().skip(1)).map(|(one, next)| (next - one).abs()).collect(),
    ]
}

pub(crate) fn root_mean_square(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len().max(1) as f64;
    (values.map(|value| value * value).sum::<f64>() / count).sqrt()
}

/// The largest of `sizes` that lies more than `apart` places from the very largest, if any does.
fn second_peak(sizes: &[f64], apart: usize) -> f64 {
    let Some(peak) = (0..sizes.len()).max_by(|&a, &b| sizes[a].total_cmp(&sizes[b])) else { return 0.0 };
    let others = (0..sizes.len()).filter(|at| at.abs_diff(peak) > apart);
    others.map(|at| sizes[at]).reduce(f64::max).unwrap_or(sizes[peak])
}

impl Hand {
    /// What `commands` show that a hand does more than once. One flick of the mouse does not count.
    pub(crate) fn repeated_in(commands: &[Command]) -> Self {
        let seconds: f64 = commands.iter().map(Command::seconds).sum();
        let apart = (FLICK_S * commands.len() as f64 / seconds).round() as usize;
        let [rates, changes] = turning(commands);
        let turn_change_deg = second_peak(&changes, apart);
        Self {
            turn_deg: second_peak(&rates, apart),
            turn_change_deg,
            usual_change_deg: root_mean_square(changes.iter().map(|change| change.min(turn_change_deg))),
            ..Self::of(commands)
        }
    }

    /// The same hand, which may change its turn as fast as it can in every frame.
    pub(crate) fn rough(self) -> Self {
        Self { usual_change_deg: self.turn_change_deg, ..self }
    }

    pub(crate) fn is_smooth(&self) -> bool {
        self.usual_change_deg < self.turn_change_deg
    }

    /// This hand, with its mouse as fast as `commands` need. A line that takes over from the player keeps the
    /// player's flicks before that.
    pub(crate) fn stretched_to(self, commands: &[Command]) -> Self {
        let asked = Self::of(commands);
        Self {
            turn_deg: self.turn_deg.max(asked.turn_deg),
            turn_change_deg: self.turn_change_deg.max(asked.turn_change_deg),
            usual_change_deg: self.usual_change_deg.max(asked.usual_change_deg),
            ..self
        }
    }

    /// What `commands` ask of a hand.
    pub fn of(commands: &[Command]) -> Self {
        let [rates, turn_changes] = turning(commands);
        let duck = |command: &Command| command.buttons & Buttons::DUCK;
        Self {
            move_key_changes: changes(commands.iter().map(keys_of)),
            key_changes: changes(commands.iter().map(|command| keys_of(command) | duck(command))),
            turn_deg: rates.into_iter().fold(0.0, f64::max),
            turn_change_deg: turn_changes.iter().copied().fold(0.0, f64::max),
            usual_change_deg: root_mean_square(turn_changes.into_iter()),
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
        // A line that takes over in the middle of a flick slows down as soon as it can.
        wanted_deg.max(-most).min(most).max(last_deg - most_change).min(last_deg + most_change)
    }
}
