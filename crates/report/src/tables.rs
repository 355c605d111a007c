//! The tables that the terminal and the HTML report share.

use kzdem_analysis::{Bug, BugKind, Comparison, Conditions, Contact, Jump, Practice, Section};

use crate::digits::{UNKNOWN, fixed, or_unknown, percent, shown, signed};
use crate::{Pairing, Subject, words};

/// A heading, and the cell for one item. A heading that starts with `<` marks a column of words.
type Column<'a, T> = (&'static str, &'a dyn Fn(&T) -> String);

pub(crate) struct Table {
    /// With whether the column holds words. A line break may split a heading.
    pub headings: Vec<(&'static str, bool)>,
    pub rows: Vec<Vec<String>>,
}

impl Table {
    /// Columns in which nothing is known are left out.
    pub fn new<T>(items: impl IntoIterator<Item = T>, columns: &[Column<'_, T>]) -> Self {
        let rows: Vec<Vec<String>> =
            items.into_iter().map(|item| columns.iter().map(|(_, cell)| cell(&item)).collect()).collect();
        let is_used = |at: &usize| rows.iter().any(|row| row[*at] != UNKNOWN && !row[*at].is_empty());
        let used: Vec<usize> = (0..columns.len()).filter(is_used).collect();
        let heading = |at: &usize| {
            columns[*at].0.strip_prefix('<').map_or((columns[*at].0, false), |heading| (heading, true))
        };
        Self {
            headings: used.iter().map(heading).collect(),
            rows: rows.iter().map(|row| used.iter().map(|&at| row[at].clone()).collect()).collect(),
        }
    }
}

pub(crate) fn contacts<'a>(contacts: impl Iterator<Item = &'a Contact>) -> Table {
    Table::new(
        contacts,
        &[
            ("#", &|contact| contact.id.to_string()),
            ("<What", &|contact| words::contact_kind(contact.kind).into()),
            ("<Side", &|contact| contact.side.name().into()),
            ("Time,\ns", &|contact| fixed(contact.start_s, 2)),
            ("Frames", &|contact| format!("{}-{}", contact.first_frame, contact.last_frame)),
            ("Tilt", &|contact| {
                if contact.is_on_slope() { shown(contact.tilt_deg, 3) + "°" } else { "wall".into() }
            }),
            ("Speed\nin", &|contact| shown(contact.entry_speed, 1)),
            ("Lost on\nentry", &|contact| shown(contact.entry_loss, 1)),
            ("Speed\nout", &|contact| shown(contact.exit_speed, 1)),
            ("Upward\nout", &|contact| shown(contact.exit_vz, 1)),
            ("Height\ngained", &|contact| signed(contact.height_gain.value, 1)),
        ],
    )
}

pub(crate) fn contact_details<'a>(contacts: impl Iterator<Item = &'a Contact>) -> Table {
    let on_slope = |contact: &Contact, text: String| or_unknown(contact.is_on_slope().then_some(text));
    Table::new(
        contacts,
        &[
            ("#", &|contact| contact.id.to_string()),
            ("Ride", &|contact| contact.ride.to_string()),
            ("Mean\nu", &|contact| or_unknown(contact.mean_u_deg.map(|u| fixed(u, 1) + "°"))),
            ("Gain", &|contact| percent(contact.zones.gain)),
            ("Loss", &|contact| percent(contact.zones.loss)),
            ("Dead", &|contact| percent(contact.zones.dead)),
            ("No\nkey", &|contact| percent(contact.zones.no_key)),
            ("Lowest\nz", &|contact| on_slope(contact, shown(contact.lowest.z, 1))),
            ("Speed\nthere", &|contact| on_slope(contact, shown(contact.lowest.speed, 1))),
            ("Top\nz", &|contact| on_slope(contact, shown(contact.highest.z, 1))),
            ("Speed\nthere", &|contact| on_slope(contact, shown(contact.highest.speed, 1))),
            ("Ramp height\nx depth", &|contact| {
                let face = contact.face.as_ref().filter(|_| contact.is_on_slope());
                or_unknown(
                    face.map(|face| format!("{} x {}", fixed(face.height(), 0), fixed(face.depth(), 0))),
                )
            }),
            ("Corridor\nwidth", &|contact| or_unknown(contact.corridor_width.map(|width| fixed(width, 1)))),
        ],
    )
}

fn jump_note(jump: &Jump) -> String {
    match (jump.invalid, &jump.contacts[..]) {
        (Some(reason), _) => format!("invalid: {}", reason.name()),
        (_, [first, rest @ ..]) => {
            let what = if jump.touched_wall { "wall" } else { "contact" };
            format!("{what} #{first}{}", rest.last().map(|last| format!("-{last}")).unwrap_or_default())
        }
        _ if jump.capped => "speed capped".into(),
        _ => String::new(),
    }
}

pub(crate) fn jumps<'a>(jumps: impl Iterator<Item = &'a Jump>) -> Table {
    Table::new(
        jumps,
        &[
            ("#", &|jump| jump.id.to_string()),
            ("<Type", &|jump| words::jump_kind(jump.kind)),
            ("Time,\ns", &|jump| fixed(jump.start_s, 2)),
            ("Distance", &|jump| shown(jump.distance, 2)),
            ("Pre-\nstrafe", &|jump| shown(jump.prestrafe, 2)),
            ("Max\nspeed", &|jump| shown(jump.max_speed, 2)),
            ("Strafes", &|jump| jump.strafes.len().to_string()),
            ("Sync", &|jump| or_unknown(jump.sync.map(percent))),
            ("FOG", &|jump| or_unknown(jump.fog.map(|fog| fog.to_string()))),
            ("Height", &|jump| or_unknown(jump.height_change.map(|height| signed(height, 0)))),
            ("<Note", &|jump| jump_note(jump)),
        ],
    )
}

pub(crate) fn jump_details<'a>(jumps: impl Iterator<Item = &'a Jump>) -> Table {
    let measure = |value: Option<f64>| or_unknown(value.map(|value| fixed(value, 1)));
    Table::new(
        jumps,
        &[
            ("#", &|jump| jump.id.to_string()),
            ("Frames", &|jump| format!("{}-{}", jump.takeoff_frame, jump.landing_frame)),
            ("Share of\npossible gain", &|jump| or_unknown(jump.efficiency.map(percent))),
            ("Distance with\nperfect strafes", &|jump| measure(jump.perfect_distance)),
            ("Block", &|jump| measure(jump.block.and_then(|block| block.length))),
            ("Jump-\noff", &|jump| measure(jump.block.map(|block| block.jumpoff))),
            ("Landing", &|jump| measure(jump.block.and_then(|block| block.landing))),
            ("<Speed before\neach duck", &|jump| {
                jump.duck_speeds
                    .iter()
                    .rev()
                    .take(3)
                    .rev()
                    .map(|&speed| shown(speed, 1))
                    .collect::<Vec<_>>()
                    .join(", ")
            }),
        ],
    )
}

pub(crate) fn strafes(jump: &Jump) -> Table {
    Table::new(
        (1..).zip(&jump.strafes),
        &[
            ("Strafe", &|(number, _): &(usize, _)| number.to_string()),
            ("<Key", &|(_, strafe)| words::keys(strafe.key)),
            ("Frames", &|(_, strafe)| strafe.frames.to_string()),
            ("Gain", &|(_, strafe)| fixed(strafe.gain, 2)),
            ("Loss", &|(_, strafe)| fixed(strafe.loss, 2)),
            ("Sync", &|(_, strafe)| percent(strafe.gaining_frames as f64 / strafe.frames as f64)),
        ],
    )
}

pub(crate) fn bugs(bugs: &[Bug]) -> Table {
    Table::new(
        bugs,
        &[
            ("<What", &|bug| if bug.kind == BugKind::Edge { "Edge bug" } else { "Jump bug" }.into()),
            ("Frame", &|bug| bug.frame.to_string()),
            ("Fall speed", &|bug| shown(bug.fall_speed, 1)),
        ],
    )
}

pub(crate) fn settings(conditions: &Conditions) -> Table {
    Table::new(
        &conditions.settings,
        &[
            ("<Setting", &|setting| setting.name.into()),
            ("In the demo", &|setting| setting_values(setting)),
            ("KZ rules", &|setting| setting.legal.to_string()),
        ],
    )
}

pub(crate) fn setting_values(setting: &kzdem_analysis::Setting) -> String {
    let [min, max] = [setting.min as f32, setting.max as f32];
    if min == max { min.to_string() } else { format!("{min} to {max}") }
}

pub(crate) fn practice(subject: &Subject<'_>, practice: &[Practice]) -> Table {
    let best = |tries: &Practice| subject.contact(tries.best_contact);
    Table::new(
        practice,
        &[
            ("<Surface", &|tries| {
                or_unknown(best(tries).map(|contact| words::contact_kind(contact.kind).into()))
            }),
            ("Tilt", &|tries| {
                or_unknown(
                    best(tries).filter(|best| best.is_on_slope()).map(|best| shown(best.tilt_deg, 1) + "°"),
                )
            }),
            ("Tries", &|tries| tries.contacts.len().to_string()),
            ("Best\ncontact", &|tries| format!("#{}", tries.best_contact)),
            ("Best\nexit", &|tries| fixed(tries.best, 1)),
            ("Median", &|tries| fixed(tries.median, 1)),
            ("Spread", &|tries| format!("±{}", fixed(tries.spread, 1))),
            ("<Usual cause of loss", &|tries| {
                or_unknown(tries.usual_cause.map(|cause| words::cause(cause).into()))
            }),
        ],
    )
}

/// Costliest first.
pub(crate) fn ranked<'a>(
    subject: &Subject<'a>,
    comparisons: &'a [Comparison],
) -> Vec<(&'a Comparison, &'a Contact)> {
    let mut ranked: Vec<_> = comparisons
        .iter()
        .filter_map(|comparison| Some((comparison, subject.contact(comparison.contact)?)))
        .collect();
    ranked.sort_by(|a, b| b.0.difference().total_cmp(&a.0.difference()));
    ranked
}

pub(crate) fn comparisons(ranked: &[(&Comparison, &Contact)]) -> Table {
    Table::new(
        ranked,
        &[
            ("#", &|(_, contact)| contact.id.to_string()),
            ("<What", &|(_, contact)| words::contact_kind(contact.kind).into()),
            ("Frames", &|(_, contact)| format!("{}-{}", contact.first_frame, contact.last_frame)),
            ("You", &|(comparison, _)| fixed(comparison.player, 1)),
            ("Optimum", &|(comparison, _)| fixed(comparison.optimum.value, 1)),
            ("Lost", &|(comparison, _)| fixed(comparison.difference(), 1)),
            ("Effi-\nciency", &|(comparison, _)| or_unknown(comparison.efficiency.map(percent))),
            ("Lost on\nentry", &|(_, contact)| shown(contact.entry_loss, 1)),
            ("<Main cause", &|(comparison, _)| {
                or_unknown(comparison.main_cause().map(|cause| words::cause(cause).into()))
            }),
        ],
    )
}

pub(crate) fn sections<'a>(sections: impl Iterator<Item = &'a Section>) -> Table {
    let span = |section: &Section, side: usize| {
        format!("{}-{}", fixed(section.from.times_s[side], 2), fixed(section.to.times_s[side], 2))
    };
    Table::new(
        sections,
        &[
            ("Your time, s", &|section| span(section, 0)),
            ("Their time, s", &|section| span(section, 1)),
            ("Your frames", &|section| format!("{}-{}", section.from.frames[0], section.to.frames[0])),
            ("Lost, s", &|section| signed(section.lost_s(), 2)),
            ("Behind, s", &|section| signed(section.to.behind_s(), 2)),
            ("<Starts at x y z", &|section| {
                section.from.origin.to_array().map(|part| fixed(part, 0)).join(" ")
            }),
        ],
    )
}

pub(crate) fn shared_contacts(pairing: &Pairing<'_>) -> Table {
    type Side<'a> = (&'a Contact, Option<f64>);
    let both = |sides: &[Side<'_>; 2], cell: fn(&Side<'_>) -> String| {
        format!("{} / {}", cell(&sides[0]), cell(&sides[1]))
    };
    Table::new(
        pairing.shared_contacts(),
        &[
            ("#", &|sides| both(sides, |(contact, _)| contact.id.to_string())),
            ("<What", &|sides| words::contact_kind(sides[0].0.kind).into()),
            ("Speed in", &|sides| both(sides, |(contact, _)| shown(contact.entry_speed, 1))),
            ("Speed out", &|sides| both(sides, |(contact, _)| shown(contact.exit_speed, 1))),
            ("Upward out", &|sides| both(sides, |(contact, _)| shown(contact.exit_vz, 0))),
            ("Mean u", &|sides| {
                both(sides, |(contact, _)| or_unknown(contact.mean_u_deg.map(|u| fixed(u, 1))))
            }),
            ("Efficiency", &|sides| both(sides, |(_, efficiency)| or_unknown(efficiency.map(percent)))),
        ],
    )
}
