//! The goal of one contact: the best exit after as many frames as the player had.

use glam::DVec3;
use kzdem_physics::{Plane, Player, Settings};
use kzdem_solver::{Limit, Real, SIZE, Sloped, Vector};

use crate::line::goal::{Ending, Goal, Judge, PLAIN, Tactics};
use crate::line::limit::in_front;
use crate::line::model::{HEADING, ORIGIN, SPEED, VZ};
use crate::line::played::{Foul, Played};
use crate::line::public::Objective;
use crate::line::terrain::{SLACK, Terrain};

/// How far a line may pass a plane that is nearly upright, in units. Steering cannot correct a miss along
/// the ramp, where a frame passes the end by several units anyway.
const UPRIGHT_SLACK: f64 = 2.0;

#[derive(Debug, Clone)]
pub(crate) struct Exit {
    /// On a wall it is ignored: only the speed along `forward` counts there.
    pub objective: Objective,
    pub is_slope: bool,
    /// The level direction of travel along the plane.
    pub forward: DVec3,
    pub start: DVec3,
    pub gravity: f64,
    pub frames: usize,
    /// The player's own state after those frames.
    pub own: Player,
    /// A line stays in front of each of these planes.
    pub bounds: Vec<Plane>,
    /// It ends on this one.
    pub plane: Plane,
}

impl Exit {
    /// The objective of a line that ends with `player`.
    pub fn value(&self, player: &Player) -> f64 {
        self.value_at(player, self.scored_z().unwrap_or(player.origin.z))
    }

    /// The objective where free flight would take `player` through the player's own exit height. A line that
    /// ends lower, and so faster, gains nothing by this measure.
    pub fn value_at_own_height(&self, player: &Player) -> f64 {
        self.value_at(player, self.own.origin.z)
    }

    /// Whether `played` keeps the bounds and ends on the plane.
    pub fn is_met(&self, played: &Played) -> bool {
        let slack = |plane: &Plane| if plane.normal.z.abs() < 0.1 { UPRIGHT_SLACK } else { SLACK };
        let ends_on_plane = |end: &Player| self.plane.height_of(end.origin).abs() <= slack(&self.plane);
        let is_kept =
            |bound| played.states().all(|player| -Plane::height_of(bound, player.origin) <= slack(bound));
        played.steps.len() == self.frames
            && played.states().next_back().is_some_and(ends_on_plane)
            && self.bounds.iter().all(is_kept)
    }

    /// The planes of the goal's end limits, in order: the exit's, seen from either side.
    pub fn end_planes(&self) -> [Plane; 2] {
        [self.plane, Plane { normal: -self.plane.normal, distance: -self.plane.distance }]
    }

    /// A line that leaves over the end of the map's ramp, at any height, is scored at the player's exit height.
    fn scored_z(&self) -> Option<f64> {
        (self.plane.normal != DVec3::Z).then_some(self.own.origin.z)
    }

    fn value_at(&self, &Player { origin, velocity, .. }: &Player, z: f64) -> f64 {
        if self.is_slope {
            self.on_slope([origin.x, origin.y], velocity.into(), origin.z - z)
        } else {
            velocity.dot(self.forward).abs()
        }
    }

    /// The objective after a free fall of `above` units, in which vz² grows by 2·g·`above`.
    fn on_slope<R: Real>(&self, [x, y]: [R; 2], [vx, vy, vz]: [R; 3], above: R) -> R {
        let vz_square = vz.square() + above * (2.0 * self.gravity);
        match self.objective {
            Objective::Speed | Objective::Time => (vx.square() + vy.square() + vz_square).root(),
            Objective::Height if above.value() == 0.0 => vz,
            Objective::Height => vz_square.root() * vz.value().signum(),
            Objective::Distance => {
                let flight_s =
                    (vz + vz_square.root()) * if self.gravity > 0.0 { 1.0 / self.gravity } else { 0.0 };
                (x + vx * flight_s + -self.start.x) * self.forward.x
                    + (y + vy * flight_s + -self.start.y) * self.forward.y
            }
        }
    }
}

impl Goal for Exit {
    fn reward(&self, end: &[Sloped; SIZE]) -> Sloped {
        let (sin, cos) = end[HEADING].sine_cosine();
        let above = self.scored_z().map_or(Sloped::constant(0.0), |z| end[ORIGIN + 2] + -z);
        self.on_slope([end[ORIGIN], end[ORIGIN + 1]], [end[SPEED] * cos, end[SPEED] * sin, end[VZ]], above)
    }

    fn end_limits(&self, _: &Ending, after: &Vector, visit: &mut dyn FnMut(Limit)) {
        self.end_planes().iter().for_each(|plane| visit(in_front(after, plane, 0.0)));
    }

    fn judge<'a>(&'a self, _: &'a Terrain<'a>, _: &'a Settings) -> Box<dyn Judge + 'a> {
        Box::new(self)
    }

    fn tactics(&self) -> Tactics {
        // Near the lowest point, dipping d units too low gives √(2·g·d) of vertical speed, so limits are tight.
        // The frames are given, so a plan that is far from its limits may only need higher prices.
        Tactics { kept: 0.002, hopeless: 3.0, copies_duck: true, ..PLAIN }
    }
}

impl Judge for &Exit {
    fn is_over(&self, frames: usize, _: &Player) -> bool {
        frames >= self.frames
    }

    fn verdict(&self, played: &Played, end: &Player) -> Result<(usize, f64), Foul> {
        self.is_met(played).then(|| (self.frames, self.value(end))).ok_or(Foul::Unfinished)
    }
}

/// Judges a tip, which cannot be expected to hit the exit's height exactly. It may end higher, but not lower.
#[derive(Clone, Copy)]
pub(crate) struct LooseExit<'a> {
    pub exit: &'a Exit,
    /// A line that dips below this is over, and has failed.
    pub floor_z: f64,
    /// The ramp may end at this height, so a line that rises through it is scored there.
    pub top_z: f64,
    pub frame_s: f64,
}

impl Judge for LooseExit<'_> {
    fn is_over(&self, frames: usize, player: &Player) -> bool {
        frames >= self.exit.frames || player.origin.z < self.floor_z
    }

    fn verdict(&self, played: &Played, end: &Player) -> Result<(usize, f64), Foul> {
        let Exit { is_slope, objective, own, .. } = *self.exit;
        let is_past_top = |player: &&Player| is_slope && own.velocity.z > 0.0 && player.origin.z > self.top_z;
        let frames =
            played.steps.len() - played.states().rev().take_while(is_past_top).count().saturating_sub(1);
        let scored = played.states().nth(frames.wrapping_sub(1)).ok_or(Foul::Unfinished)?;
        // Speed that comes only from ending lower is no gain, nor is height where there may be no ramp.
        let highest_z = own.origin.z + scored.velocity.z.max(0.0) * self.frame_s + SLACK;
        let keeps_heights = end.origin.z >= self.floor_z
            && scored.origin.z >= own.origin.z - SLACK
            && (objective == Objective::Speed || scored.origin.z <= highest_z);
        (!is_slope || keeps_heights)
            .then(|| (frames, self.exit.value_at(scored, scored.origin.z)))
            .ok_or(Foul::Unfinished)
    }
}
