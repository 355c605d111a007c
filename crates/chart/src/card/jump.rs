//! The card of a jump.

use kzdem_analysis::{Jump, Strafe};
use kzdem_coach::{JumpComparison, Objective};

use crate::figure::{Bar, Card, Figure};
use crate::heading::jump_figures;
use crate::theme::Ink;
use kzdem_report::Landing;
use kzdem_report::digits::{fixed, or_unknown, shown};
use kzdem_report::document::Scale;
use kzdem_report::document::coaching::jump_unit;
use kzdem_report::{Subject, advice, keys, say, words};

/// Of more strafes there is room only for the keys.
const MAX_STRAFES_WITH_SYNC: usize = 8;

pub(crate) fn figure(subject: &Subject<'_>, jump: &Jump, best: Option<&JumpComparison>) -> Figure {
    let (heading, card) = parts(subject, jump, best);
    Figure { card: Some(card), ..heading }
}

/// Its title, figures and tip, and what stands between them.
pub(crate) fn parts(subject: &Subject<'_>, jump: &Jump, best: Option<&JumpComparison>) -> (Figure, Card) {
    let language = subject.language;
    let objective = best.map_or(Objective::Distance, |best| best.objective);
    let scale = best.map_or(Scale::default(), |best| Scale::of(objective, best.time_s));
    let mut gaps = Vec::new();
    if let Some(best) = best {
        let gap = |value: f64| scale.gap(best.player, value);
        let [human, engine] =
            [&best.human, &best.engine].map(|line| line.origin.is_better().then_some(line.value));
        gaps.extend(human.map(|value| {
            (gap(value), say!(language, "card-human", value = scale.figure(value)), Ink::Optimum)
        }));
        gaps.extend(engine.map(|value| {
            (gap(value), say!(language, "card-engine", value = scale.figure(value)), Ink::Gain)
        }));
    }
    let outcome = match (jump.invalid, jump.made.zip(jump.margin)) {
        _ if !jump.complete => Some((say!(language, "cut-off"), Ink::Loss)),
        (Some(reason), _) => Some((
            say!(language, "card-invalid", reason = words::invalid_reason(language, reason)),
            Ink::Loss,
        )),
        _ if jump.too_low.is_some() => {
            Landing::of_jump(jump).and_then(|outcome| outcome.note(language)).map(|note| (note, Ink::Loss))
        }
        (_, Some((true, margin))) => {
            Some((say!(language, "card-made", margin = fixed(margin.abs(), 1)), Ink::Optimum))
        }
        (_, Some((false, margin))) => {
            Some((say!(language, "card-missed", margin = fixed(margin.abs(), 1)), Ink::Loss))
        }
        _ => None,
    };
    let has_sync = jump.strafes.len() <= MAX_STRAFES_WITH_SYNC;
    let bar = |(at, strafe): (usize, &Strafe)| {
        let key = keys::names(strafe.key);
        Bar {
            name: if has_sync { format!("{key} {}%", strafe.sync_percent()) } else { key },
            value: Some(strafe.gain),
            ink: if at % 2 == 0 { Ink::Gain } else { Ink::Fair },
        }
    };
    let card = Card {
        value: or_unknown(jump.known_distance().map(|distance| match best {
            Some(best) if objective != Objective::Distance => scale.figure(best.player),
            _ => shown(distance, 2),
        })),
        unit: say!(
            language,
            "card-unit",
            objective = objective.into_str(),
            unit = jump_unit(language, objective)
        ),
        outcome,
        gaps,
        bars_title: if has_sync {
            say!(language, "card-strafes-sync")
        } else {
            say!(language, "card-strafes")
        },
        bars: jump.strafes.iter().enumerate().map(bar).collect(),
        bars_zero: 0.0,
        bars_decimals: 1,
    };
    let tip = best.and_then(|best| advice::of_jump(language, best).into_iter().next());
    let who = words::who_and_where(language, subject.info());
    let heading = Figure {
        title: say!(language, "card-title", kind = words::jump_type(language, jump), who),
        // The distance is the card's own large figure.
        subtitle: language.phrases(jump_figures(language, jump, 2).into_iter().skip(1)),
        notes: Vec::from_iter(tip.map(|tip| say!(language, "card-tip", tip))),
        ..Figure::default()
    };
    (heading, card)
}
