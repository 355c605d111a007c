//! One weight of one font.

use skrifa::charmap::Charmap;
use skrifa::metrics::GlyphMetrics;
use skrifa::prelude::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

pub(crate) struct Face {
    /// What an SVG gives as its `font-family`. The first in the list is its own.
    pub families: String,
    /// Its file, and its place in the file.
    #[cfg(feature = "raster")]
    pub source: (&'static [u8], u32),
    characters: Charmap<'static>,
    metrics: GlyphMetrics<'static>,
    units_per_em: f64,
}

impl Face {
    pub fn new(families: String, file: &'static [u8], index: u32) -> Option<Self> {
        let font = FontRef::from_index(file, index).ok()?;
        let units_per_em = font.metrics(Size::unscaled(), LocationRef::default()).units_per_em;
        (units_per_em > 0).then(|| Self {
            families,
            #[cfg(feature = "raster")]
            source: (file, index),
            characters: font.charmap(),
            metrics: font.glyph_metrics(Size::unscaled(), LocationRef::default()),
            units_per_em: units_per_em.into(),
        })
    }

    /// In ems. Absent if the face lacks the character.
    pub fn advance(&self, letter: char) -> Option<f64> {
        let glyph = self.characters.map(letter)?;
        Some(f64::from(self.metrics.advance_width(glyph)?) / self.units_per_em)
    }

    /// Its own family.
    #[cfg(feature = "raster")]
    pub fn family(&self) -> &str {
        self.families.split(',').next().unwrap_or_default().trim_matches('\'')
    }
}
