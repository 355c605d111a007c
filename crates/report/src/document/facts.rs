//! What a demo is, how far its analysis can be trusted, its runs and their conditions.

use kzdem_analysis::{
    Conditions, Coverage, DemoInfo, DemoKind, Factor, Motion, Run, RunSource, Segment, Setting, Setup,
};

use super::table::{Columns, Table};
use crate::digits::{fixed, percent, percents, round};
use crate::language::Language;
use crate::safe::{printable, shortened};
use crate::subject::Subject;
use crate::words::{all_values, clock, listed, values, weapons};
use crate::{deviation, say, words};

/// With more of its frames unknown than this, a demo is poorly covered.
const MAX_UNKNOWN_SHARE: f64 = 0.05;
/// So it is if fewer than this have a network record.
const MIN_RECORDED_SHARE: f64 = 0.4;
/// With fewer of its steps explained than this, the game moved the player in ways that are not modelled.
const MIN_EXPLAINED_SHARE: f64 = 0.95;
/// The demo's own clock is mentioned if it is further than this from a run's time.
const CLOCK_TOLERANCE_S: f64 = 0.02;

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

/// The same, with the length of the chosen stretch if there is one.
pub(crate) fn subject_headline(subject: &Subject<'_>) -> String {
    let (language, info) = (subject.language, subject.info());
    let Some(range) = &subject.selection.stretch else { return headline(language, info) };
    say!(
        language,
        "facts-stretch-headline",
        who = words::who_and_where(language, info),
        game = shortened(&info.game, 20),
        duration = clock(language, range.demo_time_s),
        frames = range.indices.len(),
        all = info.frames,
    )
}

pub(super) fn levels(language: Language, info: &DemoInfo) -> Option<String> {
    let level = |segment: &Segment| {
        say!(language, "facts-level", map = shortened(&segment.map, 40), frame = segment.first_frame)
    };
    (info.segments.len() > 1)
        .then(|| say!(language, "facts-levels", levels = listed(language, info.segments.iter().map(level))))
}

/// The run that counts, and then the others, fastest first: a line each, or their times in one.
pub(super) fn runs(subject: &Subject<'_>, is_full: bool) -> Vec<String> {
    let language = subject.language;
    let Some(judged) = subject.selection.judged_run() else { return Vec::new() };
    let mut others: Vec<&Run> = subject.selection.runs().iter().filter(|run| *run != judged).collect();
    others.sort_by(|a, b| a.time_s.total_cmp(&b.time_s));
    let name = subject.selection.named_time().map(|time| match time.agrees_with(judged) {
        true => say!(language, "run-name-agrees"),
        false => say!(language, "run-name-differs", time = clock(language, time.time_s)),
    });
    let mut lines = vec![language.paragraph([run(language, judged)].into_iter().chain(name))];
    if is_full {
        lines.extend(others.iter().map(|other| run(language, other)));
    } else if !others.is_empty() {
        let times = listed(language, others.iter().map(|run| clock(language, run.time_s)));
        lines.push(say!(language, "run-others", times));
    }
    lines
}

/// That the file's name has a time, and the demo no run to hold it against.
pub(super) fn unchecked_name(subject: &Subject<'_>) -> Option<String> {
    let time = subject.selection.named_time().filter(|_| subject.selection.runs().is_empty())?;
    Some(say!(subject.language, "facts-no-timer", time = clock(subject.language, time.time_s)))
}

/// What a reader must know before believing the result.
pub fn doubts(subject: &Subject<'_>) -> Vec<String> {
    let language = subject.language;
    let coverage = subject.selection.coverage();
    let mut doubts = Vec::new();
    if !subject.analysis().has_states() {
        doubts.push(say!(language, "facts-no-state"));
    } else if coverage.on_foot == 0 {
        doubts.push(say!(language, "facts-never-on-foot"));
    } else if has_gaps(subject, &coverage) {
        let share = percent(coverage.unknown as f64 / coverage.frames as f64);
        doubts.push(say!(language, "facts-doubt-gaps", share));
    }
    if (coverage.explained as f64) < MIN_EXPLAINED_SHARE * coverage.steps as f64 {
        let share = percent(1.0 - coverage.explained as f64 / coverage.steps as f64);
        doubts.push(say!(language, "facts-doubt-unexplained", share));
    }
    // These explain why jumps are unusual or invalid.
    let conditions = subject.analysis().timeline().conditions(subject.selection.indices());
    let rules = rules(language, &conditions, |setting| setting.name == "sv_gravity");
    let changes =
        rules.iter().filter(|rule| rule.is_changed).map(|rule| format!("{} {}", rule.name, rule.values));
    let changes = language.list(changes);
    if !changes.is_empty() {
        doubts.push(say!(language, "facts-changed-movement", changes));
    }
    doubts
}

/// How much was recorded and explained.
pub(super) fn coverage(subject: &Subject<'_>) -> Vec<String> {
    let language = subject.language;
    let coverage = subject.selection.coverage();
    let mut facts = Vec::from_iter(levels(language, subject.info()));
    if !subject.analysis().has_states() {
        return facts;
    }
    if subject.info().kind == DemoKind::ServerReplay {
        let count = gap_frames(subject);
        let gaps = (count > 0).then(|| say!(language, "facts-not-inferred", count));
        facts.push(language.paragraph([say!(language, "facts-server-replay")].into_iter().chain(gaps)));
        facts.push(explained(subject, &coverage));
        return facts;
    }
    facts.push(frame_sources(language, &coverage));
    facts.push(explained(subject, &coverage));
    let is_sparse = (coverage.recorded as f64) < MIN_RECORDED_SHARE * coverage.frames as f64;
    if coverage.on_foot > 0 && (is_sparse || has_gaps(subject, &coverage)) {
        facts.push(say!(language, "facts-recording-advice"));
    }
    facts
}

fn frame_sources(language: Language, coverage: &Coverage) -> String {
    let share = |count: usize| percent(count as f64 / coverage.frames.max(1) as f64);
    let [recorded, rebuilt, unknown] = percents([coverage.recorded, coverage.rebuilt, coverage.unknown]);
    let mut sentences = vec![say!(language, "facts-frames", recorded, rebuilt, unknown)];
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

fn gap_frames(subject: &Subject<'_>) -> usize {
    let frames = subject.analysis().frames_in(subject.selection.indices());
    frames.filter(|frame| frame.motion() == Motion::Gap).count()
}

fn has_gaps(subject: &Subject<'_>, coverage: &Coverage) -> bool {
    coverage.unknown > 0 && gap_frames(subject) as f64 > MAX_UNKNOWN_SHARE * coverage.frames as f64
}

fn run(language: Language, run: &Run) -> String {
    let time = clock(language, run.time_s);
    let frames = words::frames(language, run.start_frame, run.finish_frame);
    let mut sentences = vec![match run.source {
        RunSource::TimerText => say!(language, "run-by-timer-text", time, frames),
        RunSource::RoundClock => say!(language, "run-by-round-clock", time, frames),
        RunSource::FinishText => say!(language, "run-by-finish-text", time, frames),
        RunSource::Buttons => say!(language, "run-by-buttons", time, frames),
        RunSource::ServerReplay => say!(language, "run-by-server-replay", time, frames),
        RunSource::Manual => say!(language, "run-as-chosen", time, frames),
    }];
    if let Some(paused_s) = run.paused_s {
        sentences.push(say!(language, "run-paused", time = clock(language, paused_s)));
    } else if (run.time_s - run.demo_time_s).abs() > CLOCK_TOLERANCE_S {
        sentences.push(say!(language, "run-demo-clock", time = clock(language, run.demo_time_s)));
    }
    language.paragraph(sentences)
}

/// A rule of movement: its name, its values in the demo, and its value under the rules.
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

/// The frame rate and the setup, and then what differs from the rules, with its frames.
pub(super) fn against_the_rules(subject: &Subject<'_>) -> Vec<String> {
    let language = subject.language;
    let conditions = subject.analysis().timeline().conditions(subject.selection.judged_indices());
    let deviations = subject.analysis().timeline().deviations(subject.selection.judged_run());
    let rules = words::rules(language, conditions.rules);
    let mut lines: Vec<String> = deviations
        .into_iter()
        .map(|deviation| deviation::sentence(language, &deviation, conditions.rules))
        .collect();
    if !lines.is_empty() {
        lines.insert(0, say!(language, "conditions-differ", rules = &rules));
    }
    if conditions.settings.is_empty() {
        lines.push(say!(language, "conditions-settings-unknown"));
    } else if lines.is_empty() {
        lines.push(say!(language, "conditions-legal", rules));
    }
    let fps = conditions.fps.map(|fps| {
        let [mean, min, max] = [fps.mean, fps.min, fps.max].map(|fps| fixed(fps, 1));
        if min == max {
            say!(language, "conditions-steady-fps", mean)
        } else {
            say!(language, "conditions-fps", mean, min, max)
        }
    });
    let measured = language.paragraph(fps.into_iter().chain(setup(language, &conditions.setup)));
    (!measured.is_empty()).then_some(measured).into_iter().chain(lines).collect()
}

/// A sentence for the weapons and one for the settings, as far as the demo tells them.
pub(super) fn setup(language: Language, setup: &Setup) -> Vec<String> {
    let setting = |(name, values)| Some(format!("{name} {}", all_values(language, values)?));
    let settings = language.list(setup.settings().into_iter().filter_map(setting));
    let sentences = [
        (!setup.weapons.is_empty())
            .then(|| say!(language, "conditions-weapons", weapons = weapons(language, &setup.weapons))),
        (!settings.is_empty()).then(|| say!(language, "conditions-setup", settings)),
    ];
    sentences.into_iter().flatten().collect()
}

pub(crate) fn settings(language: Language, conditions: &Conditions) -> Table {
    let mut rules = rules(language, conditions, |_| true);
    rules.extend(conditions.setup.settings().into_iter().filter_map(|(name, all)| {
        let legal = Setup::LEGAL.iter().find(|(fixed, _)| *fixed == name).map(|(_, legal)| *legal);
        Some(Rule {
            name: name.into(),
            values: all_values(language, all)?,
            legal: legal.map_or_else(|| say!(language, "rule-any"), |legal| legal.to_string()),
            is_changed: legal.is_some_and(|legal| all != [legal]),
        })
    }));
    Columns::of(language, &rules)
        .words(say!(language, "column-setting"), |rule| rule.name.clone())
        .figures(say!(language, "column-in-demo"), |rule| rule.values.clone())
        .figures(say!(language, "column-rules", rules = words::rules(language, conditions.rules)), |rule| {
            rule.legal.clone()
        })
        .titled(say!(language, "settings-title"))
}
