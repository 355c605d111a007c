//! Why a chart cannot be drawn.

use kzdem_report::{Message, Say, message};
use thiserror::Error;

/// Why a chart cannot be drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("{self:?}")]
pub enum ChartError {
    /// The size is out of range.
    Size,
    /// The size is out of range for an animation.
    AnimationSize,
    /// The range holds no frame of the demo.
    NoFrames,
    /// The range holds more than a chart of this kind can show.
    TooManyFrames,
    /// The demo cannot tell what moved the player in the frame.
    UnknownFrame,
}

/// A chart has no panel of the number that was asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("{self:?}")]
pub struct NoPanel {
    /// How many it has.
    pub count: usize,
}

impl Say for NoPanel {
    fn message(&self) -> Message {
        message!("chart-error-no-panel", count = self.count)
    }
}

impl Say for ChartError {
    fn message(&self) -> Message {
        match self {
            Self::Size => message!("chart-error-size"),
            Self::AnimationSize => message!("chart-error-animation-size"),
            Self::NoFrames => message!("chart-error-no-frames"),
            Self::UnknownFrame => message!("chart-error-unknown-frame"),
            Self::TooManyFrames => message!("chart-error-too-many-frames"),
        }
    }
}
