//! Contacts against their optimum.

use kzdem_analysis::Contact;
use kzdem_analysis::Part;
use kzdem_coach::{Cause, Coaching, Comparison, Loss, Origin, telling_bound, whole_of};

use super::model::{Block, Role};
use super::table::{Columns, Table};
use crate::digits::{fixed, fixed_up, percent, round, shown};
use crate::language::Language;
use crate::subject::Subject;
use crate::{advice, say, words};

/// A smaller loss would be shown as 0.00.
const MIN_LISTED_LOSS: f64 = 0.005;

/// One of those on slopes and one of those on walls, whose speeds are not alike.
pub(super) fn tables(subject: &Subject<'_>, coaching: &Coaching) -> Vec<Table> {
    let ranked = coaching.ranked_contacts(subject.analysis());
    let (slopes, walls): (Vec<_>, Vec<_>) =
        ranked.into_iter().partition(|(_, contact)| contact.is_on_slope());
    [slopes, walls]
        .iter()
        .filter(|rows| !rows.is_empty())
        .map(|rows| by_cost(subject.language, rows))
        .collect()
}

/// The meaning of u, if a cause names it.
pub fn notes(subject: &Subject<'_>, coaching: &Coaching) -> Vec<String> {
    let is_of_u = |loss: &Loss| {
        matches!(loss.cause, Cause::UTooSmall | Cause::UTooLarge | Cause::DeadZone) && loss.amount > 0.0
    };
    let names_u = coaching.contacts.iter().flat_map(|best| &best.losses).any(is_of_u);
    Vec::from_iter(names_u.then(|| say!(subject.language, "compare-u")))
}

/// The findings about a part and then its advice, or else that there is none.
pub(super) fn advised(language: Language, mut items: Vec<String>, advice: Vec<String>) -> Vec<Block> {
    items.extend(advice.is_empty().then(|| say!(language, "advice-none")));
    let advice = advice.into_iter().map(|tip| Block::paragraph(Role::Tip, tip));
    [Block::List { items }].into_iter().chain(advice).collect()
}

/// Which larger thing has the answer for `part`, if one has.
pub(super) fn part_of(subject: &Subject<'_>, part: Part) -> Option<String> {
    match Some(whole_of(subject.analysis(), part)).filter(|&whole| whole != part)? {
        Part::Jump(id) => Some(say!(subject.language, "compare-part-of-jump", id)),
        Part::Ride(id) => Some(say!(subject.language, "compare-part-of-ride", id)),
        Part::Contact(_) | Part::Stretch(..) => None,
    }
}

/// One contact, gone through.
pub fn section(subject: &Subject<'_>, contact: &Contact, best: &Comparison) -> Block {
    let (language, part) = (subject.language, Part::Contact(contact.id));
    let title = say!(
        language,
        "compare-contact",
        id = contact.id,
        kind = words::contact_kind(language, contact.kind),
        frames = words::frames(language, contact.first_frame, best.last_frame(contact)),
    );
    let items = part_of(subject, part).into_iter().chain(findings(subject, best, contact)).collect();
    Block::section(
        title,
        Some(part.into()),
        advised(language, items, advice::sentences(language, best, contact)),
    )
}

fn findings(subject: &Subject<'_>, comparison: &Comparison, contact: &Contact) -> Vec<String> {
    let language = subject.language;
    let unit = &words::unit(language, comparison.objective);
    let objective = words::objective(language, comparison, contact);
    let player = fixed(comparison.player, 2);
    let result = match comparison.efficiency {
        Some(_) => {
            let (optimum, gap) =
                (comparison.optimum.value, round(comparison.optimum.value, 2) - round(comparison.player, 2));
            say!(
                language,
                "compare-result",
                player,
                optimum = fixed(optimum, 2),
                gap = fixed(gap, 2),
                unit,
                objective
            )
        }
        None => say!(language, "compare-failed", player, unit, objective),
    };
    let efficiency = comparison.whole_efficiency(contact).map(percent);
    let efficiency = efficiency.map(|efficiency| say!(language, "compare-efficiency", efficiency));
    let mut findings = vec![language.paragraph([result].into_iter().chain(efficiency))];
    if !contact.has_exit {
        findings.push(say!(language, "compare-cut-off"));
    } else if comparison.last_frame(contact) != contact.last_frame {
        let last = subject.analysis().frame(contact.indices.end - 1);
        let speed = last.and_then(|last| if contact.is_on_slope() { last.speed_3d() } else { last.speed() });
        findings.extend(speed.map(|speed| {
            say!(
                language,
                "compare-ends-later",
                frame = contact.last_frame.to_string(),
                speed = shown(speed, 1)
            )
        }));
    }
    if comparison.optimum.origin == Origin::Unconverged {
        findings.push(say!(language, "coach-unsettled"));
    }
    let bound = telling_bound(comparison.bound, comparison.optimum.value);
    findings.extend(bound.map(|bound| say!(language, "coach-bound", value = fixed_up(bound, 2))));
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
        findings.push(say!(language, "compare-lost", losses));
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
        .figures(say!(language, "column-left"), |(best, _)| {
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
