//! The sentences that open an analysis, in the terminal and in the HTML report.

use kzdem_analysis::{Conditions, Coverage, DemoInfo, Run};

use crate::digits::{clock, fixed, percent};
use crate::safe::shortened;
use crate::subject::who_and_where;
use crate::{Subject, printable, tables, words};

/// With more of its frames unknown than this, a demo is poorly covered.
const MAX_UNKNOWN_SHARE: f64 = 0.05;
/// So it is if fewer than this have a network record.
const MIN_RECORDED_SHARE: f64 = 0.4;
/// A file name drops the thousandths of a time.
const NAME_TOLERANCE_S: f64 = 0.0101;
const MAX_LISTED: usize = 5;

pub(crate) fn headline(info: &DemoInfo) -> String {
    format!(
        "{} ({}), {}, {}",
        who_and_where(info),
        shortened(&info.game, 20),
        clock(info.duration_s),
        words::count(info.frames, "frame")
    )
}

pub(crate) fn segments(info: &DemoInfo) -> Option<String> {
    let segment = |segment: &kzdem_analysis::Segment| {
        format!("{} from frame {}", shortened(&segment.map, 40), segment.first_frame)
    };
    (info.segments.len() > 1).then(|| format!("Levels: {}.", listed(info.segments.iter().map(segment))))
}

fn listed(items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(MAX_LISTED);
    items
        .take(MAX_LISTED)
        .chain((more > 0).then(|| format!("and {more} more")))
        .collect::<Vec<_>>()
        .join(", ")
}

pub(crate) fn matches_name(run: &Run, name_s: f64) -> bool {
    (run.time_s - name_s).abs() <= NAME_TOLERANCE_S
}

/// How far the analysis can be trusted, then the runs.
pub(crate) fn all(subject: &Subject<'_>) -> Vec<String> {
    let coverage = subject.analysis.coverage();
    let mut facts: Vec<String> =
        segments(subject.analysis.info()).into_iter().chain([checked(subject, &coverage)]).collect();
    facts.extend(recording_advice(subject, &coverage));
    facts.extend(subject.runs().iter().map(|run| self::run(subject, run)));
    if !subject.runs().is_empty() {
        facts.push(conditions(&subject.analysis.conditions(subject.judged_indices())));
    } else if let Some(name_s) = subject.file_name_time_s() {
        facts.push(format!(
            "The file name says {}, but the demo has no timer message; --time or --frames marks a run.",
            clock(name_s)
        ));
    }
    facts
}

fn checked(subject: &Subject<'_>, coverage: &Coverage) -> String {
    let share = |count: usize| percent(count as f64 / coverage.frames.max(1) as f64);
    let map = match &subject.map_files[..] {
        [] => "No map used.".into(),
        files => format!("Map used: {}.", printable(&files.join(", "))),
    };
    let idle = (coverage.idle > 0).then(|| format!(" Dead, watching or paused in {}.", share(coverage.idle)));
    format!(
        "Frames: {} recorded, {} rebuilt, {} unknown.{}\n{} of {} explained. {map}",
        share(coverage.recorded),
        share(coverage.rebuilt),
        share(coverage.unknown),
        idle.unwrap_or_default(),
        coverage.explained,
        words::count(coverage.steps, "step"),
    )
}

fn recording_advice(subject: &Subject<'_>, coverage: &Coverage) -> Option<String> {
    let gaps =
        subject.analysis.frames().filter(|frame| frame.motion() == kzdem_analysis::Motion::Gap).count();
    let frames = coverage.frames as f64;
    let is_poor = coverage.unknown > 0 && gaps as f64 > MAX_UNKNOWN_SHARE * frames
        || (coverage.recorded as f64) < MIN_RECORDED_SHARE * frames;
    is_poor.then(|| "For a fuller demo, record on your own server (New Game), or set cl_updaterate 102 and rate 100000.".into())
}

fn run(subject: &Subject<'_>, run: &Run) -> String {
    let clock_note = ((run.time_s - run.demo_time_s).abs() > 0.02)
        .then(|| format!(" The demo's own clock says {}.", clock(run.demo_time_s)));
    let name_note =
        subject.file_name_time_s().filter(|_| subject.best_run() == Some(run)).map(
            |name_s| match matches_name(run, name_s) {
                true => " The file name agrees.".into(),
                false => format!(" The file name says {}.", clock(name_s)),
            },
        );
    format!(
        "Run: {}, {}, {}.{}{}",
        clock(run.time_s),
        words::frames(run.start_frame, run.finish_frame),
        words::run_source(run.source),
        clock_note.unwrap_or_default(),
        name_note.unwrap_or_default(),
    )
}

pub(crate) fn conditions(conditions: &Conditions) -> String {
    let differing: Vec<String> = (conditions.settings.iter())
        .filter(|setting| setting.min != setting.legal || setting.max != setting.legal)
        .map(|setting| format!("{} {}", setting.name, tables::setting_values(setting)))
        .collect();
    let settings = match differing.len() {
        _ if conditions.settings.is_empty() => "Settings unknown".into(),
        0 => "Server settings as in the KZ rules".into(),
        _ => format!("Unlike the KZ rules: {}", listed(differing.into_iter())),
    };
    let fps = conditions
        .fps
        .map(|fps| format!("; {} fps ({} to {})", fixed(fps.mean, 1), fixed(fps.min, 1), fixed(fps.max, 1)));
    let teleports = match &conditions.teleports[..] {
        [] => "no teleports".into(),
        frames => format!(
            "{} (frame {})",
            words::count(frames.len(), "teleport"),
            listed(frames.iter().map(i32::to_string))
        ),
    };
    format!("{settings}{}; {teleports}.", fps.unwrap_or_default())
}

/// One sentence for a demo without contacts, which says how much of it could be checked.
pub fn no_contacts(subject: &Subject<'_>) -> String {
    let coverage = subject.analysis.coverage();
    let frames = words::count(coverage.frames, "frame");
    format!(
        "No contacts: no WallRun, WallSlide or slide in the {} of {frames} that could be checked.",
        coverage.explained
    )
}
