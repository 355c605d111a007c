//! The output of `analyze`.

use kzdem_analysis::{Contact, Jump};

use super::{Page, facts};
use crate::{Subject, printable, tables, words};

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
pub fn analysis(subject: &Subject<'_>, is_full: bool) -> String {
    let mut page = Page::default();
    page.line(printable(&subject.file));
    page.line(facts::headline(subject.analysis.info()));
    facts::all(subject).iter().for_each(|fact| page.line(fact));
    if is_full {
        let conditions = subject.analysis.conditions(subject.judged_indices());
        page.table("Server settings (a demo does not store the client's)", &tables::settings(&conditions));
        if subject.runs().is_empty() {
            page.line(facts::conditions(&conditions));
        }
    }

    let (contacts, jumps): (Vec<&Contact>, Vec<&Jump>) = if is_full {
        (subject.contacts().collect(), subject.jumps().collect())
    } else {
        let notable = subject.jumps().filter(|jump| jump.is_notable());
        (
            top(subject.main_contacts(), MAX_CONTACTS, |contact| contact.duration_s),
            top(notable, MAX_JUMPS, |jump| jump.distance.value),
        )
    };
    if subject.main_contacts().next().is_none() {
        page.gap();
        page.line(facts::no_contacts(subject));
    }
    page.table("Contacts (speeds in u/s, heights in units)", &tables::contacts(contacts.iter().copied()));
    if is_full || contacts.len() <= MAX_DETAILED {
        let title =
            "Inside them (u is the angle between your velocity and your keys; dead: a key added nothing)";
        page.table(title, &tables::contact_details(contacts.iter().copied()));
    }
    page.table(
        "Practice (exit speeds of the tries at one surface; on a ramp, in 3-D)",
        &tables::practice(subject, &subject.analysis.practice()),
    );

    page.table(if is_full { "Jumps" } else { "Notable jumps" }, &tables::jumps(jumps.iter().copied()));
    if is_full || jumps.len() <= MAX_DETAILED {
        page.table("Inside those jumps", &tables::jump_details(jumps.iter().copied()));
    }
    for jump in jumps
        .iter()
        .filter(|jump| jump.is_notable() && jump.strafes.len() > 1 && (is_full || jumps.len() == 1))
    {
        page.table(
            &format!("Strafes of jump {} (gain: what each added to the highest speed so far)", jump.id),
            &tables::strafes(jump),
        );
    }
    page.table("Bugs", &tables::bugs(&subject.analysis.bugs()));

    let hidden = [
        (subject.main_contacts().count().saturating_sub(contacts.len()), "shorter contact"),
        (if is_full { 0 } else { subject.contacts().count() - subject.main_contacts().count() }, "bump"),
        (subject.jumps().count() - jumps.len(), "other jump"),
    ];
    let hidden: Vec<String> = hidden
        .iter()
        .filter(|(count, _)| *count > 0)
        .map(|(count, noun)| words::count(*count, noun))
        .collect();
    if !hidden.is_empty() {
        page.gap();
        page.line(format!("--all also lists {}.", hidden.join(", ")));
    }
    page.0
}
