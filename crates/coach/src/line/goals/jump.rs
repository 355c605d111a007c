//! The goal of a whole jump: to land far, fast or soon, or to rise high.

use glam::{DVec2, DVec3};
use kzdem_analysis::Finish;
use kzdem_physics::{Hull, Plane, Player, Settings};
use kzdem_solver::{Limit, Real, SIZE, Sloped, Vector};

use super::rejoin::Rejoin;
use crate::line::goal::{Ending, Goal, Judge, Landing, PLAIN, Tactics};
use crate::line::limit::{EDGE_MARGIN, PLANE_MARGIN, UNITS_PER_SECOND, in_front, still_in_front};
use crate::line::model::{ORIGIN, SPEED, TIME, VZ, origin_of};
use crate::line::played::{Foul, Played};
use crate::line::terrain::{Floor, SLACK, Terrain};

/// The ground test ends a jump when the feet come this near a floor.
pub(crate) const SNAP_HEIGHT: f64 = 2.0;
/// A hull stands on a block that it overlaps by this many units.
pub(crate) const OVERLAP: f64 = 0.125;
/// A duck comes this many units before the standing feet would land.
const DUCK_MARGIN: f64 = 0.5;
/// A plan ends at most this many frames before the feet come down through the level.
const LANDING_FRAMES: f64 = 2.0;
/// A plan that has to land in the next frame counts on this share of that frame's fall.
const LANDING_SHARE: f64 = 0.9;
/// A player this far from the last slope has left it, in units.
const CLEAR_OF_SLOPE: f64 = 0.5;

/// What a jump's line makes largest.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Aim {
    /// The travel from the take-off, plus the width of the hull.
    Distance,
    /// The travel along this direction.
    Reach(DVec2),
    /// The gap along +x, from the last edge that the take-off stands on to a block that the origin comes down on
    /// between these two y.
    Block([f64; 2]),
    /// The height of the feet above the take-off, at the top of the last flight.
    Ledge,
    /// The horizontal speed where the measuring ends.
    Speed,
    /// The seconds by which it is ahead of the player when it lands. It lands no shorter, since only there is
    /// the floor known.
    Time(Rejoin),
}

/// How a jump is measured.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Flight {
    pub aim: Aim,
    /// The last place on the ground, at the height of the feet.
    pub takeoff: DVec3,
    /// The height of the feet at which the measuring ends.
    pub level_z: f64,
    /// How far from the take-off a floor at that height begins, if there is one. It ends a jump 2 units early.
    pub floor_from: Option<f64>,
    /// The height of a floor below that one, which can keep a ducked player from standing up.
    pub lower_floor_z: Option<f64>,
    /// The slope that has to be ridden first.
    pub last_slide: Option<usize>,
}

impl Flight {
    /// How high above the level the feet are when the jump ends.
    pub fn snap_height(&self) -> f64 {
        if self.floor_from.is_some() { SNAP_HEIGHT } else { 0.0 }
    }

    /// After a slope, the plan's last frame has not landed yet. A ledge is measured at the top, and needs no limit.
    fn above_level(&self, ending: &Ending, after: &Vector) -> Option<Limit> {
        let least_z = self.level_z + (self.snap_height() + PLANE_MARGIN + ending.hull.half_size().z);
        (self.aim != Aim::Ledge).then(|| Limit::on(after, ORIGIN + 2, -1.0, -least_z))
    }

    fn rejoining_limits(
        &self,
        rejoin: &Rejoin,
        ending: &Ending,
        after: &Vector,
        visit: &mut dyn FnMut(Limit),
    ) {
        let mut rejoin = *rejoin;
        if let Some(above_level) = self.above_level(ending, after).filter(|_| ending.rides_slope) {
            // The frame after the plan's last has to land.
            let fall_s = LANDING_SHARE * ending.frame_s;
            let mut lands = Limit::on(after, VZ, fall_s, above_level.excess);
            lands.slopes[1] = (ORIGIN + 2, 1.0);
            visit(lands);
            rejoin = rejoin.before(ending.frame_s);
        }
        let ahead = rejoin.direction().extend(0.0);
        visit(in_front(
            after,
            &Plane { normal: ahead, distance: ahead.dot(rejoin.gate.origin) },
            EDGE_MARGIN,
        ));
        rejoin.end_limits(ending, after, visit);
    }
}

impl Goal for Flight {
    fn reward(&self, end: &[Sloped; SIZE]) -> Sloped {
        let travel = [end[ORIGIN] + -self.takeoff.x, end[ORIGIN + 1] + -self.takeoff.y];
        match self.aim {
            Aim::Distance => (travel[0].square() + travel[1].square()).root(),
            Aim::Reach(direction) => travel[0] * direction.x + travel[1] * direction.y,
            Aim::Block(_) => travel[0],
            Aim::Ledge => end[ORIGIN + 2],
            Aim::Speed => end[SPEED],
            Aim::Time(rejoin) => rejoin.reward(end),
        }
    }

    fn end_limits(&self, ending: &Ending, after: &Vector, visit: &mut dyn FnMut(Limit)) {
        if !ending.rides_slope {
            // Gravity alone fixes how long the jump lasts.
            for weight in [10.0 * UNITS_PER_SECOND, -10.0 * UNITS_PER_SECOND] {
                visit(Limit::on(after, TIME, weight, weight * ending.time_s));
            }
        } else if let Some(above_level) = self.above_level(ending, after) {
            visit(above_level);
            if let Some(plane) = &ending.endless {
                visit(still_in_front(after, plane, EDGE_MARGIN, LANDING_FRAMES * ending.frame_s));
            }
        }
        if let Aim::Block([least, most]) = self.aim {
            for side in
                [Plane { normal: DVec3::Y, distance: least }, Plane { normal: DVec3::NEG_Y, distance: -most }]
            {
                visit(in_front(after, &side, EDGE_MARGIN));
                visit(still_in_front(after, &side, EDGE_MARGIN, LANDING_FRAMES * ending.frame_s));
            }
        }
        if let Aim::Time(rejoin) = &self.aim {
            self.rejoining_limits(rejoin, ending, after, visit);
        }
    }

    fn judge<'a>(&'a self, terrain: &'a Terrain<'a>, settings: &'a Settings) -> Box<dyn Judge + 'a> {
        Box::new(Measurer {
            flight: self,
            terrain,
            settings,
            has_ridden: false,
            top_z: f64::MIN,
            finish: None,
        })
    }

    fn tactics(&self) -> Tactics {
        if let Aim::Time(rejoin) = &self.aim { rejoin.tactics() } else { PLAIN }
    }

    fn landing(&self) -> Option<&dyn Landing> {
        Some(self)
    }
}

impl Landing for Flight {
    fn is_reached(&self, player: &Player, hull: Hull) -> bool {
        let end_z = self.level_z + hull.half_size().z + self.snap_height();
        player.velocity.z <= 0.0 && (self.aim == Aim::Ledge || player.origin.z <= end_z)
    }

    fn ends_ducked(&self) -> bool {
        if let Aim::Time(rejoin) = &self.aim { rejoin.own.ducked } else { true }
    }

    fn is_overshot(&self, ending: &Ending, after: &Vector) -> bool {
        ending.rides_slope
            && !self.tactics().is_in_a_hurry
            && self.above_level(ending, after).is_some_and(|limit| limit.excess > 0.01)
    }

    fn has_room_to_stand(&self, state: &Vector) -> bool {
        standing_feet_z(state) > self.takeoff.z + SNAP_HEIGHT
    }

    fn is_duck_due(&self, after: &Vector, frames_left: usize) -> bool {
        if self.aim == Aim::Ledge {
            return frames_left < 2;
        }
        after[VZ] < 0.0 && standing_feet_z(after) < self.level_z + SNAP_HEIGHT + DUCK_MARGIN
    }
}

fn standing_feet_z(state: &Vector) -> f64 {
    origin_of(state).z - Hull::Standing.half_size().z
}

/// Follows a jump to where its measuring ends.
struct Measurer<'a> {
    flight: &'a Flight,
    terrain: &'a Terrain<'a>,
    settings: &'a Settings,
    has_ridden: bool,
    /// The highest that the feet have been since the last slope.
    top_z: f64,
    /// How many frames count, and where and how fast they end.
    finish: Option<(usize, DVec2, f64)>,
}

impl Measurer<'_> {
    /// A slide dips below the level on purpose, so only what follows it counts.
    fn is_in_last_flight(&self, player: &Player) -> bool {
        let is_clear = |slide: usize| self.terrain.surfaces[slide].clearance(player) > CLEAR_OF_SLOPE;
        self.flight.last_slide.is_none_or(|slide| self.has_ridden && is_clear(slide))
    }
}

impl Judge for Measurer<'_> {
    /// Once it is measured, or has fallen below every surface that could carry it back up to its level.
    fn may_end(&self, player: &Player) -> bool {
        let is_below = |z: f64| player.origin.z + Hull::Standing.half_size().z < z;
        self.finish.is_some()
            || player.velocity.z < 0.0
                && is_below(self.flight.level_z)
                && self.terrain.surfaces.iter().all(|surface| is_below(surface.heights().0))
    }

    fn floor(&self, player: &Player) -> Option<Floor> {
        let takeoff = self.flight.takeoff.truncate();
        if player.velocity.z > 0.0 {
            // Just after the take-off its floor still keeps a ducked player from standing up.
            return (!self.has_ridden).then_some(Floor::everywhere(self.flight.takeoff.z));
        }
        let at_level = self.flight.floor_from.map(|gap| Floor {
            takeoff,
            gap,
            ..Floor::everywhere(self.flight.level_z)
        });
        let lower = self.flight.lower_floor_z.map(Floor::everywhere);
        at_level.or(lower).filter(|floor| player.feet_z() >= floor.feet_z && self.is_in_last_flight(player))
    }

    fn watch(&mut self, before: &Player, played: &Played) {
        let at = played.steps.len() - 1;
        let (after, touch) = (&played.steps[at].player, played.touches[at]);
        if touch.is_some_and(|surface| self.terrain.surfaces[surface].is_slope()) {
            self.has_ridden |= touch == self.flight.last_slide;
            self.top_z = f64::MIN;
            self.finish = self.finish.filter(|_| self.flight.last_slide.is_none());
            return;
        }
        self.top_z = self.top_z.max(after.feet_z());
        let level_z = self.flight.level_z;
        let place = if !self.is_in_last_flight(after) {
            None
        } else if self.flight.aim == Aim::Ledge {
            (after.velocity.z <= 0.0).then(|| after.origin.truncate())
        } else {
            let crossing = Finish::in_step(before, after, level_z, &played.commands[at], self.settings);
            let lands = after.on_ground && self.finish.is_none() && after.feet_z() > level_z - SLACK;
            let crossing = crossing.filter(|_| before.feet_z() >= level_z).map(|finish| finish.point);
            crossing.or(lands.then(|| after.origin.truncate()))
        };
        self.finish = place.map(|place| (at + 1, place, after.speed())).or(self.finish);
    }

    fn verdict(&self, played: &Played, end: &Player) -> Result<(usize, f64), Foul> {
        let (frames, place, speed) = self.finish.ok_or(Foul::Unfinished)?;
        let travel = place - self.flight.takeoff.truncate();
        let value = match self.flight.aim {
            Aim::Distance => travel.length() + Hull::WIDTH,
            Aim::Reach(direction) => travel.dot(direction),
            Aim::Block([least, most]) if !(least..=most).contains(&place.y) => return Err(Foul::Unfinished),
            Aim::Block(_) => travel.x + Hull::WIDTH - 2.0 * OVERLAP,
            Aim::Ledge => self.top_z - self.flight.takeoff.z,
            Aim::Speed => speed,
            Aim::Time(rejoin) if rejoin.lead_of(end) < 0.0 => return Err(Foul::Unfinished),
            Aim::Time(rejoin) => rejoin.seconds_won(played, frames)?,
        };
        Ok((frames, value))
    }
}
