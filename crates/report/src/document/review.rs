//! The result of `review`: where one run's time and speed went.

use kzdem_analysis::{Part, Run, RunSource};
use kzdem_coach::{Allowance, Currency, LineTime, Review, Setback, SetbackKind, Shortfall, Total};
use strum::VariantArray;

use super::model::{Block, Document, Role};
use super::place;
use super::table::{Columns, Table};
use crate::digits::{fixed, round};
use crate::language::Language;
use crate::subject::Subject;
use crate::{say, words};

/// The places that are listed of each currency, unless all are.
const LISTED_PLACES: usize = 6;
/// The jumps and rides that are named among those left out.
const NAMED_TOPICS: usize = 8;
/// The `engine` line may stop short of the finish. That is said if it gives more than this share of its lead.
const MAX_FINISH_SHARE: f64 = 0.05;
/// Less of a line than this, in seconds, is kept only for a teleport or for the first frames of a recording.
const MIN_KEPT_S: f64 = 0.025;

/// A place with its name in the tables and the picture: a letter for its currency, and its rank.
#[derive(Clone, Copy)]
pub struct Ranked<'a> {
    pub setback: &'a Setback,
    rank: usize,
}

impl Ranked<'_> {
    pub fn label(&self) -> String {
        let letter = match self.setback.currency {
            Currency::Time => 'A',
            Currency::Speed => 'B',
            Currency::Distance => 'C',
        };
        format!("{letter}{}", self.rank)
    }

    /// Where it is, what happened and what that cost.
    pub fn sentence(&self, language: Language) -> String {
        told(language, self.setback, words::clock(language, self.setback.place.timer_s))
    }
}

fn told(language: Language, setback: &Setback, time: String) -> String {
    let (place, cost) =
        (place::named(language, &setback.place, time), cost(language, setback.currency, setback.cost));
    say!(language, "review-place", place, what = what(language, setback), cost)
}

/// The places of one currency, costliest first. With `is_full`, all of them.
pub fn ranked(review: &Review, currency: Currency, is_full: bool) -> impl Iterator<Item = Ranked<'_>> {
    let setbacks = review.setbacks.iter().filter(move |setback| setback.currency == currency);
    let most = if is_full { usize::MAX } else { LISTED_PLACES };
    setbacks.zip(1..).map(|(setback, rank)| Ranked { setback, rank }).take(most)
}

/// Where one run's time and speed went, with the costliest places or, with `is_full`, all of them.
pub fn review(subject: &Subject<'_>, review: &Review, is_full: bool) -> Document {
    let language = subject.language;
    let mut blocks = vec![Block::Title { text: title(subject, review) }];
    blocks.extend(match review.engine {
        Some(time) => Some(Block::plain(engine(language, &review.run, time))),
        None => missing_map(subject, &review.run).map(|map| match map.is_empty() {
            true => Block::plain(say!(language, "review-engine-no-named-map")),
            false => Block::plain(say!(language, "review-engine-no-map", map)),
        }),
    });
    blocks.push(Block::plain(outcome(language, review)));
    let costliest = Currency::VARIANTS.iter().find_map(|&currency| ranked(review, currency, false).next());
    blocks.extend(
        costliest
            .map(|first| Block::plain(say!(language, "review-costliest", place = first.sentence(language)))),
    );
    let totals = review.totals();
    blocks.extend(habit(language, &totals).map(Block::plain));
    blocks
        .extend(Currency::VARIANTS.iter().map(|&currency| places(subject, review, currency, is_full).into()));
    blocks.extend((totals.len() < review.setbacks.len()).then(|| by_cause(language, totals).into()));
    blocks.push(Block::group(notes(subject, review, is_full)));
    Document::new(language, blocks)
}

/// One sentence that names `setback` as the costliest, beside figures that are on the demo's clock.
pub fn costliest(language: Language, setback: &Setback) -> String {
    let time = say!(language, "place-on-timer", time = words::clock(language, setback.place.timer_s));
    say!(language, "review-costliest", place = told(language, setback, time))
}

pub fn title(subject: &Subject<'_>, review: &Review) -> String {
    let language = subject.language;
    let who = words::who_and_where(language, subject.info());
    let stretch = if review.run.source == RunSource::Manual { "chosen" } else { "run" };
    say!(language, "review-title", who, stretch, time = words::clock(language, review.run.time_s))
}

/// What is said of the time of the `engine` line of `run`.
pub fn engine(language: Language, run: &Run, time: LineTime) -> String {
    let [engine, player, kept] =
        [time.seconds, run.time_s, time.kept_s].map(|seconds| words::clock(language, seconds));
    if engine == player {
        return say!(language, "review-engine-no-faster", player);
    }
    let times = if time.kept_s < MIN_KEPT_S {
        say!(language, "review-engine", engine, player)
    } else {
        say!(language, "review-engine-kept", engine, player, kept)
    };
    let owes_to_finish = run.time_s - time.player_s > MAX_FINISH_SHARE * (run.time_s - time.seconds);
    let finish = owes_to_finish
        .then(|| say!(language, "review-engine-finish", time = words::clock(language, time.player_s)));
    language.paragraph([times].into_iter().chain(finish))
}

/// The name of the map that `run` was made in, if the demo was analysed without it.
pub fn missing_map(subject: &Subject<'_>, run: &Run) -> Option<String> {
    let segment = subject.analysis().frame(run.indices.start)?.segment();
    let name = &subject.info().segments.get(segment)?.map;
    subject.analysis().timeline().map(segment).is_none().then(|| words::map_name(name))
}

/// One sentence on the time that falls and stops cost.
pub fn outcome(language: Language, review: &Review) -> String {
    if round(review.lost_s(), 2) == 0.0 {
        return say!(language, "review-no-time-lost");
    }
    let [allowed, lost] =
        [review.allowed_s(), review.lost_s()].map(|seconds| words::clock(language, seconds));
    say!(language, "review-allowed", allowed, lost)
}

/// One sentence on the fault that took most speed, if it was made more than once. A turn may be no fault, and
/// a ramp bug is none.
fn habit(language: Language, totals: &[Total]) -> Option<String> {
    let total = totals.iter().find(|total| {
        total.currency == Currency::Speed && !matches!(total.kind, SetbackKind::Turn | SetbackKind::RampBug)
    })?;
    let (what, cost) = (cause(language, total.kind), cost(language, total.currency, total.cost));
    (total.places > 1).then(|| say!(language, "review-habit", what, cost, count = total.places))
}

fn amount(currency: Currency, cost: f64) -> String {
    let decimals = match currency {
        Currency::Time => 2,
        Currency::Speed => 0,
        Currency::Distance => 1,
    };
    fixed(cost, decimals)
}

fn cost(language: Language, currency: Currency, cost: f64) -> String {
    let value = amount(currency, cost);
    match currency {
        Currency::Time => say!(language, "seconds", seconds = value),
        Currency::Speed => say!(language, "amount-speed", value),
        Currency::Distance => say!(language, "amount-length", value),
    }
}

fn cause(language: Language, kind: SetbackKind) -> String {
    match kind {
        SetbackKind::Retry => say!(language, "delay-retry"),
        SetbackKind::Backtrack => say!(language, "delay-backtrack"),
        SetbackKind::Stop => say!(language, "delay-stop"),
        SetbackKind::Slowdown => say!(language, "setback-slowdown"),
        SetbackKind::Turn => say!(language, "setback-turn"),
        SetbackKind::Bump => say!(language, "setback-bump"),
        SetbackKind::BhopCap => say!(language, "setback-bhop-cap"),
        SetbackKind::Fog => say!(language, "setback-fog"),
        SetbackKind::RampEntry => say!(language, "setback-ramp-entry"),
        SetbackKind::RampBug => say!(language, "setback-ramp-bug"),
        SetbackKind::Ride => say!(language, "setback-ride"),
        SetbackKind::Strafes => say!(language, "setback-strafes"),
    }
}

fn what(language: Language, setback: &Setback) -> String {
    let what = cause(language, setback.kind);
    match (setback.kind, setback.count) {
        (SetbackKind::Fog, Some(count)) => say!(language, "setback-with-fog", what, count),
        (_, Some(count)) if setback.made_tries > 0 => {
            say!(language, "setback-restarted", count, made = setback.made_tries)
        }
        (_, Some(count @ 2..)) => say!(language, "setback-repeated", what, count),
        _ => what,
    }
}

fn largest_part(language: Language, setback: &Setback) -> Option<String> {
    let (part, worth) = setback.largest_part?;
    let units = fixed(worth, 1);
    Some(match part {
        Shortfall::NoDuck => say!(language, "shortfall-no-duck", units),
        Shortfall::EarlyDuck => say!(language, "shortfall-early-duck", units),
        Shortfall::Ramp => say!(language, "shortfall-ramp", units),
        Shortfall::Strafes => say!(language, "shortfall-strafes", units),
    })
}

fn places(subject: &Subject<'_>, review: &Review, currency: Currency, is_full: bool) -> Table {
    let language = subject.language;
    let (title, cost_heading, values_heading) = match currency {
        Currency::Time => {
            (say!(language, "review-time-title"), say!(language, "column-lost-time"), String::new())
        }
        Currency::Speed => (
            say!(language, "review-speed-title"),
            say!(language, "column-lost-speed"),
            say!(language, "column-speed-kept"),
        ),
        Currency::Distance => (
            say!(language, "review-distance-title"),
            say!(language, "column-lost-distance"),
            say!(language, "column-distance-reached"),
        ),
    };
    let ends = |place: Ranked<'_>| {
        let indices = &place.setback.indices;
        [indices.start, indices.end - 1]
            .map(|index| subject.analysis().frame(index).map_or(0, |frame| frame.number()))
    };
    Columns::of(language, ranked(review, currency, is_full))
        .anchored(|place| Part::from(place.setback.indices.clone()))
        .words("#", |place| place.label())
        .figures(cost_heading, |place| amount(currency, place.setback.cost))
        // The title says what all the jumps have in common.
        .words(say!(language, "column-why"), |place| {
            (currency != Currency::Distance).then(|| what(language, place.setback))
        })
        .words(say!(language, "column-largest-part"), |place| largest_part(language, place.setback))
        .figures(values_heading, |Ranked { setback, .. }| {
            let [left, whole] =
                [setback.left?, setback.left? + setback.cost].map(|value| amount(currency, value));
            Some(format!("{left} / {whole}"))
        })
        .figures(say!(language, "column-timer"), |place| place::timer(place.setback.place.timer_s))
        .words(say!(language, "column-near"), |place| place::near(language, &place.setback.place))
        .figures(say!(language, "column-frames"), |place| match ends(place) {
            [first, last] if first == last => first.to_string(),
            [first, last] => format!("{first}-{last}"),
        })
        .titled(title)
}

fn by_cause(language: Language, totals: Vec<Total>) -> Table {
    Columns::of(language, totals)
        .words(say!(language, "column-why"), |total| cause(language, total.kind))
        .figures(say!(language, "column-places"), |total| total.places.to_string())
        .figures(say!(language, "column-in-all"), |total| cost(language, total.currency, total.cost))
        .titled(say!(language, "review-totals-title"))
}

fn parts(language: Language, parts: impl Iterator<Item = Part>) -> Option<String> {
    let mut parts: Vec<Part> = parts.collect();
    parts.sort_unstable();
    let name = |&part: &Part| words::part(language, part);
    let list = language.list(parts.iter().take(NAMED_TOPICS).filter_map(name));
    match parts.len() {
        0 => None,
        1..=NAMED_TOPICS => Some(list),
        count => Some(say!(language, "review-and-more", list, count = count - NAMED_TOPICS)),
    }
}

/// What the figures mean, and what was left out.
fn notes(subject: &Subject<'_>, review: &Review, is_full: bool) -> Vec<Block> {
    let language = subject.language;
    let has_other_currency = review.setbacks.iter().any(|setback| setback.currency != Currency::Time);
    let unsearched = parts(language, review.unsearched());
    let refused = parts(language, review.not_comparable.iter().map(|(topic, _)| *topic));
    let runs = subject.selection.runs().len();
    let asides = [
        has_other_currency.then(|| say!(language, "review-no-seconds")),
        (!review.studied.is_empty()).then(|| say!(language, "review-searched", count = review.studied.len())),
        unsearched.clone().map(|list| {
            say!(
                language,
                "review-over-budget",
                list,
                jumps = Allowance::REVIEW_JUMPS.searches,
                frames = Allowance::REVIEW_SLIDES.frames
            )
        }),
        parts(language, review.curved.iter().copied()).map(|list| say!(language, "review-curved", list)),
        refused.map(|list| say!(language, "review-not-comparable", list)),
    ];
    let listed: usize =
        Currency::VARIANTS.iter().map(|&currency| ranked(review, currency, is_full).count()).sum();
    let is_searched = |setback: &&Setback| matches!(setback.kind, SetbackKind::Strafes | SetbackKind::Ride);
    let flag = review.setbacks.iter().find(is_searched).and_then(|setback| {
        let frame = subject.analysis().frame(setback.place.index)?;
        match setback.place.near?.1 {
            Part::Jump(id) if setback.kind == SetbackKind::Strafes => Some(format!("--jump {id}")),
            _ => Some(format!("--ride {}", frame.contact()?.ride)),
        }
    });
    let usage = [
        (runs > 1 && subject.selection.best_run() == Some(&review.run))
            .then(|| say!(language, "review-fastest-of", count = runs)),
        (listed < review.setbacks.len() || unsearched.is_some())
            .then(|| say!(language, "review-see-all", count = review.setbacks.len())),
        flag.map(|flag| {
            say!(language, "review-see-compare", file = place::typed(&subject.selection.file), flag)
        }),
    ];
    let asides = asides.into_iter().flatten().map(|text| Block::paragraph(Role::Aside, text));
    asides.chain(usage.into_iter().flatten().map(|text| Block::paragraph(Role::Usage, text))).collect()
}
