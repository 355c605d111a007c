//! The output of `compare`.

use kzdem_analysis::{Comparison, Contact, NotComparable};

use super::{Page, facts};
use crate::digits::{clock, fixed, percent, shown};
use crate::{Pairing, Subject, printable, tables, words};

/// Only this many contacts, the costliest, are gone through one by one.
const MAX_DETAILED: usize = 10;
const COSTLIEST_SECTIONS: usize = 3;

/// Contacts against their optimum, costliest first. `skipped` has the id of each that has none.
pub fn comparisons(
    subject: &Subject<'_>,
    comparisons: &[Comparison],
    skipped: &[(usize, NotComparable)],
) -> String {
    let (mut page, ranked) = (Page::default(), tables::ranked(subject, comparisons));
    page.line(printable(&subject.file));
    page.line(facts::headline(subject.analysis.info()));
    if ranked.len() > 1 {
        page.table("Contacts by what they cost", &tables::comparisons(&ranked));
    }
    for (comparison, contact) in ranked.iter().take(MAX_DETAILED) {
        page.gap();
        page.line(format!(
            "#{} {}, {}",
            contact.id,
            words::contact_kind(contact.kind),
            words::frames(contact.first_frame, contact.last_frame)
        ));
        details(comparison, contact).iter().for_each(|line| page.line(format!("  {line}")));
        words::advice(comparison, contact).iter().for_each(|line| page.line(format!("  > {line}")));
    }
    page.gap();
    for (ride, contacts, lost) in ride_totals(subject, comparisons) {
        page.line(format!(
            "Ride {ride}, over {contacts} contacts: {} lost in all, each from its own entry.",
            fixed(lost, 1)
        ));
    }
    skipped.iter().for_each(|(id, reason)| page.line(format!("#{id} has no optimum: {reason}.")));
    if ranked.len() > MAX_DETAILED {
        page.line("--contact N goes through any of the others.");
    }
    if ranked.iter().any(|(_, contact)| contact.is_on_slope()) {
        page.line(ASSUMPTION);
    } else if ranked.is_empty() && skipped.is_empty() {
        page.line("No contacts: there is no WallRun, WallSlide or slide to compare.");
    }
    page.0.trim_end().to_owned() + "\n"
}

pub(crate) const ASSUMPTION: &str = "The optimum starts after the first touch and lasts as long. On a ramp it ends at your exit \
     height, never goes below your lowest point, and takes the plane to be endless sideways.";

/// Each ride of several compared contacts: its number, their count and what they lost.
pub(crate) fn ride_totals(subject: &Subject<'_>, comparisons: &[Comparison]) -> Vec<(usize, usize, f64)> {
    // Amounts in different units do not add up.
    let key = |comparison: &Comparison| {
        (subject.contact(comparison.contact).map_or(0, |contact| contact.ride), comparison.objective)
    };
    let rides = comparisons.chunk_by(|a, b| key(a) == key(b)).filter(|ride| ride.len() > 1);
    rides.map(|ride| (key(&ride[0]).0, ride.len(), ride.iter().map(Comparison::difference).sum())).collect()
}

pub(crate) fn details(comparison: &Comparison, contact: &Contact) -> Vec<String> {
    let (unit, what) = (words::unit(comparison.objective), words::objective(comparison, contact));
    let (player, optimum) = (fixed(comparison.player, 2), fixed(comparison.optimum.value, 2));
    let mut lines = vec![match comparison.efficiency.map(percent) {
        Some(share) => {
            format!("You: {player} {unit}. Optimum: {optimum} {unit} ({what}). Efficiency {share}.")
        }
        None => format!("You: {player} {unit} ({what}). No better line was found, though one may exist."),
    }];
    lines.extend(comparison.apex.map(|(own, best)| {
        format!("Apex above the exit: you {}, the optimum {} units.", fixed(own, 1), fixed(best, 1))
    }));
    lines.extend(
        comparison
            .map_optimum
            .as_ref()
            .map(|best| format!("Optimum on the map's real ramp: {} {unit}.", fixed(best.value, 2))),
    );
    let mut losses: Vec<_> = comparison.losses.iter().filter(|loss| loss.amount >= 0.005).collect();
    losses.sort_by(|a, b| b.amount.total_cmp(&a.amount));
    let losses: Vec<String> =
        losses.iter().map(|loss| format!("{} {}", words::cause(loss.cause), fixed(loss.amount, 2))).collect();
    if !losses.is_empty() {
        lines.push(format!("Lost {} {unit}: {}.", fixed(comparison.difference(), 2), losses.join(", ")));
    }
    if comparison.advice.is_empty() && comparison.difference() >= 1.0 {
        lines.push("No single change wins that back: it takes the optimum's whole line.".into());
    }
    lines.push(format!("Before that, the first touch cost {} u/s.", shown(contact.entry_loss, 1)));
    lines
}

/// One sentence on who is ahead.
pub(crate) fn outcome(pairing: &Pairing<'_>) -> String {
    let (race, behind_s) = (pairing.race, pairing.race.behind_s());
    let times = race.splits.last().map(|split| split.times_s.map(clock)).unwrap_or_default();
    let gap = match fixed(behind_s.abs(), 2) {
        gap if gap == "0.00" => "level".into(),
        gap => format!("{gap} s {}", if behind_s > 0.0 { "behind" } else { "ahead" }),
    };
    let stretch =
        if race.is_timed { "from start to finish" } else { "over the stretch that both demos cover" };
    format!("You are {gap} {stretch}: {} against {}.", times[0], times[1])
}

/// One run against another.
pub fn race(pairing: &Pairing<'_>) -> String {
    let mut page = Page::default();
    for (who, subject) in ["You: ", "They:"].iter().zip(pairing.subjects) {
        page.line(format!("{who} {}, {}", subject.who_and_where(), printable(&subject.file)));
    }
    page.line(outcome(pairing));
    page.table(
        "Costliest sections",
        &tables::sections(pairing.race.costliest().into_iter().take(COSTLIEST_SECTIONS)),
    );
    page.table("Along the run", &tables::sections(pairing.race.sections.iter()));
    page.table("Shared contacts (yours / theirs)", &tables::shared_contacts(pairing));
    page.0
}
