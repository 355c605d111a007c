//! Where one run's time and speed went.

mod chances;
mod contrast;
mod ladder;
mod places;
mod setback;
mod speed;
mod study;
mod track;

use std::ops::Range;

use kzdem_analysis::{Analysis, Part, Run};

use crate::budget::Effort;
use crate::fastest::{FastestLine, LineTime, Saving, Scouting, Share, Skill};
use crate::route::{Retry, Route};
use crate::{NotComparable, Obstacle, SearchCount};
pub use setback::{Contrast, Currency, Fault, LadderHold, Setback, SetbackKind, Shortfall};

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
/// [`Review::of`] is quick, and leaves out what needs a search. [`Review::searched`] adds all of that, and the methods
/// that it calls each add a part.
#[derive(Debug, Clone)]
pub struct Review {
    /// The run.
    pub run: Run,
    /// Time first, then speed, then distance, and the costliest first in each. Those in time share no frame.
    pub setbacks: Vec<Setback>,
    /// What the lines of its places keep within. Absent until they are searched.
    pub skill: Option<Skill>,
    /// Its `engine` line. Absent without the map, and until it is searched.
    pub engine: Option<FastestLine>,
    /// The jumps and rides that were compared with their best line.
    pub studied: Vec<Part>,
    /// Those beyond the budget.
    pub unsearched: Vec<Part>,
    /// The jumps that curve, as round a corner. Their distance is no measure of their strafes.
    pub curved: Vec<Part>,
    /// Those that have no best line.
    pub not_comparable: Vec<(Part, NotComparable)>,
    route: Route,
}

impl Review {
    /// Reviews `run`, which is one of those in `analysis` or a stretch of its frames.
    pub fn of(analysis: &Analysis, run: &Run) -> Self {
        let route = Route::of(analysis, run.indices.clone(), Some(run));
        let timed = |kind: Fault, index, indices: &Range<usize>, seconds| {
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
                if retry.has_fallen { Fault::Retry } else { Fault::Backtrack },
                retry.leap_index,
                &retry.indices,
                retry.seconds,
            )
        });
        let stops = route.stops.iter().map(|stop| {
            let kind = if stop.has_stood { Fault::Stop } else { Fault::Slowdown };
            timed(kind, stop.indices.start, &stop.indices, stop.seconds)
        });
        let mut setbacks: Vec<Setback> = (retries.chain(stops).map(|setback| setback.or_bad_luck(analysis)))
            .chain(speed::find(analysis, run, &route))
            .collect();
        setbacks.sort_by(Setback::costliest_first);
        Self {
            run: run.clone(),
            setbacks,
            skill: None,
            engine: None,
            studied: Vec::new(),
            unsearched: Vec::new(),
            curved: Vec::new(),
            not_comparable: Vec::new(),
            route,
        }
    }

    /// With its places, its `engine` line and its missed jumps. That may take some seconds. `is_all` searches longer,
    /// and compares every jump and ride with its best line.
    #[must_use]
    pub fn searched(self, analysis: &Analysis, is_all: bool, count: &SearchCount) -> Self {
        let effort = Effort::of(is_all);
        self.with_places(analysis, effort, count)
            .with_engine(analysis, effort, count)
            .with_studies(analysis, is_all, count)
    }

    /// With the places in which a line wins time.
    #[must_use]
    pub fn with_places(self, analysis: &Analysis, effort: Effort, count: &SearchCount) -> Self {
        self.with_scouted_places(analysis, effort, Scouting::default(), count)
    }

    /// Makes one `share` of the search for its places.
    pub fn scout(&self, analysis: &Analysis, effort: Effort, share: Share, count: &SearchCount) -> Scouting {
        places::scout(self.setbacks.clone(), analysis, &self.run, (effort, share), count).unwrap_or_default()
    }

    /// With the same places, whichever shares were `scouted`. It makes the rest of the search itself.
    #[must_use]
    pub fn with_scouted_places(
        mut self,
        analysis: &Analysis,
        effort: Effort,
        scouted: Scouting,
        count: &SearchCount,
    ) -> Self {
        self.skill =
            places::add(&mut self.setbacks, analysis, (&self.run, &self.route), (effort, scouted), count);
        self.setbacks.sort_by(Setback::costliest_first);
        self
    }

    /// With its `engine` line, if the map is there. Perfect input can do what a hand can, so the line takes those of the
    /// places that are known by now wherever its own search does worse.
    #[must_use]
    pub fn with_engine(self, analysis: &Analysis, effort: Effort, count: &SearchCount) -> Self {
        let savings: Vec<Saving<'_>> = (self.places().iter())
            .map(|place| Saving {
                indices: place.indices.clone(),
                seconds: place.cost,
                line: place.line.as_ref(),
            })
            .collect();
        Self { engine: FastestLine::with_savings(analysis, &self.run, &savings, effort, count), ..self }
    }

    /// With how far its missed jumps could have gone or, with `is_all`, every jump and ride.
    #[must_use]
    pub fn with_studies(mut self, analysis: &Analysis, is_all: bool, count: &SearchCount) -> Self {
        let study::Choice { studies, over_budget, curved } =
            study::choose(analysis, &self.run, &self.route, is_all);
        self.unsearched = over_budget.iter().map(|study| study.part).collect();
        self.curved = curved;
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

    /// The setbacks that cost time, the costliest first.
    pub fn places(&self) -> &[Setback] {
        &self.setbacks[..self.setbacks.partition_point(|setback| setback.currency == Currency::Time)]
    }

    /// The costliest place that the player can do something about.
    pub fn costliest(&self) -> Option<&Setback> {
        self.places().iter().find(|place| place.fault() != Some(Fault::RampBug))
    }

    /// The seconds that its places add up to.
    pub fn lost_s(&self) -> f64 {
        self.places().iter().fold(0.0, |sum, place| sum + place.cost)
    }

    /// The time within reach: the run's, less its places.
    pub fn allowed_s(&self) -> f64 {
        (self.run.time_s - self.lost_s()).max(0.0)
    }

    /// The time with perfect input, which is that of its [`engine`](Self::engine) line.
    pub fn engine_time(&self) -> Option<LineTime> {
        Some(self.engine.as_ref()?.time)
    }

    /// What the timer showed at this time of the demo.
    pub fn timer_s(&self, time_s: f64) -> f64 {
        self.route.clock.timer_s(time_s)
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
