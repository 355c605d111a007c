//! The trajectory of a window as a function of its unknowns, and the linearisation of that function.
//!
//! The first three unknowns are the offset of the velocity before the window from its stored value. If the
//! player's gravity or friction is changed, the next two are the offsets of those factors, each as a share of
//! its error. If the window touches a plane, the last two turn the normal.

use std::array;

use glam::{DVec2, DVec3, Vec2};
use kzdem_physics::{Events, FreeMove, Player, Step};

use super::linalg::Vector;
use crate::replay::assumed::Turn;
use crate::replay::normals::Normals;
use crate::replay::state::State;

pub(super) const MAX_UNKNOWNS: usize = 7;
/// The unknowns of the gravity and friction factors, in a window that has them.
pub(super) const FACTOR_UNKNOWNS: [usize; 2] = [3, 4];
/// The finite difference for an angle of the normal, in radians, and for any other unknown.
const ANGLE_DIFFERENCE: f64 = 1e-8;
const DIFFERENCE: f64 = 1e-5;

/// One frame's command, ready to run from any velocity.
pub(super) enum Leg<'a> {
    /// Most frames are these, and need the movement step only once.
    Free {
        free: FreeMove,
        seconds: f64,
    },
    Step(Box<Stepped<'a>>),
}

/// A frame that goes through the movement step each time.
pub(super) struct Stepped<'a> {
    /// The replay's state before it, which supplies everything but the origin and the velocity.
    pub player: Player,
    pub turn: Turn<'a>,
    pub is_clipped: bool,
}

impl<'a> Leg<'a> {
    #[inline(always)]
    pub fn new(before: &State, turn: Turn<'a>, is_clipped: bool) -> Self {
        let player = before.player();
        let seconds = turn.command.seconds();
        let may_be_free = !is_clipped && before.factor_error == Vec2::ZERO;
        let free =
            may_be_free.then(|| FreeMove::of(&turn.play(&player, &[]), turn.settings, seconds)).flatten();
        // A tap of the duck key leaves the floor before the move, and shifts the origin.
        match free.filter(|free| free.is_walk() == player.on_ground) {
            Some(free) => Self::Free { free, seconds },
            None => Self::Step(Box::new(Stepped { player, turn, is_clipped })),
        }
    }

    pub fn seconds(&self) -> f64 {
        match self {
            Self::Free { seconds, .. } => *seconds,
            Self::Step(stepped) => stepped.turn.command.seconds(),
        }
    }

    /// The frame, if a plane clipped it.
    pub fn clipped(&self) -> Option<&Stepped<'a>> {
        match self {
            Self::Free { .. } => None,
            Self::Step(stepped) => stepped.is_clipped.then_some(stepped),
        }
    }
}

impl Stepped<'_> {
    /// Moves `path` through this frame, and shows `read` what happened.
    #[inline(always)]
    fn advance<T>(&self, path: &mut Path, read: impl FnOnce(&Step) -> T) -> T {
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
        read(&step)
    }

    /// Moves `path` and the `perturbed` ones through this frame. Returns whether a floor may have changed the height.
    fn advance_all(&self, path: &mut Path, perturbed: &mut [Path]) -> bool {
        let before = *path;
        let is_grounded =
            self.advance(path, |Step { player, events }| player.on_ground || events.walked || events.jumped);
        for other in perturbed {
            let has_merged = other.velocity == before.velocity
                && other.factor_offset == path.factor_offset
                && (!self.is_clipped || other.normal == path.normal);
            if has_merged {
                other.velocity = path.velocity;
                other.travel += path.travel - before.travel;
            } else {
                self.advance(other, |_| {});
            }
        }
        is_grounded || self.player.on_ground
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

impl Path {
    #[inline(always)]
    fn move_freely(&mut self, free: &FreeMove, seconds: f64) -> Events {
        let (events, after) = free.repeat(self.velocity);
        self.travel += events.move_velocity * seconds;
        self.velocity = after;
        events
    }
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

    /// The velocity before the first frame and after each, and the events of each.
    pub fn play<const D: usize>(&self, point: &Vector<D>) -> (Vec<DVec3>, Vec<Events>) {
        let mut path = self.start(point);
        let mut velocities = Vec::with_capacity(self.legs.len() + 1);
        let mut events = Vec::with_capacity(self.legs.len());
        velocities.push(path.velocity);
        for leg in &self.legs {
            match leg {
                Leg::Free { free, seconds } => events.push(path.move_freely(free, *seconds)),
                Leg::Step(stepped) => stepped.advance(&mut path, |step| events.push(step.events)),
            }
            velocities.push(path.velocity);
        }
        (velocities, events)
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
            let is_grounded = match leg {
                Leg::Free { free, seconds } => {
                    path.move_freely(free, *seconds);
                    for other in &mut perturbed {
                        other.move_freely(free, *seconds);
                    }
                    free.is_walk()
                }
                Leg::Step(stepped) => stepped.advance_all(&mut path, &mut perturbed),
            };
            let slope = |unknown: usize, change: DVec3| change * (1.0 / differences[unknown]);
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
