//! The colours, which are those of Okabe and Ito: readers with any kind of colour blindness tell them apart.

/// What a colour stands for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Ink {
    Paper,
    Grid,
    Text,
    /// Ticks and other lesser text.
    Muted,
    /// Guides, and the values that the file stores.
    Faint,
    Gain,
    /// Most of a gain.
    Fair,
    /// A little of one, and the second of two lines.
    Poor,
    Loss,
    Dead,
    NoKey,
    Optimum,
    Contact,
    Ground,
    /// From -1, the greatest loss, to 1, the greatest gain.
    Heat(f64),
}

pub(super) type Rgb = [u8; 3];

impl Ink {
    /// Those with a colour of their own.
    #[cfg(feature = "raster")]
    pub const SOLIDS: [Self; 13] = [
        Self::Grid,
        Self::Text,
        Self::Muted,
        Self::Faint,
        Self::Gain,
        Self::Fair,
        Self::Poor,
        Self::Loss,
        Self::Dead,
        Self::NoKey,
        Self::Optimum,
        Self::Contact,
        Self::Ground,
    ];

    pub fn rgb(self, is_dark: bool) -> Rgb {
        let [light, dark]: [u32; 2] = match self {
            Self::Paper => [0xffffff, 0x16181d],
            Self::Grid => [0xe6e8eb, 0x2b2f37],
            Self::Text => [0x1b1e23, 0xeceef1],
            Self::Muted => [0x565d68, 0xa9b0bb],
            Self::Faint => [0xb4bac3, 0x5c6370],
            Self::Gain => [0x0072b2, 0x3d9be0],
            Self::Fair => [0x56b4e9, 0xa5d8f7],
            Self::Poor => [0xe69f00, 0xf0c040],
            Self::Loss => [0xd55e00, 0xf0701e],
            Self::Dead => [0x7d828a, 0x969ba3],
            Self::NoKey => [0xc3c7cd, 0x555a63],
            Self::Optimum => [0x009e73, 0x2fd0a0],
            Self::Contact => [0xcc79a7, 0xdd8fba],
            Self::Ground => [0x8a6d3b, 0xb8975a],
            Self::Heat(heat) => {
                let ink = if heat < 0.0 { Self::Loss } else { Self::Gain };
                return blend(Self::Paper.rgb(is_dark), ink.rgb(is_dark), 0.75 * heat.abs());
            }
        };
        let [_, red, green, blue] = if is_dark { dark } else { light }.to_be_bytes();
        [red, green, blue]
    }
}

pub(super) fn blend(from: Rgb, to: Rgb, share: f64) -> Rgb {
    [0, 1, 2].map(|at| (f64::from(from[at]) * (1.0 - share) + f64::from(to[at]) * share).round() as u8)
}
