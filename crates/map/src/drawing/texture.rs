//! The textures that a map holds itself.

use glam::DVec2;

use crate::visuals::{TEXTURES, Visuals, long};

/// A larger texture is taken at one of its smaller levels.
const MAX_SIDE: usize = 256;
const MAX_STORED_SIDE: usize = 4096;
const PALETTE_BYTES: usize = 3 * 256;
/// What the compilers' own brushes are painted with.
const UNSEEN: [&str; 7] = ["aaatrigger", "clip", "null", "origin", "hint", "skip", "bevel"];

/// A picture with a palette.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Texture {
    /// In pixels.
    pub width: usize,
    /// In pixels.
    pub height: usize,
    /// Each pixel's place in the palette, row by row.
    pub pixels: Vec<u8>,
    /// Red, green and blue of 256 colours.
    pub palette: Vec<u8>,
    /// The last colour is a hole.
    pub is_masked: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Header<'a> {
    name: &'a [u8],
    width: usize,
    height: usize,
    /// The lump, from this texture on.
    bytes: &'a [u8],
}

impl<'a> Header<'a> {
    pub fn read(visuals: &'a Visuals, number: usize) -> Option<Self> {
        let lump = &visuals.0[TEXTURES];
        let offset =
            long(lump, number.checked_add(1)?.checked_mul(4)?).filter(|_| Some(number) < long(lump, 0))?;
        let bytes = lump.get(offset..)?;
        let side = |at| long(bytes, at).filter(|side| (8..=MAX_STORED_SIDE).contains(side));
        let name = bytes.get(..16)?.split(|&byte| byte == 0).next()?;
        Some(Self { name, width: side(16)?, height: side(20)?, bytes })
    }

    pub fn size(&self) -> DVec2 {
        DVec2::new(self.width as f64, self.height as f64)
    }

    fn name_starts_with(&self, start: &str) -> bool {
        self.name.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start.as_bytes()))
    }

    pub fn is_unseen(&self) -> bool {
        self.name_starts_with("sky")
            || UNSEEN.iter().any(|name| self.name.eq_ignore_ascii_case(name.as_bytes()))
    }

    pub fn is_water(&self) -> bool {
        self.name_starts_with("!") || self.name_starts_with("water")
    }

    pub fn is_masked(&self) -> bool {
        self.name.starts_with(b"{")
    }

    pub fn is_embedded(&self) -> bool {
        long(self.bytes, 24).is_some_and(|offset| offset > 0)
    }

    pub fn texture(&self) -> Option<Texture> {
        let from_level = |level: usize| self.bytes.get(long(self.bytes, 24 + 4 * level)?..);
        let level = (0..3).find(|level| self.width.max(self.height) >> level <= MAX_SIDE).unwrap_or(3);
        let (width, height) = (self.width >> level, self.height >> level);
        // The palette follows the last level and a count.
        let palette =
            from_level(3)?.get((self.width >> 3) * (self.height >> 3) + 2..)?.get(..PALETTE_BYTES)?;
        let pixels = from_level(level)?.get(..width * height)?;
        Some(Texture {
            width,
            height,
            pixels: pixels.into(),
            palette: palette.into(),
            is_masked: self.is_masked(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sky_and_water_are_known_by_the_start_of_their_names() {
        let kind = |name: &str| {
            let header = Header { name: name.as_bytes(), width: 16, height: 16, bytes: &[] };
            (header.is_unseen(), header.is_water())
        };
        assert_eq!(["sky", "SKY_blue", "husky"].map(kind), [(true, false), (true, false), (false, false)]);
        assert_eq!(["!blue", "Water4b", "wat"].map(kind), [(false, true), (false, true), (false, false)]);
    }
}
