//! Text for a terminal of 100 columns.

mod page;
mod wrap;

use kzdem_analysis::DemoInfo;
use kzdem_coach::{Coaching, Conclusion, MapRamps, SlideJump};
use kzdem_map::Map;

use crate::document;
use crate::language::Language;
use crate::sheet::SheetRow;
use crate::subject::{Pairing, Subject};
use crate::theory::Theory;
pub use page::render;

/// The run, the contacts and the notable jumps or, with `is_full`, everything.
pub fn analysis(subject: &Subject<'_>, is_full: bool) -> String {
    render(&document::analysis(subject, &Conclusion::of(&subject.selection), (None, None), is_full))
}

/// The moderator's sheet, with long names cut to fit.
pub fn sheet(rows: &[SheetRow], language: Language) -> String {
    render(&document::sheet::Sheet { rows, language, is_narrow: true }.document())
}

/// Jumps, rides and contacts against their best lines.
pub fn coaching(subject: &Subject<'_>, coaching: &Coaching) -> String {
    render(&document::coaching(subject, coaching))
}

/// The longest and the highest jump over a ramp.
pub fn slide_jump(answer: &SlideJump, language: Language) -> String {
    render(&document::slide_jump(answer, language))
}

/// One run against another, in the language of the first.
pub fn race(pairing: &Pairing<'_>) -> String {
    render(&document::race(pairing))
}

/// What a demo is.
pub fn info(file: &str, info: &DemoInfo, language: Language) -> String {
    render(&document::info(file, info, language))
}

/// The slide ramps of a map.
pub fn ramps(file: &str, map: &Map, language: Language) -> String {
    render(&document::ramps(file, map, language))
}

impl Theory {
    /// The answer as text.
    pub fn text(&self) -> String {
        render(&document::theory(self))
    }
}

/// The longest block after each of the ramps of the map in `file`.
pub fn map_ramps(file: &str, ramps: &MapRamps, language: Language) -> String {
    render(&document::map_ramps(file, ramps, language))
}
