//! One run against another: where the time was lost, and why.

mod align;
mod causes;

use std::collections::BTreeMap;
use std::ops::Range;

use glam::DVec3;
use thiserror::Error;

use kzdem_analysis::{Analysis, Contact, ContactKind, Run, Selection};

use crate::order::Order;
use crate::route::{Clock, Route};
use crate::{Comparison, Objective, Place, SearchCount};
use align::{Point, align, points};
pub use causes::{Delay, DelayCause};
use causes::{Delays, Judge, MIN_DELAY_S};

/// A section lasts about this long in the faster run, unless that would make too few or too many.
const SECTION_S: f64 = 2.0;
const SECTIONS: (usize, usize) = (4, 40);

/// Why two demos cannot be compared.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("{self:?}")]
pub enum RaceError {
    /// They are of different maps.
    DifferentMaps(String, String),
    /// No place is passed by both.
    NothingShared,
}

/// A place that both runs passed.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Split {
    /// Where.
    pub origin: DVec3,
    /// The [`Frame::index`](kzdem_analysis::Frame::index) there, in this run and in the other.
    pub indices: [usize; 2],
    /// The frame there, in each.
    pub frames: [i32; 2],
    /// The time since the first split, in each.
    pub times_s: [f64; 2],
}

impl Split {
    /// How far this run is behind the other.
    pub fn behind_s(&self) -> f64 {
        self.times_s[0] - self.times_s[1]
    }
}

/// The stretch between two splits.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Section {
    /// Where it begins.
    pub from: Split,
    /// Where it ends.
    pub to: Split,
    /// Where it begins, in this run.
    pub start: Place,
    delays: Delays,
}

impl Section {
    /// The time that this run lost in it; negative for a gain.
    pub fn lost_s(&self) -> f64 {
        self.to.behind_s() - self.from.behind_s()
    }

    /// Why, the costliest cause first. They add up to [`lost_s`](Self::lost_s), apart from rounding.
    pub fn causes(&self) -> Vec<Delay> {
        let mut delays: Vec<Delay> = self.delays.into_iter().flatten().collect();
        delays.highest_first(|delay| delay.seconds);
        delays
    }
}

/// One run against another.
#[derive(Debug, Clone, PartialEq)]
pub struct Race {
    /// Both runs are timed, so the splits reach from start to finish. Otherwise they cover the
    /// stretch that the two share.
    pub is_timed: bool,
    /// In order; at least two.
    pub splits: Vec<Split>,
    /// They cover the splits without a gap.
    pub sections: Vec<Section>,
    /// Each pair of contacts with one surface, in this demo and in the other.
    pub shared_contacts: Vec<[SharedContact; 2]>,
    /// Each run's clock, and what it shows at the first split.
    clocks: [(Clock, f64); 2],
}

/// One side of a pair of contacts with one surface.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SharedContact {
    pub id: usize,
    /// Against its optimum, from 0 to 1. Absent if it has none, or that was not searched for.
    pub efficiency: Option<f64>,
}

impl Race {
    /// The first demo's best run against the second's, with the efficiency of the contacts that they share.
    ///
    /// # Errors
    /// If they are of different maps, or of different parts of one.
    pub fn of(
        demos: [&Selection<'_>; 2],
        objective: Objective,
        count: &SearchCount,
    ) -> Result<Self, RaceError> {
        let mut race = Self::unsearched(demos)?;
        let searched = |side: usize, SharedContact { id, .. }| {
            let analysis = demos[side].analysis;
            let efficiency =
                |contact| Comparison::of(analysis, contact, objective).ok()?.whole_efficiency(contact);
            SharedContact { id, efficiency: analysis.contact(id).and_then(efficiency) }
        };
        race.shared_contacts =
            count.search_each(&race.shared_contacts, |pair| [0, 1].map(|side| searched(side, pair[side])));
        Ok(race)
    }

    /// The same without the efficiencies, which is quick.
    ///
    /// # Errors
    /// If they are of different maps, or of different parts of one.
    pub fn unsearched([own, other]: [&Selection<'_>; 2]) -> Result<Self, RaceError> {
        // A stretch chosen by hand is no match for the other's whole run, and is found in it by place.
        let runs = [own.best_run(), other.best_run().filter(|_| own.stretch.is_none())];
        Self::aligned([own.analysis, other.analysis], runs)
    }

    /// With no search: the first demo against the second, each over its run or, without one, its first level.
    ///
    /// # Errors
    /// If they are of different maps, or of different parts of one.
    pub fn aligned(demos: [&Analysis; 2], runs: [Option<&Run>; 2]) -> Result<Self, RaceError> {
        let ranges = [0, 1].map(|side| {
            runs[side].map_or_else(|| demos[side].timeline().segment_indices(0), |run| run.indices.clone())
        });
        let [map, other_map] = [0, 1].map(|side| {
            let segment = demos[side].frame(ranges[side].start).map_or(0, |frame| frame.segment());
            &demos[side].timeline().info().segments[segment].map
        });
        // A server replay that was renamed may be of any map.
        if !(map.eq_ignore_ascii_case(other_map) || map.is_empty() || other_map.is_empty()) {
            return Err(RaceError::DifferentMaps(map.clone(), other_map.clone()));
        }
        let routes = [0, 1].map(|side| Route::of(demos[side], ranges[side].clone(), runs[side]));
        let [own, other] = [0, 1].map(|side| points(demos[side], ranges[side].clone(), &routes[side].clock));
        let mut pairs = align(&own, &other);
        let is_timed = runs.iter().all(Option::is_some);
        if pairs.len() < 2 {
            return Err(RaceError::NothingShared);
        }
        if is_timed {
            let at = |end: fn(&Range<usize>) -> usize, near: &[Point; 2]| {
                [0, 1].map(|side| {
                    let index = end(&ranges[side]);
                    let time_s = demos[side].frame(index).map_or(0.0, |frame| frame.time_s());
                    Point { index, time_s: routes[side].clock.unpaused_s(time_s), ..near[side] }
                })
            };
            pairs.insert(0, at(|range| range.start, &[own[0], other[0]]));
            pairs.push(at(|range| range.end - 1, &[own[own.len() - 1], other[other.len() - 1]]));
        }
        let split = |pair: &[Point; 2]| Split {
            origin: pair[1].origin,
            indices: pair.map(|point| point.index),
            frames: [0, 1].map(|side| demos[side].frame(pair[side].index).map_or(0, |frame| frame.number())),
            times_s: [0, 1].map(|side| pair[side].time_s - pairs[0][side].time_s),
        };
        let splits: Vec<Split> = pairs.iter().map(split).collect();
        Ok(Self {
            is_timed,
            sections: sections(&Judge { demos, routes: &routes, splits: &splits }),
            shared_contacts: shared_contacts(demos, &splits),
            splits,
            clocks: [0, 1].map(|side| (routes[side].clock.clone(), pairs[0][side].time_s)),
        })
    }

    /// The time since the first split, without pauses, at this time of a demo. `side` is 0 for this run and 1 for
    /// the other.
    pub fn timer_s(&self, side: usize, time_s: f64) -> f64 {
        let (clock, start_s) = &self.clocks[side];
        clock.unpaused_s(time_s) - start_s
    }

    /// How far this run ends behind the other.
    pub fn behind_s(&self) -> f64 {
        self.splits.last().map_or(0.0, Split::behind_s)
    }

    /// The time of a run that takes each section from whichever of the two was faster there.
    pub fn sum_of_best_s(&self) -> f64 {
        let time_s = |section: &Section, side: usize| section.to.times_s[side] - section.from.times_s[side];
        self.sections.iter().map(|section| time_s(section, 0).min(time_s(section, 1))).sum()
    }

    /// What each cause cost over all the sections, the costliest first, with the place where it did most.
    ///
    /// The path and the speed are given net. Each run's retries and stops are given apart from the other's.
    pub fn causes(&self) -> Vec<Delay> {
        let mut groups: BTreeMap<(DelayCause, bool), Vec<Delay>> = BTreeMap::new();
        for delay in self.sections.iter().flat_map(Section::causes) {
            let is_net = matches!(delay.cause, DelayCause::Path | DelayCause::Speed);
            groups.entry((delay.cause, is_net || delay.seconds > 0.0)).or_default().push(delay);
        }
        let total = |delays: Vec<Delay>| {
            let seconds: f64 = delays.iter().map(|delay| delay.seconds).sum();
            let worst =
                delays.into_iter().max_by(|a, b| (a.seconds * seconds).total_cmp(&(b.seconds * seconds)))?;
            (seconds.abs() >= MIN_DELAY_S).then_some(Delay { seconds, ..worst })
        };
        let mut totals: Vec<Delay> = groups.into_values().filter_map(total).collect();
        totals.highest_first(|total| total.seconds);
        totals
    }

    /// What each cause cost in each section, in order. One that goes on from the same place into later sections is
    /// one loss.
    pub fn losses(&self) -> Vec<Delay> {
        let mut losses: Vec<Delay> = Vec::new();
        for delay in self.sections.iter().flat_map(Section::causes).filter(|delay| delay.seconds > 0.0) {
            match losses
                .iter_mut()
                .find(|loss| (loss.cause, loss.place.index) == (delay.cause, delay.place.index))
            {
                Some(loss) => *loss = Delay { seconds: loss.seconds + delay.seconds, ..delay },
                None => losses.push(delay),
            }
        }
        losses
    }

    /// The sections in which time was lost, costliest first.
    pub fn costliest(&self) -> Vec<&Section> {
        let mut sections: Vec<&Section> =
            self.sections.iter().filter(|section| section.lost_s() >= MIN_DELAY_S).collect();
        sections.highest_first(|section| section.lost_s());
        sections
    }
}

fn sections(judge: &Judge<'_>) -> Vec<Section> {
    let splits = judge.splits;
    // A fall of either run takes up no sections.
    let legs = splits.windows(2).map(|leg| [0, 1].map(|side| leg[1].times_s[side] - leg[0].times_s[side]));
    let mut duration_s = 0.0;
    let elapse = |[own_s, other_s]: [f64; 2]| {
        duration_s += own_s.min(other_s).max(0.0);
        duration_s
    };
    let times_s: Vec<f64> = [0.0].into_iter().chain(legs.map(elapse)).collect();
    let count = ((duration_s / SECTION_S).round() as usize).clamp(SECTIONS.0, SECTIONS.1);
    let inner = (1..count).map(|section| {
        times_s.partition_point(|&time_s| time_s < duration_s * section as f64 / count as f64)
    });
    let mut ends: Vec<usize> =
        [0].into_iter().chain(inner).chain([usize::MAX]).map(|end| end.min(splits.len() - 1)).collect();
    ends.sort_unstable();
    ends.dedup();
    let section = |ends: &[usize]| {
        let from = splits[ends[0]];
        let start = judge.place(from.indices[0]);
        Section { from, to: splits[ends[1]], start, delays: judge.delays(ends[0]..ends[1]) }
    };
    ends.windows(2).map(section).collect()
}

/// Each contact of the other run, with the one on its surface that lies nearest to it in the alignment.
fn shared_contacts(demos: [&Analysis; 2], splits: &[Split]) -> Vec<[SharedContact; 2]> {
    let within = |side: usize, from: &Split, to: &Split| {
        let (all, (from, to)) = (demos[side].contacts(), (from.indices[side], to.indices[side]));
        let later = &all[all.partition_point(|contact| contact.indices.end <= from)..];
        later
            .iter()
            .take_while(move |contact| contact.indices.start <= to)
            .filter(|contact| contact.kind != ContactKind::Bump)
    };
    let pair = |theirs: &Contact| {
        let at = |index: usize| splits.partition_point(|split| split.indices[1] < index);
        let (from, to) = (
            &splits[at(theirs.indices.start).saturating_sub(1)],
            &splits[at(theirs.indices.end).min(splits.len() - 1)],
        );
        let end = to.indices[0];
        let own = within(0, from, to)
            .filter(|own| own.shares_surface_with(theirs))
            .min_by_key(|own| own.indices.end.abs_diff(end))?;
        Some([own.id, theirs.id].map(|id| SharedContact { id, efficiency: None }))
    };
    within(1, &splits[0], &splits[splits.len() - 1]).filter_map(pair).collect()
}
