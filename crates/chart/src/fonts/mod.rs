//! Which font draws each character, and how wide it is there.
//!
//! Measuring, the SVG and the rasteriser all ask here, so they agree. DejaVu Sans comes first, then the
//! Chinese of our own words, then the commonest Chinese characters, and the system's fonts only for what none has.

mod face;
#[cfg(feature = "system-fonts")]
mod system;

use std::sync::LazyLock;

pub(super) use face::Face;

/// The later families stand in where an SVG is shown without the first.
const LATIN_FAMILIES: &str = "DejaVu Sans, Verdana, sans-serif";
const CHINESE_FAMILIES: &str = "Noto Sans CJK SC, Microsoft YaHei, PingFang SC, sans-serif";
/// In ems. Whoever shows the SVG may have a font for such a character, and few are wider.
const UNKNOWN_WIDTH: f64 = 1.0;

/// Regular, then bold.
static EMBEDDED: LazyLock<[[Face; 2]; 2]> = LazyLock::new(|| {
    let face = |families: &str, data| Face::new(families.into(), data, 0).expect("an embedded font is valid");
    [
        [
            face(LATIN_FAMILIES, dejavu::sans::regular()),
            face(CHINESE_FAMILIES, include_bytes!("../../fonts/chinese-regular.otf")),
        ],
        [
            face(LATIN_FAMILIES, dejavu::sans::bold()),
            face(CHINESE_FAMILIES, include_bytes!("../../fonts/chinese-bold.otf")),
        ],
    ]
});

/// For names, which stand in bold titles. The page has no system fonts, and nor have many servers.
#[cfg(feature = "raster")]
static NAMES: LazyLock<Face> = LazyLock::new(|| {
    let families = format!("'Noto Sans CJK SC (names)', {CHINESE_FAMILIES}");
    Face::new(families, include_bytes!("../../fonts/chinese-names.otf"), 0)
        .expect("an embedded font is valid")
});

fn embedded(is_bold: bool) -> &'static [Face; 2] {
    &EMBEDDED[usize::from(is_bold)]
}

/// The face of a text, where no part of it names another.
pub(super) fn main_face(is_bold: bool) -> &'static Face {
    &embedded(is_bold)[0]
}

fn face_for(letter: char, is_bold: bool) -> Option<&'static Face> {
    let face = embedded(is_bold).iter().find(|face| face.advance(letter).is_some());
    #[cfg(feature = "raster")]
    let face = face.or_else(|| Some(&*NAMES).filter(|face| face.advance(letter).is_some()));
    #[cfg(feature = "system-fonts")]
    let face = face.or_else(|| system::face_for(letter, is_bold));
    face
}

/// Every face that a text of this weight has been given so far.
#[cfg(feature = "raster")]
pub(super) fn in_use(is_bold: bool) -> Vec<&'static Face> {
    let faces = embedded(is_bold).iter().chain([&*NAMES]);
    #[cfg(feature = "system-fonts")]
    let faces = faces.chain(system::in_use(is_bold));
    faces.collect()
}

/// `svg` with a question mark for each character that no font has, which would be drawn as a box.
#[cfg(feature = "raster")]
pub(super) fn drawable(svg: &str) -> String {
    svg.replace(|letter: char| !letter.is_ascii() && face_for(letter, true).is_none(), "?")
}

/// In ems, without kerning, which only narrows a text a little.
pub(super) fn width(text: &str, is_bold: bool) -> f64 {
    let advance = |letter: char| face_for(letter, is_bold).and_then(|face| face.advance(letter));
    text.chars().map(|letter| advance(letter).unwrap_or(UNKNOWN_WIDTH)).sum()
}

/// The stretches of `text` that have one face each.
pub(super) fn runs(text: &str, is_bold: bool) -> Vec<(&'static Face, String)> {
    let mut runs: Vec<(&'static Face, String)> = Vec::new();
    for letter in text.chars() {
        let face = face_for(letter, is_bold).unwrap_or(main_face(is_bold));
        match runs.last_mut() {
            Some((last, run)) if last.families == face.families => run.push(letter),
            _ => runs.push((face, letter.into())),
        }
    }
    runs
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;

    use super::*;
    use kzdem_report::Language;

    #[test]
    fn the_embedded_fonts_have_every_character_of_the_catalogues() {
        let mut text = String::new();
        for language in Language::ALL {
            let folder = format!("{}/../report/locales/{language}", env!("CARGO_MANIFEST_DIR"));
            text.extend(
                fs::read_dir(folder).unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap()),
            );
            text += &language.list([String::new(), String::new()]);
            text += &language.phrases([String::new(), String::new()]);
        }
        let is_missing = |letter: &char| {
            !letter.is_control()
                && [false, true]
                    .iter()
                    .any(|&bold| embedded(bold).iter().all(|face| face.advance(*letter).is_none()))
        };
        let missing: BTreeSet<char> = text.chars().filter(is_missing).collect();
        assert!(missing.is_empty(), "run crates/chart/fonts/subset.py for {missing:?}");
    }

    #[test]
    #[cfg(feature = "raster")]
    fn a_chinese_name_needs_no_font_of_the_system_and_nothing_is_a_box() {
        assert!("王小龙飞翔的猫".chars().all(|letter| NAMES.advance(letter).is_some()));
        assert!(runs("龙", true)[0].0.families.contains("(names)"));
        assert_eq!(drawable("龙\u{10fff0}Ж"), "龙?Ж");
    }

    #[test]
    fn widths_come_from_the_fonts() {
        // DejaVu's digits are 1303 units of 2048, and a Chinese character is square.
        assert_eq!(width("12滑坡", false), 2.0 * 1303.0 / 2048.0 + 2.0);
        assert!(width("Слайд", true) > width("Слайд", false));
    }
}
