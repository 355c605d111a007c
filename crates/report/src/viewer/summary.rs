//! What a demo opens on.

use std::ops::Range;

use kzdem_analysis::{Analysis, Run};
use serde::Serialize;

use super::part::{self, Entry};
use super::{Demo, Figure, Part};
use crate::document::{self, Block, Role};
use crate::{Subject, Training, say, words};

/// Each list has at most this many. The tables have all.
const MAX_ENTRIES: usize = 300;
/// A longer ride is surf, and is the result even if a jump leads into it.
const MAX_SLIDE_OF_JUMP_S: f64 = 2.0;

#[derive(Serialize)]
pub(super) struct Summary {
    title: String,
    frames: usize,
    stretch: [usize; 2],
    numbers: Vec<(usize, i32)>,
    levels: Vec<Level>,
    runs: Vec<[usize; 2]>,
    best_run: Option<[usize; 2]>,
    figures: Vec<Figure>,
    pub best: Option<Part>,
    doubts: Vec<Block>,
    pub jumps: Vec<Entry>,
    pub contacts: Vec<Entry>,
    has_practice: bool,
}

/// A map that was played, and the index of its first frame.
#[derive(Debug, Serialize)]
pub struct Level {
    map: String,
    checksum: u32,
    first: usize,
    has_map: bool,
}

pub(super) fn ends(indices: &Range<usize>) -> [usize; 2] {
    [indices.start, indices.end]
}

/// The levels of a demo, in order.
pub fn levels(analysis: &Analysis) -> Vec<Level> {
    let level = |(at, segment): (usize, &kzdem_analysis::Segment)| Level {
        map: crate::printable(&segment.map),
        checksum: segment.map_checksum,
        first: analysis.timeline().segment_indices(at).start,
        has_map: analysis.timeline().map(at).is_some(),
    };
    analysis.timeline().info().segments.iter().enumerate().map(level).collect()
}

/// The index and the number of each frame whose number does not follow the one before.
fn numbers(analysis: &Analysis) -> Vec<(usize, i32)> {
    let mut next = None;
    let numbers = analysis.frames().map(|frame| (frame.index(), frame.number()));
    numbers.filter(|&(_, number)| next.replace(number.wrapping_add(1)) != Some(number)).collect()
}

/// The notable rides that are surf, the longest first.
fn surf_rides(subject: &Subject<'_>) -> Vec<usize> {
    let slides: Vec<_> = subject.contacts().filter(|contact| contact.notable && contact.is_slide()).collect();
    let rides =
        slides.chunk_by(|a, b| a.ride == b.ride).filter(|ride| ride.iter().any(|slide| slide.has_exit));
    let mut rides: Vec<(usize, f64)> =
        rides.map(|ride| (ride[0].ride, ride.iter().map(|slide| slide.duration_s).sum())).collect();
    rides.retain(|&(_, seconds)| seconds > MAX_SLIDE_OF_JUMP_S);
    rides.sort_by(|a, b| b.1.total_cmp(&a.1));
    rides.into_iter().map(|(ride, _)| ride).collect()
}

fn doubts(subject: &Subject<'_>) -> Vec<Block> {
    let warning =
        |message| Block::paragraph(Role::Warning, say!(subject.language, "page-warning", warning = message));
    let is_doubt = |block: &Block| matches!(block, Block::Paragraph { role: Role::Warning, .. });
    let warnings = subject.said_warnings().into_iter().map(|note| warning(crate::printable(&note.message)));
    warnings.chain(document::answer(subject, None).blocks.into_iter().filter(is_doubt)).collect()
}

fn run_figure(subject: &Subject<'_>, run: &Run) -> Figure {
    let language = subject.language;
    let label = if subject.range.is_some() {
        say!(language, "viewer-chosen-time")
    } else {
        say!(language, "viewer-run-time")
    };
    let clock = words::clock(language, run.time_s);
    let (value, unit) = clock.split_once(' ').unwrap_or((&clock, ""));
    Figure { label, value: value.into(), unit: unit.into() }
}

pub(super) fn of(demo: &Demo<'_>) -> Summary {
    let (subject, language) = (demo.subject, demo.language());
    let analysis = subject.analysis;
    let jumps: Vec<Part> = subject.notable_jumps().iter().map(|jump| Part::Jump(jump.id)).collect();
    let rides: Vec<Part> = surf_rides(subject).into_iter().map(Part::Ride).collect();
    let contacts: Vec<Part> =
        subject.notable_contacts().iter().map(|contact| Part::Contact(contact.id)).collect();
    let best = rides.first().or(jumps.first()).or(contacts.first()).copied();
    let entries = |parts: &[Part]| {
        parts.iter().take(MAX_ENTRIES).filter_map(|&part| part::entry(subject, part)).collect()
    };
    let run = subject.best_run();
    let figures =
        [run.map(|run| run_figure(subject, run)), best.and_then(|best| part::as_best(subject, best))];
    Summary {
        title: words::who_and_where(language, analysis.timeline().info()),
        frames: analysis.frames().len(),
        stretch: ends(&subject.indices()),
        numbers: numbers(analysis),
        levels: levels(analysis),
        runs: analysis.runs().iter().map(|run| ends(&run.indices)).collect(),
        best_run: run.map(|run| ends(&run.indices)),
        figures: figures.into_iter().flatten().collect(),
        best,
        doubts: doubts(subject),
        jumps: entries(&jumps),
        contacts: entries(&[rides, contacts].concat()),
        has_practice: !Training::of(std::slice::from_ref(subject)).obstacles.is_empty(),
    }
}
