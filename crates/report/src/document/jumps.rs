//! The tables of jumps, their strafes, and bugs.

use std::collections::HashMap;

use kzdem_analysis::Part;
use kzdem_analysis::{Bug, BugKind, Jump};

use super::table::{Columns, Table};
use crate::Landing;
use crate::digits::{fixed, percent, shown, signed};
use crate::language::Language;
use crate::{keys, say, words};

/// A count jump lists the speed before this many of its last ducks.
const MAX_DUCKS: usize = 3;

pub fn note(language: Language, jump: &Jump) -> String {
    note_with(language, jump, None)
}

/// `tried` is how practice judges it, which needs no map.
fn note_with(language: Language, jump: &Jump, tried: Option<Landing>) -> String {
    if !jump.complete {
        return say!(language, "cut-off");
    }
    if let Some(reason) = jump.invalid {
        return say!(language, "jump-invalid", reason = words::invalid_reason(language, reason));
    }
    let notes = [
        jump.head_hit.map(|hit| say!(language, "jump-head-hit", speed = fixed(hit.speed, 0))),
        Landing::of_jump(jump).or(tried).and_then(|outcome| outcome.note(language)),
        contact_note(language, jump),
        jump.capped.then(|| say!(language, "jump-capped")),
    ];
    notes.into_iter().flatten().next().unwrap_or_default()
}

fn contact_note(language: Language, jump: &Jump) -> Option<String> {
    let (first, rest) = jump.contacts.split_first()?;
    let ids = rest.last().map_or_else(|| format!("#{first}"), |last| format!("#{first}-{last}"));
    Some(if jump.touched_wall {
        say!(language, "jump-wall", ids)
    } else {
        say!(language, "jump-contact", ids)
    })
}

fn whole_percent(percent: u32) -> String {
    format!("{percent}%")
}

pub fn table<'a>(language: Language, title: String, jumps: impl Iterator<Item = &'a Jump>) -> Table {
    tried_table(language, title, jumps, &HashMap::new())
}

/// `tried` has the outcome of each jump that is a try at an obstacle, by its id.
pub(super) fn tried_table<'a>(
    language: Language,
    title: String,
    jumps: impl Iterator<Item = &'a Jump>,
    tried: &HashMap<usize, Landing>,
) -> Table {
    Columns::of(language, jumps)
        .anchored(|jump| Part::Jump(jump.id))
        .figures("#", |jump| jump.id.to_string())
        .words(say!(language, "column-type"), |jump| words::jump_type(language, jump))
        .figures(say!(language, "column-time"), |jump| fixed(jump.start_s, 2))
        .figures(say!(language, "column-distance"), |jump| Some(shown(jump.known_distance()?, 2)))
        .figures(say!(language, "column-prestrafe"), |jump| shown(jump.prestrafe, 2))
        .figures(say!(language, "column-max-speed"), |jump| shown(jump.max_speed, 2))
        .figures(say!(language, "column-strafes"), |jump| jump.strafes.len().to_string())
        .figures(say!(language, "column-sync"), |jump| jump.sync_percent().map(whole_percent))
        .figures("FOG", |jump| jump.fog.map(|fog| fog.to_string()))
        .figures(say!(language, "column-height"), |jump| jump.height_change.map(|height| signed(height, 0)))
        .words(say!(language, "column-note"), |jump| note_with(language, jump, tried.get(&jump.id).copied()))
        .titled(title)
}

pub fn details<'a>(language: Language, title: String, jumps: impl Iterator<Item = &'a Jump>) -> Table {
    let duck_speeds = |jump: &Jump| {
        let last = &jump.duck_speeds[jump.duck_speeds.len().saturating_sub(MAX_DUCKS)..];
        language.list(last.iter().map(|&speed| shown(speed, 1)))
    };
    Columns::of(language, jumps)
        .anchored(|jump| Part::Jump(jump.id))
        .figures("#", |jump| jump.id.to_string())
        .figures(say!(language, "column-frames"), |jump| {
            format!("{}-{}", jump.takeoff_frame, jump.landing_frame)
        })
        .figures(say!(language, "column-prestrafe-sync"), |jump| {
            jump.prestrafe_sync_percent().map(whole_percent)
        })
        .figures(say!(language, "column-gain-share"), |jump| jump.efficiency.map(percent))
        .figures(say!(language, "column-block"), |jump| Some(fixed(jump.block?.length?, 1)))
        .figures(say!(language, "column-jumpoff"), |jump| Some(fixed(jump.block?.jumpoff, 1)))
        .figures(say!(language, "column-landing"), |jump| match jump.too_low {
            Some(_) => Some(say!(language, "legend-too-low")),
            None => Some(signed(jump.margin?, 1)),
        })
        .words(say!(language, "column-duck-speeds"), duck_speeds)
        .titled(title)
}

pub fn strafes(language: Language, jump: &Jump) -> Table {
    Columns::of(language, jump.strafes.iter().enumerate())
        .figures(say!(language, "column-strafe"), |(at, _)| (at + 1).to_string())
        .words(say!(language, "column-key"), |(_, strafe)| keys::names(strafe.key))
        .figures(say!(language, "column-frame-count"), |(_, strafe)| strafe.frames.to_string())
        .figures(say!(language, "column-gain"), |(_, strafe)| fixed(strafe.gain, 2))
        .figures(say!(language, "column-loss"), |(_, strafe)| fixed(strafe.loss, 2))
        .figures(say!(language, "column-air-time"), |(_, strafe)| fixed(100.0 * strafe.air_share, 1) + "%")
        .figures(say!(language, "column-sync"), |(_, strafe)| whole_percent(strafe.sync_percent()))
        .figures(say!(language, "column-width"), |(_, strafe)| fixed(strafe.width_deg, 1) + "°")
        .figures(say!(language, "column-overlap"), |(_, strafe)| strafe.overlap_frames.to_string())
        .titled(say!(language, "strafes-title", jump = jump.id))
}

pub(crate) fn bugs(language: Language, bugs: &[Bug]) -> Table {
    let kind = |bug: &Bug| match bug.kind {
        BugKind::Edge => say!(language, "bug-edge"),
        BugKind::Jump => say!(language, "bug-jump"),
        BugKind::Ramp => say!(language, "bug-ramp"),
    };
    Columns::of(language, bugs)
        .anchored(|bug| Part::Stretch(bug.index, bug.index + 1))
        .words(say!(language, "column-what"), kind)
        .figures(say!(language, "column-frame"), |bug| bug.frame.to_string())
        .figures(say!(language, "column-fall-speed"), |bug| {
            (bug.kind != BugKind::Ramp).then(|| shown(bug.fall_speed, 1))
        })
        .figures(say!(language, "column-speed-lost"), |bug| {
            (bug.kind == BugKind::Ramp).then(|| shown(bug.speed, 1))
        })
        .titled(say!(language, "bugs-title"))
}
