//! The trajectory of a window as a function of its unknowns, and the linearisation of that function.
//!
//! The first three unknowns are the offset of the velocity before the window from its stored value. If the
//! player's gravity or friction is changed, the next two are the offsets of those factors, each as a share of
//! its error. If the window touches a plane, the last two turn the normal.

use std::array;

use glam::{DVec2, DVec3};
use kzdem_physics::{Player, Step};

use super::linalg::Vector;
use crate::replay::assumed::Turn;
use crate::replay::normals::Normals;

pub(super) const MAX_UNKNOWNS: usize = 7;
/// The unknowns of the gravity and friction factors, in a window that has them.
pub(super) const FACTOR_UNKNOWNS: [usize; 2] = [3, 4];
/// The finite difference for an angle of the normal, in radians, and for any other unknown.
const ANGLE_DIFFERENCE: f64 = 1e-8;
const DIFFERENCE: f64 = 1e-5;

/// One frame's command, ready to run from any velocity.
pub(super) struct Leg<'a> {
    /// The replay's state before it, which supplies everything but the origin and the velocity.
    pub player: Player,
    pub turn: Turn<'a>,
    pub is_clipped: bool,
}

impl Leg<'_> {
    /// Moves `path` through this frame, and shows `visit` what happened.
    #[inline(always)]
    fn advance(&self, path: &mut Path, visit: impl FnOnce(&Step)) {
        let mut step = Step::before(self.player);
        let player = &mut step.player;
        player.velocity = path.velocity;
        player.origin = path.travel;
        player.gravity_factor += path.factor_offset.x;
        player.friction_factor += path.factor_offset.y;
        let planes: &[DVec3] = if self.is_clipped { &[path.normal] } else { &[] };
        self.turn.play_on(&mut step, planes);
        path.velocity = step.player.velocity;
        path.travel = step.player.origin;
        visit(&step);
    }
}

/// The plane that a window touches, with the coordinates in which its normal is an unknown.
#[derive(Clone, Copy)]
pub(super) struct TouchedPlane<'a> {
    pub normals: &'a Normals,
    pub centre: DVec3,
    /// The two tangents along which the unknowns turn the centre.
    pub axes: [DVec3; 2],
}

impl<'a> TouchedPlane<'a> {
    pub fn new(normals: &'a Normals) -> Self {
        Self { normals, centre: normals.centre(), axes: normals.axes() }
    }

    /// What the last two unknowns of `point` add to the centre.
    pub fn turn_of<const D: usize>(&self, point: &Vector<D>) -> DVec3 {
        self.axes[0] * point[D - 2] + self.axes[1] * point[D - 1]
    }
}

/// A trajectory under way, and the normal that it assumes.
#[derive(Clone, Copy)]
pub(super) struct Path {
    pub velocity: DVec3,
    /// The displacement since the window began.
    travel: DVec3,
    /// Zero if the window touches no plane.
    pub normal: DVec3,
    /// What it adds to the gravity and friction factors.
    factor_offset: DVec2,
}

/// The path after one frame, with its derivative by each unknown.
#[derive(Clone, Copy)]
pub(super) struct Node<const D: usize> {
    pub velocity: DVec3,
    pub velocity_slopes: [DVec3; D],
    pub travel: DVec3,
    pub travel_slopes: [DVec3; D],
    /// A floor may have changed the height in this frame.
    pub is_grounded: bool,
}

impl<const D: usize> Node<D> {
    /// What a small change of the unknowns does to the velocity.
    #[inline(always)]
    pub fn response(&self, change: &Vector<D>) -> DVec3 {
        self.velocity_slopes.iter().zip(change.0).map(|(slope, amount)| slope * amount).sum()
    }
}

pub(super) struct Trajectory<'a> {
    /// The first velocity when the unknowns are zero.
    pub stored_velocity: DVec3,
    pub plane: Option<TouchedPlane<'a>>,
    /// The errors of the gravity and friction factors, unless both are exact.
    pub factor_error: Option<DVec2>,
    pub legs: Vec<Leg<'a>>,
}

impl Trajectory<'_> {
    /// The path before the first frame, for the unknowns `point`.
    pub fn start<const D: usize>(&self, point: &Vector<D>) -> Path {
        Path {
            velocity: self.stored_velocity + DVec3::new(point[0], point[1], point[2]),
            travel: DVec3::ZERO,
            factor_offset: self.factor_error.map_or(DVec2::ZERO, |error| {
                error * DVec2::from(FACTOR_UNKNOWNS.map(|unknown| point[unknown]))
            }),
            normal: self.plane.map_or(DVec3::ZERO, |plane| (plane.centre + plane.turn_of(point)).normalize()),
        }
    }

    /// Runs every frame through the movement step, and shows `visit` each outcome.
    pub fn play<const D: usize>(&self, point: &Vector<D>, mut visit: impl FnMut(&Step)) {
        let mut path = self.start(point);
        for leg in &self.legs {
            leg.advance(&mut path, &mut visit);
        }
    }

    /// The node before the first frame, then the one after each, by finite differences around `point`.
    pub fn linearise<const D: usize>(&self, point: &Vector<D>) -> Vec<Node<D>> {
        let mut path = self.start(point);
        let is_angle = |unknown: usize| self.plane.is_some() && unknown >= D - 2;
        let differences: [f64; D] =
            array::from_fn(|unknown| if is_angle(unknown) { ANGLE_DIFFERENCE } else { DIFFERENCE });
        let mut perturbed: [Path; D] =
            array::from_fn(|unknown| self.start(&(*point + Vector::unit(unknown) * differences[unknown])));
        let mut nodes = Vec::with_capacity(self.legs.len() + 1);
        nodes.push(Node {
            velocity: path.velocity,
            velocity_slopes: array::from_fn(|unknown| DVec3::AXES.get(unknown).copied().unwrap_or_default()),
            travel: DVec3::ZERO,
            travel_slopes: [DVec3::ZERO; D],
            is_grounded: false,
        });
        for leg in &self.legs {
            let before = path;
            let mut is_grounded = leg.player.on_ground;
            let mut flight = None;
            leg.advance(&mut path, |step| {
                is_grounded |= step.player.on_ground || step.events.walked || step.events.jumped;
                flight = step.free_flight(leg.turn.settings).filter(|_| !is_grounded && !leg.is_clipped);
            });
            // A perturbed path is only replayed where the step cannot say how it responds.
            for other in &mut perturbed {
                let change = other.velocity - before.velocity;
                let has_merged = change == DVec3::ZERO && (!leg.is_clipped || other.normal == path.normal);
                let response = flight.map(|flight| flight.response(change)).or(has_merged.then_some(change));
                match response.filter(|_| other.factor_offset == path.factor_offset) {
                    Some(change) => {
                        other.velocity = path.velocity + change;
                        other.travel += path.travel - before.travel + change * leg.turn.command.seconds();
                    }
                    None => leg.advance(other, |_| {}),
                }
            }
            let slope = |unknown: usize, change: DVec3| change / differences[unknown];
            nodes.push(Node {
                velocity: path.velocity,
                velocity_slopes: array::from_fn(|at| slope(at, perturbed[at].velocity - path.velocity)),
                travel: path.travel,
                travel_slopes: array::from_fn(|at| slope(at, perturbed[at].travel - path.travel)),
                is_grounded,
            });
        }
        nodes
    }
}
