//! Aligns two runs by place on the map.
//!
//! Gates are set along the other run. Each time this run passes near one in the same direction is a
//! candidate, and the heaviest chain of candidates that goes forward in both runs is the alignment.
//! Detours, falls and retries are what the chain leaves out.

use std::collections::HashMap;
use std::ops::Range;

use glam::{DVec3, IVec3};
use thiserror::Error;

use kzdem_timeline::{AsFindings, Contact, ContactKind, Findings, Motion, Run};

const GATE_SPACING: f64 = 32.0;
/// How near a gate a run must pass.
const GATE_RADIUS: f64 = 96.0;
/// Of more passes through one gate, the middle ones are dropped.
const MAX_PASSES: usize = 32;
/// A section lasts about this long in the other run, unless that would make too few or too many.
const SECTION_S: f64 = 2.0;
const SECTIONS: (usize, usize) = (4, 40);

/// Why two demos cannot be compared.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum RaceError {
    /// They are of different maps.
    #[error("the demos are of different maps, {0} and {1}")]
    DifferentMaps(String, String),
    /// No place is passed by both.
    #[error("the two runs have no stretch of the map in common")]
    NothingShared,
}

/// A place that both runs passed.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Split {
    /// Where.
    pub origin: DVec3,
    /// The [`Frame::index`](kzdem_timeline::Frame::index) there, in this run and in the other.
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
#[non_exhaustive]
pub struct Section {
    /// Where it begins.
    pub from: Split,
    /// Where it ends.
    pub to: Split,
}

impl Section {
    /// The time that this run lost in it; negative for a gain.
    pub fn lost_s(&self) -> f64 {
        self.to.behind_s() - self.from.behind_s()
    }
}

/// One run against another.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Race {
    /// Both runs are timed, so the splits reach from start to finish. Otherwise they cover the
    /// stretch that the two share.
    pub is_timed: bool,
    /// In order; at least two.
    pub splits: Vec<Split>,
    /// They cover the splits without a gap.
    pub sections: Vec<Section>,
    /// The ids of each pair of contacts with one surface, in this demo and in the other.
    pub shared_contacts: Vec<[usize; 2]>,
}

#[derive(Clone, Copy)]
struct Point {
    index: usize,
    time_s: f64,
    origin: DVec3,
    /// Since the point before; zero after a teleport.
    travel: DVec3,
    seconds: f64,
}

impl Race {
    /// Compares the first demo with the second, each over its run or, without one, its first level.
    ///
    /// # Errors
    /// If they are of different maps, or of different parts of one.
    pub fn new(demos: [&impl AsFindings; 2], runs: [Option<&Run>; 2]) -> Result<Self, RaceError> {
        let demos = demos.map(AsFindings::as_findings);
        let ranges = [0, 1].map(|side| {
            runs[side].map_or_else(|| demos[side].timeline().segment_indices(0), |run| run.indices.clone())
        });
        let [map, other_map] = [0, 1].map(|side| {
            let segment = demos[side].frame(ranges[side].start).map_or(0, |frame| frame.segment());
            &demos[side].timeline().info().segments[segment].map
        });
        if !map.eq_ignore_ascii_case(other_map) {
            return Err(RaceError::DifferentMaps(map.clone(), other_map.clone()));
        }
        let [own, other] = [0, 1].map(|side| points(demos[side], ranges[side].clone()));
        let mut pairs = align(&own, &other);
        let is_timed = runs.iter().all(Option::is_some);
        if pairs.len() < 2 {
            return Err(RaceError::NothingShared);
        }
        if is_timed {
            let at = |end: fn(&Range<usize>) -> usize, near: &[Point; 2]| {
                [0, 1].map(|side| {
                    let index = end(&ranges[side]);
                    Point {
                        index,
                        time_s: demos[side].frame(index).map_or(0.0, |frame| frame.time_s()),
                        ..near[side]
                    }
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
            sections: sections(&splits),
            shared_contacts: shared_contacts(demos, &splits),
            splits,
        })
    }

    /// How far this run ends behind the other.
    pub fn behind_s(&self) -> f64 {
        self.splits.last().map_or(0.0, Split::behind_s)
    }

    /// The sections in which time was lost, costliest first.
    pub fn costliest(&self) -> Vec<&Section> {
        let mut sections: Vec<&Section> =
            self.sections.iter().filter(|section| section.lost_s() >= 0.005).collect();
        sections.sort_by(|a, b| b.lost_s().total_cmp(&a.lost_s()));
        sections
    }
}

fn points(findings: &Findings, indices: Range<usize>) -> Vec<Point> {
    let mut points: Vec<Point> = Vec::new();
    for frame in findings
        .frames_in(indices)
        .filter(|frame| !matches!(frame.motion(), Motion::Dead | Motion::Spectating))
    {
        let (Some(origin), time_s) = (frame.origin(), frame.time_s()) else { continue };
        let before = points.last().filter(|_| frame.motion() != Motion::Teleport);
        let (travel, seconds) =
            before.map_or((DVec3::ZERO, 0.0), |before| (origin - before.origin, time_s - before.time_s));
        points.push(Point { index: frame.index(), time_s, origin, travel, seconds });
    }
    points
}

fn align(own: &[Point], other: &[Point]) -> Vec<[Point; 2]> {
    let cell = |origin: DVec3| (origin / GATE_RADIUS).floor().as_ivec3();
    let mut cells: HashMap<IVec3, Vec<usize>> = HashMap::new();
    for (at, point) in own.iter().enumerate().filter(|(_, point)| point.travel != DVec3::ZERO) {
        cells.entry(cell(point.origin)).or_default().push(at);
    }
    // Each link is a pass through a gate, with the link before it in its heaviest chain.
    let mut links: Vec<([Point; 2], Option<usize>)> = Vec::new();
    let mut heaviest = Heaviest(vec![(0.0, None); own.len() + 1]);
    let mut last_gate = None::<DVec3>;
    for gate in other.iter().filter(|point| point.travel != DVec3::ZERO) {
        if last_gate.is_some_and(|last| last.distance(gate.origin) < GATE_SPACING) {
            continue;
        }
        last_gate = Some(gate.origin);
        let around =
            (0..27).map(|index| cell(gate.origin) + IVec3::new(index % 3, index / 3 % 3, index / 9) - 1);
        let near = around.filter_map(|cell| cells.get(&cell)).flatten().copied();
        let distance = |at: usize| own[at].origin.distance(gate.origin);
        // A pass is where a run that goes the gate's way stops coming nearer.
        let mut passes: Vec<usize> = near
            .filter(|&at| distance(at) <= GATE_RADIUS && own[at].travel.dot(gate.travel) > 0.0)
            .filter(|&at| {
                // The run's last point passes only the gates that its next step would have left behind.
                let next = own.get(at + 1).map_or(own[at].origin + own[at].travel, |next| next.origin);
                distance(at) < distance(at - 1) && distance(at) <= next.distance(gate.origin)
            })
            .collect();
        passes.sort_unstable();
        if passes.len() > MAX_PASSES {
            passes.drain(MAX_PASSES / 2..passes.len() - MAX_PASSES / 2);
        }
        for at in passes.into_iter().rev() {
            let (point, (weight, before)) = (&own[at], heaviest.before(at));
            let share = ((gate.origin - point.origin).dot(point.travel) / point.travel.length_squared())
                .clamp(-0.5, 0.5);
            heaviest.offer(at, (weight + 2.0 - distance(at) / GATE_RADIUS, Some(links.len())));
            links.push(([Point { time_s: point.time_s + share * point.seconds, ..*point }, *gate], before));
        }
    }
    let chain = std::iter::successors(heaviest.before(own.len()).1, |&link| links[link].1);
    let mut pairs: Vec<[Point; 2]> = chain.map(|link| links[link].0).collect();
    pairs.reverse();
    pairs
}

/// The heaviest chain that ends before each point, with its last link: a Fenwick tree of maxima.
struct Heaviest(Vec<(f64, Option<usize>)>);

impl Heaviest {
    fn before(&self, at: usize) -> (f64, Option<usize>) {
        let nodes = std::iter::successors(Some(at), |&node| (node > 0).then(|| node & (node - 1)));
        nodes
            .map(|node| self.0[node])
            .fold((0.0, None), |best, chain| if chain.0 > best.0 { chain } else { best })
    }

    fn offer(&mut self, at: usize, chain: (f64, Option<usize>)) {
        let mut node = at + 1;
        while let Some(best) = self.0.get_mut(node) {
            if chain.0 > best.0 {
                *best = chain;
            }
            node += node & node.wrapping_neg();
        }
    }
}

fn sections(splits: &[Split]) -> Vec<Section> {
    let duration_s = splits[splits.len() - 1].times_s[1];
    let count = ((duration_s / SECTION_S).round() as usize).clamp(SECTIONS.0, SECTIONS.1);
    let inner = (1..count).map(|section| {
        splits.partition_point(|split| split.times_s[1] < duration_s * section as f64 / count as f64)
    });
    let mut ends: Vec<usize> =
        [0].into_iter().chain(inner).chain([usize::MAX]).map(|end| end.min(splits.len() - 1)).collect();
    ends.sort_unstable();
    ends.dedup();
    ends.windows(2).map(|ends| Section { from: splits[ends[0]], to: splits[ends[1]] }).collect()
}

/// Each contact of the other run, with the one on its surface that lies nearest to it in the alignment.
fn shared_contacts(demos: [&Findings; 2], splits: &[Split]) -> Vec<[usize; 2]> {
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
        Some([own.id, theirs.id])
    };
    within(1, &splits[0], &splits[splits.len() - 1]).filter_map(pair).collect()
}
