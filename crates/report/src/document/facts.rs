//! What a demo is, how far its analysis can be trusted, its runs and their conditions.

use kzdem_analysis::{Conditions, Coverage, DemoInfo, Factor, Motion, Run, RunSource, Segment, Setting};

use super::table::{Columns, Table};
use crate::digits::{fixed, percent, round};
use crate::language::Language;
use crate::safe::{printable, shortened};
use crate::subject::{Subject, matches_name};
use crate::words::clock;
use crate::{say, words};

/// With more of its frames unknown than this, a demo is poorly covered.
const MAX_UNKNOWN_SHARE: f64 = 0.05;
/// So it is if fewer than this have a network record.
const MIN_RECORDED_SHARE: f64 = 0.4;
/// The demo's own clock is mentioned if it is further than this from a run's time.
const CLOCK_TOLERANCE_S: f64 = 0.02;
const MAX_LISTED: usize = 5;

pub(crate) fn headline(language: Language, info: &DemoInfo) -> String {
    say!(
        language,
        "facts-headline",
        who = words::who_and_where(language, info),
        game = shortened(&info.game, 20),
        duration = clock(language, info.duration_s),
        frames = info.frames,
    )
}

pub(super) fn levels(language: Language, info: &DemoInfo) -> Option<String> {
    let level = |segment: &Segment| {
        say!(language, "facts-level", map = shortened(&segment.map, 40), frame = segment.first_frame)
    };
    (info.segments.len() > 1)
        .then(|| say!(language, "facts-levels", levels = listed(language, info.segments.iter().map(level))))
}

fn listed(language: Language, items: impl ExactSizeIterator<Item = String>) -> String {
    let more = items.len().saturating_sub(MAX_LISTED);
    let items = language.list(items.take(MAX_LISTED));
    if more == 0 { items } else { say!(language, "facts-and-more", items, more) }
}

/// How far the analysis can be trusted, then the runs.
pub(crate) fn all(subject: &Subject<'_>) -> Vec<String> {
    let language = subject.language;
    let coverage = subject.analysis.coverage();
    let mut facts = Vec::from_iter(levels(language, subject.analysis.info()));
    facts.push(frame_sources(language, &coverage));
    facts.push(explained(subject, &coverage));
    if coverage.on_foot == 0 {
        facts.push(say!(language, "facts-never-on-foot"));
    } else if is_poorly_recorded(subject, &coverage) {
        facts.push(say!(language, "facts-recording-advice"));
    }
    facts.extend(subject.runs().iter().map(|run| self::run(subject, run)));
    let conditions = subject.analysis.conditions(subject.judged_indices());
    if !subject.runs().is_empty() {
        facts.push(self::conditions(language, &conditions));
        return facts;
    }
    let time = subject.file_name_time_s().map(|name_s| clock(language, name_s));
    facts.extend(time.map(|time| say!(language, "facts-no-timer", time)));
    // Without a run the settings are not listed, but these explain why its jumps are unusual or invalid.
    let changes = differences(language, &conditions, |setting| setting.name == "sv_gravity");
    if !changes.is_empty() {
        facts.push(say!(language, "facts-changed-movement", changes = language.list(changes)));
    }
    facts
}

fn frame_sources(language: Language, coverage: &Coverage) -> String {
    let share = |count: usize| percent(count as f64 / coverage.frames.max(1) as f64);
    let mut sentences = vec![say!(
        language,
        "facts-frames",
        recorded = share(coverage.recorded),
        rebuilt = share(coverage.rebuilt),
        unknown = share(coverage.unknown),
    )];
    if coverage.idle > 0 {
        sentences.push(say!(language, "facts-idle", share = share(coverage.idle)));
    }
    language.paragraph(sentences)
}

fn explained(subject: &Subject<'_>, coverage: &Coverage) -> String {
    let language = subject.language;
    let steps = say!(language, "facts-explained", explained = coverage.explained, steps = coverage.steps);
    let map = match &subject.map_files[..] {
        [] => say!(language, "facts-no-map"),
        files => say!(language, "facts-map", files = language.list(files.iter().map(|file| printable(file)))),
    };
    language.paragraph([steps, map])
}

fn is_poorly_recorded(subject: &Subject<'_>, coverage: &Coverage) -> bool {
    let gaps = subject.analysis.frames().filter(|frame| frame.motion() == Motion::Gap).count();
    let frames = coverage.frames as f64;
    let has_gaps = coverage.unknown > 0 && gaps as f64 > MAX_UNKNOWN_SHARE * frames;
    has_gaps || (coverage.recorded as f64) < MIN_RECORDED_SHARE * frames
}

fn run(subject: &Subject<'_>, run: &Run) -> String {
    let language = subject.language;
    let time = clock(language, run.time_s);
    let frames = words::frames(language, run.start_frame, run.finish_frame);
    let mut sentences = vec![match run.source {
        RunSource::TimerText => say!(language, "run-by-timer-text", time, frames),
        RunSource::RoundClock => say!(language, "run-by-round-clock", time, frames),
        RunSource::FinishText => say!(language, "run-by-finish-text", time, frames),
        RunSource::Buttons => say!(language, "run-by-buttons", time, frames),
        _ => say!(language, "run-as-chosen", time, frames),
    }];
    if let Some(paused_s) = run.paused_s {
        sentences.push(say!(language, "run-paused", time = clock(language, paused_s)));
    } else if (run.time_s - run.demo_time_s).abs() > CLOCK_TOLERANCE_S {
        sentences.push(say!(language, "run-demo-clock", time = clock(language, run.demo_time_s)));
    }
    if let Some(name_s) = subject.file_name_time_s().filter(|_| subject.best_run() == Some(run)) {
        sentences.push(if matches_name(run, name_s) {
            say!(language, "run-name-agrees")
        } else {
            say!(language, "run-name-differs", time = clock(language, name_s))
        });
    }
    language.paragraph(sentences)
}

/// A rule of movement: its name, its values in the demo, and its value under the KZ rules.
struct Rule {
    name: String,
    values: String,
    legal: String,
    is_changed: bool,
}

/// The server's settings that are wanted, and then what a plugin or the map changed for this player.
fn rules(language: Language, conditions: &Conditions, is_wanted: fn(&Setting) -> bool) -> Vec<Rule> {
    let setting = |setting: &Setting| Rule {
        name: setting.name.into(),
        values: values(language, setting.min, setting.max),
        legal: setting.legal.to_string(),
        is_changed: setting.min != setting.legal || setting.max != setting.legal,
    };
    let factor = |name: String, factor: Factor| Rule {
        name,
        values: values(language, round(factor.min, 3), round(factor.max, 3)),
        legal: "1".into(),
        is_changed: factor.is_changed(),
    };
    let mut rules: Vec<Rule> =
        conditions.settings.iter().filter(|setting| is_wanted(setting)).map(setting).collect();
    rules.extend(conditions.player_gravity.map(|gravity| factor(say!(language, "rule-gravity"), gravity)));
    rules
        .extend(conditions.player_friction.map(|friction| factor(say!(language, "rule-friction"), friction)));
    rules.extend((conditions.auto_bhops > 0).then(|| Rule {
        name: say!(language, "rule-auto-bhop"),
        values: say!(language, "rule-auto-bhop-jumps", count = conditions.auto_bhops),
        legal: say!(language, "rule-off"),
        is_changed: true,
    }));
    rules
}

fn differences(language: Language, conditions: &Conditions, is_wanted: fn(&Setting) -> bool) -> Vec<String> {
    let changed = rules(language, conditions, is_wanted).into_iter().filter(|rule| rule.is_changed);
    changed.map(|rule| format!("{} {}", rule.name, rule.values)).collect()
}

pub(super) fn conditions(language: Language, conditions: &Conditions) -> String {
    let differing = differences(language, conditions, |_| true);
    let settings = match differing.len() {
        _ if conditions.settings.is_empty() => say!(language, "conditions-settings-unknown"),
        0 => say!(language, "conditions-settings-legal"),
        _ => say!(language, "conditions-settings-differ", settings = listed(language, differing.into_iter())),
    };
    let teleports = match &conditions.teleports[..] {
        [] => say!(language, "conditions-no-teleports"),
        frames => {
            let count = frames.len();
            say!(
                language,
                "conditions-teleports",
                count,
                frames = listed(language, frames.iter().map(i32::to_string))
            )
        }
    };
    match conditions.fps {
        Some(fps) => {
            let [mean, min, max] = [fps.mean, fps.min, fps.max].map(|fps| fixed(fps, 1));
            say!(language, "conditions-with-fps", settings, mean, min, max, teleports)
        }
        None => say!(language, "conditions-without-fps", settings, teleports),
    }
}

pub(crate) fn settings(language: Language, conditions: &Conditions) -> Table {
    let rules = rules(language, conditions, |_| true);
    Columns::of(language, &rules)
        .words(say!(language, "column-setting"), |rule| rule.name.clone())
        .figures(say!(language, "column-in-demo"), |rule| rule.values.clone())
        .figures(say!(language, "column-kz-rules"), |rule| rule.legal.clone())
        .titled(say!(language, "settings-title"))
}

fn values(language: Language, min: f64, max: f64) -> String {
    // The demo stores single precision, whose digits are the ones that the server's owner typed.
    let [min, max] = [min, max].map(|value| (value as f32).to_string());
    if min == max { min } else { say!(language, "value-range", min, max) }
}
