//! The result of `analyze`.

use kzdem_analysis::{Contact, Jump};
use kzdem_coach::{Conclusion, Hint, Review, Training};

use super::model::{Block, Document, Role};
use super::{answer, contacts, facts, jumps};
use crate::safe::printable;
use crate::subject::Subject;
use crate::{Landing, say};

/// The short form lists at most this many of the best contacts, and of the best jumps.
const MAX_CONTACTS: usize = 12;
const MAX_JUMPS: usize = 8;
/// It has the second table of contacts or of jumps only for this many.
const MAX_DETAILED: usize = 5;

/// The result, the one thing to change, and what is notable, best first, or, with `is_full`, everything.
/// `searched` is the review of its timed run and what to change first, where those were searched.
pub fn analysis(
    subject: &Subject<'_>,
    conclusion: &Conclusion<'_>,
    searched: (Option<&Review>, Option<&Hint>),
    is_full: bool,
) -> Document {
    let language = subject.language;
    let mut blocks = vec![
        Block::Title { text: printable(&subject.selection.file) },
        Block::plain(facts::subject_headline(subject)),
        Block::group(answer::opening(subject, conclusion, searched, is_full)),
    ];

    let contacts: Vec<&Contact> = if is_full {
        subject.selection.contacts().collect()
    } else {
        subject.selection.notable_contacts().into_iter().take(MAX_CONTACTS).collect()
    };
    let jumps: Vec<&Jump> = if is_full {
        subject.selection.jumps().collect()
    } else {
        subject.selection.notable_jumps().into_iter().take(MAX_JUMPS).collect()
    };
    let mut parts = [
        contact_blocks(subject, &conclusion.training, &contacts, is_full),
        jump_blocks(subject, &conclusion.training, &jumps, is_full),
    ];
    if !contacts.iter().any(|contact| contact.notable) {
        parts.reverse();
    }
    blocks.extend(parts.into_iter().flatten());
    if is_full {
        blocks.push(
            facts::settings(
                language,
                &subject.analysis().timeline().conditions(subject.selection.judged_indices()),
            )
            .into(),
        );
    } else {
        blocks.extend(left_out(subject, contacts.len(), jumps.len()));
    }
    blocks.extend(answer::closing(subject, is_full));
    Document::new(language, blocks)
}

fn contact_blocks(
    subject: &Subject<'_>,
    training: &Training<'_>,
    listed: &[&Contact],
    is_full: bool,
) -> Vec<Block> {
    let mut blocks = Vec::new();
    if !listed.iter().any(|contact| contact.notable) {
        blocks.push(Block::group(vec![Block::plain(contacts::none_found(subject))]));
    }
    blocks.push(contacts::table(subject.language, listed.iter().copied()).into());
    if is_full || listed.len() <= MAX_DETAILED {
        blocks.push(contacts::details(subject.language, listed.iter().copied()).into());
        let given_up = listed.iter().filter_map(|contact| contacts::speed_given_up(subject, contact));
        blocks.extend(given_up.map(|sentence| Block::group(vec![Block::plain(sentence)])));
    }
    blocks.push(super::practice::summary(subject.language, training).into());
    blocks
}

fn jump_blocks(
    subject: &Subject<'_>,
    training: &Training<'_>,
    listed: &[&Jump],
    is_full: bool,
) -> Vec<Block> {
    let language = subject.language;
    let title = if is_full { say!(language, "jumps-title") } else { say!(language, "jumps-notable-title") };
    let tried = Landing::of_tried_jumps(training);
    let mut tables = vec![jumps::tried_table(language, title, listed.iter().copied(), &tried)];
    if is_full || listed.len() <= MAX_DETAILED {
        tables.push(jumps::details(language, say!(language, "jumps-details-title"), listed.iter().copied()));
    }
    if is_full || listed.len() == 1 {
        let strafed = listed.iter().filter(|jump| jump.is_notable() && jump.strafes.len() > 1);
        tables.extend(strafed.map(|jump| jumps::strafes(language, jump)));
    }
    tables.push(jumps::bugs(language, &subject.selection.bugs()));
    tables.into_iter().map(Block::from).collect()
}

/// What only the full form lists.
fn left_out(subject: &Subject<'_>, listed_contacts: usize, listed_jumps: usize) -> Option<Block> {
    let language = subject.language;
    let main_contacts = subject.selection.main_contacts().count();
    let others = main_contacts - listed_contacts;
    let bumps = subject.selection.contacts().count() - main_contacts;
    let jumps = subject.selection.jumps().count() - listed_jumps;
    let items = [
        (others > 0).then(|| say!(language, "left-out-contacts", count = others)),
        (bumps > 0).then(|| say!(language, "left-out-bumps", count = bumps)),
        (jumps > 0).then(|| say!(language, "left-out-jumps", count = jumps)),
    ];
    let items = language.list(items.into_iter().flatten());
    (!items.is_empty())
        .then(|| Block::group(vec![Block::paragraph(Role::Usage, say!(language, "left-out", items))]))
}
