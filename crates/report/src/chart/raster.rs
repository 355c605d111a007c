//! Turns SVG into pixels, with the embedded font and no other.

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, Font, FontData, FontKey, FontResolver};

use super::Look;

struct Embedded;

impl FontResolver for Embedded {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        Some(FontKey((font.weight() > 500).into()))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        Some(FontData::new(if key == FontKey(0) { dejavu::sans::regular() } else { dejavu::sans::bold() }, 0))
    }
}

/// Red, green and blue of each pixel, row by row.
pub(super) fn pixels(svg: &str, look: &Look) -> Vec<[u8; 3]> {
    let resolvers = usvg::Resolvers { font: &Embedded, ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers)
        .expect("the painter writes valid SVG");
    let mut pixmap = Pixmap::new(look.width, look.height).expect("a look has a valid size");
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    pixmap.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect()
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
