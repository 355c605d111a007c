//! What a demo opens on.

use kzdem_analysis::{Analysis, DemoKind, Part, Run};
use kzdem_coach::Conclusion;
use kzdem_report::digits::percent;
use kzdem_report::document::{Block, Role, answer, facts};
use kzdem_report::{Subject, say, words};
use serde::Serialize;
use ts_rs::TS;

use crate::answer::{Figure, Stretch};
use crate::part::{self, Entry};

/// Each list has at most this many. The tables have all.
const MAX_ENTRIES: usize = 300;
/// That frames were rebuilt is said beside the result from this share on.
const MIN_TOLD_REBUILT_SHARE: f64 = 0.1;

#[derive(Serialize, TS)]
pub(super) struct Summary {
    title: String,
    frames: usize,
    /// What is reported on: the whole demo, unless a stretch was chosen.
    stretch: Stretch,
    /// The index and the number of each frame whose number does not follow the one before.
    numbers: Vec<(usize, i32)>,
    levels: Vec<Level>,
    runs: Vec<Stretch>,
    best_run: Option<Stretch>,
    /// The run whose time is the first of `figures`.
    run: Option<Stretch>,
    /// A timer gave that run, so the demo opens on its race.
    is_timed: bool,
    /// The folder of the game that it was played in, such as `cstrike`.
    game: String,
    figures: Vec<Figure>,
    /// The part that the last of `figures` is of.
    #[ts(type = "string | null")]
    pub best: Option<Part>,
    /// The results besides that part's, in the words of the terminal.
    results: Vec<String>,
    doubts: Vec<Block>,
    pub jumps: Vec<Entry>,
    pub contacts: Vec<Entry>,
    pub has_practice: bool,
}

/// A map that was played, and the index of its first frame.
#[derive(Debug, Serialize, TS)]
pub struct Level {
    map: String,
    checksum: u32,
    first: usize,
    has_map: bool,
}

/// The levels of a demo, in order.
pub fn levels(analysis: &Analysis) -> Vec<Level> {
    let level = |(at, segment): (usize, &kzdem_analysis::Segment)| Level {
        map: kzdem_report::printable(&segment.map),
        checksum: segment.map_checksum,
        first: analysis.timeline().segment_indices(at).start,
        has_map: analysis.timeline().map(at).is_some(),
    };
    analysis.timeline().info().segments.iter().enumerate().map(level).collect()
}

fn numbers(analysis: &Analysis) -> Vec<(usize, i32)> {
    let mut next = None;
    let numbers = analysis.frames().map(|frame| (frame.index(), frame.number()));
    numbers.filter(|&(_, number)| next.replace(number.wrapping_add(1)) != Some(number)).collect()
}

/// What was wrong with the files, and what puts the result in doubt.
pub(super) fn doubts(subject: &Subject<'_>) -> impl Iterator<Item = String> {
    let warnings = subject
        .warnings
        .iter()
        .map(|note| say!(subject.language, "page-warning", warning = note.message.clone()));
    warnings.chain(facts::doubts(subject)).map(|doubt| kzdem_report::printable(&doubt))
}

/// The same as blocks, with what the terminal says further down and a page would hide in another view.
fn caveats(subject: &Subject<'_>) -> Vec<Block> {
    let (language, selection) = (subject.language, &subject.selection);
    let misnamed =
        selection.named_time().zip(selection.judged_run()).filter(|(named, run)| !named.agrees_with(run));
    let misnamed = misnamed.map(|(named, run)| {
        let [named, time] = [named.time_s, run.time_s].map(|seconds| words::clock(language, seconds));
        say!(language, "viewer-misnamed", named, time)
    });
    let coverage = selection.coverage();
    let share = coverage.rebuilt as f64 / coverage.frames.max(1) as f64;
    let rebuilt = match subject.info().kind {
        DemoKind::ServerReplay => Some(say!(language, "facts-server-replay")),
        DemoKind::Pov | DemoKind::Hltv => (share >= MIN_TOLD_REBUILT_SHARE)
            .then(|| say!(language, "viewer-rebuilt", share = percent(share))),
    };
    let warnings =
        misnamed.into_iter().chain(doubts(subject)).map(|doubt| Block::paragraph(Role::Warning, doubt));
    warnings.chain(rebuilt.map(|text| Block::paragraph(Role::Aside, text))).collect()
}

fn run_figure(subject: &Subject<'_>, run: &Run) -> Figure {
    let language = subject.language;
    let label = if subject.selection.stretch.is_some() {
        say!(language, "viewer-chosen-time")
    } else {
        say!(language, "viewer-run-time")
    };
    Figure::of_time(language, label, run.time_s)
}

pub(super) fn of(subject: &Subject<'_>) -> Summary {
    let (analysis, selection) = (subject.analysis(), &subject.selection);
    let conclusion = Conclusion::of(selection);
    let best = conclusion.best_parts().first().copied();
    let figures = [
        conclusion.run().map(|run| run_figure(subject, run)),
        best.and_then(|best| part::as_best(subject, best)),
    ];
    let results = answer::results(subject, &conclusion, false).into_iter();
    let jumps = selection.notable_jumps().into_iter().map(|jump| Part::Jump(jump.id));
    let contacts = selection.notable_contacts().into_iter().map(|contact| Part::Contact(contact.id));
    let entries = |parts: Vec<Part>| {
        parts.into_iter().take(MAX_ENTRIES).filter_map(|part| part::entry(subject, part)).collect()
    };
    Summary {
        title: words::who_and_where(subject.language, subject.info()),
        frames: analysis.frames().len(),
        stretch: selection.indices().into(),
        numbers: numbers(analysis),
        levels: levels(analysis),
        runs: analysis.runs().iter().map(|run| run.indices.clone().into()).collect(),
        best_run: selection.best_run().map(|run| run.indices.clone().into()),
        run: conclusion.run().map(|run| run.indices.clone().into()),
        is_timed: conclusion.run().is_some() && selection.stretch.is_none(),
        game: kzdem_report::printable(&words::map_name(&subject.info().game)),
        figures: figures.into_iter().flatten().collect(),
        best,
        results: results
            .filter(|(part, _)| part.is_none() || *part != best)
            .map(|(_, sentence)| sentence)
            .collect(),
        doubts: caveats(subject),
        jumps: entries(jumps.collect()),
        contacts: entries(conclusion.rides.iter().copied().map(Part::Ride).chain(contacts).collect()),
        has_practice: !conclusion.training.obstacles.is_empty() || conclusion.change_of_habit().is_some(),
    }
}
