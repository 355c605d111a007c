//! Writes figures as a GIF.

use std::borrow::Cow;

use crate::figure::Figure;
use crate::theme::{Ink, Rgb, blend};
use crate::{ChartError, Look, paint, raster};

const MAX_SIDE: u32 = 1920;
const RUN_PIXELS: usize = 32;
/// Each ink has this many tints in the palette.
const TINTS: u32 = 16;
/// The index that lets the picture before show through.
const UNCHANGED: u8 = 255;

/// Tints of the theme's inks. An automatic palette would dull thin lines.
struct Palette {
    colours: Vec<Rgb>,
    nearest: std::collections::HashMap<Rgb, u8>,
}

impl Palette {
    fn new(is_dark: bool) -> Self {
        let paper = Ink::Paper.rgb(is_dark);
        let tints = |ink: Ink| {
            (1..=TINTS).map(move |tint| blend(paper, ink.rgb(is_dark), f64::from(tint) / f64::from(TINTS)))
        };
        Self {
            colours: [paper].into_iter().chain(Ink::SOLIDS.into_iter().flat_map(tints)).collect(),
            nearest: Default::default(),
        }
    }

    fn index(&mut self, colour: Rgb) -> u8 {
        let distance =
            |other: &Rgb| (0..3).map(|at| u32::from(colour[at].abs_diff(other[at])).pow(2)).sum::<u32>();
        let search = || {
            (0..).zip(&self.colours).min_by_key(|(_, other)| distance(other)).map_or(0, |(index, _)| index)
        };
        *self.nearest.entry(colour).or_insert_with(search)
    }

    /// The index of each of the `pixels` that differs from the one `shown`. Both have four bytes for a pixel.
    fn changes(&mut self, shown: &[u8], pixels: &[u8]) -> Vec<u8> {
        let mut indices = vec![UNCHANGED; pixels.len() / 4];
        // Most of a picture stays as it was, which is quicker to see for many pixels at once.
        for (run, (new, indices)) in
            pixels.chunks(4 * RUN_PIXELS).zip(indices.chunks_mut(RUN_PIXELS)).enumerate()
        {
            let old =
                shown.get(run * 4 * RUN_PIXELS..).and_then(|rest| rest.get(..new.len())).unwrap_or_default();
            if old != new {
                let old: &[[u8; 4]] = old.as_chunks().0;
                for (at, pixel @ &[red, green, blue, _]) in new.as_chunks().0.iter().enumerate() {
                    if old.get(at) != Some(pixel) {
                        indices[at] = self.index([red, green, blue]);
                    }
                }
            }
        }
        indices
    }
}

/// Each of `pictures` stays for its delay, in hundredths of a second.
pub(super) fn write(
    mut pictures: impl Iterator<Item = (Figure, u16)>,
    look: &Look,
) -> Result<Vec<u8>, ChartError> {
    if look.width.max(look.height) > MAX_SIDE {
        return Err(ChartError::AnimationSize);
    }
    let mut palette = Palette::new(look.is_dark);
    let (width, height) = (look.width as u16, look.height as u16);
    let mut table = palette.colours.clone();
    table.resize(256, Rgb::default());

    let mut write = || {
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, table.as_flattened())?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let mut shown: Vec<u8> = Vec::new();
        for (figure, delay) in &mut pictures {
            let pixels = raster::rgba(&paint::paint(&figure, look).svg, look);
            encoder.write_frame(&gif::Frame {
                delay,
                transparent: Some(UNCHANGED),
                buffer: Cow::Owned(palette.changes(&shown, &pixels)),
                width,
                height,
                ..gif::Frame::default()
            })?;
            shown = pixels;
        }
        encoder.into_inner()
    };
    Ok(write().expect("memory takes any picture"))
}
