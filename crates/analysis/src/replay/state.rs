//! What is known of the player after a frame.

use glam::{Vec2, Vec3};
use kzdem_demo::Precision;
use kzdem_physics::{Buttons, Player, Settings};

use crate::Estimate;
use crate::estimate::Boxed;
use crate::recording::tick::{Detail, Input, Sample, Status, Tick, Witness};
use crate::tolerance::{ANGLE_ROUNDING, MAX_PREDICTION_DRIFT, PREDICTION_DRIFT};

#[derive(Debug, Clone, Copy)]
pub(crate) struct State {
    pub origin: Boxed,
    pub velocity: Boxed,
    /// The velocity is known to lie in the ball that fits its box.
    pub is_round: bool,
    pub on_ground: bool,
    /// The buttons of the frame's command.
    pub buttons: Buttons,
    pub status: Status,
    /// How far the status's gravity factor (x) and friction factor (y) can be off.
    pub factor_error: Vec2,
}

impl State {
    /// The states that could have been stored as `sample`, in the frame `tick` after the frames `earlier`.
    #[inline(always)]
    pub fn of_sample(
        sample: &Sample,
        detail: &Detail,
        tick: &Tick,
        earlier: &[Tick],
        precision: &Precision,
        [gravity, friction]: [Estimate; 2],
    ) -> Self {
        let vector = |parts: [f64; 3]| glam::DVec3::from(parts).as_vec3();
        let origin_step = vector(precision.origin_step);
        let velocity_step = vector(precision.velocity_step);
        let mut origin = Boxed::truncated(detail.origin, origin_step);
        let mut velocity = Boxed::truncated(sample.velocity, velocity_step);
        if let Witness::Prediction { lag } = sample.witness {
            let input = tick.input.unwrap_or_default();
            let may_drift = |tick: &&Tick| {
                let is_rounded = |input: Input| input.forward.fract() != 0.0 || input.side.fract() != 0.0;
                let is_tired =
                    detail.status.stamina_ms > 0.0 && tick.sample.is_none_or(|sample| sample.on_ground);
                is_tired || tick.input.map_or(tick.keys.is_diagonal(), is_rounded)
            };
            let predicted = earlier.iter().chain([tick]).rev().take(lag.into());
            let drift = PREDICTION_DRIFT * (predicted.filter(may_drift).count() as f32 + 0.25);
            let error = velocity_step.length()
                + sample.velocity.length() * ANGLE_ROUNDING
                + drift.min(MAX_PREDICTION_DRIFT);
            let lag_s = f32::from(lag) * f32::from(input.msec.max(1)) / 1000.0;
            velocity = Boxed { centre: sample.velocity, half: Vec3::splat(error) };
            origin = Boxed { centre: detail.origin, half: Vec3::splat(origin_step.length() + error * lag_s) };
        }
        if sample.on_ground && sample.velocity.z == 0.0 {
            velocity.half.z = 0.0;
        }
        let buttons = tick.input.map_or(tick.keys.buttons(), |input| input.buttons);
        Self {
            origin,
            velocity,
            is_round: matches!(sample.witness, Witness::Prediction { .. }),
            on_ground: sample.on_ground,
            buttons,
            status: Status {
                gravity_factor: gravity.value as f32,
                friction_factor: friction.value as f32,
                ..detail.status
            },
            factor_error: Vec2::new(gravity.error() as f32, friction.error() as f32),
        }
    }

    /// The gravity factor and the friction factor.
    pub fn factors(&self) -> [Estimate; 2] {
        [
            Estimate::around(self.status.gravity_factor.into(), self.factor_error.x.into()),
            Estimate::around(self.status.friction_factor.into(), self.factor_error.y.into()),
        ]
    }

    /// The most that the error of the friction factor changes the velocity in a second from here, through
    /// friction and through the keys.
    pub fn friction_drift(&self, settings: &Settings) -> f64 {
        if self.factor_error.y == 0.0 {
            return 0.0;
        }
        let player = self.player();
        let friction =
            settings.friction * settings.edge_friction.max(1.0) * player.speed().max(settings.stop_speed);
        let acceleration = settings.accelerate.max(settings.air_accelerate) * player.speed_limit(settings);
        f64::from(self.factor_error.y) * (friction.abs() + acceleration.abs())
    }

    /// The same for the errors of both factors.
    pub fn factor_drift(&self, settings: &Settings) -> f64 {
        f64::from(self.factor_error.x) * settings.gravity.abs() + self.friction_drift(settings)
    }

    /// How far the true velocity can be from the centre of its box.
    pub fn velocity_radius(&self) -> f64 {
        if self.is_round { self.velocity.half().max_element() } else { self.velocity.half().length() }
    }

    /// The player at the centre of the bounds.
    #[inline(always)]
    pub fn player(&self) -> Player {
        let status = &self.status;
        Player {
            origin: self.origin.centre(),
            velocity: self.velocity.centre(),
            base_velocity: status.base_velocity.as_dvec3(),
            punch_deg: status.punch_deg.as_dvec3(),
            on_ground: self.on_ground,
            ducked: status.ducked,
            duck_under_way: status.duck_under_way,
            duck_timer_ms: status.duck_timer_ms.into(),
            stamina_ms: status.stamina_ms.into(),
            previous_buttons: self.buttons,
            max_speed: status.max_speed.into(),
            gravity_factor: status.gravity_factor.into(),
            friction_factor: status.friction_factor.into(),
            long_jump: status.long_jump,
            frozen: status.frozen,
        }
    }

    /// Takes from a replay what only the server could have told.
    pub fn follow(&mut self, replayed: &Player) {
        let status = &mut self.status;
        status.ducked = replayed.ducked;
        status.duck_under_way = replayed.duck_under_way;
        status.duck_timer_ms = replayed.duck_timer_ms as f32;
        status.stamina_ms = replayed.stamina_ms as f32;
        status.punch_deg = replayed.punch_deg.as_vec3();
    }
}
