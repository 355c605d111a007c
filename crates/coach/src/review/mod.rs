//! Where one run's time and speed went.

mod speed;
mod study;

use std::cmp::Ordering;
use std::ops::Range;

use kzdem_analysis::{Analysis, Part, Run};

use crate::budget::Effort;
use crate::fastest::{FastestLine, LineTime};
use crate::route::{Clock, Retry, Route};
use crate::{NotComparable, Obstacle, Place, SearchCount};
pub use study::Shortfall;
use study::{Choice, Study};

/// What went wrong.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum SetbackKind {
    /// A try fell, and the player came back to try again.
    Retry,
    /// The player went back to try again, without a fall.
    Backtrack,
    /// The player stood still.
    Stop,
    /// The player slowed down on the ground.
    Slowdown,
    /// The player slowed down on the ground, and left another way. The route may ask for that.
    Turn,
    /// The player hit a wall.
    Bump,
    /// A bhop was above the game's limit, and was cut.
    BhopCap,
    /// A bhop came late, and friction took speed.
    Fog,
    /// The first touch of a ramp took speed.
    RampEntry,
    /// A ramp stopped the player dead, which is bad luck. Its time is that of the standstill or retry that followed.
    #[strum(serialize = "rampbug")]
    RampBug,
    /// The `human` line leaves a ride faster.
    Ride,
    /// The `human` line of a jump goes farther, for any reason: the strafes, the duck or the ramp.
    Strafes,
}

/// What a setback is measured in. One is never turned into another, since a faster jump onto the same
/// block lasts just as long.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Currency {
    /// Seconds of the timer.
    #[strum(serialize = "seconds")]
    Time,
    /// Units per second.
    Speed,
    /// Units.
    Distance,
}

/// One place at which a run lost something.
#[derive(Debug, Clone, PartialEq)]
pub struct Setback {
    /// What happened.
    pub kind: SetbackKind,
    /// Where. For a retry it is the take-off that failed.
    pub place: Place,
    /// The [`Frame::index`](kzdem_analysis::Frame::index) of each of its frames.
    pub indices: Range<usize>,
    /// What `cost` is measured in.
    pub currency: Currency,
    /// How much was lost.
    pub cost: f64,
    /// What the player was left with, of speed or of distance. Adding `cost` gives what there was, or could have been.
    pub left: Option<f64>,
    /// How often a retry started again, or the FOG of a late bhop.
    pub count: Option<usize>,
    /// How many of a retry's tries were made, and started again all the same, as in practice.
    pub made_tries: usize,
    /// The largest part of a jump's `cost` that one replayed change wins back, in units.
    pub largest_part: Option<(Shortfall, f64)>,
}

impl Setback {
    fn new(kind: SetbackKind, place: Place, indices: Range<usize>, currency: Currency, cost: f64) -> Self {
        Self {
            kind,
            place,
            indices,
            currency,
            cost,
            left: None,
            count: None,
            made_tries: 0,
            largest_part: None,
        }
    }

    /// A stop is the engine's doing if a ramp bug began it, and a retry if one ended each of its tries.
    fn or_bad_luck(self, analysis: &Analysis) -> Self {
        let frames = analysis.frames_in(self.indices.start.saturating_sub(1)..self.indices.end);
        let ramp_bugs = frames.filter(|frame| frame.is_ramp_bug()).count();
        let is_bad_luck = ramp_bugs >= self.count.unwrap_or(1) && self.made_tries == 0;
        if is_bad_luck { Self { kind: SetbackKind::RampBug, ..self } } else { self }
    }

    fn costliest_first(&self, other: &Self) -> Ordering {
        self.currency.cmp(&other.currency).then(other.cost.total_cmp(&self.cost))
    }
}

/// All the setbacks of one kind and currency.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Total {
    /// Their kind.
    pub kind: SetbackKind,
    /// What `cost` is measured in.
    pub currency: Currency,
    /// How many there are.
    pub places: usize,
    /// Their costs added up.
    pub cost: f64,
}

/// One run, with nothing but the physics to compare it with.
///
/// [`Review::of`] is quick, and leaves out what needs a search for a best line. [`Review::searched`] adds that.
#[derive(Debug, Clone)]
pub struct Review {
    /// The run.
    pub run: Run,
    /// Time first, then speed, then distance, and the costliest first in each. Failed tries count only as retries.
    pub setbacks: Vec<Setback>,
    /// The jumps and rides within the budget whose best line is yet to be searched for.
    studies: Vec<Study>,
    /// Those beyond the budget.
    over_budget: Vec<Study>,
    /// The jumps and rides that were compared with their best line.
    pub studied: Vec<Part>,
    /// The jumps that curve, as round a corner. Their distance is no measure of their strafes.
    pub curved: Vec<Part>,
    /// Those that have no best line.
    pub not_comparable: Vec<(Part, NotComparable)>,
    /// The time of its `engine` line. Absent without the map, and until it is searched.
    pub engine: Option<LineTime>,
    clock: Clock,
}

impl Review {
    /// Reviews `run`, which is one of those in `analysis` or a stretch of its frames.
    pub fn of(analysis: &Analysis, run: &Run) -> Self {
        let route = Route::of(analysis, run.indices.clone(), Some(run));
        let timed = |kind, index, indices: &Range<usize>, seconds| {
            Setback::new(kind, route.place(analysis, index), indices.clone(), Currency::Time, seconds)
        };
        let obstacles = if route.retries.is_empty() {
            Vec::new()
        } else {
            Obstacle::find(&[(analysis, run.indices.clone())])
        };
        let made = last_made_takeoffs(analysis, &obstacles);
        let retries = route.retries.iter().map(|retry| Setback {
            count: Some(retry.count),
            made_tries: made_tries(&made, retry),
            ..timed(
                if retry.has_fallen { SetbackKind::Retry } else { SetbackKind::Backtrack },
                retry.leap_index,
                &retry.indices,
                retry.seconds,
            )
        });
        let stops = route.stops.iter().map(|stop| {
            let kind = if stop.has_stood { SetbackKind::Stop } else { SetbackKind::Slowdown };
            timed(kind, stop.indices.start, &stop.indices, stop.seconds)
        });
        let mut setbacks: Vec<Setback> = (retries.chain(stops).map(|setback| setback.or_bad_luck(analysis)))
            .chain(speed::find(analysis, run, &route))
            .collect();
        setbacks.sort_by(Setback::costliest_first);
        let Choice { studies, over_budget, curved } = study::choose(analysis, run, &route);
        Self {
            run: run.clone(),
            setbacks,
            studies,
            curved,
            studied: Vec::new(),
            not_comparable: Vec::new(),
            over_budget,
            engine: None,
            clock: route.clock,
        }
    }

    /// With what its jumps and rides lost against their best lines: as many as the budget pays for or, with
    /// `is_all`, every one. And with the time of its `engine` line. That may take some seconds.
    #[must_use]
    pub fn searched(mut self, analysis: &Analysis, is_all: bool, count: &SearchCount) -> Self {
        self.engine = FastestLine::of(analysis, &self.run, Effort::of(is_all), count).map(|line| line.time);
        let mut studies = std::mem::take(&mut self.studies);
        if is_all {
            studies.append(&mut self.over_budget);
        }
        for (study, setback) in
            studies.iter().zip(count.search_each(&studies, |study| study.setback(analysis)))
        {
            match setback {
                Ok(setback) => {
                    self.studied.push(study.part);
                    self.setbacks.extend((setback.cost >= study::MIN_GAIN).then_some(setback));
                }
                Err(reason) => self.not_comparable.push((study.part, reason)),
            }
        }
        self.setbacks.sort_by(Setback::costliest_first);
        self
    }

    /// The jumps and rides whose best line was not searched for.
    pub fn unsearched(&self) -> impl Iterator<Item = Part> {
        self.studies.iter().chain(&self.over_budget).map(|study| study.part)
    }

    /// The seconds that retries, stops and needless slowing cost.
    pub fn lost_s(&self) -> f64 {
        let timed = self.setbacks.iter().filter(|setback| setback.currency == Currency::Time);
        timed.fold(0.0, |sum, setback| sum + setback.cost)
    }

    /// The time of the same route without those.
    pub fn allowed_s(&self) -> f64 {
        (self.run.time_s - self.lost_s()).max(0.0)
    }

    /// What the timer showed at this time of the demo.
    pub fn timer_s(&self, time_s: f64) -> f64 {
        self.clock.timer_s(time_s)
    }

    /// What each kind of setback cost, in the order of [`setbacks`](Self::setbacks).
    pub fn totals(&self) -> Vec<Total> {
        let mut totals: Vec<Total> = Vec::new();
        for &Setback { kind, currency, cost, .. } in &self.setbacks {
            match totals.iter_mut().find(|total| total.kind == kind && total.currency == currency) {
                Some(total) => *total = Total { places: total.places + 1, cost: total.cost + cost, ..*total },
                None => totals.push(Total { kind, currency, places: 1, cost }),
            }
        }
        totals.sort_by(|a, b| a.currency.cmp(&b.currency).then(b.cost.total_cmp(&a.cost)));
        totals
    }
}

/// The index of each take-off that made its ledge and was followed by no jump but the next try there, in order.
/// A made jump that leads on to another was only on the way to a fall.
fn last_made_takeoffs(analysis: &Analysis, obstacles: &[Obstacle]) -> Vec<usize> {
    let to_ledges = obstacles.iter().filter(|obstacle| obstacle.goal_z.is_some());
    let mut takeoffs: Vec<usize> = (to_ledges.flat_map(|obstacle| obstacle.tries.windows(2)))
        .filter_map(|pair| {
            let (id, next) = pair[0].jump.zip(pair[1].jump).filter(|_| pair[0].made == Some(true))?;
            Some(analysis.jumps().get(id - 1).filter(|_| next == id + 1)?.indices.start)
        })
        .collect();
    takeoffs.sort_unstable();
    takeoffs
}

fn made_tries(takeoffs: &[usize], retry: &Retry) -> usize {
    let before = |index: usize| takeoffs.partition_point(|&takeoff| takeoff < index);
    (before(retry.indices.end) - before(retry.indices.start)).min(retry.count)
}
