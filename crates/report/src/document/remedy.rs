//! What happened at a place of a run, and what to do there.

use kzdem_coach::{Action, Contrast, Fault, LadderHold, PlaceTip, Setback};

use crate::digits::fixed;
use crate::language::Language;
use crate::{keys, say, words};

/// What to do at a place that cost time: as its faster line does, in a sentence or two.
pub fn of(language: Language, setback: &Setback) -> String {
    let Some(fault) = setback.fault().filter(|_| setback.contrasts.is_empty()) else {
        return language.paragraph(setback.contrasts.iter().map(|&one| contrast(language, one)));
    };
    let what = cause(language, fault, setback);
    match fault {
        Fault::RampBug => say!(language, "remedy-ramp-bug"),
        Fault::Retry | Fault::Backtrack => say!(language, "remedy-retry", what),
        _ => say!(language, "remedy-keep-moving", what),
    }
}

/// What happened, in a few words. `fault` is that of `setback`.
pub(super) fn cause(language: Language, fault: Fault, setback: &Setback) -> String {
    let what = match fault {
        Fault::Retry => say!(language, "delay-retry"),
        Fault::Backtrack => say!(language, "delay-backtrack"),
        Fault::Stop => say!(language, "delay-stop"),
        Fault::Slowdown => say!(language, "setback-slowdown"),
        Fault::Turn => say!(language, "setback-turn"),
        Fault::Bump => say!(language, "setback-bump"),
        Fault::BhopCap => say!(language, "setback-bhop-cap"),
        Fault::Fog => say!(language, "setback-fog"),
        Fault::RampEntry => say!(language, "setback-ramp-entry"),
        Fault::RampBug => say!(language, "setback-ramp-bug"),
        Fault::Ride => say!(language, "setback-ride"),
        Fault::Strafes => say!(language, "setback-strafes"),
    };
    match (fault, setback.count) {
        (Fault::Fog, Some(count)) => say!(language, "setback-with-fog", what, count),
        (_, Some(count)) if setback.made_tries > 0 => {
            say!(language, "setback-restarted", count, made = setback.made_tries)
        }
        (_, Some(count @ 2..)) => say!(language, "setback-repeated", what, count),
        _ => what,
    }
}

/// One sentence.
pub fn contrast(language: Language, contrast: Contrast) -> String {
    let whole = |value: f64| fixed(value, 0);
    let clock = |seconds: f64| words::clock(language, seconds);
    match contrast {
        Contrast::RampBug => say!(language, "remedy-ramp-bug"),
        Contrast::Fall { depth } => say!(language, "remedy-fall", depth = whole(depth)),
        Contrast::WastedJumps { count } => say!(language, "remedy-wasted-jumps", count),
        Contrast::Stop { seconds } => say!(language, "remedy-stop", time = clock(seconds)),
        Contrast::Cap { kept, from, to } => {
            say!(language, "remedy-cap", kept = whole(kept.floor()), from = whole(from), to = whole(to))
        }
        Contrast::LateHop { line_fog, fog, from, to } => {
            say!(language, "remedy-late-hop", line = line_fog, fog, from = whole(from), to = whole(to))
        }
        Contrast::MissedHop { seconds, from, to } => {
            say!(language, "remedy-missed-hop", time = clock(seconds), from = whole(from), to = whole(to))
        }
        Contrast::Bump { from, to, ducks } => {
            say!(
                language,
                "remedy-bump",
                how = if ducks { "duck" } else { "steer" },
                from = whole(from),
                to = whole(to)
            )
        }
        Contrast::DucksUp { rise } => say!(language, "remedy-ducks-up", rise = whole(rise)),
        Contrast::Hits { from, to } => say!(language, "remedy-hits", from = whole(from), to = whole(to)),
        Contrast::RampEntry { line, player } => {
            say!(language, "remedy-ramp-entry", line = whole(line), player = whole(player))
        }
        Contrast::Slowdown { line, player } => {
            say!(language, "remedy-slowdown", line = whole(line), player = whole(player))
        }
        Contrast::FewerJumps { line: 0, player, .. } => say!(language, "remedy-no-jump", player),
        Contrast::FewerJumps { line, player, skipped_s: None } => {
            say!(language, "remedy-fewer-jumps", line, player)
        }
        Contrast::FewerJumps { line, player, skipped_s: Some(timer_s) } => {
            say!(
                language,
                "remedy-skip-landing",
                line,
                player,
                skipped = if player > line + 1 { "several" } else { "single" },
                time = clock(timer_s)
            )
        }
        Contrast::HopsOn { line, player } => {
            say!(language, "remedy-hop-on", line = clock(line), player = clock(player))
        }
        Contrast::Brakes { to } => say!(language, "remedy-brake", to = whole(to)),
        Contrast::Crawls { line, player } => {
            say!(language, "remedy-stand-up", line = clock(line), player = clock(player))
        }
        Contrast::Sooner { line, player } => {
            say!(language, "remedy-sooner", line = clock(line), player = clock(player))
        }
        Contrast::RampHeight { units } => {
            say!(
                language,
                "remedy-ramp-height",
                way = if units > 0.0 { "higher" } else { "lower" },
                units = whole(units.abs())
            )
        }
        Contrast::Climbs { line, player, hold } => {
            say!(
                language,
                "remedy-climb",
                line = whole(line),
                player = whole(player),
                how = ladder_hold(language, hold)
            )
        }
        Contrast::FewerClimbs { line, player } => say!(language, "remedy-fewer-climbs", line, player),
        Contrast::CatchesLadder { units, is_down } => {
            say!(
                language,
                "remedy-catch-ladder",
                way = if is_down { "down" } else { "up" },
                units = whole(units)
            )
        }
        Contrast::LeavesLadder { units, coasts } => say!(
            language,
            "remedy-leave-ladder",
            how = if coasts { "coast" } else { "off" },
            units = whole(units)
        ),
        Contrast::SkipsLadder { seconds } => say!(language, "remedy-skip-ladder", time = clock(seconds)),
        Contrast::TakesLadder { units } => say!(language, "remedy-take-ladder", units = whole(units)),
        Contrast::Shorter { units, is_inside } => {
            say!(
                language,
                "remedy-shorter",
                way = if is_inside { "inside" } else { "straight" },
                units = whole(units)
            )
        }
        Contrast::Faster { line, player } => {
            say!(language, "remedy-faster", line = whole(line), player = whole(player))
        }
    }
}

fn ladder_hold(language: Language, LadderHold { keys, looks_left, looks_up }: LadderHold) -> String {
    let side = looks_left.map_or("none", |is_left| if is_left { "left" } else { "right" });
    let tilt = looks_up.map_or("none", |is_up| if is_up { "up" } else { "down" });
    say!(language, "remedy-ladder-hold", keys = keys::names(keys), side, tilt)
}

/// For one who asks about this place alone: a tip that [`of`] does not give, with its moment.
pub fn further_tip(language: Language, setback: &Setback) -> Option<String> {
    let further = setback.further_tip()?;
    let time = words::clock(language, further.timer_s);
    Some(say!(language, "place-tip-at", time, tip = tip(language, further)))
}

/// The one action of `tip`, and what it typically wins.
pub fn tip(language: Language, tip: &PlaceTip) -> String {
    let worth = words::clock(language, tip.typical_worth);
    match tip.action {
        Action::HopAtOnce { late_ms } => say!(language, "place-tip-hop", ms = fixed(late_ms, 0), worth),
        Action::LandSlower { speed, .. } => {
            say!(language, "place-tip-land-slower", speed = fixed(speed, 0), worth)
        }
        Action::KeepRunning => say!(language, "place-tip-keep-running", worth),
    }
}
