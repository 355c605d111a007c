//! The result of `practice`: the tries at each obstacle, by their outcome.

use kzdem_coach::{Difference, Evidence, Habits, Measure, Obstacle, Spread, Tally, Training, Try};
use strum::VariantArray;

use super::model::{Block, Document, Role};
use super::table::{Columns, Table};
use super::{habits, place};
use crate::digits::{fixed, percent, shown, signed};
use crate::language::Language;
use crate::safe::shortened;
use crate::{say, words};

/// Unless all are asked for, this many obstacles are told in full, with this many of their last tries.
const TOLD_OBSTACLES: usize = 3;
const LISTED_TRIES: usize = 20;
/// The list of obstacles in `analyze` has this many rows.
const SUMMARY_ROWS: usize = 8;
const MAX_NAME_WIDTH: usize = 24;

/// A try with its number, from 1.
type Numbered<'a> = (usize, &'a Try);

/// The habits, and then the tries at the obstacles that were missed most or, with `is_full`, every try at every one.
pub fn practice(language: Language, training: &Training<'_>, habits: &Habits, is_full: bool) -> Document {
    let count = training.obstacles.len();
    let told = if is_full { count } else { count.min(TOLD_OBSTACLES) };
    let mut blocks = habits::opening(language, training, habits);
    blocks.extend(
        training.numbered().take(told).map(|numbered| section(language, training, habits, numbered, is_full)),
    );
    let is_empty = count == 0 && habits.named.is_empty() && habits.series.is_none();
    blocks.extend(is_empty.then(|| Block::plain(say!(language, "practice-none"))));
    blocks.extend((told < count).then(|| list(language, training, usize::MAX).into()));

    let hides_tries =
        !is_full && training.obstacles.iter().take(told).any(|obstacle| obstacle.tries.len() > LISTED_TRIES);
    let best = training.obstacles.first().map(Obstacle::best);
    let compare = best.and_then(|best| {
        let flag = match (best.jump.filter(|_| best.distance.is_some()), best.contact) {
            (Some(id), _) => format!("--jump {id}"),
            (None, id) => format!("--contact {}", id?),
        };
        Some(say!(language, "practice-see-compare", file = place::typed(&training.demo(best).file), flag))
    });
    let usage = [
        (told < count).then(|| say!(language, "practice-see-obstacle")),
        hides_tries.then(|| say!(language, "practice-see-all", count = LISTED_TRIES)),
        (training.passed_over > 0)
            .then(|| say!(language, "practice-passed-over", count = training.passed_over)),
        compare,
    ];
    blocks.push(Block::group(
        usage.into_iter().flatten().map(|text| Block::paragraph(Role::Usage, text)).collect(),
    ));
    Document::new(language, blocks)
}

/// A row for each notable obstacle of one demo.
pub(super) fn summary(language: Language, training: &Training<'_>) -> Table {
    list(language, training, SUMMARY_ROWS)
}

/// How `obstacle` went, in a sentence.
pub(super) fn result(language: Language, training: &Training<'_>, obstacle: &Obstacle) -> String {
    say!(
        language,
        "answer-practice",
        obstacle = name(language, training, obstacle),
        score = score(language, obstacle.tally())
    )
}

fn list(language: Language, training: &Training<'_>, most: usize) -> Table {
    Columns::of(language, training.numbered().take(most))
        .anchored(|(_, obstacle)| obstacle.best().part())
        .figures("#", |(id, _)| id.to_string())
        .words(say!(language, "column-obstacle"), |(_, obstacle)| name(language, training, obstacle))
        .words(say!(language, "column-outcome"), |(_, obstacle)| score(language, obstacle.tally()))
        .words(say!(language, "column-best-try"), |(_, obstacle)| ids(language, training, obstacle.best()))
        .figures(say!(language, "column-landing"), |(_, obstacle)| margin(obstacle.best()))
        .titled(say!(language, "practice-title"))
}

/// The technique, with the ramp's tilt or the block's length.
pub fn name(language: Language, training: &Training<'_>, obstacle: &Obstacle) -> String {
    let ranked = || obstacle.ranking.iter().map(|&at| &obstacle.tries[at]);
    let contacts = || ranked().filter_map(|one| training.contact(one));
    let jumps = || ranked().filter_map(|one| training.jump(one));
    if let Some(ramp) = contacts().find(|contact| contact.is_on_slope()) {
        return format!("{} {}°", words::contact_kind(language, ramp.kind), shown(ramp.tilt_deg, 1));
    }
    let wall = training.contact(obstacle.best()).map(|wall| words::contact_kind(language, wall.kind));
    let kinds: Vec<String> =
        wall.into_iter().chain(jumps().next().map(|jump| words::jump_kind(language, jump.kind))).collect();
    let kind = kinds.join(" ");
    match jumps().find_map(|jump| jump.block?.length) {
        Some(length) => say!(language, "practice-block", kind, length = fixed(length, 0)),
        None => kind,
    }
}

/// "2 of 5 made", or only the number of tries where no outcome is known.
pub fn score(language: Language, tally: Tally) -> String {
    match tally.judged() {
        0 => say!(language, "practice-tries", count = tally.tries),
        judged if judged == tally.tries => say!(language, "practice-made", made = tally.made, judged),
        judged => say!(
            language,
            "practice-made-of-known",
            made = tally.made,
            judged,
            unknown = tally.tries - judged
        ),
    }
}

fn ids(language: Language, training: &Training<'_>, one: &Try) -> String {
    let demo = (training.demos.len() > 1).then(|| say!(language, "practice-demo", number = one.demo + 1));
    let jump = one.jump.map(|id| say!(language, "near-jump", id));
    language
        .phrases(demo.into_iter().chain(jump).chain(one.contact.map(|id| say!(language, "near-contact", id))))
}

fn margin(one: &Try) -> Option<String> {
    one.margin.filter(|_| !one.is_margin_rough).map(|margin| signed(margin, 1))
}

fn outcome(language: Language, one: &Try) -> Option<String> {
    let by = one.margin.map(|margin| fixed(margin.abs(), 1));
    if one.made? {
        return Some(by.map_or_else(|| say!(language, "try-made"), |by| say!(language, "try-made-by", by)));
    }
    Some(match (by, one.low) {
        (Some(by), _) if one.is_margin_rough => say!(language, "try-short-at-most", by),
        (Some(by), _) => say!(language, "try-short", by),
        (None, Some(low)) => say!(language, "try-low", by = fixed(low, 1)),
        (None, None) => say!(language, "try-missed"),
    })
}

/// One sentence on the best try.
pub fn best(language: Language, training: &Training<'_>, obstacle: &Obstacle) -> String {
    let (number, one) = (obstacle.ranking[0] + 1, obstacle.best());
    let ids = ids(language, training, one);
    match outcome(language, one) {
        Some(outcome) => say!(language, "practice-best", number, ids, outcome),
        None => say!(language, "practice-best-unjudged", number, ids),
    }
}

fn section(
    language: Language,
    training: &Training<'_>,
    habits: &Habits,
    (id, obstacle): (usize, &Obstacle),
    is_full: bool,
) -> Block {
    let tally = obstacle.tally();
    let mut blocks = vec![Block::plain(best(language, training, obstacle))];
    blocks.extend(trend(language, obstacle).map(Block::plain));
    blocks.extend(
        obstacle.differences.iter().map(|found| Block::paragraph(Role::Tip, difference(language, found))),
    );
    if obstacle.differences.is_empty() && tally.made > 0 && tally.missed > 0 {
        blocks.push(Block::plain(say!(language, "practice-no-difference")));
    }
    let has_map = obstacle.tries.iter().any(|one| training.demo(one).analysis.timeline().has_map());
    let goal = match obstacle.evidence {
        Some(Evidence::Map) => None,
        Some(Evidence::NextRamp) => Some(say!(language, "practice-goal-ramp")),
        Some(_) => obstacle
            .goal_z
            .map(|z| say!(language, "practice-goal-landings", height = signed(z - obstacle.start.z, 0))),
        None if has_map => Some(say!(language, "practice-goal-none")),
        None => Some(say!(language, "practice-goal-unknown")),
    };
    blocks.extend(goal.map(|text| Block::paragraph(Role::Aside, text)));
    if obstacle.evidence.is_none() && !has_map {
        blocks.push(Block::paragraph(Role::Usage, say!(language, "practice-see-map")));
    }

    let from = if is_full { 0 } else { obstacle.tries.len().saturating_sub(LISTED_TRIES) };
    let is_listed = |(number, _): &Numbered<'_>| *number > from || *number == obstacle.ranking[0] + 1;
    let tries: Vec<Numbered<'_>> = (1..).zip(&obstacle.tries).filter(is_listed).collect();
    // With no outcomes, the progress of the only jumps has been told at the top.
    let is_told = tally.judged() == 0
        && habits.series.as_ref().is_some_and(|series| series.overall.count == tally.tries);
    blocks.extend(
        (training.demos.len() > 1 && !is_told).then(|| progress(language, training, obstacle).into()),
    );
    blocks.extend([outcomes(language, training, &tries).into(), measures(language, training, &tries).into()]);
    let title = say!(
        language,
        "practice-obstacle",
        id,
        name = name(language, training, obstacle),
        map = shortened(training.map(obstacle.best()), MAX_NAME_WIDTH),
        score = score(language, tally),
    );
    Block::section(title, Some(obstacle.best().part().into()), blocks)
}

/// The first demo against the last, of those in which an outcome is known.
pub fn trend(language: Language, obstacle: &Obstacle) -> Option<String> {
    let mut tallies = obstacle.by_demo().map(Tally::of).filter(|tally| tally.judged() > 0);
    let [first, last] = [tallies.next()?, tallies.last()?].map(|tally| score(language, tally));
    Some(say!(language, "practice-trend", first, last))
}

fn measure_name(language: Language, measure: Measure) -> String {
    match measure {
        Measure::Prestrafe => say!(language, "measure-prestrafe"),
        Measure::EarlyTakeoff => say!(language, "measure-early-takeoff"),
        Measure::Gain => say!(language, "measure-gain"),
        Measure::Sync => say!(language, "measure-sync"),
        Measure::EntryAngle => say!(language, "measure-entry-angle"),
        Measure::LowestPoint => say!(language, "measure-lowest-point"),
        Measure::ExitSpeed => say!(language, "measure-exit-speed"),
        Measure::ExitVz => say!(language, "measure-exit-vz"),
    }
}

/// Degrees and percent stand in the cells.
fn measure_heading(language: Language, measure: Measure) -> String {
    let name = measure_name(language, measure);
    let unit = match measure {
        Measure::Sync | Measure::EntryAngle => return name,
        Measure::EarlyTakeoff | Measure::LowestPoint => say!(language, "unit-length"),
        _ => say!(language, "unit-speed"),
    };
    say!(language, "column-with-unit", name, unit)
}

fn figure(measure: Measure, value: f64) -> String {
    match measure {
        Measure::Sync => fixed(value, 0) + "%",
        Measure::EntryAngle => fixed(value, 1) + "°",
        _ => fixed(value, 1),
    }
}

pub fn difference(language: Language, difference: &Difference) -> String {
    let Difference { measure, made, missed, .. } = *difference;
    let name = language.unbroken(&measure_name(language, measure));
    let with_unit = |value: String| match measure {
        Measure::Sync | Measure::EntryAngle => value,
        Measure::EarlyTakeoff | Measure::LowestPoint => say!(language, "amount-length", value),
        _ => say!(language, "amount-speed", value),
    };
    if difference.is_window {
        let range =
            say!(language, "value-range", min = figure(measure, made.min), max = figure(measure, made.max));
        return say!(language, "practice-window", name, range = with_unit(range));
    }
    let [made, missed] = [made, missed].map(|spread| with_unit(figure(measure, spread.mean)));
    say!(language, "practice-difference", name, made, missed)
}

fn progress(language: Language, training: &Training<'_>, obstacle: &Obstacle) -> Table {
    let share =
        |tally: Tally| (tally.judged() > 0).then(|| percent(tally.made as f64 / tally.judged() as f64));
    let median = |tries: &[Try]| {
        Spread::of(tries.iter().filter(|one| !one.is_margin_rough).filter_map(|one| one.margin))
    };
    let distances = |tries: &[Try]| Spread::of(tries.iter().filter_map(|one| one.distance));
    habits::demo_columns(language, training, obstacle.by_demo(), |tries| tries[0].demo)
        .figures(say!(language, "column-tries"), |tries| tries.len().to_string())
        .figures(say!(language, "column-made"), |tries| {
            let tally = Tally::of(tries);
            Some(format!("{} ({})", tally.made, share(tally)?))
        })
        .figures(say!(language, "column-best-landing"), |tries| margin(obstacle.best_in(tries[0].demo)?))
        .figures(say!(language, "column-median-landing"), |tries| Some(signed(median(tries)?.median, 1)))
        .figures(say!(language, "column-mean-distance"), |tries| Some(fixed(distances(tries)?.mean, 1)))
        .figures(say!(language, "column-spread"), |tries| habits::deviation(distances(tries)?))
        .figures(say!(language, "column-best-distance"), |tries| {
            Some(fixed(obstacle.best_in(tries[0].demo)?.distance?, 1))
        })
        .figures(say!(language, "column-best-exit"), |tries| {
            let best = obstacle.best_in(tries[0].demo).filter(|best| best.distance.is_none())?;
            Some(fixed(best.measure(Measure::ExitSpeed)?, 1))
        })
        .titled(say!(language, "practice-progress-title"))
}

/// A row for each try, which starts with its number.
fn rows<'a>(language: Language, training: &Training<'_>, tries: &[Numbered<'a>]) -> Columns<Numbered<'a>> {
    let columns = Columns::of(language, tries.iter().copied());
    // An anchor names no demo.
    let columns = if training.demos.len() == 1 { columns.anchored(|(_, one)| one.part()) } else { columns };
    columns.figures("#", |(number, _)| number.to_string())
}

fn outcomes(language: Language, training: &Training<'_>, tries: &[Numbered<'_>]) -> Table {
    let has_several = training.demos.len() > 1;
    rows(language, training, tries)
        .words(say!(language, "column-outcome"), |(_, one)| outcome(language, one))
        .figures(say!(language, "column-distance"), |(_, one)| Some(fixed(one.distance?, 1)))
        .figures(say!(language, "column-demo-number"), |(_, one)| {
            has_several.then(|| (one.demo + 1).to_string())
        })
        .figures(say!(language, "column-time"), |(_, one)| place::timer(training.start_s(one)))
        .figures(say!(language, "column-try-jump"), |(_, one)| Some(one.jump?.to_string()))
        .figures(say!(language, "column-try-contact"), |(_, one)| Some(one.contact?.to_string()))
        .titled(say!(language, "practice-tries-title"))
}

fn measures(language: Language, training: &Training<'_>, tries: &[Numbered<'_>]) -> Table {
    let verdict = |made| if made { say!(language, "try-made") } else { say!(language, "try-missed") };
    let columns = rows(language, training, tries)
        .words(say!(language, "column-outcome"), |(_, one)| one.made.map(verdict));
    let add = |columns: Columns<_>, &measure: &Measure| {
        columns.figures(measure_heading(language, measure), |(_, one): Numbered<'_>| {
            Some(figure(measure, one.measure(measure)?))
        })
    };
    Measure::VARIANTS.iter().fold(columns, add).titled(say!(language, "practice-measures-title"))
}
