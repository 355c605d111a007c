//! What things are called where a player reads them.

use kzdem_analysis::{
    Contact, ContactKind, DemoInfo, Flag, Jump, JumpKind, JumpSubtype, Motion, Part, Rules, Side,
};
use kzdem_coach::{Cause, Comparison, Objective};

use crate::digits::{fixed, round};
use crate::language::Language;
use crate::safe::shortened;
use crate::say;

/// Wider names are cut in headings.
const MAX_NAME_WIDTH: usize = 40;
const MAX_LISTED: usize = 5;
const MAX_WEAPON_WIDTH: usize = 20;

/// Seconds, with minutes in front once there are any.
pub fn clock(language: Language, seconds: f64) -> String {
    match round(seconds, 2) {
        ..60.0 => say!(language, "seconds", seconds = fixed(seconds, 2)),
        seconds => format!("{}:{:05.2}", (seconds / 60.0).floor(), seconds % 60.0),
    }
}

pub fn frames(language: Language, first: i32, last: i32) -> String {
    if first == last {
        say!(language, "frame-number", frame = first)
    } else {
        say!(language, "frame-range", first, last)
    }
}

pub fn who_and_where(language: Language, info: &DemoInfo) -> String {
    let map = if info.map.is_empty() { say!(language, "unknown-map") } else { map_name(&info.map) };
    match &info.player {
        Some(player) => say!(language, "player-on-map", player = shortened(player, MAX_NAME_WIDTH), map),
        None => map,
    }
}

/// A map's name, short and safe to print.
pub fn map_name(name: &str) -> String {
    shortened(name, MAX_NAME_WIDTH)
}

pub fn contact_kind(language: Language, kind: ContactKind) -> String {
    match kind {
        ContactKind::WallRun => "WallRun".into(),
        ContactKind::WallSlide => "WallSlide".into(),
        ContactKind::Slide => say!(language, "kind-slide"),
        ContactKind::SteepSlide => say!(language, "kind-steep-slide"),
        ContactKind::Bump => say!(language, "kind-bump"),
    }
}

pub fn flag(language: Language, flag: Flag) -> String {
    say!(language, "sheet-flag", flag = flag.into_str())
}

/// As in "the KZ rules".
pub fn rules(language: Language, rules: Rules) -> String {
    say!(language, "rules-name", rules = rules.into_str())
}

/// The same for a narrow column.
pub fn short_rules(language: Language, rules: Rules) -> String {
    say!(language, "rules-short-name", rules = rules.into_str())
}

/// Such as "jump 3". A stretch has no name.
pub(crate) fn part(language: Language, part: Part) -> Option<String> {
    match part {
        Part::Jump(id) => Some(say!(language, "near-jump", id)),
        Part::Ride(id) => Some(say!(language, "near-ride", id)),
        Part::Contact(id) => Some(say!(language, "near-contact", id)),
        Part::Stretch(..) => None,
    }
}

pub(crate) fn side(language: Language, side: Side) -> String {
    match side {
        Side::Left => say!(language, "side-left"),
        Side::Right => say!(language, "side-right"),
        Side::Ahead => say!(language, "side-ahead"),
    }
}

pub fn jump_kind(language: Language, kind: JumpKind) -> String {
    match kind {
        JumpKind::Bhop => "Bhop".into(),
        JumpKind::Ladder => say!(language, "kind-ladder"),
        JumpKind::SlideLong => "Slide LJ".into(),
        _ => kind.into_str().to_uppercase(),
    }
}

/// The type of a jump with its subtype, which players say in English everywhere.
pub fn jump_type(language: Language, jump: &Jump) -> String {
    let kind = jump_kind(language, jump.kind);
    match jump.subtype {
        Some(JumpSubtype::DropBhop | JumpSubtype::DropCount) => format!("Drop {kind}"),
        Some(JumpSubtype::UpBhop) => format!("Up {kind}"),
        Some(JumpSubtype::DuckBhop) => format!("Duck {kind}"),
        Some(JumpSubtype::LadderBhop) => format!("Ladder {kind}"),
        _ => kind,
    }
}

/// What makes a jump's figures meaningless.
pub fn invalid_reason(language: Language, motion: Motion) -> String {
    match motion {
        Motion::Teleport => say!(language, "motion-teleport"),
        Motion::Push => say!(language, "motion-push"),
        Motion::Ladder => say!(language, "motion-ladder"),
        Motion::Water => say!(language, "motion-water"),
        Motion::Dead => say!(language, "motion-dead"),
        Motion::Spectating => say!(language, "motion-spectating"),
        Motion::Paused => say!(language, "motion-paused"),
        Motion::Gap => say!(language, "motion-gap"),
        Motion::Unexplained => say!(language, "motion-unexplained"),
        Motion::Gravity => say!(language, "motion-gravity"),
        Motion::Weapon => say!(language, "motion-weapon"),
        Motion::OutOfRange => say!(language, "motion-out-of-range"),
        Motion::Noclip | Motion::Free | Motion::Clipped | Motion::Corner | Motion::Stopped => {
            motion.into_str().into()
        }
    }
}

pub fn cause(language: Language, cause: Cause) -> String {
    match cause {
        Cause::UTooSmall => say!(language, "cause-u-too-small"),
        Cause::UTooLarge => say!(language, "cause-u-too-large"),
        Cause::DeadZone => say!(language, "cause-dead-zone"),
        Cause::NoKey => say!(language, "cause-no-key"),
        Cause::Line => say!(language, "cause-line"),
    }
}

pub fn unit(language: Language, objective: Objective) -> String {
    if objective == Objective::Distance {
        say!(language, "unit-length")
    } else {
        say!(language, "unit-speed")
    }
}

pub fn objective(language: Language, comparison: &Comparison, contact: &Contact) -> String {
    match comparison.objective {
        Objective::Height => say!(language, "objective-height"),
        Objective::Distance => say!(language, "objective-distance"),
        _ if contact.is_on_slope() => say!(language, "objective-ramp-speed"),
        Objective::Speed | Objective::Time => say!(language, "objective-wall-speed"),
    }
}

/// The first few, and how many more there are.
pub fn listed(language: Language, items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(MAX_LISTED);
    let items = language.list(items.take(MAX_LISTED));
    if more == 0 { items } else { say!(language, "facts-and-more", items, more) }
}

pub fn weapons(language: Language, names: &[String]) -> String {
    listed(language, names.iter().map(|name| shortened(name, MAX_WEAPON_WIDTH)))
}

/// From the least to the most, if there are any.
pub fn all_values(language: Language, all: &[f64]) -> Option<String> {
    Some(values(language, all.iter().copied().reduce(f64::min)?, all.iter().copied().reduce(f64::max)?))
}

pub(crate) fn values(language: Language, min: f64, max: f64) -> String {
    // The demo stores single precision, whose digits are the ones that the server's owner typed.
    let [min, max] = [min, max].map(|value| (value as f32).to_string());
    if min == max { min } else { say!(language, "value-range", min, max) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_that_rounds_to_a_minute_shows_the_minute() {
        let clocks = [59.994, 59.996, 119.999].map(|seconds| clock(Language::English, seconds));
        assert_eq!(clocks, ["59.99 s", "1:00.00", "2:00.00"]);
    }
}
