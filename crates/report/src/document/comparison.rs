//! Contacts against their optimum.

use kzdem_analysis::Contact;
use kzdem_analysis::Part;
use kzdem_coach::{Cause, Coaching, Comparison, Loss, Origin};

use super::model::{Block, Role};
use super::table::{Columns, Table};
use crate::digits::{fixed, fixed_up, percent, shown};
use crate::language::Language;
use crate::subject::Subject;
use crate::{advice, say, words};

/// Only this many contacts, the costliest, are gone through one by one.
const MAX_DETAILED: usize = 10;
/// A smaller loss would be shown as 0.00.
const MIN_LISTED_LOSS: f64 = 0.005;

/// A table of those on slopes and one of those on walls, whose speeds are not alike, and then the costliest one by one.
pub(super) fn blocks(subject: &Subject<'_>, coaching: &Coaching) -> Vec<Block> {
    let language = subject.language;
    let ranked = coaching.ranked_contacts(subject.analysis());
    let (slopes, walls): (Vec<_>, Vec<_>) =
        ranked.iter().copied().partition(|(_, contact)| contact.is_on_slope());
    let tables = [slopes, walls].into_iter().filter(|rows| ranked.len() > 1 && !rows.is_empty());
    let mut blocks: Vec<Block> = tables.map(|rows| by_cost(language, &rows).into()).collect();
    let costliest = ranked.iter().take(MAX_DETAILED);
    blocks.extend(costliest.map(|&(comparison, contact)| section(language, contact, comparison)));
    blocks
}

/// What the contacts of each ride lost together, unless the ride has an answer of its own.
pub(super) fn totals(subject: &Subject<'_>, coaching: &Coaching) -> Vec<Block> {
    let language = subject.language;
    let mut blocks = Vec::new();
    for (ride, contacts, lost) in coaching.ride_totals(subject.analysis()) {
        if contacts > 1 && coaching.rides.iter().all(|best| best.ride != ride) {
            blocks.push(Block::plain(say!(language, "compare-ride", ride, contacts, lost = fixed(lost, 1))));
        }
    }
    if coaching.contacts.len() > MAX_DETAILED {
        blocks.push(Block::paragraph(Role::Usage, say!(language, "compare-others")));
    }
    blocks
}

/// The meaning of the words that are shown, and the rules of the optimum.
pub fn notes(subject: &Subject<'_>, coaching: &Coaching) -> Vec<String> {
    let language = subject.language;
    let ranked = coaching.ranked_contacts(subject.analysis());
    let is_of_u = |loss: &Loss| {
        matches!(loss.cause, Cause::UTooSmall | Cause::UTooLarge | Cause::DeadZone) && loss.amount > 0.0
    };
    let notes = [
        ranked.iter().any(|(_, contact)| contact.is_on_slope()).then(|| say!(language, "compare-assumption")),
        ranked
            .iter()
            .any(|(best, contact)| best.whole_efficiency(contact).is_some())
            .then(|| say!(language, "compare-efficiency")),
        coaching
            .contacts
            .iter()
            .flat_map(|best| &best.losses)
            .any(is_of_u)
            .then(|| say!(language, "compare-u")),
    ];
    notes.into_iter().flatten().collect()
}

/// One contact, gone through.
pub fn section(language: Language, contact: &Contact, best: &Comparison) -> Block {
    let title = say!(
        language,
        "compare-contact",
        id = contact.id,
        kind = words::contact_kind(language, contact.kind),
        frames = words::frames(language, contact.first_frame, best.last_frame(contact)),
    );
    let mut blocks = vec![Block::List { items: findings(language, best, contact) }];
    blocks.extend(
        advice::sentences(language, best, contact).into_iter().map(|tip| Block::paragraph(Role::Tip, tip)),
    );
    Block::section(title, Some(Part::Contact(contact.id).into()), blocks)
}

fn findings(language: Language, comparison: &Comparison, contact: &Contact) -> Vec<String> {
    let unit = &words::unit(language, comparison.objective);
    let objective = words::objective(language, comparison, contact);
    let player = fixed(comparison.player, 2);
    let mut findings = vec![match comparison.efficiency.map(percent) {
        Some(_) if !contact.complete => {
            let optimum = fixed(comparison.optimum.value, 2);
            say!(language, "compare-result-of-part", player, optimum, unit, objective)
        }
        Some(efficiency) => {
            let optimum = fixed(comparison.optimum.value, 2);
            say!(language, "compare-result", player, optimum, unit, objective, efficiency)
        }
        None if !comparison.is_solved() => say!(language, "compare-failed", player, unit, objective),
        None => say!(language, "compare-no-better", player, unit, objective),
    }];
    if !contact.has_exit {
        findings.push(say!(language, "compare-cut-off"));
    } else if comparison.last_frame(contact) != contact.last_frame {
        let exit = if contact.is_on_slope() { contact.exit_speed_3d } else { contact.exit_speed };
        findings.push(say!(
            language,
            "compare-ends-later",
            frame = contact.last_frame.to_string(),
            speed = shown(exit, 1)
        ));
    }
    if comparison.optimum.origin == Origin::Unconverged {
        findings.push(say!(language, "compare-unsettled"));
    }
    findings
        .extend(comparison.bound.map(|bound| say!(language, "compare-bound", value = fixed_up(bound, 2))));
    if let Some((player, optimum)) = comparison.apex {
        findings.push(say!(language, "compare-apex", player = fixed(player, 1), optimum = fixed(optimum, 1)));
    }
    if let Some(best) = comparison.map_optimum.as_ref().filter(|best| best.origin != Origin::Failed) {
        findings.push(say!(language, "compare-map-optimum", optimum = fixed(best.value, 2), unit));
    }
    let mut losses: Vec<&Loss> =
        comparison.losses.iter().filter(|loss| loss.amount >= MIN_LISTED_LOSS).collect();
    losses.sort_by(|a, b| b.amount.total_cmp(&a.amount));
    if !losses.is_empty() {
        let loss = |loss: &Loss| {
            say!(
                language,
                "compare-loss",
                cause = words::cause(language, loss.cause),
                amount = fixed(loss.amount, 2)
            )
        };
        let losses = language.list(losses.into_iter().map(loss));
        findings.push(say!(language, "compare-lost", lost = fixed(comparison.difference(), 2), unit, losses));
    }
    if comparison.tips.is_empty() && comparison.difference() >= 1.0 {
        findings.push(say!(language, "compare-no-single-change"));
    }
    findings.push(if !contact.has_entry {
        say!(language, "compare-cut-off-start")
    } else {
        say!(language, "compare-entry-loss", lost = shown(contact.entry_loss, 1))
    });
    findings
}

/// `ranked` is not empty, and all of it has one objective.
fn by_cost(language: Language, ranked: &[(&Comparison, &Contact)]) -> Table {
    let (best, contact) = ranked[0];
    let objective = words::objective(language, best, contact);
    let unit = words::unit(language, best.objective);
    Columns::of(language, ranked)
        .anchored(|(_, contact)| Part::Contact(contact.id))
        .figures("#", |(_, contact)| contact.id.to_string())
        .words(say!(language, "column-what"), |(_, contact)| words::contact_kind(language, contact.kind))
        .figures(say!(language, "column-frames"), |(best, contact)| {
            format!("{}-{}", contact.first_frame, best.last_frame(contact))
        })
        .figures(say!(language, "column-you"), |(best, _)| fixed(best.player, 1))
        .figures(say!(language, "column-optimum"), |(best, _)| {
            best.is_solved().then(|| fixed(best.optimum.value, 1))
        })
        .figures(say!(language, "column-lost"), |(best, _)| {
            best.is_solved().then(|| fixed(best.difference(), 1))
        })
        .figures(say!(language, "column-efficiency"), |(best, contact)| {
            best.whole_efficiency(contact).map(percent)
        })
        .figures(say!(language, "column-entry-loss"), |(_, contact)| {
            contact.has_entry.then(|| shown(contact.entry_loss, 1))
        })
        .words(say!(language, "column-main-cause"), |(best, contact)| {
            // The figures of part of a contact have no cause worth naming.
            if contact.complete {
                Some(words::cause(language, best.main_cause()?))
            } else {
                Some(say!(language, "cut-off"))
            }
        })
        .titled(say!(language, "compare-by-cost-title", objective, unit))
}
