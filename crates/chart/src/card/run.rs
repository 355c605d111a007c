//! The card of a run.

use kzdem_coach::{Review, Setback};
use kzdem_report::digits::{round, signed};
use kzdem_report::document::{remedy, review};
use kzdem_report::{Subject, say, words};

use crate::Chart;
use crate::figure::{Bar, Card, Figure};
use crate::theme::Ink;

/// There is room for the figures of so many places.
const MAX_PLACES: usize = 8;

impl Chart {
    /// A run's time, the times within reach and with perfect input, and its costliest places.
    /// [`Look::CARD`](crate::Look::CARD) suits it.
    pub fn card_of_run(subject: &Subject<'_>, review: &Review) -> Self {
        let (language, time_s) = (subject.language, review.run.time_s);
        let faster = |seconds: f64| {
            let gap = round(seconds, 2) - round(time_s, 2);
            (gap < 0.0).then(|| {
                (say!(language, "seconds", seconds = signed(gap, 2)), words::clock(language, seconds))
            })
        };
        let within_reach = faster(review.allowed_s())
            .map(|(gap, value)| (gap, say!(language, "card-human", value), Ink::Optimum));
        let perfect = (review.engine_time().and_then(|time| faster(time.seconds)))
            .map(|(gap, value)| (gap, say!(language, "card-engine", value), Ink::Gain));

        let mut places: Vec<&Setback> = review.places().iter().take(MAX_PLACES).collect();
        places.sort_by_key(|place| place.indices.start);
        let bar = |place: &Setback| Bar {
            name: words::clock(language, place.place.timer_s),
            value: Some(place.cost),
            ink: if review.costliest().is_some_and(|first| std::ptr::eq(first, place)) {
                Ink::Loss
            } else {
                Ink::Faint
            },
        };
        let clock = words::clock(language, time_s);
        let (value, unit) = clock.split_once(' ').unwrap_or((&clock, ""));
        let card = Card {
            value: value.into(),
            unit: unit.into(),
            outcome: None,
            gaps: within_reach.into_iter().chain(perfect).collect(),
            bars_title: say!(language, "card-places"),
            bars: places.into_iter().map(bar).collect(),
            bars_zero: 0.0,
            bars_decimals: 2,
        };
        let subtitle = match review::missing_map(subject, &review.run) {
            Some(_) => say!(language, "card-run-without-map"),
            None if card.bars.is_empty() => review::outcome(subject, review),
            None => say!(language, "card-run-places", count = review.places().len()),
        };
        let tip = review.costliest().map(|place| {
            let time = words::clock(language, place.place.timer_s);
            say!(language, "card-tip-at", time, tip = remedy::of(language, place))
        });
        let who = words::who_and_where(language, subject.info());
        Self(Figure {
            title: say!(language, "card-run-title", who),
            subtitle,
            notes: Vec::from_iter(tip),
            card: Some(card),
            ..Figure::default()
        })
    }
}
