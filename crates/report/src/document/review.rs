//! The result of `review`: how fast a run could have been, and where its time went.

use kzdem_analysis::{Part, Run, RunSource};
use kzdem_coach::{Currency, Fault, LineTime, Review, Setback, Shortfall};

use super::model::{Block, Document, Role};
use super::table::{Columns, Table};
use super::{place, remedy};
use crate::digits::{fixed, round};
use crate::language::Language;
use crate::subject::Subject;
use crate::{say, words};

/// The places that are listed, unless all are: in seconds, and in speed or distance.
const LISTED_PLACES: (usize, usize) = (8, 4);
/// The jumps and rides that are named among those left out.
const NAMED_TOPICS: usize = 8;
/// The `engine` line may stop short of the finish. That is said if it gives more than this share of its lead.
const MAX_FINISH_SHARE: f64 = 0.05;
/// Less of a line than this, in seconds, is kept only for a teleport or for the first frames of a recording.
const MIN_KEPT_S: f64 = 0.025;

/// How fast one run could have been, with its costliest places or, with `is_full`, all of them.
pub fn review(subject: &Subject<'_>, review: &Review, is_full: bool) -> Document {
    let language = subject.language;
    let mut blocks =
        vec![Block::Title { text: title(subject, review) }, Block::List { items: times(subject, review) }];
    blocks.extend(review.costliest().map(|first| Block::paragraph(Role::Tip, costliest(subject, first))));
    let places = listed(subject, review, Currency::Time, is_full);
    // The sentence above has said all about a single place.
    blocks.extend(
        (places.len() > usize::from(review.costliest().is_some()))
            .then(|| timed(subject, review, places).into()),
    );
    for currency in [Currency::Speed, Currency::Distance] {
        blocks.push(untimed(subject, currency, listed(subject, review, currency, is_full)).into());
    }
    blocks.push(Block::group(notes(subject, review, is_full)));
    Document::new(language, blocks)
}

/// With the map, the places hold all the time that lost speed was worth, so that is listed only in full.
fn listed<'a>(
    subject: &Subject<'_>,
    review: &'a Review,
    currency: Currency,
    is_full: bool,
) -> Vec<&'a Setback> {
    let most = match currency {
        _ if is_full => usize::MAX,
        Currency::Time => LISTED_PLACES.0,
        Currency::Speed if missing_map(subject, &review.run).is_none() => 0,
        Currency::Speed | Currency::Distance => LISTED_PLACES.1,
    };
    review.setbacks.iter().filter(|setback| setback.currency == currency).take(most).collect()
}

/// A sentence on the time within reach, and one on that with perfect input or on the map that would give it.
pub fn times(subject: &Subject<'_>, review: &Review) -> Vec<String> {
    let language = subject.language;
    let Some(map) = missing_map(subject, &review.run) else {
        let perfect = review.engine_time().map(|time| engine(language, &review.run, time));
        return [outcome(subject, review)].into_iter().chain(perfect).collect();
    };
    let asks = match map.is_empty() {
        true => say!(language, "review-no-named-map"),
        false => say!(language, "review-no-map", map),
    };
    vec![outcome(subject, review), asks]
}

/// One sentence on the time within reach.
pub fn outcome(subject: &Subject<'_>, review: &Review) -> String {
    let language = subject.language;
    let known = if missing_map(subject, &review.run).is_some() { "demo" } else { "map" };
    if round(review.lost_s(), 2) == 0.0 {
        return say!(language, "review-nothing-to-win", known);
    }
    // The three times are read side by side, so they have to add up as they are shown.
    let lost_s = round(review.run.time_s, 2) - round(review.allowed_s(), 2);
    let [allowed, lost] = [review.allowed_s(), lost_s].map(|seconds| words::clock(language, seconds));
    say!(language, "review-within-reach", known, allowed, lost, count = review.places().len())
}

/// Otherwise times count from the start of what was reviewed.
fn has_timer(subject: &Subject<'_>) -> bool {
    subject.selection.stretch.is_none() && !subject.selection.runs().is_empty()
}

fn timer_heading(subject: &Subject<'_>) -> String {
    match has_timer(subject) {
        true => say!(subject.language, "column-timer"),
        false => say!(subject.language, "column-from-start"),
    }
}

/// Where `setback` is, what it cost and what to do there.
pub fn costliest(subject: &Subject<'_>, setback: &Setback) -> String {
    let language = subject.language;
    let time = words::clock(language, setback.place.timer_s);
    let time = match has_timer(subject) {
        true => say!(language, "place-on-timer", time),
        false => say!(language, "place-in-stretch", time),
    };
    let (place, cost) = (place::named(language, &setback.place, time), words::clock(language, setback.cost));
    say!(language, "review-costliest", place, cost, remedy = remedy::of(language, setback))
}

/// The same as an item of a list, whose `rank` starts at 1.
pub fn ranked(subject: &Subject<'_>, review: &Review, rank: usize, place: &Setback) -> String {
    let language = subject.language;
    let [from, to] = span_s(subject, review, place).map(|seconds| words::clock(language, seconds));
    let cost = words::clock(language, place.cost);
    say!(language, "review-ranked", rank, from, to, cost, remedy = remedy::of(language, place))
}

/// The timer at the start of `place`, and at its end.
fn span_s(subject: &Subject<'_>, review: &Review, place: &Setback) -> [f64; 2] {
    [place.indices.start.saturating_sub(1), place.indices.end - 1].map(|index| {
        subject.analysis().frame(index).map_or(0.0, |frame| review.timer_s(frame.time_s()).max(0.0))
    })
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
        say!(language, "review-engine", engine)
    } else {
        say!(language, "review-engine-kept", engine, kept)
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

fn frames(subject: &Subject<'_>, setback: &Setback) -> String {
    let ends = [setback.indices.start, setback.indices.end - 1];
    match ends.map(|index| subject.analysis().frame(index).map_or(0, |frame| frame.number())) {
        [first, last] if first == last => first.to_string(),
        [first, last] => format!("{first}-{last}"),
    }
}

fn timed(subject: &Subject<'_>, review: &Review, places: Vec<&Setback>) -> Table {
    let language = subject.language;
    Columns::of(language, (1..).zip(places))
        .anchored(|(_, place)| Part::from(place.indices.clone()))
        .figures("#", |(rank, _): (usize, _)| rank.to_string())
        .figures(say!(language, "column-lost-time"), |(_, place)| fixed(place.cost, 2))
        .figures(timer_heading(subject), |(_, place)| {
            let [from, to] = span_s(subject, review, place).map(place::timer);
            format!("{from}-{to}")
        })
        .figures(say!(language, "column-frames"), |(_, place)| frames(subject, place))
        .sentences(say!(language, "column-remedy"), |(_, place)| remedy::of(language, place))
        .titled(say!(language, "review-time-title"))
}

fn untimed(subject: &Subject<'_>, currency: Currency, setbacks: Vec<&Setback>) -> Table {
    let language = subject.language;
    let is_speed = currency == Currency::Speed;
    let [title, cost_heading, values_heading] = match is_speed {
        true => [
            say!(language, "review-speed-title"),
            say!(language, "column-lost-speed"),
            say!(language, "column-speed-kept"),
        ],
        false => [
            say!(language, "review-distance-title"),
            say!(language, "column-lost-distance"),
            say!(language, "column-distance-reached"),
        ],
    };
    let amount = |value: f64| fixed(value, usize::from(!is_speed));
    Columns::of(language, setbacks)
        .anchored(|setback| Part::from(setback.indices.clone()))
        .figures(cost_heading, |setback| amount(setback.cost))
        // The title says what all the jumps have in common.
        .words(say!(language, "column-why"), |setback| {
            Some(remedy::cause(language, setback.fault().filter(|_| is_speed)?, setback))
        })
        .words(say!(language, "column-largest-part"), |setback| largest_part(language, setback))
        .figures(values_heading, |setback| {
            Some(format!("{} / {}", amount(setback.left?), amount(setback.left? + setback.cost)))
        })
        .figures(timer_heading(subject), |setback| place::timer(setback.place.timer_s))
        .words(say!(language, "column-near"), |setback| place::near(language, &setback.place))
        .figures(say!(language, "column-frames"), |setback| frames(subject, setback))
        .titled(title)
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

/// What was left out, and what to try next.
fn notes(subject: &Subject<'_>, review: &Review, is_full: bool) -> Vec<Block> {
    let language = subject.language;
    let refused = parts(language, review.not_comparable.iter().map(|(topic, _)| *topic));
    let has_lines = review.places().iter().any(|place| place.line.is_some());
    let cut = listed(subject, review, Currency::Speed, is_full)
        .into_iter()
        .find(|one| one.fault() == Some(Fault::BhopCap));
    let limit = cut.and_then(|cut| {
        let takeoff = subject.analysis().frame(cut.indices.start)?;
        Some(takeoff.settings().bhop_limit(takeoff.player()?.speed_limit(takeoff.settings())))
    });
    let asides = [
        limit.map(|limit| say!(language, "review-cap-cure", limit = fixed(limit, 0))),
        review.skill.filter(|_| has_lines && is_full).map(|skill| {
            let [turn, hold, share] =
                [skill.turn_deg_per_s, skill.hold_ms, 100.0 * skill.air_share].map(|value| fixed(value, 0));
            say!(language, "review-skill", turn, hold, share, fog = skill.fog)
        }),
        parts(language, review.curved.iter().copied())
            .filter(|_| is_full)
            .map(|list| say!(language, "review-curved", list)),
        refused.filter(|_| is_full).map(|list| say!(language, "review-not-comparable", list)),
    ];
    let short = review.setbacks.iter().find(|setback| setback.fault() == Some(Fault::Strafes));
    let runs = subject.selection.runs().len();
    let unlisted = &review.places()[listed(subject, review, Currency::Time, is_full).len()..];
    let usage = [
        parts(language, review.unsearched.iter().copied())
            .map(|list| say!(language, "review-over-budget", list)),
        (runs > 1 && subject.selection.best_run() == Some(&review.run))
            .then(|| say!(language, "review-fastest-of", count = runs)),
        (!unlisted.is_empty()).then(|| {
            let cost = words::clock(language, unlisted.iter().map(|place| place.cost).sum());
            say!(language, "review-see-all", count = unlisted.len(), cost)
        }),
        short.and_then(|short| short.place.near?.1.jump()).map(|id| {
            say!(
                language,
                "review-see-compare",
                file = place::typed(&subject.selection.file),
                flag = format!("--jump {id}")
            )
        }),
    ];
    let asides = asides.into_iter().flatten().map(|text| Block::paragraph(Role::Aside, text));
    asides.chain(usage.into_iter().flatten().map(|text| Block::paragraph(Role::Usage, text))).collect()
}
