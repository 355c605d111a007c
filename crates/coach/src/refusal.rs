//! Why something has no comparison.

use thiserror::Error;

/// Why a contact, a jump or a ride has no best line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub enum NotComparable {
    /// Nothing follows its first frame.
    #[error("it is too short to steer")]
    TooShort,
    /// It holds frames that are missing or unexplained.
    #[error("some of its frames are missing from the demo or unexplained")]
    UnknownFrames,
    /// The recording starts or ends inside it.
    #[error("the recording starts or ends inside it")]
    Incomplete,
    /// It is an invalid jump.
    #[error("it is not a valid jump")]
    Invalid,
    /// It is a jump from a ladder.
    #[error("jumps from ladders are not compared")]
    Ladder,
    /// Its own commands do not repeat it among the surfaces that are known.
    #[error("it touched something whose shape is not known")]
    UnknownSurface,
    /// It lasts longer than [`MAX_LINE_FRAMES`].
    #[error("it is too long to search")]
    TooLong,
    /// It is a jump that slides down to the floor.
    #[error("it slides down to the floor, with no flight after the ramp")]
    NoExit,
}

/// The most frames of a jump or a ride that is compared: a minute at 100 fps.
pub const MAX_LINE_FRAMES: usize = 6000;
