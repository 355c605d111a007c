//! Fits one trajectory to all the stored intervals of a stretch of frames.
//!
//! The unknowns are the velocity before the stretch and, if it touches a plane, two angles of the
//! normal. The path is linearised through the real movement step.

use std::ops::Range;

use glam::DVec3;
use kzdem_physics::{Events, Player, STOP_EPSILON, Step};
use nalgebra::SMatrix;

use super::simplex::{self, Row, Vector};
use super::spread::Spread;
use crate::estimate::FLOAT_ROUNDING;
use crate::replay::Replay;
use crate::replay::assumed::Turn;
use crate::replay::normals::{Normals, Strip};
use crate::replay::state::State;
use crate::{Estimate, Recording};

/// What the model may differ from the engine by, in u/s, before its 32-bit rounding is added.
const MODEL_SLACK: f64 = 0.003;
/// A linear model that is off by more than this at its own solution is built again there.
const MAX_BEND: f64 = 0.001;
const MAX_ROUNDS: usize = 4;
const DIFFERENCE_STEPS: [f64; 5] = [1e-5, 1e-5, 1e-5, 1e-8, 1e-8];
/// A clip smaller than this passes for free movement.
const HIDDEN_CLIP: f64 = 0.3;
/// The positions of a stretch are compared between this many parts of it.
const PARTS: usize = 4;

/// Why a stretch has no fit.
pub(super) enum Failure {
    /// No trajectory passes through all its intervals.
    Conflict,
    /// The step of the frame at this index could have gone two ways.
    Ambiguous(usize),
}

pub(super) struct Fit {
    /// The velocity before the first frame, then after each.
    pub velocities: Vec<Spread>,
    pub events: Vec<Events>,
    /// What the stretch allows the normal to be.
    pub strips: Option<[Strip; 2]>,
}

struct Stage<'a> {
    player: Player,
    turn: Turn<'a>,
    is_clipped: bool,
}

/// A trajectory under way, and the normal that it assumes.
#[derive(Clone, Copy)]
struct Path {
    velocity: DVec3,
    travel: DVec3,
    normal: DVec3,
}

impl Stage<'_> {
    fn advance(&self, path: &mut Path, visit: impl FnOnce(&Step)) {
        let mut player = self.player;
        (player.velocity, player.origin) = (path.velocity, path.travel);
        let step = self.turn.play(&player, &[path.normal][..usize::from(self.is_clipped)]);
        (path.velocity, path.travel) = (step.player.velocity, step.player.origin);
        visit(&step);
    }
}

/// The path after one frame, and how it changes with each unknown.
#[derive(Clone, Copy)]
struct Node<const D: usize> {
    velocity: DVec3,
    velocity_slopes: [DVec3; D],
    travel: DVec3,
    travel_slopes: [DVec3; D],
    /// A floor may have changed the height in this frame.
    is_grounded: bool,
}

/// A stored position along one axis, less the path's.
#[derive(Clone, Copy)]
struct Mark<const D: usize> {
    at: usize,
    slope: Vector<D>,
    offset: f64,
    half: f64,
}

pub(super) struct Window<'a> {
    first: usize,
    stages: Vec<Stage<'a>>,
    /// The state before the first frame, then after each, where it constrains the fit.
    states: Vec<Option<&'a State>>,
    start: &'a State,
    /// What is already known of each component of the first velocity.
    known: [Option<Estimate>; 3],
    plane: Option<(&'a Normals, DVec3, [DVec3; 2])>,
    slack: f64,
}

impl<'a> Window<'a> {
    /// The frames at `indices`, which must all be repeatable and touch no plane but `plane`.
    pub fn new(
        recording: &'a Recording,
        replay: &'a Replay,
        indices: Range<usize>,
        plane: Option<&'a Normals>,
        known: [Option<Estimate>; 3],
    ) -> Option<Self> {
        let start = replay.frames[indices.start - 1].after.as_ref()?;
        let (mut stages, mut states) =
            (Vec::with_capacity(indices.len()), Vec::with_capacity(indices.len() + 1));
        states.push(replay.frames[indices.start - 1].is_stored.then_some(start));
        let mut top_speed = 0.0_f64;
        for index in indices.clone() {
            let ((before, turn), frame) = (replay.turn(recording, index)?, &replay.frames[index]);
            top_speed = top_speed.max(before.velocity.centre().abs().max_element());
            stages.push(Stage { player: before.player(), turn, is_clipped: frame.plane.is_some() });
            states.push(frame.after.as_ref().filter(|_| frame.is_stored));
        }
        // Rounding adds up like a random walk, and in a straight line where a step repeats.
        let count = indices.len() as f64;
        let slack = MODEL_SLACK + top_speed * FLOAT_ROUNDING * (4.0 * count.sqrt() + count / 2.0);
        let plane = plane.map(|normals| (normals, normals.centre(), normals.axes()));
        Some(Self { first: indices.start, stages, states, start, known, plane, slack })
    }

    pub fn fit(&self) -> Result<Fit, Failure> {
        if self.plane.is_some() { self.solve::<5>() } else { self.solve::<3>() }
    }

    fn unknowns<const D: usize>(&self, point: &Vector<D>) -> (DVec3, DVec3) {
        let velocity = self.start.velocity.centre() + DVec3::new(point[0], point[1], point[2]);
        let normal =
            self.plane.map(|(_, centre, [a, b])| (centre + a * point[D - 2] + b * point[D - 1]).normalize());
        (velocity, normal.unwrap_or_default())
    }

    /// Replays the stretch, and hands `visit` each frame's number and outcome.
    fn play<const D: usize>(&self, point: &Vector<D>, mut visit: impl FnMut(usize, &Step)) {
        let mut path = self.path(point);
        for (at, stage) in self.stages.iter().enumerate() {
            stage.advance(&mut path, |step| visit(at + 1, step));
        }
    }

    fn path<const D: usize>(&self, point: &Vector<D>) -> Path {
        let (velocity, normal) = self.unknowns(point);
        Path { velocity, travel: DVec3::ZERO, normal }
    }

    fn linearise<const D: usize>(&self, point: &Vector<D>) -> Vec<Node<D>> {
        let start = Node {
            velocity: self.unknowns(point).0,
            velocity_slopes: std::array::from_fn(|unknown| {
                DVec3::AXES.get(unknown).copied().unwrap_or_default()
            }),
            travel: DVec3::ZERO,
            travel_slopes: [DVec3::ZERO; D],
            is_grounded: false,
        };
        let mut path = self.path(point);
        let mut moved: [Path; D] = std::array::from_fn(|unknown| {
            let mut point = *point;
            point[unknown] += DIFFERENCE_STEPS[unknown];
            self.path(&point)
        });
        let mut nodes = Vec::with_capacity(self.stages.len() + 1);
        nodes.push(start);
        // A moved path is only replayed where the step cannot say how it responds.
        for stage in &self.stages {
            let (before, mut is_grounded, mut flight) = (path, stage.player.on_ground, None);
            stage.advance(&mut path, |step| {
                is_grounded |= step.player.on_ground || step.events.walked || step.events.jumped;
                flight = step.free_flight(stage.turn.settings).filter(|_| !is_grounded && !stage.is_clipped);
            });
            for moved in &mut moved {
                let change = moved.velocity - before.velocity;
                let is_spent = change == DVec3::ZERO && (!stage.is_clipped || moved.normal == path.normal);
                match flight.map(|flight| flight.response(change)).or(is_spent.then_some(change)) {
                    Some(change) => {
                        moved.velocity = path.velocity + change;
                        moved.travel += path.travel - before.travel + change * stage.turn.command.seconds();
                    }
                    None => stage.advance(moved, |_| {}),
                }
            }
            let slopes = |of: fn(&Path) -> DVec3| {
                std::array::from_fn(|unknown| (of(&moved[unknown]) - of(&path)) / DIFFERENCE_STEPS[unknown])
            };
            nodes.push(Node {
                velocity: path.velocity,
                velocity_slopes: slopes(|path| path.velocity),
                travel: path.travel,
                travel_slopes: slopes(|path| path.travel),
                is_grounded,
            });
        }
        nodes
    }

    /// The constraints on a change of `point` that need no position.
    fn velocity_rows<const D: usize>(&self, point: &Vector<D>, nodes: &[Node<D>]) -> Vec<Row<D>> {
        let mut rows = Vec::with_capacity(3 * nodes.len() + 3 * PARTS * PARTS);
        for (at, node) in nodes.iter().enumerate() {
            let Some(state) = self.states[at].or((at == 0).then_some(self.start)) else { continue };
            let (offset, half) =
                (state.velocity.centre() - node.velocity, state.velocity.half() + self.slack);
            rows.extend((0..3).map(|axis| {
                Row::new(
                    Vector::from_fn(|unknown, _| node.velocity_slopes[unknown][axis]),
                    offset[axis],
                    half[axis],
                )
            }));
        }
        for (axis, known) in self.known.iter().enumerate() {
            rows.extend(known.map(|known| {
                Row::new(
                    Vector::from_fn(|unknown, _| f64::from(unknown == axis)),
                    known.low.midpoint(known.high) - nodes[0].velocity[axis],
                    known.width() / 2.0 + MODEL_SLACK,
                )
            }));
        }
        if let Some((normals, centre, axes)) = self.plane {
            for (unknown, axis) in (D - 2..).zip(axes) {
                let (least, most) = normals.range(axis);
                let middle = (least + most) / 2.0 - centre.dot(axis) - point[unknown];
                rows.push(Row::new(
                    Vector::from_fn(|index, _| f64::from(index == unknown)),
                    middle,
                    (most - least) * 0.55 + 1e-7,
                ));
            }
        }
        rows
    }

    /// The stored positions, in series whose members differ by the travel between them alone.
    fn series<const D: usize>(&self, nodes: &[Node<D>]) -> Vec<(f64, Vec<Mark<D>>)> {
        // Along a plane's normal the position also depends on when in its frame a clip came.
        let axes = self.plane.map_or(DVec3::AXES, |(_, normal, _)| {
            let level = normal.cross(DVec3::Z).normalize_or(DVec3::X);
            [level, normal.cross(level), DVec3::ZERO]
        });
        let mut series = Vec::new();
        for axis in axes.into_iter().filter(|axis| *axis != DVec3::ZERO) {
            let (mut marks, mut magnitude) = (Vec::with_capacity(nodes.len()), 0.0_f64);
            for (at, node) in nodes.iter().enumerate() {
                if node.is_grounded && axis.z != 0.0 {
                    if marks.len() > 1 {
                        series.push((magnitude, std::mem::take(&mut marks)));
                    }
                    marks.clear();
                }
                let Some(State { origin, .. }) = self.states[at] else { continue };
                magnitude = magnitude.max(origin.centre().abs().dot(axis.abs()));
                marks.push(Mark {
                    at,
                    slope: Vector::from_fn(|unknown, _| node.travel_slopes[unknown].dot(axis)),
                    offset: (origin.centre() - node.travel).dot(axis),
                    half: origin.reach(axis),
                });
            }
            series.extend((marks.len() > 1).then_some((magnitude, marks)));
        }
        series
    }

    /// Of all the pairs of positions, those most likely to bind: the extremes of each part.
    fn add_position_rows<const D: usize>(
        &self,
        (magnitude, marks): &(f64, Vec<Mark<D>>),
        change: &Vector<D>,
        rows: &mut Vec<Row<D>>,
    ) {
        let mut extremes = [None; PARTS];
        for (extreme, part) in extremes.iter_mut().zip(marks.chunks(marks.len().div_ceil(PARTS))) {
            let (mut floor, mut ceiling) = ((f64::MIN, &part[0]), (f64::MAX, &part[0]));
            for mark in part {
                let residual = mark.offset - mark.slope.dot(change);
                if residual - mark.half > floor.0 {
                    floor = (residual - mark.half, mark);
                }
                if residual + mark.half < ceiling.0 {
                    ceiling = (residual + mark.half, mark);
                }
            }
            *extreme = Some((floor.1, ceiling.1));
        }
        let seconds = self.stages.iter().map(|stage| stage.turn.command.seconds()).fold(0.0, f64::max);
        let drift = magnitude * FLOAT_ROUNDING + seconds * self.slack;
        for (one, _) in extremes.iter().flatten() {
            for (_, other) in extremes.iter().flatten().filter(|(_, other)| other.at != one.at) {
                let half = one.half + other.half + (one.at.abs_diff(other.at) + 1) as f64 * drift;
                rows.push(Row::new(one.slope - other.slope, one.offset - other.offset, half));
            }
        }
    }

    fn solve<const D: usize>(&self) -> Result<Fit, Failure> {
        let mut point = Vector::<D>::zeros();
        for _ in 0..MAX_ROUNDS {
            let nodes = self.linearise(&point);
            let (mut rows, series) = (self.velocity_rows(&point, &nodes), self.series(&nodes));
            let (likeliest, whitening) = least_squares(&rows, &series).ok_or(Failure::Conflict)?;
            series.iter().for_each(|series| self.add_position_rows(series, &likeliest, &mut rows));
            // In these coordinates the solutions form a roundish set, which a box fits well.
            for row in &mut rows {
                *row = Row { slope: whitening.tr_mul(&row.slope), middle: -row.excess(&likeliest) };
            }
            let hull = simplex::hull(&rows);
            let best = hull.map_or(Vector::zeros(), |hull| nearest_to_origin(&hull.inside, &rows));
            let change = likeliest + whitening * best;

            let (mut bend, mut events) = (0.0_f64, Vec::with_capacity(self.stages.len()));
            let mut velocities = Vec::with_capacity(nodes.len());
            velocities.push(self.unknowns(&(point + change)).0);
            self.play(&(point + change), |at, Step { player, events: step_events, .. }| {
                bend = bend
                    .max(player.velocity.distance_squared(nodes[at].velocity + nodes[at].response(&change)));
                velocities.push(player.velocity);
                events.push(*step_events);
            });
            if bend <= MAX_BEND * MAX_BEND {
                let hull = hull.ok_or(Failure::Conflict)?;
                let middle = whitening * ((hull.low + hull.high) / 2.0 - best);
                let generators = whitening * SMatrix::from_diagonal(&((hull.high - hull.low) / 2.0));
                let spreads = nodes.iter().zip(velocities).map(|(node, value)| Spread {
                    value,
                    middle: value + node.response(&middle),
                    generators: std::array::from_fn(|index| {
                        if index < D { node.response(&generators.column(index).into()) } else { DVec3::ZERO }
                    }),
                    slack: self.slack,
                });
                let strips = self.strips(&(point + change + middle), &generators);
                let mut fit = Fit { velocities: spreads.collect(), events, strips };
                self.allow_for_corners(&mut fit, self.unknowns(&(point + change)).1)?;
                return Ok(fit);
            }
            point += change;
        }
        Err(Failure::Conflict)
    }

    /// The whitening is triangular, so only the last two generators turn the normal.
    fn strips<const D: usize>(
        &self,
        middle: &Vector<D>,
        generators: &SMatrix<f64, D, D>,
    ) -> Option<[Strip; 2]> {
        let ((_, _, [a, b]), normal) = (self.plane?, self.unknowns(middle).1);
        let turns =
            [D - 2, D - 1].map(|column| a * generators[(D - 2, column)] + b * generators[(D - 1, column)]);
        Some([0, 1].map(|index| {
            let direction = normal.cross(turns[index]).normalize_or(a);
            Strip { direction, half: 1.5 * turns[1 - index].dot(direction).abs() + 2e-6 }
        }))
    }

    /// Widens the bounds after a step that lies near a corner of the rules, where the linear model
    /// holds on one side only, and refuses one that lies near a jump.
    fn allow_for_corners(&self, fit: &mut Fit, normal: DVec3) -> Result<(), Failure> {
        let (mut overshoot, mut has_touched) = (0.0_f64, false);
        for (at, events) in fit.events.iter().enumerate() {
            if let Some(acceleration) = events.acceleration {
                let room = acceleration.target_speed - acceleration.along();
                let distance = room.abs().min((room - acceleration.limit).abs());
                if distance < HIDDEN_CLIP {
                    let error = fit.velocities[at].error(acceleration.direction.extend(0.0))
                        - fit.velocities[at].slack;
                    // Each step sets the error along its own direction and keeps that across it.
                    overshoot = overshoot.hypot((error - distance).max(0.0));
                }
            }
            let after = &mut fit.velocities[at + 1];
            after.slack += overshoot;
            let is_ambiguous = match events.clips() {
                [clip] => {
                    let clipped = events.move_velocity + clip.normal * clip.speed;
                    let is_near = |axis: DVec3| {
                        (clipped.dot(axis).abs() - STOP_EPSILON).abs() < after.error(axis) + 0.01
                    };
                    DVec3::AXES.into_iter().any(is_near)
                }
                _ if self.stages[at].is_clipped => true,
                _ => has_touched && (self.slack..HIDDEN_CLIP).contains(&-events.move_velocity.dot(normal)),
            };
            if is_ambiguous {
                return Err(Failure::Ambiguous(self.first + at));
            }
            has_touched |= self.stages[at].is_clipped;
        }
        Ok(())
    }
}

impl<const D: usize> Node<D> {
    fn response(&self, change: &Vector<D>) -> DVec3 {
        self.velocity_slopes.iter().zip(change.iter()).map(|(slope, amount)| slope * amount).sum()
    }
}

/// The least-squares solution, and the upper triangular map from whitened coordinates to changes of it.
fn least_squares<const D: usize>(
    rows: &[Row<D>],
    series: &[(f64, Vec<Mark<D>>)],
) -> Option<(Vector<D>, SMatrix<f64, D, D>)> {
    let (mut gram, mut moment) = (SMatrix::<f64, D, D>::zeros(), Vector::<D>::zeros());
    let mut add = |slope: &Vector<D>, target: f64, weight: f64| {
        gram += slope * (slope.transpose() * weight);
        moment += slope * (target * weight);
    };
    // A steady velocity is rounded the same way in every frame, so its rows count for less.
    let weight = 1.0 / (rows.len() as f64 / 3.0).sqrt();
    rows.iter().for_each(|row| add(&row.slope, row.middle, weight));
    for (_, marks) in series {
        let (mut total, mut slope, mut offset) = (0.0, Vector::<D>::zeros(), 0.0);
        for mark in marks {
            let weight = mark.half.powi(-2);
            (total, slope, offset) =
                (total + weight, slope + mark.slope * weight, offset + mark.offset * weight);
        }
        let (slope, offset) = (slope / total, offset / total);
        marks.iter().for_each(|mark| add(&(mark.slope - slope), mark.offset - offset, mark.half.powi(-2)));
    }
    let cholesky = gram.cholesky()?;
    let whitening = cholesky.l().tr_solve_lower_triangular(&SMatrix::<f64, D, D>::identity())?;
    Some((cholesky.solve(&moment), whitening))
}

/// The point nearest to the origin, on the line from `inside`, that still satisfies `rows`.
fn nearest_to_origin<const D: usize>(inside: &Vector<D>, rows: &[Row<D>]) -> Vector<D> {
    let share = rows.iter().filter(|row| row.middle.abs() > 1.0).map(|row| {
        let (outer, inner) = (row.middle.abs(), -row.excess(inside) * row.middle.signum());
        (outer - 1.0) / (outer - inner).max(f64::MIN_POSITIVE)
    });
    inside * share.fold(0.0, f64::max).min(1.0)
}
