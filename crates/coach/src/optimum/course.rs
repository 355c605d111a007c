//! A contact as a problem: the same start and the same commands, with the view left free.

use std::ops::Range;

use glam::{DVec2, DVec3};
use kzdem_physics::{Acceleration, Command, Plane, Player, STOP_EPSILON, Settings, Step, theory};

use super::{NotComparable, Objective};
use kzdem_timeline::{Contact, Findings, Frame, Motion, Rerun, Zone};

/// Below this speed a given V·cos u would swing u too far to steer by.
const MIN_STEERING_SPEED: f64 = 20.0;
/// Beyond this cosine the angle is continued in a straight line, past 0 and 180°.
const MAX_EXACT_COSINE: f64 = 0.7;
const YAW_STEP_DEG: f64 = 360.0 / 65536.0;

/// How one frame is steered.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Control {
    /// As the player did, view and keys.
    Own,
    /// With no move key.
    Coast,
    /// With the player's keys, at this u; positive is to the left.
    U(f64),
    /// With one key toward the plane, at this V·cos u.
    Along(f64),
    /// With one key, at the u that gains most along a wall.
    BestOnWall,
}

/// A frame as the player played it.
pub(super) struct Leg<'a> {
    pub frame: Frame<'a>,
    rerun: Rerun<'a>,
    /// The settings without the engine's rounding.
    smooth: Settings,
    pub control: Control,
    pub zone: Zone,
    /// V·cos u.
    pub along: Option<f64>,
    /// The height and the vertical speed before it.
    pub z: f64,
    pub vz: f64,
}

/// One replayed frame.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stride {
    pub command: Command,
    pub player: Player,
    pub acceleration: Option<Acceleration>,
}

pub(super) struct Course<'a> {
    pub objective: Objective,
    pub start: Player,
    pub legs: Vec<Leg<'a>>,
    /// The player's state after the last leg.
    pub exit: Player,
    pub plane: Plane,
    pub is_slope: bool,
    /// The level direction of travel along the plane.
    pub forward: DVec3,
    /// 1 if the plane is on the left, -1 if on the right.
    pub side: f64,
    /// The one key that the optimum holds, as forward and side amounts of length 1.
    pub key: DVec2,
    gravity: f64,
    /// The mean length of a command.
    pub usual_s: f64,
}

impl<'a> Course<'a> {
    pub fn new(
        findings: &'a Findings,
        contact: &Contact,
        objective: Objective,
    ) -> Result<Self, NotComparable> {
        let is_slope = contact.is_on_slope();
        // A last frame that lands, or meets a second plane, is no longer decided by this one.
        let is_clean = |frame: &Frame<'_>| {
            frame.motion() == Motion::Clipped && !(is_slope && frame.on_ground() == Some(true))
        };
        let last =
            findings.frames_in(contact.indices.clone()).rfind(is_clean).ok_or(NotComparable::TooShort)?;
        let indices: Range<usize> = contact.indices.start + 1..last.index() + 1;
        if indices.is_empty() {
            return Err(NotComparable::TooShort);
        }
        Self::of_frames(findings, indices, contact, objective).ok_or(NotComparable::UnknownFrames)
    }

    fn of_frames(
        findings: &'a Findings,
        indices: Range<usize>,
        contact: &Contact,
        objective: Objective,
    ) -> Option<Self> {
        let (first, last) = (findings.frame(indices.start - 1)?, findings.frame(indices.end - 1)?);
        let (start, exit, normal) = (first.player()?, last.player()?, contact.normal);
        let legs: Vec<Leg<'a>> = findings.frames_in(indices).map(Leg::new).collect::<Option<_>>()?;
        let level = DVec3::Z.cross(normal).normalize_or(DVec3::X);
        // A player who turns round on a wall is compared with going on.
        let goes_on = !contact.is_on_slope() && level.dot(start.velocity).abs() > STOP_EPSILON;
        let side = level.dot(if goes_on { start.velocity } else { exit.origin - start.origin }).signum();
        let moves: DVec2 =
            legs.iter().map(|leg| DVec2::new(leg.rerun.command().forward, leg.rerun.command().side)).sum();
        let key = match moves {
            DVec2 { x, y } if x.abs() > 1.01 * y.abs() => DVec2::X * x.signum(),
            DVec2 { y, .. } if y != 0.0 => DVec2::Y * y.signum(),
            _ => DVec2::NEG_Y * side,
        };
        Some(Self {
            objective: if contact.is_on_slope() { objective } else { Objective::Speed },
            gravity: start.gravity(first.settings()),
            usual_s: legs.iter().map(|leg| leg.rerun.command().seconds()).sum::<f64>() / legs.len() as f64,
            plane: Plane::touched_at(start.origin, normal),
            is_slope: contact.is_on_slope(),
            forward: level * side,
            start,
            legs,
            exit,
            side,
            key,
        })
    }

    /// Plays leg `at`, with the engine's rounding unless `is_smooth`.
    pub fn stride(&self, at: usize, player: &Player, control: Control, is_smooth: bool) -> Stride {
        let leg = &self.legs[at];
        let play = |command: Command| -> Step {
            let settings = if is_smooth { &leg.smooth } else { leg.rerun.settings() };
            let rerun = leg.rerun.with_command(command).with_settings(settings);
            // A wall needs its floor as well, which only the frame's own guesses know.
            if self.is_slope {
                rerun.play_in(player, &self.plane)
            } else {
                rerun.play_against(player, &[self.plane.normal])
            }
        };
        let own = leg.rerun.command();
        let aimed = |moves: DVec2, u_deg: f64| {
            let heading = player.velocity.truncate().normalize_or(self.forward.truncate());
            let yaw_deg =
                DVec2::new(moves.x, -moves.y).angle_to(heading).to_degrees() + u_deg - player.punch_deg.y;
            let yaw_deg = if is_smooth {
                yaw_deg
            } else {
                ((yaw_deg / YAW_STEP_DEG).round() * YAW_STEP_DEG).rem_euclid(360.0)
            };
            Command { yaw_deg, forward: moves.x, side: moves.y, up: 0.0, ..own }
        };
        let one_key = self.key * player.speed_limit(leg.rerun.settings()).ceil();
        let command = match control {
            Control::Own => own,
            Control::Coast => Command { forward: 0.0, side: 0.0, ..own },
            Control::U(u_deg) => aimed(DVec2::new(own.forward, own.side), u_deg),
            Control::Along(along) => aimed(one_key, self.side * steering_u_deg(player.speed(), along)),
            Control::BestOnWall => {
                let seen = play(aimed(one_key, 0.0)).events.acceleration;
                aimed(
                    one_key,
                    self.side
                        * seen.map_or(0.0, |seen| seen.key().wall_angles(seen.velocity.length()).best_deg),
                )
            }
        };
        let step = play(command);
        Stride { command, player: step.player, acceleration: step.events.acceleration }
    }

    /// Plays every leg as the engine would. `control` is given the leg's number and the player before it.
    pub fn ride(&self, mut control: impl FnMut(usize, &Player) -> Control) -> Vec<Stride> {
        let mut player = self.start;
        let stride = |at| {
            let stride = self.stride(at, &player, control(at, &player), false);
            player = stride.player;
            stride
        };
        (0..self.legs.len()).map(stride).collect()
    }

    /// The objective for a player who leaves the plane. One who leaves above or below the player's own
    /// exit is scored where free flight would cross that height, so that height is never gained for free.
    pub fn score(&self, player: &Player) -> f64 {
        self.score_at(player, self.exit.origin.z)
    }

    /// The objective where free flight would take `player` through the height `z`.
    pub fn score_at(&self, player: &Player, z: f64) -> f64 {
        if !self.is_slope {
            return player.velocity.dot(self.forward).abs();
        }
        let (vz, energy) = (player.velocity.z, 2.0 * self.gravity * (player.origin.z - z));
        let vz_there = (vz * vz + energy).max(0.0).sqrt();
        match self.objective {
            Objective::Speed => (player.velocity.length_squared() + energy).max(0.0).sqrt(),
            Objective::Height => vz_there.copysign(vz),
            Objective::Distance => {
                let flight_s = if self.gravity > 0.0 { (vz + vz_there) / self.gravity } else { 0.0 };
                self.forward.dot(player.origin - self.start.origin + player.velocity * flight_s)
            }
        }
    }

    /// How far a vertical speed at the exit carries the player above it.
    pub fn apex(&self, vz: f64) -> Option<f64> {
        (self.gravity > 0.0).then(|| vz.max(0.0).powi(2) / (2.0 * self.gravity))
    }

    fn key_for(&self, seconds: f64) -> theory::Key {
        theory::Air::new(self.legs[0].rerun.settings(), &self.start, seconds).key
    }

    /// What a key can add in a leg of the mean length.
    pub fn usual_key(&self) -> theory::Key {
        self.key_for(self.usual_s)
    }

    /// The V·cos u that uses the same share of the key in leg `at` as `along` does in a usual one.
    pub fn along_in(&self, at: usize, along: f64) -> f64 {
        let (key, usual) = (self.key_for(self.legs[at].rerun.command().seconds()), self.usual_key());
        key.target_speed - (key.target_speed - along) * key.dv(0.0) / usual.dv(0.0)
    }
}

impl<'a> Leg<'a> {
    fn new(frame: Frame<'a>) -> Option<Self> {
        let rerun = frame.rerun().filter(|_| frame.motion().is_explained())?;
        let (zone, before) = (frame.zone()?, frame.previous()?.player()?);
        let velocity = before.velocity.truncate();
        let steering = frame.wish_direction().zip(frame.u_deg());
        let mut smooth = *rerun.settings();
        smooth.rounding = false;
        Some(Self {
            control: steering
                .map_or(Control::Own, |(wish, u)| Control::U(u.value.copysign(velocity.perp_dot(wish)))),
            along: steering.zip(frame.seen_speed()).map(|((_, u), speed)| speed * u.value.to_radians().cos()),
            z: before.origin.z,
            vz: before.velocity.z,
            frame,
            rerun,
            smooth,
            zone,
        })
    }
}

/// The u for a V·cos u of `along`, made smooth where the speed is too low to have one.
pub(super) fn steering_u_deg(speed: f64, along: f64) -> f64 {
    let cosine = along / speed.max(MIN_STEERING_SPEED);
    let exact = cosine.clamp(-MAX_EXACT_COSINE, MAX_EXACT_COSINE);
    (exact.acos() - (cosine - exact) / (1.0 - exact * exact).sqrt()).to_degrees()
}
