//! How an analysis opens, with its result, and how it closes, with how far that can be trusted.

use kzdem_analysis::{Contact, Jump};

use super::contacts::MIN_GIVEN_UP_SPEED;
use super::model::{Block, Document, Role};
use super::{facts, practice};
use crate::digits::{fixed, shown};
use crate::hint::Hint;
use crate::outcome::Outcome;
use crate::subject::Subject;
use crate::training::Training;
use crate::{say, words};

/// The result: the run's time, the best jump and contact, the one thing to change, and what puts them in doubt.
pub fn answer(subject: &Subject<'_>, hint: Option<&Hint>) -> Document {
    Document::new(subject.language, opening(subject, hint, false))
}

/// How the demo compares with the KZ rules, and how much of it was recorded and explained.
pub fn trust(subject: &Subject<'_>) -> Document {
    Document::new(subject.language, closing(subject, false))
}

pub(super) fn opening(subject: &Subject<'_>, hint: Option<&Hint>, is_full: bool) -> Vec<Block> {
    let language = subject.language;
    let training = Training::of(std::slice::from_ref(subject));
    let mut results = facts::runs(subject, is_full);
    if results.is_empty() {
        results.extend(practice::result(&training));
    }
    results.extend(subject.notable_jumps().first().map(|jump| best_jump(subject, jump)));
    let contacts = subject.notable_contacts();
    let fastest = contacts.iter().find(|contact| contact.has_exit);
    results.extend(fastest.map(|contact| best_contact(subject, training.best_try_like(contact))));
    if results.is_empty() {
        results.push(nothing(subject, contacts.is_empty()));
    }
    results.extend(facts::unchecked_name(subject));
    let mut blocks = vec![Block::List { items: results }];
    blocks.extend(hint.map(|hint| Block::paragraph(Role::Tip, hint.sentence(language))));
    blocks.extend(facts::doubts(subject).into_iter().map(|doubt| Block::paragraph(Role::Warning, doubt)));
    blocks
}

pub(super) fn closing(subject: &Subject<'_>, is_full: bool) -> Vec<Block> {
    let mut blocks = Vec::new();
    if is_full || !subject.runs().is_empty() {
        blocks.push(Block::group(vec![Block::List { items: facts::against_the_rules(subject) }]));
    }
    blocks.push(Block::group(vec![Block::List { items: facts::coverage(subject) }]));
    blocks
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
    let outcome = Outcome::of_jump(jump).map(|outcome| outcome.sentence(language));
    language.paragraph([result].into_iter().chain(outcome))
}

fn best_contact(subject: &Subject<'_>, contact: &Contact) -> String {
    let language = subject.language;
    let id = contact.id;
    let time = words::clock(language, contact.start_s);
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

fn nothing(subject: &Subject<'_>, has_no_contact: bool) -> String {
    let language = subject.language;
    let jumps = subject.jumps().count();
    let longest = subject
        .jumps()
        .filter(|jump| jump.invalid.is_none())
        .map(|jump| jump.distance.value)
        .reduce(f64::max);
    match longest {
        _ if !has_no_contact => say!(language, "answer-cut-off"),
        Some(distance) => say!(language, "answer-only-hops", distance = fixed(distance, 0)),
        None if jumps > 0 => say!(language, "answer-only-invalid", count = jumps),
        None => say!(language, "answer-nothing"),
    }
}
