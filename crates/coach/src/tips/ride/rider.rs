//! A hand that rides as the player did, follows an intent, and steers back to the player's path.
//!
//! While a key presses into a ramp, the direction of travel follows the view within a few frames. So the hand plays
//! the player's own command for each place on the path, and steers by turning that view a little.

use glam::DVec2;
use kzdem_physics::{Buttons, Command, Player, Step, TRACE_GAP};

use super::intent::{Intent, Shift};
use super::path::{Path, biting_angle};
use crate::line::hand::{held_in, keys_of, push_angle, sendable_deg, with_keys};
use crate::tips::trial::Slip;

/// A rider takes over this long before an action, since a hand may start it early.
pub(super) const LEAD_S: f64 = 0.05;
/// The hand means to be back on the path within this time, and sooner near the exit.
const RETURN_S: [f64; 2] = [0.25, 1.0];
/// A rider who strays further than this from where they mean to be has lost the line, in units.
const MAX_ASTRAY: f64 = 32.0;
/// It steers by no more than this, in radians.
const MAX_STEERING: f64 = 0.6;
/// A rider who is this many frames ahead of the player, or behind, takes the next command or the last again.
const MAX_LEAD_FRAMES: f64 = 0.75;
/// A strafe that has not met its ramp this long after the player did has missed it.
const MAX_FLIGHT_S: f64 = 0.6;
/// A rider who needs this many times the player's frames has stalled.
const MAX_FRAMES_FACTOR: usize = 2;
/// Normals that differ by less than this are of one plane.
const SAME_NORMAL: f64 = 0.01;

#[derive(Debug, Clone, Copy)]
pub(super) struct Rider {
    pub player: Player,
    /// The player's command that comes next at this place.
    pub at: usize,
    /// How long the ride has taken since this rider was made.
    pub time_s: f64,
    /// How long its view has been drifting.
    drift_s: f64,
    held: Buttons,
    /// The turn by which it steers back, in radians.
    steering: f64,
    /// How far to the left of where it means to be it was before the last command.
    astray: f64,
    /// Multiplies the time that it takes to steer back.
    laziness: f64,
}

/// How far a strafe before a ramp has come.
#[derive(Clone, Copy, PartialEq)]
enum Boarding {
    Ahead,
    /// It began with this view.
    Strafing {
        view_deg: f64,
        has_touched: bool,
    },
    Done,
}

impl Rider {
    /// In the player's own state before command `at`.
    pub fn at(path: &Path<'_>, at: usize) -> Self {
        let point = &path.points[at];
        Self {
            player: point.player,
            at,
            time_s: 0.0,
            drift_s: 0.0,
            held: point.held,
            steering: 0.0,
            astray: 0.0,
            laziness: 1.0,
        }
    }

    /// A hair off the ramp that it is on. A ramp bug leaves a player nearer to the ramp than a demo can tell, so the
    /// state that it gives may be stuck in there.
    pub fn unstuck(mut self, path: &Path<'_>) -> Self {
        if let Some(facet) = path.facets.iter().find(|facet| facet.span.contains(&self.at)) {
            self.player.origin += facet.normal * TRACE_GAP;
        }
        self
    }

    /// At the start of a try, a part of the way to where it is one command later, as `next`. What a seam takes depends
    /// on where in a frame it is met, and no player can repeat that.
    pub fn trying(self, next: &Self, slip: &Slip) -> Self {
        let mut rider = if slip.phase() < 0.5 { self } else { *next };
        if self.player.ducked == next.player.ducked {
            rider.player.origin = self.player.origin.lerp(next.player.origin, slip.phase());
            rider.player.velocity = self.player.velocity.lerp(next.player.velocity, slip.phase());
        }
        Self { drift_s: 0.0, ..rider }
    }

    /// Rides on to the player's place after `end` commands. `watch` sees each command and its step, with the rider
    /// before it. Absent if the rider lands, crashes, stalls, strays or enters a trigger that the player did not.
    pub fn ride(
        mut self,
        path: &Path<'_>,
        intent: &Intent<'_>,
        slip: &Slip,
        end: usize,
        mut watch: impl FnMut(&Self, &Command, &Step),
    ) -> Option<Self> {
        let task = &path.task;
        let mut boarding = Boarding::Ahead;
        // A hand that overdoes the action is also slow to come back, and a try may stray twice as far.
        self.laziness = slip.size;
        let max_astray = MAX_ASTRAY * if slip.number == 0 { 1.0 } else { 2.0 };
        for _ in 0..MAX_FRAMES_FACTOR * (end.saturating_sub(self.at) + 1) {
            if self.at >= end {
                return Some(self);
            }
            let mut command = self.command(path, intent, &mut boarding)?;
            command.yaw_deg = sendable_deg(command.yaw_deg + slip.drift_deg(self.drift_s));
            let step = task.terrain.step(self.at, &self.player, &command, &task.settings, None);
            let hazard =
                task.terrain.hazards.as_ref().and_then(|all| all.entered(&self.player, &step.player));
            let is_stopped = step.player.on_ground || path.is_barred(self.at, &step.player);
            if hazard.is_some() || is_stopped || self.astray.abs() > max_astray {
                return None;
            }
            watch(&self, &command, &step);
            if let (Boarding::Strafing { has_touched, .. }, Intent::Strafe { facet, .. }) =
                (&mut boarding, intent)
            {
                *has_touched |=
                    step.events.clips().iter().any(|clip| clip.normal.distance(facet.normal) < SAME_NORMAL);
            }
            self.player = step.player;
            self.held = held_in(&command);
            self.time_s += command.seconds();
            self.drift_s += command.seconds();
            self.keep_in_step(path);
        }
        None
    }

    /// Moves on to the player's command for the new place.
    fn keep_in_step(&mut self, path: &Path<'_>) {
        let point = &path.points[self.at + 1];
        let lead = (self.player.origin - point.player.origin).truncate().dot(point.ahead);
        let lead_frames = lead / (point.speed * path.task.own[self.at].seconds()).max(1e-3);
        let steps =
            1 + usize::from(lead_frames > MAX_LEAD_FRAMES) - usize::from(lead_frames < -MAX_LEAD_FRAMES);
        self.at = (self.at + steps).min(path.len());
    }

    fn command(&mut self, path: &Path<'_>, intent: &Intent<'_>, boarding: &mut Boarding) -> Option<Command> {
        let (time, key, turn, facet) = match intent {
            Intent::Strafe { time, key, turn, facet } => (time, *key, *turn, facet),
            Intent::Beside { first, shifts } => {
                let shift = self.at.checked_sub(*first).and_then(|at| shifts.get(at));
                return Some(self.steered(path, shift.copied().unwrap_or_default()));
            }
        };
        let (velocity, now_s) = (self.player.velocity.truncate(), path.clock.at(self.at + 1));
        match *boarding {
            Boarding::Ahead if now_s > time.start + 1e-9 => {
                let view_deg = path.view_deg(self.at) + self.steering.to_degrees();
                *boarding = Boarding::Strafing { view_deg, has_touched: false };
            }
            Boarding::Strafing { has_touched: true, .. }
                if self.at > facet.span.start && now_s > time.end =>
            {
                // The player looks where the ramp has sent them, and steers back from there.
                self.steering = path.points[self.at].ahead.angle_to(velocity);
                *boarding = Boarding::Done;
            }
            Boarding::Strafing { .. } if now_s > path.clock.at(facet.span.start) + MAX_FLIGHT_S => {
                return None;
            }
            Boarding::Ahead | Boarding::Strafing { .. } | Boarding::Done => {}
        }
        let Boarding::Strafing { view_deg, .. } = *boarding else {
            return Some(self.steered(path, Shift::default()));
        };
        // The view goes on from where it was, so the new key may give a jolt before the turn adds to it.
        let yaw_deg = view_deg + turn.to_degrees() * path.clock.share(time, self.at + 1);
        Some(Command { yaw_deg, ..self.holding(path, key) })
    }

    /// The player's own command, turned to lead along the path as `shift` moves it.
    fn steered(&mut self, path: &Path<'_>, shift: Shift) -> Command {
        let (own, point) = (path.task.own[self.at], &path.points[self.at]);
        self.astray =
            point.ahead.perp_dot((self.player.origin - point.player.origin).truncate()) - shift.left;
        // The gentlest curve that is back on the path, and along it, after `return_s`.
        let return_s =
            path.clock.length_of(&(self.at..path.len())).clamp(RETURN_S[0], RETURN_S[1]) * self.laziness;
        let rate = 6.0 * self.astray / (point.speed * return_s * return_s) + 4.0 * self.steering / return_s;
        self.steering = (self.steering - rate * own.seconds().min(0.05)).clamp(-MAX_STEERING, MAX_STEERING);
        let turn = shift.turn + self.steering;

        let Some((key, side)) = shift.key else {
            let limit = self.player.speed_limit(&path.task.settings);
            let keyed =
                if self.held == point.held { own } else { with_keys(own, keys_of(&own), self.held, limit) };
            return Command { yaw_deg: own.yaw_deg + turn.to_degrees(), ..keyed };
        };
        // Where the player did not press into the ramp, the key starts from where it just begins to.
        let idle = || {
            let ahead =
                if path.push(self.at).is_some() { path.points[self.at + 1].ahead } else { point.ahead };
            ahead.to_angle() + side * biting_angle(point.speed)
        };
        let own_push = path.push(self.at).filter(|_| path.presses(self.at, side));
        self.pushing(path, key, own_push.map_or_else(idle, DVec2::to_angle) + turn)
    }

    /// The command in which `key` pushes in the direction `angle`.
    fn pushing(&self, path: &Path<'_>, key: Buttons, angle: f64) -> Command {
        let keyed = self.holding(path, key);
        Command { yaw_deg: (angle - push_angle(DVec2::new(keyed.forward, keyed.side))).to_degrees(), ..keyed }
    }

    fn holding(&self, path: &Path<'_>, key: Buttons) -> Command {
        with_keys(path.task.own[self.at], key, self.held, self.player.speed_limit(&path.task.settings))
    }
}
