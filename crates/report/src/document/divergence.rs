//! How the better line differs from the player's, in a sentence or two.

use kzdem_coach::Divergence;

use crate::digits::{fixed, percent};
use crate::language::Language;
use crate::say;

/// The moment that a divergence belongs to. Those of one moment share a verb.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Moment {
    Boarding,
    Riding,
    Leaving,
    Flying,
}

fn words(language: Language, divergence: Divergence) -> (Moment, String) {
    let way = |amount: f64| if amount < 0.0 { "less" } else { "more" };
    let size = |amount: f64| fixed(amount.abs(), 0);
    let along = |units: f64| say!(language, "divergence-along", way = way(units), units = size(units));
    let height = |units: f64| say!(language, "divergence-height", way = way(units), units = size(units));
    let angle = |deg: f64| say!(language, "divergence-angle", way = way(deg), angle = size(deg));
    let time = |seconds: f64| {
        say!(language, "divergence-time", way = way(seconds), seconds = fixed(seconds.abs(), 2))
    };
    match divergence {
        Divergence::BoardsAlong(units) => (Moment::Boarding, along(units)),
        Divergence::BoardsHigher(units) => (Moment::Boarding, height(units)),
        Divergence::BoardsSteeper(deg) => (Moment::Boarding, angle(deg)),
        Divergence::DipsHigher(units) => {
            (Moment::Riding, say!(language, "divergence-dips", way = way(units), units = size(units)))
        }
        Divergence::RidesHigher(third, units) => (
            Moment::Riding,
            say!(language, "divergence-rides", third = third.into_str(), height = height(units)),
        ),
        Divergence::LeavesAlong(units) => (Moment::Leaving, along(units)),
        Divergence::LeavesSteeper(deg) => {
            (Moment::Leaving, say!(language, "divergence-climb", way = way(deg), angle = size(deg)))
        }
        Divergence::LeavesLater(seconds) => (Moment::Leaving, time(seconds)),
        Divergence::Strafes([own, count]) => {
            (Moment::Flying, say!(language, "divergence-strafes", count, own))
        }
        Divergence::Turns([own, rate]) => (
            Moment::Flying,
            say!(language, "divergence-turns", way = way(rate - own), rate = size(rate), own = size(own)),
        ),
        Divergence::Gains([own, share]) => {
            (Moment::Flying, say!(language, "divergence-gains", share = percent(share), own = percent(own)))
        }
        Divergence::Ducks => (Moment::Flying, say!(language, "divergence-ducks")),
        Divergence::DucksLater(seconds) => {
            (Moment::Flying, say!(language, "divergence-ducks-at", time = time(seconds)))
        }
    }
}

/// `items` as one phrase, with an "and" before the last.
fn joined(language: Language, mut items: Vec<String>, kind: &str) -> Option<String> {
    let last = items.pop()?;
    let first = if kind == "words" { language.list(items) } else { language.phrases(items) };
    Some(if first.is_empty() { last } else { say!(language, "divergence-and", kind, first, last) })
}

/// Absent if the line differs in nothing that is worth a word.
pub fn sentence(language: Language, divergences: &[Divergence]) -> Option<String> {
    Some(say!(language, "divergence-line", does = doings(language, divergences)?))
}

/// The same for a ride's line, with what it is for. The line that saves most time can do the opposite.
pub fn for_exit_speed(language: Language, divergences: &[Divergence]) -> Option<String> {
    Some(say!(language, "divergence-for-speed", does = doings(language, divergences)?))
}

fn doings(language: Language, divergences: &[Divergence]) -> Option<String> {
    let all: Vec<(Moment, String)> =
        divergences.iter().map(|&divergence| words(language, divergence)).collect();
    let clauses = all.chunk_by(|a, b| a.0 == b.0).flat_map(|group| {
        let items: Vec<String> = group.iter().map(|(_, words)| words.clone()).collect();
        let how = || joined(language, items.clone(), "words").unwrap_or_default();
        match group[0].0 {
            Moment::Boarding => vec![say!(language, "divergence-boards", how = how())],
            Moment::Leaving => vec![say!(language, "divergence-leaves", how = how())],
            Moment::Riding | Moment::Flying => items,
        }
    });
    joined(language, clauses.collect(), "clauses")
}
