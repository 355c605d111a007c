//! Fits one trajectory to all the stored intervals of a window of frames.

use std::array;
use std::ops::Range;

use glam::{DVec2, DVec3};
use kzdem_physics::{Events, STOP_EPSILON};

use super::constraints::{Observations, Stored};
use super::linalg::{Matrix, Vector};
use super::solution::Solution;
use super::trajectory::{FACTOR_UNKNOWNS, Leg, Node, TouchedPlane, Trajectory};
use super::zonotope::Zonotope;
use crate::replay::Replay;
use crate::replay::factors::Factor;
use crate::replay::normals::{Normals, Strip};
use crate::tolerance::{FLOAT_ROUNDING, HIDDEN_CLIP, MAX_LINEARISATION_ERROR, MODEL_SLACK};
use crate::{Estimate, Recording};

/// How often the trajectory is linearised before the fit is given up.
const MAX_ROUNDS: usize = 4;

/// Why a window has no fit.
pub(super) enum Failure {
    /// No trajectory passes through all its intervals.
    Conflict,
    /// The step of the frame at this index could have gone two ways.
    Ambiguous(usize),
}

pub(super) struct Fit<const D: usize> {
    /// The velocity before the first frame, then after each.
    pub velocities: Vec<Zonotope<D>>,
    pub events: Vec<Events>,
    /// What the window allows the normal to be.
    pub strips: Option<[Strip; 2]>,
    /// What it allows the gravity and friction factors to be, unless both are exact.
    pub factors: Option<[Estimate; 2]>,
}

pub(super) struct Window<'a> {
    /// The index of its first frame.
    first: usize,
    trajectory: Trajectory<'a>,
    observations: Observations,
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
        let start = replay.after(indices.start - 1)?;
        let mut legs = Vec::with_capacity(indices.len());
        let mut top_speed = 0.0_f64;
        for index in indices.clone() {
            let (before, turn) = replay.turn(recording, index)?;
            top_speed = top_speed.max(before.velocity.centre().abs().max_element());
            legs.push(Leg::new(&before, turn, replay.frames[index].plane.is_some()));
        }
        let stored = |index: usize| {
            let state = replay.after(index).filter(|_| replay.frames[index].is_stored)?;
            Some(Stored { origin: state.origin, velocity: state.velocity })
        };
        let stored = (indices.start - 1..indices.end).map(stored).collect();
        // Rounding adds up like a random walk, and in a straight line where a step repeats.
        let count = indices.len() as f64;
        let slack = MODEL_SLACK + top_speed * FLOAT_ROUNDING * (4.0 * count.sqrt() + count / 2.0);
        Some(Self {
            first: indices.start,
            trajectory: Trajectory {
                stored_velocity: start.velocity.centre(),
                plane: plane.map(TouchedPlane::new),
                factor_error: Some(start.factor_error.as_dvec2()).filter(|error| *error != DVec2::ZERO),
                legs,
            },
            observations: Observations { start, stored, known, slack },
        })
    }

    /// Lets each changed factor range over a whole step of the file, so that the fit can correct the replay's
    /// bounds.
    pub fn free_factors(&mut self) {
        let steps = DVec2::from(Factor::ALL.map(Factor::step));
        if let Some(error) = &mut self.trajectory.factor_error {
            *error = DVec2::select(error.cmpgt(DVec2::ZERO), steps, DVec2::ZERO);
        }
    }

    /// How many unknowns it has: 3, 5 or 7.
    pub fn unknowns(&self) -> usize {
        3 + 2 * usize::from(self.trajectory.factor_error.is_some())
            + 2 * usize::from(self.trajectory.plane.is_some())
    }

    /// Gauss-Newton in its `D` unknowns: linearises and solves until the linear model holds at its own solution.
    pub fn solve<const D: usize>(&self) -> Result<Fit<D>, Failure> {
        let mut point = Vector::<D>::ZERO;
        for _ in 0..MAX_ROUNDS {
            let nodes = self.trajectory.linearise(&point);
            let Solution { change, bounds } =
                Solution::of(&self.observations, &self.trajectory, &point, &nodes)
                    .ok_or(Failure::Conflict)?;
            point += change;

            let (values, events) = self.trajectory.play(&point);
            let is_linear = nodes.iter().zip(&values).all(|(node, value)| {
                value.distance_squared(node.velocity + node.response(&change))
                    <= MAX_LINEARISATION_ERROR.powi(2)
            });
            if !is_linear {
                continue;
            }
            let (centre, generators) = bounds.ok_or(Failure::Conflict)?;
            let velocity = |(node, value): (&Node<D>, DVec3)| Zonotope {
                value,
                centre: value + node.response(&centre),
                generators: array::from_fn(|index| node.response(&generators.columns[index])),
                slack: self.observations.slack,
            };
            let velocities = nodes.iter().zip(values).map(velocity).collect();
            let strips = self.strips(&(point + centre), &generators);
            let factors = self.factors(&(point + centre), &generators);
            let mut fit = Fit { velocities, events, strips, factors };
            self.allow_for_kinks(&mut fit, self.trajectory.start(&point).normal)?;
            return Ok(fit);
        }
        Err(Failure::Conflict)
    }

    fn factors<const D: usize>(&self, centre: &Vector<D>, generators: &Matrix<D>) -> Option<[Estimate; 2]> {
        let error = self.trajectory.factor_error?;
        let known = self.observations.start.factors();
        Some(array::from_fn(|factor| {
            let unknown = FACTOR_UNKNOWNS[factor];
            let reach: f64 = generators.columns.iter().map(|generator| generator[unknown].abs()).sum();
            Estimate::around(known[factor].value + error[factor] * centre[unknown], error[factor] * reach)
        }))
    }

    /// The basis is triangular, so only the last two generators turn the normal. Each strip runs along one of
    /// them, and is half again as wide as the other needs.
    fn strips<const D: usize>(&self, centre: &Vector<D>, generators: &Matrix<D>) -> Option<[Strip; 2]> {
        let plane = self.trajectory.plane?;
        let normal = self.trajectory.start(centre).normal;
        let turns = [D - 2, D - 1].map(|column| plane.turn_of(&generators.columns[column]));
        Some([0, 1].map(|index| {
            let direction = normal.cross(turns[index]).normalize_or(plane.axes[0]);
            Strip { direction, half: 1.5 * turns[1 - index].dot(direction).abs() + 2e-6 }
        }))
    }

    /// The movement rules are only piecewise linear. This widens the bounds after a step that lies near a
    /// kink, where the linear model holds on one side only, and refuses a step that lies near a
    /// discontinuity.
    fn allow_for_kinks<const D: usize>(&self, fit: &mut Fit<D>, normal: DVec3) -> Result<(), Failure> {
        let mut overshoot = 0.0_f64;
        let mut has_touched = false;
        for (at, (events, leg)) in fit.events.iter().zip(&self.trajectory.legs).enumerate() {
            if let Some(acceleration) = events.acceleration {
                // dV has a kink where it falls to zero, and one where it reaches its limit.
                let room = acceleration.target_speed - acceleration.along();
                let distance = room.abs().min((room - acceleration.limit).abs());
                if distance < HIDDEN_CLIP {
                    let before = &fit.velocities[at];
                    let error = before.error(acceleration.direction.extend(0.0)) - before.slack;
                    // Each step sets the error along its own direction and keeps that across it.
                    overshoot = overshoot.hypot((error - distance).max(0.0));
                }
            }
            let was_falling = fit.velocities[at].value.z < -1.0;
            let after = &mut fit.velocities[at + 1];
            after.slack += overshoot;
            let is_ambiguous = match (events.clips(), leg.clipped()) {
                ([clip], Some(leg)) => {
                    let taken = clip.speed * leg.player.overbounce(leg.turn.settings);
                    is_near_stop_epsilon(events.move_velocity + clip.normal * taken, after)
                }
                (_, Some(_)) => true,
                // The bhop limit goes by the whole speed, so in a jump bug the fall bears on the horizontal one.
                (_, None) if D == 3 && events.jump_capped && was_falling => true,
                (_, None) => {
                    let into_plane = -events.move_velocity.dot(normal);
                    has_touched && (self.observations.slack..HIDDEN_CLIP).contains(&into_plane)
                }
            };
            if is_ambiguous {
                return Err(Failure::Ambiguous(self.first + at));
            }
            has_touched |= leg.clipped().is_some();
        }
        Ok(())
    }
}

/// Whether `bounds` leave open if the engine zeroed a component of the `clipped` velocity.
fn is_near_stop_epsilon<const D: usize>(clipped: DVec3, bounds: &Zonotope<D>) -> bool {
    let margin = STOP_EPSILON / 10.0;
    (DVec3::AXES.into_iter())
        .any(|axis| (clipped.dot(axis).abs() - STOP_EPSILON).abs() < bounds.error(axis) + margin)
}
