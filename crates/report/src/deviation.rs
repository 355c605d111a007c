//! What a flag stands for, in figures and frames.

use std::ops::RangeInclusive;

use kzdem_analysis::{Deviation, DeviationKind, Factor, Rules};

use crate::digits::{fixed, round};
use crate::language::{Language, Say};
use crate::say;
use crate::words::{self, clock, listed, values, weapons};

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

pub fn sentence(language: Language, deviation: &Deviation, rules: Rules) -> String {
    let (allowed_fps, rules) = (rules.fps(), words::rules(language, rules));
    let frames = frames(language, &deviation.frames);
    let count = deviation.frames.len();
    let factor = |factor: &Factor| values(language, round(factor.min, 3), round(factor.max, 3));
    match &deviation.kind {
        &DeviationKind::FileName { named_s, time_s } => {
            say!(
                language,
                "differs-name",
                named = clock(language, named_s),
                time = clock(language, time_s),
                frames
            )
        }
        DeviationKind::Damage(warning) => match deviation.frames.first() {
            Some(last) => say!(language, "differs-cut", frame = *last.end(), damage = warning.message()),
            None => say!(language, "differs-damaged", damage = warning.message()),
        },
        DeviationKind::Setting(setting) => say!(
            language,
            "differs-setting",
            name = setting.name,
            value = values(language, setting.min, setting.max),
            legal = setting.legal.to_string(),
            rules,
            frames,
        ),
        DeviationKind::Gravity(gravity) => say!(language, "differs-gravity", value = factor(gravity), frames),
        DeviationKind::Friction(friction) => {
            say!(language, "differs-friction", value = factor(friction), frames)
        }
        DeviationKind::AutoBhop => say!(language, "differs-auto-bhop", count, frames),
        DeviationKind::NoJumpCap => say!(language, "differs-no-jump-cap", frames),
        DeviationKind::NoStamina => say!(language, "differs-no-stamina", frames),
        DeviationKind::Noclip => say!(language, "differs-noclip", frames),
        DeviationKind::Weapons(names) => {
            say!(language, "differs-weapons", weapons = weapons(language, names), rules, frames)
        }
        DeviationKind::SpeedLimit(speed) => {
            say!(language, "differs-speed-limit", speed = fixed(*speed, 0), frames)
        }
        DeviationKind::MeanFps(fps) => {
            let [min, max] =
                allowed_fps.map_or([*fps; 2], |allowed| allowed.into_inner().into()).map(|fps| fixed(fps, 0));
            say!(language, "differs-mean-fps", fps = fixed(*fps, 1), min, max, rules, frames)
        }
        DeviationKind::Remote => say!(language, "differs-remote"),
        &DeviationKind::OldProtocol(protocol) => say!(language, "differs-protocol", protocol),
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
