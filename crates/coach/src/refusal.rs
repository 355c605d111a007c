//! Why something has no comparison.

use thiserror::Error;

/// Why a contact, a jump or a ride has no best line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("{self:?}")]
pub enum NotComparable {
    /// Nothing follows its first frame.
    TooShort,
    /// It holds frames that are missing or unexplained.
    UnknownFrames,
    /// The recording starts or ends inside it.
    Incomplete,
    /// It is an invalid jump.
    Invalid,
    /// It is a jump from a ladder.
    Ladder,
    /// Its own commands do not repeat it among the surfaces that are known.
    UnknownSurface,
    /// It lasts longer than [`MAX_LINE_FRAMES`].
    TooLong,
    /// It is a jump that slides down to the floor.
    NoExit,
    /// The search found no line as good as the player's own.
    SearchFailed,
    /// The search reached the player's value, and no more.
    NothingBetter,
    /// Without the map, no better line stays on the part of the ramps that the player touched.
    NoRoom,
    /// The better lines entered a trigger that the player did not.
    Trigger,
    /// The better lines depended on rounding.
    Unsteady,
    /// A push acts up to its end.
    Pushed,
    /// It ends at a standstill, so no line can be ahead of it.
    Standstill,
}

/// The most frames of a jump or a ride that is compared: a minute at 100 fps.
pub const MAX_LINE_FRAMES: usize = 6000;
