//! Turns SVG into pixels, with the fonts that measured its text.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Font, FontData, FontFamily, FontKey, FontResolver};

use super::{Look, fonts};

/// A key is twice a face's place among those in use, and one more for bold.
struct Fonts;

impl FontResolver for Fonts {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let is_bold = font.weight() > 500;
        let Some(FontFamily::Named(family)) = font.families().first() else { return None };
        let place = fonts::in_use(is_bold).iter().position(|face| face.family() == family)?;
        Some(FontKey((2 * place + usize::from(is_bold)).try_into().ok()?))
    }

    /// The SVG names a face for each stretch of text. resvg's own fallback gives up on a text with a ligature.
    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, FontKey(key): FontKey) -> Option<FontData> {
        let (file, index) = fonts::in_use(key % 2 == 1).get(usize::try_from(key / 2).ok()?)?.source;
        Some(FontData::new(file, index))
    }
}

/// Red, green and blue of each pixel, row by row.
pub(super) fn pixels(svg: &str, look: &Look) -> Vec<[u8; 3]> {
    rgba(svg, look).as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect()
}

/// The same with a fourth byte, which is always opaque.
pub(super) fn rgba(svg: &str, look: &Look) -> Vec<u8> {
    let resolvers = usvg::Resolvers { font: &Fonts, ..Default::default() };
    let tree = usvg::Tree::from_str(&fonts::drawable(svg), &usvg::Options::default(), &resolvers)
        .expect("the painter writes valid SVG");
    let mut pixmap = Pixmap::new(look.width, look.height).expect("a look has a valid size");
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    pixmap.take()
}

pub(super) fn png(pixels: &[[u8; 3]], look: &Look) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, look.width, look.height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(png::Filter::Up);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(pixels.as_flattened()))
        .expect("memory takes any picture");
    file
}
