//! Steers as a hand does: with A and D in the air, with W on the ground, and within a [`Skill`].

use glam::DVec2;
use kzdem_physics::{
    AIR_TARGET_SPEED, ANGLE_STEP_DEG, Buttons, Command, Player, Settings, Step, wrapped_deg,
};
use serde::{Deserialize, Serialize};

use super::skill::{Push, Skill};
use super::steering::{Heading, angle, is_ramp};

/// Below this speed, in u/s, W gains more than a strafe.
const MIN_STRAFE_SPEED: f64 = 2.0 * AIR_TARGET_SPEED;
/// A strafe swings at most this far to each side of its heading, in radians.
const MAX_SWING: f64 = 0.6;
/// A strafe that is behind its heading tries to make that up in this many seconds.
const CATCH_UP_S: f64 = 0.06;
/// Gain that was left unused can be made up for this many seconds: in the air, and on a ramp.
const SAVED_S: (f64, f64) = (0.15, 0.5);
/// S is worth pressing if it has to stay down this long, in seconds.
const MIN_BRAKE_S: f64 = 0.04;
/// A ramp that was touched this many milliseconds ago is still ridden.
const RAMP_MS: f64 = 100.0;
/// On the ground, a way that lies further than these from the view, in degrees, is taken with W and a strafe key, and
/// with a strafe key alone.
const SIDE_KEY_DEG: (f64, f64) = (50.0, 100.0);
/// A runner looks this many times as far round as the turn that is left, up to so many radians, to end a drift.
const LEAN: (f64, f64) = (3.0, 0.5);

/// A hand between two commands. Its keys are the player's previous buttons.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Grip {
    pub yaw_deg: f64,
    /// How long the strafe key, or S, has been as it is.
    pub held_ms: f64,
    /// How many commands in a row have ended on the ground.
    pub ground_frames: usize,
    /// What the keys may yet add to the square of the speed.
    pub spare_gain: f64,
    /// The level part of the normal of the ramp that was last touched, and for how long it still counts as ridden.
    pub ramp: (DVec2, f64),
}

/// How a hand strafes.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Manner {
    /// The share of its gain that it goes for, from 0 to 1.
    pub zeal: f64,
    /// The length of its strafes, in shortest ones.
    pub length: f64,
    /// How much speed it gives up to turn sooner, from 0 to 1.
    pub sharpness: f64,
}

/// What a hand is asked for in one command.
pub(super) struct Wish<'a> {
    pub player: &'a Player,
    pub settings: &'a Settings,
    pub seconds: f64,
    /// It means to stay on the ground.
    pub runs: bool,
    pub heading: Heading,
    pub manner: Manner,
}

/// The keys whose changes a hand is limited in.
const TIMED_KEYS: Buttons = Buttons::LEFT.union(Buttons::RIGHT).union(Buttons::BACK);

/// 1 for the left, and -1 for the right.
fn side_of(keys: Buttons) -> f64 {
    f64::from(keys.contains(Buttons::LEFT)) - f64::from(keys.contains(Buttons::RIGHT))
}

fn strafe_key(side: f64) -> Buttons {
    if side > 0.0 { Buttons::LEFT } else { Buttons::RIGHT }
}

impl Grip {
    /// Takes in `command`, which led from `before` to `step`.
    #[inline]
    pub fn take(
        &mut self,
        skill: &Skill,
        before: &Player,
        command: &Command,
        step: &Step,
        settings: &Settings,
    ) {
        let msec = f64::from(command.msec);
        let is_same = command.buttons & TIMED_KEYS == before.previous_buttons & TIMED_KEYS;
        self.held_ms = msec + if is_same { self.held_ms } else { 0.0 };
        self.yaw_deg = command.yaw_deg;
        self.ground_frames = if step.player.on_ground { self.ground_frames + 1 } else { 0 };
        let ramp = step.events.clips().iter().find(|clip| is_ramp(clip.normal));
        self.ramp = ramp.map_or((self.ramp.0, self.ramp.1 - msec), |clip| (clip.normal.truncate(), RAMP_MS));
        if step.events.walked {
            self.spare_gain = self.spare_gain.min(0.0);
            return;
        }
        let due = self.share(skill) * Push::of(before, settings, command.seconds()).best_gain();
        let gain = step.events.acceleration.map_or(0.0, |key| key.dv() * (2.0 * key.along() + key.dv()));
        let saved_s = if self.is_riding() { SAVED_S.1 } else { SAVED_S.0 };
        self.spare_gain = (self.spare_gain + due - gain).min(due * saved_s / command.seconds());
    }

    fn is_riding(&self) -> bool {
        self.ramp.1 > 0.0
    }

    fn share(&self, skill: &Skill) -> f64 {
        if self.is_riding() { skill.ramp_share } else { skill.air_share }
    }

    /// The yaw nearest to `wanted_deg` that the view can reach in `seconds`.
    #[inline]
    pub fn turned(&self, skill: &Skill, wanted_deg: f64, seconds: f64) -> f64 {
        // Sending an angle cuts it down to a whole step, which the half step undoes.
        let most_deg = (skill.turn_deg_per_s * seconds - ANGLE_STEP_DEG).max(0.0);
        wrapped_deg(
            self.yaw_deg
                + wrapped_deg(wanted_deg - self.yaw_deg).clamp(-most_deg, most_deg)
                + ANGLE_STEP_DEG / 2.0,
        )
    }

    /// The move keys nearest to `wanted` that can follow `held`. W is free, and so is letting go of S.
    #[inline]
    pub fn keys(&self, skill: &Skill, held: Buttons, wanted: Buttons) -> Buttons {
        let held = held & TIMED_KEYS;
        if held == wanted & TIMED_KEYS || self.held_ms >= skill.hold_ms || held.contains(Buttons::BACK) {
            wanted
        } else {
            held | wanted & Buttons::FORWARD
        }
    }

    /// The move keys and the yaw of the next command.
    #[inline]
    pub fn steer(&self, skill: &Skill, wish: &Wish<'_>) -> (Buttons, f64) {
        let is_slow = wish.player.speed() < MIN_STRAFE_SPEED;
        let (keys, yaw_deg) =
            if wish.runs || is_slow { self.run(skill, wish) } else { self.strafe(skill, wish) };
        (keys, self.turned(skill, yaw_deg, wish.seconds))
    }

    fn run(&self, skill: &Skill, Wish { player, heading, .. }: &Wish<'_>) -> (Buttons, f64) {
        let mut way = angle(heading.way);
        if player.speed() >= MIN_STRAFE_SPEED {
            let error = wrapped_deg((way - angle(player.velocity.truncate())).to_degrees()).to_radians();
            way += (LEAN.0 * error.abs()).min(LEAN.1).max(error.abs()).copysign(error) - error;
        }
        let off_deg = wrapped_deg(way.to_degrees() - self.yaw_deg);
        let wanted = match off_deg.abs() {
            off if off > SIDE_KEY_DEG.1 => strafe_key(off_deg),
            off if off > SIDE_KEY_DEG.0 => strafe_key(off_deg) | Buttons::FORWARD,
            _ => Buttons::FORWARD,
        };
        let keys = self.keys(skill, player.previous_buttons, wanted);
        let push_deg = side_of(keys) * if keys.contains(Buttons::FORWARD) { 45.0 } else { 90.0 };
        (keys, way.to_degrees() - push_deg)
    }

    #[inline]
    fn strafe(&self, skill: &Skill, wish: &Wish<'_>) -> (Buttons, f64) {
        let &Wish { player, settings, seconds, heading, manner, .. } = wish;
        let velocity = player.velocity.truncate();
        let speed = velocity.length();
        let course_deg = angle(velocity).to_degrees();
        let error = angle(DVec2::new(velocity.dot(heading.way), velocity.perp_dot(heading.way)));
        let push = Push::of(player, settings, seconds);
        let due = self.share(skill) * push.best_gain();
        let top = heading.top_speed.min(settings.max_velocity);
        let allowed = (due + self.spare_gain).min(push.best_gain()).min(top * top - speed * speed);

        let held = player.previous_buttons;
        let least_excess = if held.contains(Buttons::BACK) {
            push.max_dv / 2.0
        } else {
            push.max_dv * MIN_BRAKE_S / seconds
        };
        let dv_of = |gain: f64| AIR_TARGET_SPEED - Push::slow_along(gain);
        let rate =
            (dv_of(manner.zeal * due.min(allowed)) / speed / seconds).min(skill.turn_deg_per_s.to_radians());
        let swing = (rate * manner.length * skill.hold_ms / 2000.0).min(MAX_SWING);
        let wanted = match side_of(held) {
            _ if self.is_riding() => strafe_key(-velocity.perp_dot(self.ramp.0)),
            _ if speed - top > least_excess => Buttons::BACK,
            // Pressing a key would only kick it off its heading.
            0.0 if swing == 0.0 && error.abs() * speed < AIR_TARGET_SPEED / 2.0 => Buttons::empty(),
            side if side == 0.0 || error * side < -swing => strafe_key(error),
            side => strafe_key(side),
        };
        let keys = self.keys(skill, held, wanted);
        let side = side_of(keys);
        if side == 0.0 {
            return (keys, course_deg);
        }

        // What the key has to add across the velocity, to catch up with the heading.
        let behind = error * side - if self.is_riding() { 0.0 } else { swing };
        let needed_dv = behind * speed * seconds / CATCH_UP_S;
        // Only a hand that goes for all its gain makes up for what it missed.
        let cruising_dv = dv_of(if manner.zeal < 1.0 { allowed.min(manner.zeal * due) } else { allowed });
        let dv = if self.is_riding() { cruising_dv + needed_dv } else { cruising_dv.max(needed_dv) };
        let along = if dv <= dv_of(allowed) {
            AIR_TARGET_SPEED - dv.max(0.0)
        } else if manner.sharpness > 0.0 && push.fast_along(allowed) > AIR_TARGET_SPEED - dv {
            push.fast_along(allowed) - manner.sharpness * behind.max(0.0) * speed / 4.0
        } else {
            Push::slow_along(allowed)
        };
        let yaw_for = |along: f64| course_deg - side * (along / speed).clamp(-0.9, 0.9).asin().to_degrees();
        let back_deg = side * wrapped_deg(self.yaw_deg - yaw_for(along));
        let is_overdrawn = self.spare_gain < -due;
        if is_overdrawn && along < 0.0 {
            // The view cannot turn fast enough to give the surplus away.
            return (keys, yaw_for(AIR_TARGET_SPEED));
        }
        // After a change of keys a hand waits for the velocity, and does not jerk the view back.
        let waits = back_deg > 0.0
            && back_deg.to_radians() * speed < 2.5 * AIR_TARGET_SPEED
            && self.held_ms < skill.hold_ms;
        (keys, if waits && !is_overdrawn { self.yaw_deg } else { yaw_for(along) })
    }
}
