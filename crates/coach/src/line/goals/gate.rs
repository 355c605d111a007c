//! The goal of a ride: to leave where the player left, heading the same way, as fast as possible.

use std::f64::consts::TAU;

use glam::{DVec2, DVec3};
use kzdem_physics::{Plane, Player, Settings};
use kzdem_solver::{Limit, Real, SIZE, Sloped, Vector};

use crate::line::goal::{Ending, Goal, Judge, PLAIN, Tactics};
use crate::line::limit::{SHARE_USED, UNITS_PER_RADIAN, in_front};
use crate::line::model::{HEADING, SPEED, VZ};
use crate::line::played::{Foul, Played};
use crate::line::terrain::Terrain;

/// A line ends within this many units of the gate, and within so many degrees of its heading.
const RADIUS: f64 = 16.0;
const HEADING_DEG: f64 = 5.0;
/// At each seam the real player strays from the plan by up to about this much, in units.
const SEAM_STRAY: f64 = 0.25;
/// A plan keeps this factor above the least speed, since a seam can take some at once.
const SPEED_MARGIN: f64 = 1.2;
const UNITS_PER_SPEED: f64 = 0.1;

/// The highest 3-D speed near `origin` and `heading`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Gate {
    pub origin: DVec3,
    pub heading: f64,
    /// The horizontal speed never drops below this on the way.
    pub least_speed: f64,
}

impl Gate {
    pub fn at(own: &Player, least_speed: f64) -> Self {
        Self { origin: own.origin, heading: own.velocity.truncate().to_angle(), least_speed }
    }

    pub fn is_passed_by(&self, end: &Player) -> bool {
        let turn = DVec2::from_angle(self.heading).angle_to(end.velocity.truncate());
        end.origin.distance(self.origin) <= RADIUS && turn.abs() <= HEADING_DEG.to_radians()
    }
}

impl Goal for Gate {
    fn reward(&self, end: &[Sloped; SIZE]) -> Sloped {
        (end[SPEED].square() + end[VZ].square()).root()
    }

    fn limits_on_the_way(&self, after: &Vector, visit: &mut dyn FnMut(Limit)) {
        visit(Limit::on(after, SPEED, -UNITS_PER_SPEED, -self.least_speed * SPEED_MARGIN * UNITS_PER_SPEED));
    }

    fn end_limits(&self, ending: &Ending, after: &Vector, visit: &mut dyn FnMut(Limit)) {
        // The largest octagon within the gate, on the plane that the line ends on.
        let normal = ending.plane.map_or(DVec3::Z, |plane| plane.normal);
        let level = DVec3::Z.cross(normal).normalize_or(DVec3::X);
        // A plan that has strayed is given a wider margin, and then uses less of the gate.
        let share = 1.0 - (ending.margin - SEAM_STRAY);
        let radius = (RADIUS - 3.0 * SEAM_STRAY) * share;
        for corner in 0..8 {
            let side = DVec2::from_angle(TAU * (f64::from(corner) + 0.5) / 8.0);
            let inward = level * side.x + normal.cross(level) * side.y;
            let distance = inward.dot(self.origin) - radius * (TAU / 16.0).cos();
            visit(in_front(after, &Plane { normal: inward, distance }, 0.0));
        }
        let heading = self.heading + TAU * ((after[HEADING] - self.heading) / TAU).round();
        let most = HEADING_DEG.to_radians() * SHARE_USED * share * 2.0 * UNITS_PER_RADIAN;
        for weight in [2.0 * UNITS_PER_RADIAN, -2.0 * UNITS_PER_RADIAN] {
            visit(Limit::on(after, HEADING, weight, weight * heading + most));
        }
    }

    fn judge<'a>(&'a self, _: &'a Terrain<'a>, _: &'a Settings) -> Box<dyn Judge + 'a> {
        Box::new(*self)
    }

    fn tactics(&self) -> Tactics {
        Tactics { margin: SEAM_STRAY, ..PLAIN }
    }
}

impl Judge for Gate {
    fn verdict(&self, played: &Played, end: &Player) -> Result<(usize, f64), Foul> {
        if played.states().any(|player| player.speed() < self.least_speed) {
            return Err(Foul::Loitering);
        }
        self.is_passed_by(end).then(|| (played.steps.len(), end.velocity.length())).ok_or(Foul::Unfinished)
    }
}
