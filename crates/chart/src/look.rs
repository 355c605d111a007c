//! A picture's size and theme.

use std::ops::RangeInclusive;

use crate::error::ChartError;

const WIDTHS: RangeInclusive<u32> = 320..=8000;
const HEIGHTS: RangeInclusive<u32> = 180..=8000;

/// A picture's size and theme. The default is light and 1600 by 1000 pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) is_dark: bool,
}

impl Default for Look {
    fn default() -> Self {
        Self { width: 1600, height: 1000, is_dark: false }
    }
}

impl Look {
    /// The default for an animation: light and 960 by 540 pixels.
    pub const ANIMATION: Self = Self { width: 960, height: 540, is_dark: false };

    /// The default for a card: light and 1200 by 800 pixels.
    pub const CARD: Self = Self { width: 1200, height: 800, is_dark: false };

    /// Light, with this size in pixels.
    ///
    /// # Errors
    /// If that is too small or too large.
    pub fn sized(width: u32, height: u32) -> Result<Self, ChartError> {
        (WIDTHS.contains(&width) && HEIGHTS.contains(&height))
            .then_some(Self { width, height, is_dark: false })
            .ok_or(ChartError::Size)
    }

    /// The same size, dark or light.
    #[must_use]
    pub fn dark(self, is_dark: bool) -> Self {
        Self { is_dark, ..self }
    }
}
