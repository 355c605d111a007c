//! The result of `analyze`.

use kzdem_analysis::{Contact, Jump};

use super::model::{Block, Document, Role};
use super::{answer, contacts, facts, jumps};
use crate::hint::Hint;
use crate::safe::printable;
use crate::say;
use crate::subject::Subject;
use crate::training::Training;

/// The short form lists at most this many of the best contacts, and of the best jumps.
const MAX_CONTACTS: usize = 12;
const MAX_JUMPS: usize = 8;
/// It has the second table of contacts or of jumps only for this many.
const MAX_DETAILED: usize = 5;

/// The result and what is notable, best first, or, with `is_full`, everything.
pub fn analysis(subject: &Subject<'_>, is_full: bool) -> Document {
    hinted_analysis(subject, None, is_full)
}

/// The same, with the one thing to change.
pub fn hinted_analysis(subject: &Subject<'_>, hint: Option<&Hint>, is_full: bool) -> Document {
    let language = subject.language;
    let mut blocks = vec![
        Block::Title { text: printable(&subject.file) },
        Block::plain(facts::subject_headline(subject)),
        Block::group(answer::opening(subject, hint, is_full)),
    ];

    let contacts: Vec<&Contact> = if is_full {
        subject.contacts().collect()
    } else {
        subject.notable_contacts().into_iter().take(MAX_CONTACTS).collect()
    };
    let jumps: Vec<&Jump> = if is_full {
        subject.jumps().collect()
    } else {
        subject.notable_jumps().into_iter().take(MAX_JUMPS).collect()
    };
    let mut parts = [contact_blocks(subject, &contacts, is_full), jump_blocks(subject, &jumps, is_full)];
    if !contacts.iter().any(|contact| contact.notable) {
        parts.reverse();
    }
    blocks.extend(parts.into_iter().flatten());
    if is_full {
        blocks.push(
            facts::settings(language, &subject.analysis.timeline().conditions(subject.judged_indices()))
                .into(),
        );
    } else {
        blocks.extend(left_out(subject, contacts.len(), jumps.len()));
    }
    blocks.extend(answer::closing(subject, is_full));
    Document::new(language, blocks)
}

fn contact_blocks(subject: &Subject<'_>, listed: &[&Contact], is_full: bool) -> Vec<Block> {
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
    blocks.push(super::practice::summary(subject).into());
    blocks
}

fn jump_blocks(subject: &Subject<'_>, listed: &[&Jump], is_full: bool) -> Vec<Block> {
    let language = subject.language;
    let title = if is_full { say!(language, "jumps-title") } else { say!(language, "jumps-notable-title") };
    let tried = Training::of(std::slice::from_ref(subject)).outcomes_of_jumps();
    let mut tables = vec![jumps::tried_table(language, title, listed.iter().copied(), &tried)];
    if is_full || listed.len() <= MAX_DETAILED {
        tables.push(jumps::details(language, say!(language, "jumps-details-title"), listed.iter().copied()));
    }
    if is_full || listed.len() == 1 {
        let strafed = listed.iter().filter(|jump| jump.is_notable() && jump.strafes.len() > 1);
        tables.extend(strafed.map(|jump| jumps::strafes(language, jump)));
    }
    tables.push(jumps::bugs(language, &subject.bugs()));
    tables.into_iter().map(Block::from).collect()
}

/// What only the full form lists.
fn left_out(subject: &Subject<'_>, listed_contacts: usize, listed_jumps: usize) -> Option<Block> {
    let language = subject.language;
    let main_contacts = subject.main_contacts().count();
    let others = main_contacts - listed_contacts;
    let bumps = subject.contacts().count() - main_contacts;
    let jumps = subject.jumps().count() - listed_jumps;
    let items = [
        (others > 0).then(|| say!(language, "left-out-contacts", count = others)),
        (bumps > 0).then(|| say!(language, "left-out-bumps", count = bumps)),
        (jumps > 0).then(|| say!(language, "left-out-jumps", count = jumps)),
    ];
    let items = language.list(items.into_iter().flatten());
    (!items.is_empty())
        .then(|| Block::group(vec![Block::paragraph(Role::Usage, say!(language, "left-out", items))]))
}
