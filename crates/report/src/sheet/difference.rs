//! What a flag stands for, in figures and frames.

use std::ops::RangeInclusive;

use kzdem_analysis::{Deviation, DeviationKind, Factor, Run, Warning};

use super::Flag;
use crate::digits::{fixed, round};
use crate::document::facts::{listed, values, weapons};
use crate::language::{Language, Say};
use crate::say;
use crate::subject::Subject;
use crate::words::{self, clock};

/// One thing in which a demo differs from a record demo.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Difference {
    /// The file's name gives this time, which the run did not take.
    Name(f64, Run),
    Rule(Deviation),
    /// With the last frame that was read, if that is where the damage is.
    Damage(Warning, Option<i32>),
}

impl Difference {
    pub fn all(subject: &Subject<'_>) -> Vec<Self> {
        let analysis = subject.analysis;
        let run = subject.judged_run();
        let name = subject.named_time().zip(run).filter(|(time, run)| !time.agrees_with(run));
        let last_frame = analysis.frames().next_back().map(|frame| frame.number());
        let damage = |warning: &Warning| {
            Self::Damage(warning.clone(), last_frame.filter(|_| matches!(warning, Warning::Truncated { .. })))
        };
        (name.map(|(time, run)| Self::Name(time.time_s, run.clone())).into_iter())
            .chain(analysis.timeline().deviations(run).into_iter().map(Self::Rule))
            .chain(analysis.timeline().warnings().iter().map(damage))
            .collect()
    }

    pub fn flags(&self) -> &'static [Flag] {
        match self {
            Self::Name(..) => &[Flag::TimeMismatch],
            Self::Damage(..) => &[Flag::Damaged],
            Self::Rule(deviation) => match deviation.kind {
                DeviationKind::Setting(setting) if setting.name == "sv_gravity" => {
                    &[Flag::Settings, Flag::Gravity]
                }
                DeviationKind::Gravity(_) => &[Flag::Gravity],
                DeviationKind::MeanFps(_) | DeviationKind::BriefFps(..) => &[Flag::Fps],
                DeviationKind::Teleports => &[Flag::Teleport],
                DeviationKind::GamePaused | DeviationKind::TimerPaused(_) => &[Flag::Pause],
                DeviationKind::DemoClock(_) => &[Flag::TimeMismatch],
                _ => &[Flag::Settings],
            },
        }
    }

    pub fn frames(&self) -> Vec<RangeInclusive<i32>> {
        match self {
            Self::Name(_, run) => vec![run.start_frame..=run.finish_frame],
            Self::Rule(deviation) => deviation.frames.clone(),
            Self::Damage(_, frame) => frame.iter().map(|&frame| frame..=frame).collect(),
        }
    }

    pub fn sentence(&self, language: Language) -> String {
        match self {
            Self::Name(named_s, run) => say!(
                language,
                "differs-name",
                named = clock(language, *named_s),
                time = clock(language, run.time_s),
                frames = words::frames(language, run.start_frame, run.finish_frame),
            ),
            Self::Rule(deviation) => rule(language, deviation),
            Self::Damage(warning, None) => say!(language, "differs-damaged", damage = warning.message()),
            &Self::Damage(ref warning, Some(frame)) => {
                say!(language, "differs-cut", frame, damage = warning.message())
            }
        }
    }
}

fn frames(language: Language, ranges: &[RangeInclusive<i32>]) -> String {
    let span = |range: &RangeInclusive<i32>| match (range.start(), range.end()) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}-{last}"),
    };
    match ranges {
        [only] => words::frames(language, *only.start(), *only.end()),
        _ => say!(language, "differs-frames", frames = listed(language, ranges.iter().map(span))),
    }
}

fn rule(language: Language, deviation: &Deviation) -> String {
    let frames = frames(language, &deviation.frames);
    let count = deviation.frames.len();
    let factor = |factor: &Factor| values(language, round(factor.min, 3), round(factor.max, 3));
    match &deviation.kind {
        DeviationKind::Setting(setting) => say!(
            language,
            "differs-setting",
            name = setting.name,
            value = values(language, setting.min, setting.max),
            legal = setting.legal.to_string(),
            frames,
        ),
        DeviationKind::Gravity(gravity) => say!(language, "differs-gravity", value = factor(gravity), frames),
        DeviationKind::Friction(friction) => {
            say!(language, "differs-friction", value = factor(friction), frames)
        }
        DeviationKind::AutoBhop => say!(language, "differs-auto-bhop", count, frames),
        DeviationKind::Noclip => say!(language, "differs-noclip", frames),
        DeviationKind::Weapons(names) => {
            say!(language, "differs-weapons", weapons = weapons(language, names), frames)
        }
        DeviationKind::SpeedLimit(speed) => {
            say!(language, "differs-speed-limit", speed = fixed(*speed, 0), frames)
        }
        DeviationKind::MeanFps(fps) => say!(language, "differs-mean-fps", fps = fixed(*fps, 1), frames),
        DeviationKind::BriefFps(min, max) => {
            say!(language, "differs-brief-fps", fps = values(language, min.round(), max.round()), frames)
        }
        DeviationKind::Teleports => say!(language, "differs-teleports", count, frames),
        DeviationKind::GamePaused => say!(language, "differs-game-paused", frames),
        DeviationKind::TimerPaused(seconds) => {
            say!(language, "differs-timer-paused", time = clock(language, *seconds), frames)
        }
        DeviationKind::DemoClock(seconds) => {
            say!(language, "differs-demo-clock", time = clock(language, *seconds), frames)
        }
    }
}
