//! What a player does wrong every time, over all the jumps, hops and slides of some demos.
//!
//! Each jump is a `flight`, and each boarding of a ramp an `entry`. `signs` measures whether one shows a habit, `cures`
//! replays it with only that habit mended, and `verdict` keeps what recurs and costs more than chance would.

mod change;
mod cures;
mod entry;
mod flight;
mod habit;
mod restrafe;
mod signs;
mod verdict;

use std::collections::{BTreeMap, HashSet};

use kzdem_analysis::{Jump, JumpKind, Selection};
use kzdem_physics::Buttons;
use strum::VariantArray;

pub use change::{AverageChange, BestChange, ChangeStep, Changes};
use entry::Entry;
use flight::Flight;
pub use habit::{Cure, Habit, HabitKind, HabitTrend, Showing, StrafeSide};
use verdict::MIN_SHOWN;

use crate::practice::starts_at_full_speed;
use crate::{Allowance, Spread, Training};

const MAX_HABITS: usize = 3;

/// The habits of some demos, with what they are told beside.
#[derive(Debug, Clone, PartialEq)]
pub struct Habits {
    /// At most three, the costliest first.
    pub named: Vec<Habit>,
    /// How many jumps and ramps were looked at.
    pub judged: usize,
    /// Absent with too few of them.
    pub changes: Option<Changes>,
    /// The commonest type of jump that was meant to be long.
    pub series: Option<Series>,
}

/// The distances of one type of jump, wherever they were made and however short.
#[derive(Debug, Clone, PartialEq)]
pub struct Series {
    pub kind: JumpKind,
    pub overall: Spread,
    /// In the order in which they were jumped.
    pub distances: Vec<f64>,
    /// Absent for a demo that has none.
    pub by_demo: Vec<Option<Spread>>,
}

impl Habits {
    /// Replays the jumps and ramps of `training`, or of its one chosen obstacle. That takes a fraction of a second.
    pub fn of(training: &Training<'_>) -> Self {
        let (mut flights, mut entries, mut long_jumps) = (Vec::new(), Vec::new(), Vec::new());
        for (demo, selection) in training.demos.iter().enumerate() {
            let obstacles =
                training.obstacles.iter().filter(|obstacle| obstacle.notable || training.is_narrowed);
            let tries = obstacles.flat_map(|obstacle| &obstacle.tries).filter(|one| one.demo == demo);
            let tried: HashSet<usize> = tries.clone().filter_map(|one| one.jump).collect();
            let ridden: HashSet<usize> = tries.filter_map(|one| one.contact).collect();

            let jumps = selection.jumps().filter(|jump| !training.is_narrowed || tried.contains(&jump.id));
            let jumps: Vec<(&Jump, bool)> = (jumps.filter(|jump| jump.invalid.is_none()))
                .map(|jump| (jump, is_for_distance(selection, jump, tried.contains(&jump.id))))
                .collect();
            long_jumps.extend(jumps.iter().filter(|(_, is_long)| *is_long).map(|&(jump, _)| (demo, jump)));
            let flight = |&(jump, is_long)| Flight::of(demo, selection.analysis, jump, is_long);
            flights.extend(sample(&jumps).filter_map(flight));

            let slides = selection.contacts().filter(|contact| contact.is_slide());
            let slides =
                Vec::from_iter(slides.filter(|slide| !training.is_narrowed || ridden.contains(&slide.id)));
            entries.extend(sample(&slides).filter_map(|slide| Entry::of(demo, selection.analysis, slide)));
        }

        let demos = training.demos.len();
        let named = name(&flights, &entries, demos);
        Self {
            named,
            judged: flights.len().max(entries.len()),
            changes: Changes::of(&flights),
            series: Series::of(&long_jumps, demos),
        }
    }

    /// The one thing to change: the costliest habit that the last demo still has.
    pub fn first(&self) -> Option<&Habit> {
        self.named.iter().find(|habit| !habit.is_gone())
    }

    /// Whether there was enough to look at for a habit to show.
    pub fn could_tell(&self) -> bool {
        self.judged >= MIN_SHOWN
    }
}

/// The costliest habits, of which those that are gone take only the places left.
///
/// One habit often shows as others too: after a gap in the keys the view is too far round, as
/// in a fast turn. So a habit is named only if it still stands out with the costlier ones mended.
fn name(flights: &[Flight<'_>], entries: &[Entry<'_>], demos: usize) -> Vec<Habit> {
    let find = |&kind: &HabitKind| {
        verdict::habit(flights, demos, kind).or_else(|| verdict::habit(entries, demos, kind))
    };
    let mut found: Vec<Habit> = HabitKind::VARIANTS.iter().filter_map(find).collect();
    let costlier = |a: &Habit, b: &Habit| b.overall.worth().total_cmp(&a.overall.worth());
    found.sort_by(|a, b| a.is_gone().cmp(&b.is_gone()).then(costlier(a, b)));

    let (mut named, mut mended) = (Vec::new(), None::<Vec<Flight<'_>>>);
    for habit in found {
        let is_its_own = |flights: &Vec<Flight<'_>>| verdict::habit(flights, demos, habit.kind).is_some();
        if named.len() == MAX_HABITS || !(habit.kind.is_of_ramps() || mended.as_ref().is_none_or(is_its_own))
        {
            continue;
        }
        let so_far = mended.as_deref().unwrap_or(flights);
        mended = Some(
            so_far.iter().map(|flight| flight.without(&habit).unwrap_or_else(|| flight.clone())).collect(),
        );
        named.push(habit);
    }
    named.sort_by(costlier);
    named
}

/// As many of `items` as the budget pays for, spread evenly.
fn sample<T>(items: &[T]) -> impl Iterator<Item = &T> {
    let count = items.len().min(Allowance::HABITS.searches);
    (0..count).map(move |at| &items[at * items.len() / count])
}

/// Whether `jump` was meant to be as long as it could be. It leads into no hop, and is a try at an obstacle or, outside
/// a timed run, a strafed jump from a full run-up.
fn is_for_distance(selection: &Selection<'_>, jump: &Jump, is_tried: bool) -> bool {
    let analysis = selection.analysis;
    let is_earnest = || {
        let frames = analysis.frames_in(jump.indices.clone());
        let keys = frames.filter_map(|frame| frame.keys()).fold(Buttons::empty(), Buttons::union);
        (jump.fog.is_none() || !jump.duck_speeds.is_empty())
            && !analysis.runs().iter().any(|run| run.indices.contains(&jump.indices.start))
            && keys.contains(Buttons::LEFT | Buttons::RIGHT)
            && starts_at_full_speed(analysis, jump)
    };
    let leads_on =
        analysis.jump(jump.id + 1).is_some_and(|next| next.fog.is_some() && next.duck_speeds.is_empty());
    !leads_on && (is_tried || is_earnest())
}

impl Series {
    /// A jump onto a higher floor is cut short, and a slide's distance is that of its ramp.
    fn of(jumps: &[(usize, &Jump)], demos: usize) -> Option<Self> {
        let mut by_kind: BTreeMap<JumpKind, Vec<(usize, f64)>> = BTreeMap::new();
        for &(demo, jump) in jumps {
            if jump.kind != JumpKind::SlideLong && jump.height_change.is_none_or(|change| change < 1.0) {
                by_kind.entry(jump.kind).or_default().push((demo, jump.distance.value));
            }
        }
        let (kind, distances) = by_kind.into_iter().rev().max_by_key(|(_, distances)| distances.len())?;
        let in_demo = |demo: usize| Spread::of(distances.iter().filter(|one| one.0 == demo).map(|one| one.1));
        let overall = Spread::of(distances.iter().map(|one| one.1)).filter(|all| all.count >= MIN_SHOWN)?;
        let by_demo = (0..demos).map(in_demo).collect();
        Some(Self { kind, overall, by_demo, distances: distances.into_iter().map(|one| one.1).collect() })
    }

    /// The first and the last demo that has any, and whether their means differ by more than chance.
    pub fn progress(&self) -> Option<([Spread; 2], bool)> {
        let mut spreads = self.by_demo.iter().flatten();
        let [first, last] = [*spreads.next()?, *spreads.next_back()?];
        Some(([first, last], first.differs_from(&last)))
    }
}
