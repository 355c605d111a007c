//! Decides whether something is a habit or chance, and prices it.

use kzdem_analysis::Part;

use super::entry::Entry;
use super::flight::Flight;
use super::habit::{Cure, Habit, HabitKind, HabitTrend, Showing, StrafeSide};
use super::signs::Sign;
use crate::order::Order;
use crate::spread::{Spread, mean};

/// A habit shows in at least this many jumps or ramps, and in this share of those that could show it.
pub(super) const MIN_SHOWN: usize = 4;
const MIN_SHARE: f64 = 0.3;
/// One that costs less, in units or u/s, is not worth a player's attention.
const MIN_WORTH: f64 = 1.0;

/// A flight or an entry.
pub(super) trait Case {
    /// Its demo, and what it is there.
    fn place(&self) -> (usize, Part);
    /// Absent if it could not have shown the habit.
    fn sign(&self, kind: HabitKind, side: Option<StrafeSide>) -> Option<Sign>;
    fn cures(&self, kind: HabitKind) -> Vec<Cure>;
    /// What `cure` gains. Absent if it cannot be played.
    fn gain(&self, kind: HabitKind, side: Option<StrafeSide>, cure: Cure) -> Option<f64>;
}

impl Case for Flight<'_> {
    fn place(&self) -> (usize, Part) {
        (self.demo, Part::Jump(self.jump.id))
    }

    fn sign(&self, kind: HabitKind, side: Option<StrafeSide>) -> Option<Sign> {
        self.sign(kind, side)
    }

    fn cures(&self, kind: HabitKind) -> Vec<Cure> {
        self.cures(kind)
    }

    fn gain(&self, kind: HabitKind, side: Option<StrafeSide>, cure: Cure) -> Option<f64> {
        Some(self.cured(kind, side, cure)?.distance - self.distance)
    }
}

impl Case for Entry<'_> {
    fn place(&self) -> (usize, Part) {
        (self.demo, Part::Contact(self.contact.id))
    }

    fn sign(&self, kind: HabitKind, _: Option<StrafeSide>) -> Option<Sign> {
        kind.is_of_ramps().then(|| self.sign())
    }

    fn cures(&self, _: HabitKind) -> Vec<Cure> {
        vec![Cure::Flatter(0.5), Cure::Flatter(0.0)]
    }

    fn gain(&self, _: HabitKind, _: Option<StrafeSide>, cure: Cure) -> Option<f64> {
        if let Cure::Flatter(share) = cure { self.flatter(share) } else { None }
    }
}

/// The cases that could have shown a habit, each with its sign.
fn signs<C: Case>(cases: &[C], kind: HabitKind, side: Option<StrafeSide>) -> Vec<(&C, Sign)> {
    cases.iter().filter_map(|case| Some((case, case.sign(kind, side)?))).collect()
}

fn count(cases: &[impl Case], kind: HabitKind, side: Option<StrafeSide>) -> usize {
    signs(cases, kind, side).iter().filter(|(_, sign)| sign.shows).count()
}

fn recurs(shown: usize, judged: usize) -> bool {
    shown >= MIN_SHOWN && shown as f64 >= MIN_SHARE * judged as f64
}

/// Whether one count is above the other by more than the tossing of a coin would give: two standard deviations.
fn outnumbers(one: usize, other: usize) -> bool {
    one > other && (one - other).pow(2) >= 4 * (one + other)
}

/// The side that has `kind` far more often than the other, if one has.
fn side_of(cases: &[impl Case], kind: HabitKind) -> Option<StrafeSide> {
    use HabitKind::{KeyGap, KeyOverlap, MouseLag, MouseLead, WeakSide};
    let has_it = |&side: &StrafeSide| {
        let [own, other] = [side, side.other()].map(|side| count(cases, kind, Some(side)));
        own >= 2 * other && outnumbers(own, other)
    };
    let has_sides = [KeyGap, KeyOverlap, MouseLag, MouseLead, WeakSide].contains(&kind);
    StrafeSide::BOTH.into_iter().filter(|_| has_sides).find(has_it)
}

impl Showing {
    fn stands_out(&self) -> bool {
        recurs(self.shown, self.judged()) && self.worth() >= MIN_WORTH && self.gains.is_positive()
    }
}

/// `kind` in the `cases` of so many demos, if it stands out in all of them together, in the first or in the last.
///
/// One cure is played in every case, also where the habit does not show. So a mouse that is early as often as it is
/// late gains nothing from later keys, and is not accused.
pub(super) fn habit(cases: &[impl Case], demos: usize, kind: HabitKind) -> Option<Habit> {
    let side = side_of(cases, kind);
    let signs = signs(cases, kind, side);
    let ends = [signs.first()?, signs.last()?].map(|(case, _)| Some(case.place().0));
    let places_in = |demo: Option<usize>| -> Vec<usize> {
        (0..signs.len()).filter(|&at| demo.is_none_or(|demo| signs[at].0.place().0 == demo)).collect()
    };
    let shown = |places: &[usize]| places.iter().filter(|&&at| signs[at].1.shows).count();
    let groups = [None, ends[1], ends[0]].map(places_in);
    let recurring = groups.iter().find(|places| recurs(shown(places), places.len()))?;

    let play = |cure: Cure, at: usize| signs[at].0.gain(kind, side, cure).unwrap_or(0.0);
    let total = |cure: Cure| (cure, recurring.iter().map(|&at| play(cure, at)).sum::<f64>());
    let cures = signs[recurring[0]].0.cures(kind);
    let (cure, _) = cures.into_iter().map(total).min_by(|a, b| b.1.total_cmp(&a.1))?;
    // Advice is not followed in a demo that has outgrown it, or has not begun to need it.
    let is_needed: Vec<bool> = (0..demos).map(|demo| shown(&places_in(Some(demo))) > 0).collect();
    let gain = |at: usize| if is_needed[signs[at].0.place().0] { play(cure, at) } else { 0.0 };
    let gains: Vec<f64> = (0..signs.len()).map(gain).collect();
    let showing = |places: &[usize]| {
        Some(Showing { shown: shown(places), gains: Spread::of(places.iter().map(|&at| gains[at]))? })
    };
    let overall = showing(&groups[0])?;
    if overall.worth() <= 0.0
        || !groups.iter().filter_map(|places| showing(places)).any(|one| one.stands_out())
    {
        return None;
    }

    let mut showing_it: Vec<usize> = (0..signs.len()).filter(|&at| signs[at].1.shows).collect();
    showing_it.lowest_first(|&at| gains[at]);
    let by_demo: Vec<Option<Showing>> = (0..demos).map(|demo| showing(&places_in(Some(demo)))).collect();
    Some(Habit {
        kind,
        side,
        size: mean(showing_it.iter().map(|&at| signs[at].1.size))?,
        cure,
        overall,
        trend: trend(&by_demo),
        by_demo,
        example: signs[showing_it[showing_it.len() / 2]].0.place(),
    })
}

/// The first and the last demo that could have shown a habit often enough to tell.
fn ends(by_demo: &[Option<Showing>]) -> Option<[Showing; 2]> {
    let mut telling = by_demo.iter().flatten().filter(|showing| showing.judged() >= MIN_SHOWN);
    Some([*telling.next()?, *telling.next_back()?])
}

fn trend(by_demo: &[Option<Showing>]) -> Option<HabitTrend> {
    let [first, last] = ends(by_demo)?;
    let change = last.worth() - first.worth();
    Some(match change {
        _ if change.abs() < MIN_WORTH / 2.0 || !first.gains.differs_from(&last.gains) => HabitTrend::Steady,
        0.0.. => HabitTrend::Rising,
        _ if last.share() < MIN_SHARE || last.worth() < MIN_WORTH => HabitTrend::Gone,
        _ => HabitTrend::Falling,
    })
}

impl Habit {
    pub fn is_gone(&self) -> bool {
        self.trend == Some(HabitTrend::Gone)
    }

    /// The two demos that its [`trend`](Self::trend) compares.
    pub fn trend_ends(&self) -> Option<[Showing; 2]> {
        ends(&self.by_demo)
    }
}
