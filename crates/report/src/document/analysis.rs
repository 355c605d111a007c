//! The result of `analyze`.

use kzdem_analysis::{Contact, Jump};

use super::model::{Block, Document, Role};
use super::{contacts, facts, jumps};
use crate::safe::printable;
use crate::say;
use crate::subject::Subject;

/// The short form lists at most this many contacts, the longest, and this many jumps, the furthest.
const MAX_CONTACTS: usize = 12;
const MAX_JUMPS: usize = 8;
/// It has the second table of contacts or of jumps only for this many.
const MAX_DETAILED: usize = 5;

/// The `limit` items with the highest `rank`, in their own order.
fn top<T: Copy>(items: impl Iterator<Item = T>, limit: usize, rank: impl Fn(T) -> f64) -> Vec<T> {
    let mut items: Vec<(usize, T)> = items.enumerate().collect();
    items.sort_by(|a, b| rank(b.1).total_cmp(&rank(a.1)));
    items.truncate(limit);
    items.sort_by_key(|(at, _)| *at);
    items.into_iter().map(|(_, item)| item).collect()
}

/// The run, the contacts and the notable jumps or, with `is_full`, everything.
pub fn analysis(subject: &Subject<'_>, is_full: bool) -> Document {
    let language = subject.language;
    let mut blocks = vec![
        Block::Title { text: printable(&subject.file) },
        Block::plain(facts::headline(language, subject.analysis.info())),
        Block::List { items: facts::all(subject) },
    ];
    if is_full {
        let conditions = subject.analysis.conditions(subject.judged_indices());
        blocks.push(facts::settings(language, &conditions).into());
        if subject.runs().is_empty() {
            blocks.push(Block::plain(facts::conditions(language, &conditions)));
        }
    }

    let contacts: Vec<&Contact> = if is_full {
        subject.contacts().collect()
    } else {
        top(subject.main_contacts(), MAX_CONTACTS, |contact| contact.duration_s)
    };
    let jumps: Vec<&Jump> = if is_full {
        subject.jumps().collect()
    } else {
        top(subject.jumps().filter(|jump| jump.is_notable()), MAX_JUMPS, |jump| jump.distance.value)
    };
    blocks.extend(contact_blocks(subject, &contacts, is_full));
    blocks.extend(jump_blocks(subject, &jumps, is_full));
    if !is_full {
        blocks.extend(left_out(subject, contacts.len(), jumps.len()));
    }
    Document::new(language, blocks)
}

fn contact_blocks(subject: &Subject<'_>, listed: &[&Contact], is_full: bool) -> Vec<Block> {
    let mut blocks = Vec::new();
    if subject.main_contacts().next().is_none() {
        blocks.push(Block::group(vec![Block::plain(contacts::none_found(subject))]));
    }
    blocks.push(contacts::table(subject.language, listed.iter().copied()).into());
    if is_full || listed.len() <= MAX_DETAILED {
        blocks.push(contacts::details(subject.language, listed.iter().copied()).into());
    }
    blocks.push(contacts::practice(subject).into());
    blocks
}

fn jump_blocks(subject: &Subject<'_>, listed: &[&Jump], is_full: bool) -> Vec<Block> {
    let language = subject.language;
    let title = if is_full { say!(language, "jumps-title") } else { say!(language, "jumps-notable-title") };
    let mut tables = vec![jumps::table(language, title, listed.iter().copied())];
    if is_full || listed.len() <= MAX_DETAILED {
        tables.push(jumps::details(language, say!(language, "jumps-details-title"), listed.iter().copied()));
    }
    if is_full || listed.len() == 1 {
        let strafed = listed.iter().filter(|jump| jump.is_notable() && jump.strafes.len() > 1);
        tables.extend(strafed.map(|jump| jumps::strafes(language, jump)));
    }
    tables.push(jumps::bugs(language, &subject.analysis.bugs()));
    tables.into_iter().map(Block::from).collect()
}

/// What only the full form lists.
fn left_out(subject: &Subject<'_>, listed_contacts: usize, listed_jumps: usize) -> Option<Block> {
    let language = subject.language;
    let main_contacts = subject.main_contacts().count();
    let shorter = main_contacts - listed_contacts;
    let bumps = subject.contacts().count() - main_contacts;
    let jumps = subject.jumps().count() - listed_jumps;
    let items = [
        (shorter > 0).then(|| say!(language, "left-out-contacts", count = shorter)),
        (bumps > 0).then(|| say!(language, "left-out-bumps", count = bumps)),
        (jumps > 0).then(|| say!(language, "left-out-jumps", count = jumps)),
    ];
    let items = language.list(items.into_iter().flatten());
    (!items.is_empty())
        .then(|| Block::group(vec![Block::paragraph(Role::Usage, say!(language, "left-out", items))]))
}
