//! How an analysis opens, with its result, and how it closes, with how far that can be trusted.

use std::collections::BTreeSet;

use kzdem_analysis::{Contact, Jump, Part};
use kzdem_coach::{Conclusion, Hint, Objective, Remedy, Review};

use super::contacts::MIN_GIVEN_UP_SPEED;
use super::model::{Block, Role};
use super::{facts, habits, practice, review};
use crate::advice::{self, Matter};
use crate::digits::{fixed, shown};
use crate::{Landing, Subject, say, words};

/// The result, the one thing to change, and what puts them in doubt.
pub(super) fn opening(
    subject: &Subject<'_>,
    conclusion: &Conclusion<'_>,
    (run, hint): (Option<&Review>, Option<&Hint>),
    is_full: bool,
) -> Vec<Block> {
    let mut items: Vec<String> =
        results(subject, conclusion, is_full).into_iter().map(|(_, sentence)| sentence).collect();
    // In a run, the time comes before the best jump.
    let later = items.split_off(if run.is_some() { 1 } else { items.len() });
    items.extend(run.into_iter().flat_map(|run| review::times(subject, run)));
    let mut blocks = vec![Block::List { items }];
    blocks.extend(hint.map(|hint| Block::paragraph(Role::Tip, first_change(subject, hint))));
    if hint.is_none() && conclusion.run().is_none() && !conclusion.best_parts().is_empty() {
        blocks.push(Block::plain(say!(subject.language, "advice-none")));
    }
    blocks.extend((!later.is_empty()).then_some(Block::List { items: later }));
    if facts::unchecked_name(subject).is_some() {
        blocks.push(Block::paragraph(Role::Usage, say!(subject.language, "facts-mark-run")));
    }
    blocks.extend(facts::doubts(subject).into_iter().map(|doubt| Block::paragraph(Role::Warning, doubt)));
    blocks
}

/// A sentence for each result, with the part that it is about.
pub fn results(
    subject: &Subject<'_>,
    conclusion: &Conclusion<'_>,
    is_full: bool,
) -> Vec<(Option<Part>, String)> {
    let mut whole = facts::runs(subject, is_full);
    whole.extend(
        conclusion
            .practised()
            .map(|obstacle| practice::result(subject.language, &conclusion.training, obstacle)),
    );
    let parts =
        conclusion.best_parts().into_iter().filter_map(|part| Some((Some(part), best(subject, part)?)));
    let mut results: Vec<_> = whole.into_iter().map(|sentence| (None, sentence)).chain(parts).collect();
    if results.is_empty() {
        results.push((None, nothing(subject)));
    }
    results.extend(facts::unchecked_name(subject).map(|sentence| (None, sentence)));
    results
}

/// The one thing to change, in a sentence or two.
pub fn first_change(subject: &Subject<'_>, hint: &Hint) -> String {
    let language = subject.language;
    match &hint.remedy {
        Remedy::Setback(setback) => review::costliest(subject, setback),
        Remedy::Habit(habit) => habits::first_change(language, habit),
        Remedy::Practice(difference) => {
            say!(language, "answer-change-practice", tip = practice::difference(language, difference))
        }
        &Remedy::Prestrafe(id, ref prestrafe) => {
            say!(language, "answer-change-jump", id, tip = advice::of_takeoff(language, prestrafe))
        }
        &Remedy::Ride(id, ref tip) => {
            let tip = advice::sentence(language, tip, Matter::Slope(Objective::Speed));
            say!(language, "answer-change-ride", id, tip)
        }
        &Remedy::Jump(id, ref tip) => {
            let tip = advice::sentence(language, tip, Matter::Jump(Objective::Distance));
            say!(language, "answer-change-jump", id, tip)
        }
        &Remedy::Contact(id, ref tip) => {
            let is_on_slope = subject.analysis().contact(id).is_some_and(Contact::is_on_slope);
            let matter = if is_on_slope { Matter::Slope(Objective::Speed) } else { Matter::Wall };
            say!(language, "answer-change-contact", id, tip = advice::sentence(language, tip, matter))
        }
    }
}

/// How the demo compares with the rules, and how much of it was recorded and explained.
pub(super) fn closing(subject: &Subject<'_>, is_full: bool) -> Vec<Block> {
    let mut blocks = Vec::new();
    if is_full || !subject.selection.runs().is_empty() {
        blocks.push(Block::group(vec![Block::List { items: facts::against_the_rules(subject) }]));
    }
    blocks.push(Block::group(vec![Block::List { items: facts::coverage(subject) }]));
    blocks
}

fn best(subject: &Subject<'_>, part: Part) -> Option<String> {
    let analysis = subject.analysis();
    match part {
        Part::Ride(id) => longest_ride(subject, analysis.ride(id)),
        Part::Jump(id) => Some(best_jump(subject, analysis.jump(id)?)),
        Part::Contact(id) => Some(best_contact(subject, analysis.contact(id)?)),
        Part::Stretch(..) => None,
    }
}

fn longest_ride(subject: &Subject<'_>, ride: &[Contact]) -> Option<String> {
    let language = subject.language;
    let first = ride.iter().find(|contact| contact.is_slide())?;
    let last = ride.iter().rfind(|contact| contact.is_slide() && contact.has_exit)?;
    Some(say!(
        language,
        "answer-ride",
        duration = words::clock(language, last.start_s + last.duration_s - first.start_s),
        exit = shown(last.exit_speed_3d, 1),
        id = first.ride,
        time = words::clock(language, first.start_s),
    ))
}

fn best_jump(subject: &Subject<'_>, jump: &Jump) -> String {
    let language = subject.language;
    let result = say!(
        language,
        "answer-jump",
        kind = words::jump_type(language, jump),
        distance = shown(jump.distance, 2),
        id = jump.id,
        time = words::clock(language, jump.start_s),
    );
    let outcome = Landing::of_jump(jump).map(|outcome| outcome.sentence(language));
    language.paragraph([result].into_iter().chain(outcome))
}

fn best_contact(subject: &Subject<'_>, contact: &Contact) -> String {
    let language = subject.language;
    let id = contact.id;
    let time = words::clock(language, contact.start_s);
    if !contact.has_entry {
        let exit = shown(if contact.is_on_slope() { contact.exit_speed_3d } else { contact.exit_speed }, 1);
        return say!(
            language,
            "answer-no-entry",
            kind = words::contact_kind(language, contact.kind),
            exit,
            id
        );
    }
    if contact.is_on_slope() {
        let [entry, exit] = [contact.entry_speed_3d, contact.exit_speed_3d].map(|speed| shown(speed, 1));
        return say!(language, "answer-slide", entry, exit, id, time);
    }
    let [entry, exit] = [contact.entry_speed, contact.exit_speed].map(|speed| shown(speed, 1));
    let (kind, top) = (words::contact_kind(language, contact.kind), contact.fastest.speed);
    if top.value - contact.entry_speed.value.max(contact.exit_speed.value) >= MIN_GIVEN_UP_SPEED {
        return say!(language, "answer-wall-with-top", kind, entry, top = shown(top, 1), exit, id, time);
    }
    say!(language, "answer-wall", kind, entry, exit, id, time)
}

fn nothing(subject: &Subject<'_>) -> String {
    let language = subject.language;
    let reasons: BTreeSet<String> = (subject.selection.jumps())
        .filter_map(|jump| Some(words::invalid_reason(language, jump.invalid?)))
        .collect();
    let longest = subject
        .selection
        .jumps()
        .filter(|jump| jump.invalid.is_none())
        .map(|jump| jump.distance.value)
        .reduce(f64::max);
    match longest {
        _ if !subject.selection.notable_contacts().is_empty() => say!(language, "answer-cut-off"),
        Some(distance) => say!(language, "answer-only-hops", distance = fixed(distance, 0)),
        None if !reasons.is_empty() => {
            say!(language, "answer-only-invalid", reasons = language.list(reasons))
        }
        None => say!(language, "answer-nothing"),
    }
}
