//! A player's habits in words, and the progress from demo to demo.

use kzdem_coach::{Cure, Habit, HabitKind, Habits, Series, Spread, StrafeSide, Training};

use super::model::{Block, Role};
use super::table::{Columns, Table};
use crate::digits::{fixed, percent, signed};
use crate::language::Language;
use crate::safe::shortened;
use crate::{keys, say, words};

const MAX_NAME_WIDTH: usize = 24;

/// What `practice` opens with: the distances, the one thing to change, the other habits, and the progress.
pub(super) fn opening(language: Language, training: &Training<'_>, habits: &Habits) -> Vec<Block> {
    let mut blocks =
        Vec::from_iter(habits.series.as_ref().map(|series| Block::plain(distances(language, series))));
    let first = habits.first();
    blocks.extend(first.map(|habit| Block::paragraph(Role::Tip, first_change(language, habit))));
    let others = habits.named.iter().filter(|&habit| Some(habit) != first && !habit.is_gone());
    blocks.extend(others.map(|habit| Block::paragraph(Role::Tip, sentence(language, habit))));
    blocks.extend(habits.named.iter().filter_map(|habit| gone(language, habit)).map(Block::plain));
    if habits.named.is_empty() && habits.could_tell() {
        blocks.push(Block::plain(say!(language, "habit-none")));
    }
    let progress = (training.demos.len() > 1).then(|| progress(language, training, habits));
    [Block::group(blocks)].into_iter().chain(progress.flatten().map(Block::from)).collect()
}

pub(super) fn first_change(language: Language, habit: &Habit) -> String {
    say!(language, "answer-change-habit", tip = sentence(language, habit))
}

/// What to do, what happens now, what that costs, and its trend.
pub fn sentence(language: Language, habit: &Habit) -> String {
    let (shown, judged, worth) =
        (habit.overall.shown, habit.overall.judged(), fixed(habit.overall.worth(), 1));
    let cost = match habit.kind.is_of_ramps() {
        true => say!(language, "habit-cost-ramps", shown, judged, worth),
        false => say!(language, "habit-cost-jumps", shown, judged, worth),
    };
    let trend = habit.trend.zip(habit.trend_ends()).map(|(trend, ends)| {
        let [first, last] = ends.map(|end| fixed(end.worth().max(0.0), 1));
        say!(language, "habit-trend", trend = trend.into_str(), first, last)
    });
    language.paragraph([advice(language, habit), cost].into_iter().chain(trend))
}

fn gone(language: Language, habit: &Habit) -> Option<String> {
    let amount = |worth: f64| match (fixed(worth.max(0.0), 1), habit.kind.is_of_ramps()) {
        (value, true) => say!(language, "amount-speed", value),
        (value, false) => say!(language, "amount-length", value),
    };
    let [first, last] = habit.trend_ends().filter(|_| habit.is_gone())?.map(|end| amount(end.worth()));
    Some(say!(
        language,
        "habit-gone",
        name = say!(language, "habit-name", habit = habit.kind.name()),
        first,
        last
    ))
}

/// The cure and the fault, in two sentences.
pub fn advice(language: Language, habit: &Habit) -> String {
    let side = habit.side.map_or("both", <&str>::from);
    let into = habit.side.unwrap_or(StrafeSide::Right);
    let [old, new] = &[into.other(), into].map(|side| keys::names(side.key()));
    let ms = |seconds: f64| fixed(1000.0 * seconds.abs(), 0);
    let (size, share) = (habit.size, percent(habit.size.max(0.0)));
    let cure = match habit.cure {
        Cure::KeysMeet(0.5) => say!(language, "cure-swap", side, old, new),
        Cure::KeysMeet(1.0) if habit.kind == HabitKind::KeyGap => {
            say!(language, "cure-hold-on", side, old, new)
        }
        Cure::KeysMeet(1.0) => say!(language, "cure-press-later", side, old, new),
        Cure::KeysMeet(_) | Cure::CloseUp { .. } if habit.kind == HabitKind::KeyGap => {
            say!(language, "cure-press-at-once", side, old, new)
        }
        Cure::CloseUp { .. } if habit.kind == HabitKind::MouseLag => {
            say!(language, "cure-turn-at-once", side, new)
        }
        Cure::KeysMeet(_) | Cure::CloseUp { .. } => say!(language, "cure-let-go", side, old, new),
        Cure::KeysLater(seconds) => {
            let when = if seconds > 0.0 { "later" } else { "sooner" };
            say!(language, "cure-shift-keys", side, old, new, when, ms = ms(seconds))
        }
        Cure::Turn(factor @ 1.0..) => say!(language, "cure-turn-faster", share = percent(factor - 1.0)),
        Cure::Turn(factor) => say!(language, "cure-turn-slower", share = percent(1.0 - factor)),
        Cure::Match { .. } if habit.side.is_some() => say!(language, "cure-match-sides", side),
        Cure::Match { .. } => say!(language, "cure-keep-pace"),
        Cure::ReleaseForward => say!(language, "cure-release-forward"),
        Cure::Prestrafe(speed) => say!(language, "cure-prestrafe", speed = fixed(speed, 0)),
        Cure::Duck => say!(language, "cure-duck"),
        Cure::HopAtOnce => say!(language, "cure-hop"),
        Cure::Flatter(0.0) => say!(language, "cure-board-along"),
        Cure::Flatter(share) => say!(language, "cure-board-flatter", angle = fixed(share * size, 0)),
    };
    let fault = match habit.kind {
        HabitKind::KeyGap => say!(language, "fault-key-gap", ms = ms(size)),
        HabitKind::KeyOverlap => say!(language, "fault-key-overlap", ms = ms(size)),
        HabitKind::MouseLag => say!(language, "fault-mouse-lag", ms = ms(size)),
        HabitKind::MouseLead => say!(language, "fault-mouse-lead", ms = ms(size)),
        HabitKind::SlowTurn => say!(language, "fault-slow-turn", share),
        HabitKind::FastTurn => say!(language, "fault-fast-turn"),
        HabitKind::WeakSide => say!(language, "fault-weak-side", key = new, share),
        HabitKind::FadingStrafes => say!(language, "fault-fading", share),
        HabitKind::ForwardKey => say!(language, "fault-forward-key", seconds = fixed(size, 2)),
        HabitKind::WeakPrestrafe => say!(language, "fault-prestrafe", speed = fixed(size, 0)),
        HabitKind::NoDuck => say!(language, "fault-no-duck"),
        HabitKind::EarlyDuck => say!(language, "fault-early-duck", seconds = fixed(size, 2)),
        HabitKind::LateBhop => say!(language, "fault-late-bhop", fog = fixed(size, 0)),
        HabitKind::HardEntry => say!(language, "fault-hard-entry", angle = fixed(size, 0)),
    };
    language.paragraph([cure, fault])
}

/// The mean, the spread and the best, and over several demos what became of the mean.
fn distances(language: Language, series: &Series) -> String {
    let Spread { count, mean, deviation, max, .. } = series.overall;
    let all = say!(
        language,
        "series-all",
        kind = words::jump_kind(language, series.kind),
        count,
        mean = fixed(mean, 1),
        spread = fixed(deviation, 1),
        best = fixed(max, 1),
    );
    let progress = series.progress().map(|([first, last], is_real)| {
        let (change, verdict) = (signed(last.mean - first.mean, 1), if is_real { "real" } else { "chance" });
        say!(
            language,
            "series-progress",
            first = fixed(first.mean, 1),
            last = fixed(last.mean, 1),
            change,
            verdict
        )
    });
    language.paragraph([all].into_iter().chain(progress))
}

/// A row for each demo, with its distances and what each habit cost in it.
fn progress(language: Language, training: &Training<'_>, habits: &Habits) -> Option<Table> {
    let spread = |demo: usize| habits.series.as_ref()?.by_demo[demo];
    let distance = |of: fn(Spread) -> f64| move |demo| Some(fixed(of(spread(demo)?), 1));
    let mut columns = demo_columns(language, training, 0..training.demos.len(), |demo| demo)
        .figures(say!(language, "column-jump-count"), |demo| Some(spread(demo)?.count.to_string()))
        .figures(say!(language, "column-mean"), distance(|spread| spread.mean))
        .figures(say!(language, "column-spread"), |demo| deviation(spread(demo)?))
        .figures(say!(language, "column-longest"), distance(|spread| spread.max));
    for habit in &habits.named {
        let name = say!(language, "habit-name", habit = habit.kind.name());
        let unit = if habit.kind.is_of_ramps() {
            say!(language, "unit-speed")
        } else {
            say!(language, "unit-length")
        };
        columns = columns.figures(say!(language, "column-with-unit", name, unit), |demo| {
            Some(fixed(habit.by_demo[demo]?.worth().max(0.0), 1))
        });
    }
    (habits.series.is_some() || !habits.named.is_empty())
        .then(|| columns.titled(say!(language, "series-title")))
}

/// One value has no spread.
pub(super) fn deviation(spread: Spread) -> Option<String> {
    (spread.count > 1).then(|| format!("±{}", fixed(spread.deviation, 1)))
}

/// A table whose rows start with the number and the file of a demo.
pub(super) fn demo_columns<T: Copy>(
    language: Language,
    training: &Training<'_>,
    rows: impl IntoIterator<Item = T>,
    demo: fn(T) -> usize,
) -> Columns<T> {
    let file = |row| shortened(&training.demos[demo(row)].file_name(), MAX_NAME_WIDTH);
    Columns::of(language, rows)
        .figures(say!(language, "column-demo-number"), |row| (demo(row) + 1).to_string())
        .words(say!(language, "column-demo-file"), file)
}
