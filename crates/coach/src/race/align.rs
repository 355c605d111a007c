//! Aligns two runs by place on the map.
//!
//! Gates are set along the other run. Each time this run passes near one in the same direction is a
//! candidate, and the heaviest chain of candidates that goes forward in both runs is the alignment.
//! Detours, falls and retries are what the chain leaves out.

use std::collections::HashMap;
use std::ops::Range;

use glam::{DVec3, IVec3};
use kzdem_analysis::{Analysis, Motion};

use crate::route::Clock;

const GATE_SPACING: f64 = 32.0;
/// How near a gate a run must pass.
const GATE_RADIUS: f64 = 96.0;
/// Of the passes through one gate, this many are kept at each end of the run, and on each side of the
/// point that is as far through it as the gate is through the other.
const KEPT_PASSES: usize = 8;
/// Of passes that are equally near, the one that keeps the runs level wins by this much.
const LAG_WEIGHT: f64 = 1e-4;

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub index: usize,
    pub time_s: f64,
    pub origin: DVec3,
    /// Since the point before; zero after a teleport.
    pub travel: DVec3,
    pub seconds: f64,
}

pub(super) fn points(analysis: &Analysis, indices: Range<usize>, clock: &Clock) -> Vec<Point> {
    let mut points: Vec<Point> = Vec::new();
    for frame in analysis
        .frames_in(indices)
        .filter(|frame| !matches!(frame.motion(), Motion::Dead | Motion::Spectating))
    {
        let Some(origin) = frame.origin() else { continue };
        let time_s = clock.unpaused_s(frame.time_s());
        let before = points.last().filter(|_| frame.motion() != Motion::Teleport);
        let (travel, seconds) =
            before.map_or((DVec3::ZERO, 0.0), |before| (origin - before.origin, time_s - before.time_s));
        points.push(Point { index: frame.index(), time_s, origin, travel, seconds });
    }
    points
}

pub(super) fn align(own: &[Point], other: &[Point]) -> Vec<[Point; 2]> {
    let cell = |origin: DVec3| (origin / GATE_RADIUS).floor().as_ivec3();
    let mut cells: HashMap<IVec3, Vec<usize>> = HashMap::new();
    for (at, point) in own.iter().enumerate().filter(|(_, point)| point.travel != DVec3::ZERO) {
        cells.entry(cell(point.origin)).or_default().push(at);
    }
    // Each link is a pass through a gate, with the link before it in its heaviest chain.
    let mut links: Vec<([Point; 2], Option<usize>)> = Vec::new();
    let mut heaviest = Heaviest(vec![(0.0, None); own.len() + 1]);
    let mut last_gate = None::<DVec3>;
    for (gate_at, gate) in other.iter().enumerate().filter(|(_, point)| point.travel != DVec3::ZERO) {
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
        let level_at = (gate_at as u64 * own.len() as u64 / other.len() as u64) as usize;
        for at in likely(&passes, level_at).rev() {
            let (point, (weight, before)) = (&own[at], heaviest.before(at));
            let share = ((gate.origin - point.origin).dot(point.travel) / point.travel.length_squared())
                .clamp(-0.5, 0.5);
            let lag = at.abs_diff(level_at) as f64 / own.len() as f64;
            heaviest
                .offer(at, (weight + 2.0 - distance(at) / GATE_RADIUS - LAG_WEIGHT * lag, Some(links.len())));
            links.push(([Point { time_s: point.time_s + share * point.seconds, ..*point }, *gate], before));
        }
    }
    let chain = std::iter::successors(heaviest.before(own.len()).1, |&link| links[link].1);
    let mut pairs: Vec<[Point; 2]> = chain.map(|link| links[link].0).collect();
    pairs.reverse();
    pairs
}

/// Those of `passes` that a chain may need. `level_at` is where the run would be if both kept level.
fn likely(passes: &[usize], level_at: usize) -> impl DoubleEndedIterator<Item = usize> {
    let level = passes.partition_point(|&at| at < level_at);
    let is_kept =
        move |rank: &usize| [0, level, passes.len()].iter().any(|mark| rank.abs_diff(*mark) <= KEPT_PASSES);
    (0..passes.len()).filter(is_kept).map(|rank| passes[rank])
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
