//! Turns SVG into pixels, with the fonts that measured its text.

use std::sync::Arc;

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::{Database, FaceInfo, ID, Language, Source, Weight};
use resvg::usvg::{self, FontResolver};

use super::{Look, fonts};

/// Every face in use, under the family that the SVG gives it.
fn font_database() -> Database {
    let mut database = Database::new();
    for (is_bold, weight) in [(false, Weight::NORMAL), (true, Weight::BOLD)] {
        for face in fonts::in_use(is_bold) {
            let (file, index) = face.source;
            database.push_face_info(FaceInfo {
                id: ID::dummy(),
                source: Source::Binary(Arc::new(file)),
                index,
                families: vec![(face.family().into(), Language::English_UnitedStates)],
                post_script_name: String::new(),
                style: Default::default(),
                weight,
                stretch: Default::default(),
                monospaced: false,
            });
        }
    }
    database
}

/// Red, green and blue of each pixel, row by row.
pub(super) fn pixels(svg: &str, look: &Look) -> Vec<[u8; 3]> {
    rgba(svg, look).as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue]).collect()
}

/// The same with a fourth byte, which is always opaque.
pub(super) fn rgba(svg: &str, look: &Look) -> Vec<u8> {
    let svg = fonts::drawable(svg);
    let options = usvg::Options {
        fontdb: Arc::new(font_database()),
        // The SVG names a face for each stretch of text. resvg's own fallback gives up on a text with a ligature.
        font_resolver: FontResolver { select_fallback: Box::new(|_, _, _| None), ..Default::default() },
        ..Default::default()
    };
    let tree = usvg::Tree::from_str(&svg, &options).expect("the painter writes valid SVG");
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
