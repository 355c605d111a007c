//! The player's way through a ride, which a steering hand keeps to.

use std::ops::Range;

use glam::{DVec2, DVec3};
use kzdem_physics::{AIR_TARGET_SPEED, Buttons, Command, Plane, Player};

use crate::line::hand::{held_in, keys_of, push_angle, runs};
use crate::line::task::Task;
use crate::tips::clock::Clock;

/// A plane that is ridden for less long is no ramp to the player.
const MIN_FACET_S: f64 = 0.05;
/// A player who comes out from behind a barrier's plane takes this long to be clear of it.
const CLEARING_S: f64 = 0.2;

/// The player just before one command.
pub(super) struct Point {
    pub player: Player,
    /// The level direction of travel, and the speed along it.
    pub ahead: DVec2,
    pub speed: f64,
    /// The move keys that were down.
    pub held: Buttons,
}

/// One plane of the ride.
pub(super) struct Facet {
    /// The commands that it clipped.
    pub span: Range<usize>,
    pub normal: DVec3,
    /// 1 if the ramp is on the left, -1 if on the right.
    pub side: f64,
}

pub(super) struct Path<'a> {
    pub task: Task<'a>,
    pub clock: Clock,
    /// One for each command, and one after the last.
    pub points: Vec<Point>,
    pub facets: Vec<Facet>,
    /// What stands right behind the exit, and the command from which it is in the way.
    barrier: Option<(Plane, usize)>,
}

impl<'a> Path<'a> {
    pub fn of(task: Task<'a>) -> Self {
        let states = [task.start].into_iter().chain(task.track.iter().map(|print| print.player));
        let point = |(player, command): (Player, &Command)| Point {
            player,
            ahead: player.velocity.truncate().normalize_or(DVec2::X),
            speed: player.speed(),
            held: held_in(command),
        };
        let points: Vec<Point> =
            states.zip([&task.last_command].into_iter().chain(&task.own)).map(point).collect();
        let clock = Clock::of(&task.own);
        let facet = |span: Range<usize>| {
            let surface = &task.terrain.surfaces[task.track[span.start].surface?];
            let normal = surface.plane.normal;
            let side = normal.truncate().perp_dot(points[span.start.midpoint(span.end)].ahead).signum();
            (surface.is_slope() && clock.length_of(&span) >= MIN_FACET_S).then_some(Facet {
                span,
                normal,
                side,
            })
        };
        let facets = runs(&task.track, |a, b| a.surface == b.surface).into_iter().filter_map(facet).collect();
        Self { task, clock, points, facets, barrier: None }
    }

    /// The same with a `barrier` behind its exit. Without the map, no step would meet that.
    pub fn before(self, barrier: Option<Plane>) -> Self {
        let last_facet = self.facets.last().map_or(0, |facet| facet.span.start);
        let from = |plane: Plane| {
            let behind = self.points.iter().rposition(|point| plane.height_of(point.player.origin) < 0.0);
            (plane, behind.map_or(0, |at| self.clock.moved(at + 1, CLEARING_S)).max(last_facet))
        };
        Self { barrier: barrier.filter(|_| self.task.terrain.scene().is_none()).map(from), ..self }
    }

    /// Whether `player`, after command `at`, has run into that barrier.
    pub fn is_barred(&self, at: usize, player: &Player) -> bool {
        self.barrier.is_some_and(|(plane, from)| at >= from && plane.height_of(player.origin) < 0.0)
    }

    /// The view before command `at`.
    pub fn view_deg(&self, at: usize) -> f64 {
        at.checked_sub(1).map_or(&self.task.last_command, |before| &self.task.own[before]).yaw_deg
    }

    pub fn len(&self) -> usize {
        self.task.own.len()
    }

    /// The direction in which the player's keys pushed in command `at`, if they added anything.
    pub fn push(&self, at: usize) -> Option<DVec2> {
        let (own, point) = (&self.task.own[at], &self.points[at]);
        let angle = own.yaw_deg.to_radians() + push_angle(DVec2::new(own.forward, own.side));
        let push = DVec2::from_angle(angle);
        (!keys_of(own).is_empty() && push.dot(point.ahead) * point.speed < AIR_TARGET_SPEED).then_some(push)
    }

    /// Whether command `at` pressed into a ramp on `side`.
    pub fn presses(&self, at: usize, side: f64) -> bool {
        self.push(at).is_some_and(|push| self.points[at].ahead.perp_dot(push) * side > 0.0)
    }

    /// How much higher the ramp is one unit to the left of the path, on average over `span`. Absent where that is
    /// not much the same all along, as on a climb straight up or between two opposite ramps.
    pub fn rise(&self, span: &Range<usize>) -> Option<f64> {
        let rises = self.facets.iter().flat_map(|facet| {
            let uphill = -facet.normal.truncate() / facet.normal.z;
            (facet.span.start.max(span.start)..facet.span.end.min(span.end))
                .map(move |at| self.points[at].ahead.perp().dot(uphill))
        });
        let mean = rises.clone().sum::<f64>() / rises.clone().count() as f64;
        (mean.abs() >= 0.5 && rises.into_iter().all(|rise| (0.5..2.0).contains(&(rise / mean))))
            .then_some(mean)
    }

    /// The 3-D speed that `player` would have at the height of point `at`. Speed that only comes from being lower
    /// is no gain.
    pub fn speed_at_height(&self, player: &Player, at: usize) -> f64 {
        let above = player.origin.z - self.points[at].player.origin.z;
        (player.velocity.length_squared() + 2.0 * self.task.gravity() * above).max(0.0).sqrt()
    }
}

/// How far from the direction of travel a key starts to push in the air, in radians.
pub(super) fn biting_angle(speed: f64) -> f64 {
    (AIR_TARGET_SPEED / speed.max(AIR_TARGET_SPEED)).acos()
}
