//! The system's fonts, for names. They are not looked at until a character needs them.

use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

use fontdb::{Database, FaceInfo, Style, Weight};
use skrifa::{FontRef, MetadataProvider};

use super::face::Face;

/// The sans-serif families of Linux, Windows and macOS that go best with the embedded ones.
const PREFERRED: [&str; 6] =
    ["Noto Sans CJK SC", "Microsoft YaHei", "PingFang SC", "Segoe UI", "Malgun Gothic", "Yu Gothic"];

static DATABASE: LazyLock<Database> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    database
});

/// What has been found for one weight. A face stays loaded for the life of the program.
struct Installed {
    faces: Vec<&'static Face>,
    by_letter: BTreeMap<char, Option<&'static Face>>,
}

fn found(is_bold: bool) -> MutexGuard<'static, Installed> {
    static FOUND: [Mutex<Installed>; 2] =
        [const { Mutex::new(Installed { faces: Vec::new(), by_letter: BTreeMap::new() }) }; 2];
    FOUND[usize::from(is_bold)].lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(feature = "raster")]
pub(super) fn in_use(is_bold: bool) -> Vec<&'static Face> {
    found(is_bold).faces.clone()
}

pub(super) fn face_for(letter: char, is_bold: bool) -> Option<&'static Face> {
    let mut found = found(is_bold);
    if let Some(&face) = found.by_letter.get(&letter) {
        return face;
    }
    let mut face = found.faces.iter().copied().find(|face| face.advance(letter).is_some());
    if face.is_none() {
        face = load(letter, is_bold, &found.faces);
        found.faces.extend(face);
    }
    found.by_letter.insert(letter, face);
    face
}

/// Its family, without what would end a name in an SVG's list of them.
fn family(info: &FaceInfo) -> String {
    info.families.first().map_or(&info.post_script_name, |(name, _)| name).replace(['\'', '"', ',', '\\'], "")
}

/// The first name tells it from the embedded subset, which may be of the same family.
fn families(info: &FaceInfo) -> String {
    format!("'{0} (system)', '{0}', sans-serif", family(info))
}

/// A colour emoji that is only a bitmap cannot be drawn.
fn has_outline(file: &[u8], index: u32, letter: char) -> bool {
    let Ok(font) = FontRef::from_index(file, index) else { return false };
    font.charmap().map(letter).is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some())
}

/// The best face that has `letter`. An SVG tells faces apart by family, so none of `loaded` can share it.
fn load(letter: char, is_bold: bool, loaded: &[&Face]) -> Option<&'static Face> {
    let weight = if is_bold { Weight::BOLD } else { Weight::NORMAL };
    let is_new = |info: &&FaceInfo| loaded.iter().all(|face| face.families != families(info));
    let mut candidates: Vec<&FaceInfo> = DATABASE.faces().filter(is_new).collect();
    candidates.sort_by_cached_key(|info| {
        let family = family(info);
        let preference = PREFERRED.iter().position(|name| *name == family).unwrap_or(PREFERRED.len());
        (preference, info.style != Style::Normal, info.weight.0.abs_diff(weight.0), family)
    });
    candidates.into_iter().find_map(|info| {
        let read = |file: &[u8], index: u32| has_outline(file, index, letter).then(|| file.to_vec());
        let file = DATABASE.with_face_data(info.id, read)??.leak();
        let face = Face::new(families(info), file, info.index)?;
        Some(&*Box::leak(Box::new(face)))
    })
}
