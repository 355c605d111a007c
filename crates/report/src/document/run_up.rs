//! What a jump's take-off lost, and what that was worth.

use kzdem_coach::{JumpComparison, Objective, RunUp};

use super::scale::Scale;
use crate::digits::{fixed, round};
use crate::language::Language;
use crate::{say, words};

/// A take-off that is worth less is not mentioned: in units or u/s, and in seconds.
const MIN_WORTH: f64 = 1.0;
const MIN_WORTH_S: f64 = 0.01;

/// What the player's hop lost between its landing and its take-off.
fn loss(language: Language, run_up: &RunUp) -> Option<String> {
    let [landed, left] = [run_up.landing_speed?, run_up.player.speed].map(|speed| round(speed, 1));
    Some(say!(
        language,
        "run-up-loss",
        cause = if run_up.player.is_capped { "limit" } else { "fog" },
        lost = fixed(landed - left, 1),
        landed = fixed(landed, 1),
        left = fixed(left, 1),
        fog = run_up.player.fog?,
    ))
}

/// Absent if no line from the run-up is worth its words.
pub(super) fn sentences(language: Language, best: &JumpComparison) -> Option<String> {
    let run_up = best.run_up.as_ref()?;
    let least = if best.objective == Objective::Time { MIN_WORTH_S } else { MIN_WORTH };
    // In a run perfect input nearly always gains, which tells a player nothing.
    let engine = run_up.engine.as_ref().filter(|_| run_up.landing_speed.is_some());
    let (by, found, from) = [("human", run_up.human.as_ref(), &best.human), ("engine", engine, &best.engine)]
        .into_iter()
        .find_map(|(by, found, from)| {
            Some((by, found.filter(|found| found.line.value >= from.value + least)?, from))
        })?;
    let scale = Scale::of(best.objective, best.time_s);
    let change = match found.takeoff.fog {
        Some(fog) => say!(language, "run-up-hop", fog, speed = fixed(found.takeoff.speed, 1)),
        None => say!(
            language,
            "run-up-run",
            speed = fixed(found.takeoff.prestrafe, 1),
            own = fixed(run_up.player.prestrafe, 1),
        ),
    };
    let worth = say!(
        language,
        "run-up-worth",
        by,
        worth = scale.step(from.value, found.line.value),
        objective = best.objective.into_str(),
        value = match best.objective {
            Objective::Time => words::clock(language, scale.rounded(found.line.value)),
            _ => scale.figure(found.line.value),
        },
    );
    Some(language.paragraph(loss(language, run_up).into_iter().chain([change, worth])))
}
