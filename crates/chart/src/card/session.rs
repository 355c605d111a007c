//! The card of a session of practice.

use kzdem_coach::{Habits, Obstacle, Series, Spread, Training, Try};
use kzdem_report::digits::{fixed, percent};
use kzdem_report::document::{habits, practice};
use kzdem_report::{Language, Subject, say, words};

use crate::Chart;
use crate::figure::{Bar, Card, Figure};
use crate::theme::Ink;

/// Of a longer session, these are the last.
const MAX_BARS: usize = 100;

fn of_series(language: Language, series: &Series) -> Card {
    let Spread { mean, deviation, min, max, .. } = series.overall;
    let bar = |&value: &f64| Bar {
        name: String::new(),
        value: Some(value),
        ink: if value == max { Ink::Optimum } else { Ink::Gain },
    };
    let last = &series.distances[series.distances.len().saturating_sub(MAX_BARS)..];
    let bars: Vec<Bar> = last.iter().map(bar).collect();
    // The differences should show, and so should the shortest bar.
    let bars_zero = (min - (0.3 * (max - min)).max(1.0)).floor();
    Card {
        value: fixed(mean, 1),
        unit: say!(language, "card-session-mean"),
        outcome: None,
        gaps: vec![
            (fixed(max, 1), say!(language, "card-session-best"), Ink::Optimum),
            (format!("±{}", fixed(deviation, 1)), say!(language, "card-session-spread"), Ink::Gain),
        ],
        bars_title: say!(language, "card-session-jumps", count = bars.len(), floor = fixed(bars_zero, 0)),
        bars,
        bars_zero,
        bars_decimals: 1,
    }
}

/// A large figure and nothing else.
fn plain(value: String, unit: String) -> Card {
    Card { value, unit, ..Card::default() }
}

fn of_obstacle(language: Language, obstacle: &Obstacle) -> Card {
    let tally = obstacle.tally();
    if tally.judged() == 0 {
        return plain(tally.tries.to_string(), say!(language, "card-session-unjudged"));
    }
    let bar = |(number, one): (usize, &Try)| Bar {
        name: number.to_string(),
        value: one.margin.filter(|_| !one.is_margin_rough),
        ink: one.made.map_or(Ink::Faint, |is_made| if is_made { Ink::Optimum } else { Ink::Loss }),
    };
    let last = (1..).zip(&obstacle.tries).skip(obstacle.tries.len().saturating_sub(MAX_BARS));
    let bars: Vec<Bar> = last.map(bar).collect();
    let share = percent(tally.made as f64 / tally.judged() as f64);
    Card {
        bars_title: say!(language, "card-session-tries"),
        bars,
        bars_decimals: 1,
        ..plain(format!("{}/{}", tally.made, tally.judged()), say!(language, "card-session-made", share))
    }
}

impl Chart {
    /// A session's jumps with their mean or, with no series of them, the tries at its first obstacle; and the one
    /// thing to change. Nothing if it has no habit either. [`Look::CARD`](crate::Look::CARD) suits it.
    pub fn card_of_session(subject: &Subject<'_>, training: &Training<'_>, habits: &Habits) -> Option<Self> {
        let (language, obstacle) = (subject.language, training.obstacles.first());
        let name = obstacle.map(|obstacle| practice::name(language, training, obstacle));
        let (card, subtitle) = match (&habits.series, obstacle) {
            (Some(series), _) => {
                let kind = words::jump_kind(language, series.kind);
                let jumps = say!(language, "card-session-series", kind, count = series.overall.count);
                let tally = obstacle.map(Obstacle::tally).filter(|tally| tally.judged() > 0);
                let score = tally.map(|tally| practice::score(language, tally));
                let score =
                    name.zip(score).map(|(name, score)| say!(language, "card-session-score", name, score));
                (of_series(language, series), language.paragraph([jumps].into_iter().chain(score)))
            }
            (None, Some(obstacle)) => (of_obstacle(language, obstacle), name?),
            (None, None) => {
                let habit = habits.first()?;
                let value = format!("{}/{}", habit.overall.shown, habit.overall.judged());
                let name = say!(language, "habit-name", habit = habit.kind.name());
                (plain(value, say!(language, "card-session-habit")), name)
            }
        };
        let difference = || Some(practice::difference(language, obstacle?.differences.first()?));
        let tip = habits.first().map(|habit| habits::sentence(language, habit)).or_else(difference);
        Some(Self(Figure {
            title: say!(language, "card-session-title", who = words::who_and_where(language, subject.info())),
            subtitle,
            notes: Vec::from_iter(tip.map(|tip| say!(language, "card-tip", tip))),
            card: Some(card),
            ..Figure::default()
        }))
    }
}
