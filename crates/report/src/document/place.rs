//! Names a place in a run as a player would find it.

use kzdem_analysis::Part;
use kzdem_coach::Place;

use crate::digits::{fixed, round};
use crate::language::Language;
use crate::say;

/// A time for a table's cell: seconds, with minutes in front once there are any.
pub(super) fn timer(seconds: f64) -> String {
    match round(seconds, 2) {
        ..60.0 => fixed(seconds, 2),
        seconds => format!("{}:{:05.2}", (seconds / 60.0).floor(), seconds % 60.0),
    }
}

pub(super) fn near(language: Language, place: &Place) -> Option<String> {
    let (relation, near) = place.near?;
    let relation = relation.into_str();
    match near {
        Part::Jump(id) => Some(say!(language, "place-jump", relation, id)),
        Part::Contact(id) => Some(say!(language, "place-contact", relation, id)),
        Part::Ride(_) | Part::Stretch(..) => None,
    }
}

/// Its `time`, and what it is near.
pub(super) fn named(language: Language, place: &Place, time: String) -> String {
    match near(language, place) {
        Some(near) => say!(language, "place-near", time, near),
        None => time,
    }
}

/// A demo as it is named in a command. A member of an archive is picked from that.
pub(super) fn typed(file: &str) -> String {
    let lower = file.to_ascii_lowercase();
    let ends =
        [".zip/", ".7z/", ".rar/"].into_iter().filter_map(|ending| Some(lower.find(ending)? + ending.len()));
    match ends.min() {
        Some(end) => format!("{} --pick {}", word(&file[..end - 1]), word(&file[end..])),
        None => word(file),
    }
}

/// A name that a shell might act on is left for the user to fill in.
fn word(file: &str) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "._-/\\:".contains(letter);
    match file {
        _ if file.chars().all(is_plain) => file.into(),
        _ if file.chars().all(|letter| is_plain(letter) || " ()[]".contains(letter)) => format!("\"{file}\""),
        _ => "DEMO".into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_member_of_an_archive_is_picked_from_it() {
        assert_eq!(typed("runs/My runs.ZIP/best.dem"), r#""runs/My runs.ZIP" --pick best.dem"#);
        assert_eq!(typed("runs/best.dem"), "runs/best.dem");
    }
}
