//! The geometry that a player moves through.

use glam::DVec3;

use crate::player::{Hull, Player};

/// A plane whose normal has at least this z can be stood on: up to 45.573°.
pub const MIN_FLOOR_NORMAL_Z: f64 = 0.7;
/// A trace stops this far short of what it hits.
pub const TRACE_GAP: f64 = 1.0 / 32.0;

/// Anything that can say where a moving hull stops.
pub trait World {
    /// Moves the hull along `sweep` until it hits something (`PM_PlayerTrace`).
    fn trace(&self, sweep: &Sweep) -> Trace;

    /// What fills the space at `point` (`PM_PointContents`).
    fn contents(&self, _point: DVec3) -> Contents {
        Contents::Air
    }

    /// The normal of the ladder that a hull at `origin` touches (`PM_Ladder`).
    fn ladder(&self, _origin: DVec3, _hull: Hull) -> Option<DVec3> {
        None
    }

    /// The base velocity that triggers and conveyors give `player` for the next move, if any acts.
    fn push(&self, _player: &Player) -> Option<DVec3> {
        None
    }

    /// Lets the triggers act that `player` touches after a move (`SV_TouchLinks`).
    fn touch_triggers(&self, _player: &mut Player) {}
}

/// The geometry of a world, with one push everywhere in place of its triggers.
#[derive(Debug, Clone, Copy)]
pub struct Pushed<'a, W: ?Sized> {
    /// The geometry.
    pub world: &'a W,
    /// The base velocity, if any acts.
    pub push: Option<DVec3>,
}

impl<W: World + ?Sized> World for Pushed<'_, W> {
    #[inline(always)]
    fn trace(&self, sweep: &Sweep) -> Trace {
        self.world.trace(sweep)
    }

    fn contents(&self, point: DVec3) -> Contents {
        self.world.contents(point)
    }

    fn ladder(&self, origin: DVec3, hull: Hull) -> Option<DVec3> {
        self.world.ladder(origin, hull)
    }

    fn push(&self, _: &Player) -> Option<DVec3> {
        self.push
    }
}

/// What fills a place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Contents {
    /// Nothing.
    Air,
    /// A wall or floor.
    Solid,
    /// Water.
    Water,
    /// Slime.
    Slime,
    /// Lava.
    Lava,
}

/// Why the step is tracing. Real geometry ignores this; a world inferred from a demo needs it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Probe {
    /// The ground test that opens a command.
    GroundBefore,
    /// The ground test after the hull has changed.
    GroundAfterDuck,
    /// The ground test after the move.
    GroundAfter,
    /// Whether the hull fits at the start point.
    Fit,
    /// The look for a drop ahead, which doubles friction.
    Edge,
    /// Whether a ground move is unobstructed.
    Walk,
    /// A slide move's pass, from 0.
    Slide(u8),
    /// Up or down a stair.
    Stair,
}

/// A straight move of a hull's centre.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Sweep {
    /// Where it starts.
    pub start: DVec3,
    /// Where it would end.
    pub end: DVec3,
    /// What moves.
    pub hull: Hull,
    /// Why.
    pub probe: Probe,
}

impl Sweep {
    /// A sweep from `start` to `end`.
    #[inline]
    pub fn new(start: DVec3, end: DVec3, hull: Hull, probe: Probe) -> Self {
        Self { start, end, hull, probe }
    }

    /// Where `trace` left the hull.
    #[inline]
    pub fn end_of(&self, trace: &Trace) -> DVec3 {
        self.start + (self.end - self.start) * trace.fraction
    }
}

/// The outcome of a [`Sweep`].
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Trace {
    /// How much of the move was made; 1 if nothing was hit.
    pub fraction: f64,
    /// The unit normal of what was hit, or zero.
    pub normal: DVec3,
    /// The move began inside a solid.
    pub start_solid: bool,
    /// It never left the solid.
    pub all_solid: bool,
}

impl Trace {
    /// Nothing was in the way.
    pub const CLEAR: Self = Self { fraction: 1.0, normal: DVec3::ZERO, start_solid: false, all_solid: false };
    /// The whole move lies inside a solid.
    pub const SOLID: Self = Self { fraction: 0.0, normal: DVec3::ZERO, start_solid: true, all_solid: true };

    /// A plane stopped the move.
    pub fn hit(fraction: f64, normal: DVec3) -> Self {
        Self { fraction, normal, ..Self::CLEAR }
    }
}

/// A world with nothing in it.
#[derive(Debug, Clone, Copy)]
pub struct OpenAir;

impl World for OpenAir {
    fn trace(&self, _: &Sweep) -> Trace {
        Trace::CLEAR
    }
}

/// An endless plane that the hull's centre cannot cross: the points p with `normal · p = distance`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Plane {
    /// The unit normal, pointing away from the solid.
    pub normal: DVec3,
    /// Its distance from the map's origin along the normal.
    pub distance: f64,
}

impl Plane {
    /// The plane that a player at `origin` is pressed against.
    pub fn touched_at(origin: DVec3, normal: DVec3) -> Self {
        Self { normal, distance: normal.dot(origin) - TRACE_GAP }
    }

    /// How far `point` is in front of the plane.
    #[inline]
    pub fn height_of(&self, point: DVec3) -> f64 {
        self.normal.dot(point) - self.distance
    }
}

impl World for Plane {
    /// Only a move that would end behind the plane hits it, however close it comes.
    fn trace(&self, sweep: &Sweep) -> Trace {
        let from = self.height_of(sweep.start);
        let to = self.height_of(sweep.end);
        if to >= 0.0 || to >= from {
            return Trace::CLEAR;
        }
        Trace::hit(((from - TRACE_GAP) / (from - to)).max(0.0), self.normal)
    }
}
