//! A line as callers see it.

use kzdem_physics::{Command, Player, Step};

use super::played::Played;

/// A search has reached the player's value if it is at most this far below: an amount, and a share of the value.
/// A replay of the player's own commands can miss it by as much.
const REACHED: (f64, f64) = (0.5, 0.002);

/// What the optimum of a contact makes largest. On a wall it is always the speed along the wall.
///
/// For a whole jump they are the horizontal speed at its end, the highest ledge, and its distance.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Objective {
    /// The whole speed at the exit, in u/s.
    Speed,
    /// The vertical speed at the exit, in u/s.
    Height,
    /// The reach along the ramp, from the contact's start to where the flight after it comes
    /// back down to the exit height, in units.
    Distance,
    /// The seconds by which a line is ahead where the player's own goes on, so 0 for the player. It is only for
    /// a jump or a ride: a contact's lines last as long as the contact did, and are made fastest instead.
    Time,
}

impl Objective {
    /// Those that a contact has an optimum for.
    pub const OF_CONTACTS: &[Self] = &[Self::Speed, Self::Height, Self::Distance];
}

/// One frame of a line.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct LineFrame {
    /// The frame of the demo that it stands in for.
    pub frame: i32,
    /// Its command, which the game would accept as it is.
    pub command: Command,
    /// The state after it.
    pub player: Player,
    /// Its u.
    pub u_deg: Option<f64>,
}

/// How a line was come by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Origin {
    /// The search came to rest on it.
    Converged,
    /// The search had not come to rest, so a better line may lie near.
    Unconverged,
    /// The search reached the player's value and no more, so the line is the player's own.
    Player,
    /// The search found no line as good as the player's, who shows that there is one. What was possible is
    /// then unknown, and the player's own line only stands in.
    Failed,
}

impl Origin {
    /// Why the player's own line stands in, after a search whose best line was worth `found`. The player's
    /// value is `player`, and `scale` is the size that the rounding of that value grows with.
    pub(crate) fn of_own(found: Option<f64>, player: f64, scale: f64) -> Self {
        let least = player - REACHED.0 - REACHED.1 * scale.abs();
        if found.is_some_and(|found| found >= least) { Self::Player } else { Self::Failed }
    }

    /// Whether the line is another than the player's own, and beats it.
    pub fn is_better(self) -> bool {
        matches!(self, Self::Converged | Self::Unconverged)
    }
}

/// How far a line goes outside the player's own path, seen from above, in units.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Room {
    /// To the player's left.
    pub left: f64,
    /// To the player's right.
    pub right: f64,
}

/// Commands that the game would accept, and what they give.
#[derive(Debug, Clone, PartialEq)]
pub struct Line {
    /// Its objective.
    pub value: f64,
    /// Its frames. They are numbered on from the player's, and may be more or fewer.
    pub frames: Vec<LineFrame>,
    /// The first and the last frame that a ramp or wall clipped.
    pub touches: Option<(i32, i32)>,
    /// How it was come by.
    pub origin: Origin,
    /// For a jump without the map: the room that it needs, which the demo does not show to be free.
    pub room: Option<Room>,
}

impl LineFrame {
    pub(crate) fn of(frame: i32, command: Command, step: &Step) -> Self {
        let u_deg = step.events.acceleration.and_then(|acceleration| acceleration.u_deg());
        Self { frame, command, player: step.player, u_deg }
    }
}

impl Line {
    pub(crate) fn commands(&self) -> Vec<Command> {
        self.frames.iter().map(|frame| frame.command).collect()
    }
}

impl Played {
    pub fn frames(&self, first_frame: i32) -> Vec<LineFrame> {
        let frame = |(at, (&command, step))| LineFrame::of(first_frame.wrapping_add(at), command, step);
        (0..).zip(self.commands.iter().zip(&self.steps)).map(frame).collect()
    }

    pub fn line(&self, first_frame: i32, origin: Origin) -> Line {
        let number = |at: usize| first_frame.wrapping_add(at as i32);
        let first = self.touches.iter().position(Option::is_some).map(number);
        let last = self.touches.iter().rposition(Option::is_some).map(number);
        Line {
            value: self.value,
            frames: self.frames(first_frame),
            touches: first.zip(last),
            origin,
            room: None,
        }
    }
}
