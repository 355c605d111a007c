//! Friction, acceleration, and the ground and air moves.

use glam::{DVec2, DVec3};

use crate::command::unit_vector;
use crate::events::Acceleration;
use crate::key::AIR_TARGET_SPEED;
use crate::mover::Mover;
use crate::player::Player;
use crate::settings::Settings;
use crate::world::{MIN_FLOOR_NORMAL_Z, Probe, Sweep, World};

/// Edge friction applies if the hull, this far ahead, can drop this far.
const EDGE_LOOK_AHEAD: f64 = 16.0;
const EDGE_LOOK_DOWN: f64 = 34.0;

/// The floor's friction in one command.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Friction {
    per_second: f64,
    stop_speed: f64,
    seconds: f64,
}

impl Friction {
    #[inline(always)]
    pub fn new(settings: &Settings, player: &Player, is_at_edge: bool, seconds: f64) -> Self {
        let edge_factor = if is_at_edge { settings.edge_friction } else { 1.0 };
        Self {
            per_second: settings.friction * edge_factor * player.friction_factor,
            stop_speed: settings.stop_speed,
            seconds,
        }
    }

    /// The share of `speed` that it leaves.
    #[inline(always)]
    pub fn share_left(&self, speed: f64) -> f64 {
        let loss = self.per_second * speed.max(self.stop_speed) * self.seconds;
        (speed - loss).max(0.0) / speed
    }
}

impl<W: World + ?Sized> Mover<'_, W> {
    /// `PM_AirMove`.
    #[inline(always)]
    pub fn air_move(&mut self) {
        self.accelerate(self.wish_velocity(), AIR_TARGET_SPEED, self.settings.air_accelerate);
        self.slide_move();
    }

    /// `PM_Friction`, then `PM_WalkMove`.
    pub fn ground_move(&mut self) {
        self.events.walked = true;
        self.player.velocity.z = 0.0;
        let wish = self.wish_velocity();
        self.apply_friction();
        self.limit_velocity();
        self.player.velocity *= self.player.stamina_factor();
        self.accelerate(wish, f64::INFINITY, self.settings.accelerate);
        if self.player.velocity.length_squared() < 1.0 {
            self.player.velocity = DVec3::ZERO;
            self.events.move_velocity = DVec3::ZERO;
            return;
        }
        match self.trace_by(self.player.velocity * self.dt, Probe::Walk) {
            (trace, end) if trace.fraction == 1.0 => self.player.origin = end,
            _ => self.slide_or_climb(),
        }
    }

    /// `PM_Friction`.
    fn apply_friction(&mut self) {
        let player = &self.player;
        let speed = self.player.speed();
        if speed < 0.1 {
            return;
        }
        let ahead = (player.origin + player.velocity * (EDGE_LOOK_AHEAD / speed)).with_z(player.feet_z());
        let look = Sweep::new(ahead, ahead - DVec3::Z * EDGE_LOOK_DOWN, player.hull(), Probe::Edge);
        self.events.edge_friction = self.world.trace(&look).fraction == 1.0;
        self.player.velocity *=
            Friction::new(self.settings, player, self.events.edge_friction, self.dt).share_left(speed);
    }

    /// The horizontal velocity that the move keys ask for. The lean is `PM_CalcRoll`.
    #[inline(always)]
    fn wish_velocity(&self) -> DVec2 {
        let command = &self.command;
        let punch = self.player.punch_deg;
        if command.forward == 0.0 && command.side == 0.0 {
            return DVec2::ZERO;
        }
        let forward = unit_vector((command.yaw_deg + punch.y).to_radians());
        let mut right = -forward.perp();
        if self.settings.roll_angle_deg != 0.0 {
            // The view leans into a strafe, which with pitch turns the flattened right vector.
            let sideways = self.player.velocity.truncate().dot(right);
            let lean = (sideways.abs() / self.settings.roll_speed).min(1.0).copysign(sideways);
            let [cos_roll, sin_roll] =
                unit_vector((4.0 * self.settings.roll_angle_deg * lean).to_radians()).to_array();
            let sin_pitch = unit_vector((command.pitch_deg + punch.x).to_radians()).y;
            right = (right * cos_roll - forward * sin_roll * sin_pitch).normalize_or_zero();
        }
        // Recoil can tip the view past the vertical, and then forward points backward.
        let pitch_deg = (command.pitch_deg + punch.x).abs();
        let forward = if pitch_deg > 90.0 && pitch_deg < 270.0 { -forward } else { forward };
        forward * command.forward + right * command.side
    }

    /// `PM_Accelerate`, and `PM_AirAccelerate`, which differs only in its `max_target_speed`.
    #[inline(always)]
    fn accelerate(&mut self, wish: DVec2, max_target_speed: f64, rate: f64) {
        let length = wish.length();
        if length > 0.0 {
            let wish_speed = length.min(self.speed_limit);
            let acceleration = Acceleration {
                velocity: self.player.velocity.truncate(),
                direction: wish / length,
                target_speed: wish_speed.min(max_target_speed),
                limit: rate * wish_speed * self.dt * self.player.friction_factor,
            };
            self.player.velocity += (acceleration.direction * acceleration.dv()).extend(0.0);
            self.events.acceleration = Some(acceleration);
        }
        self.player.velocity += self.player.base_velocity;
        self.events.move_velocity = self.player.velocity;
    }

    /// The second half of `PM_WalkMove`. Tries a blocked ground move at floor level and one stair higher, and
    /// keeps the longer.
    fn slide_or_climb(&mut self) {
        let start = *self.player;
        let start_events = *self.events;
        self.slide_move();
        let low = *self.player;
        let low_events = *self.events;

        *self.player = start;
        *self.events = start_events;
        self.move_vertically(self.settings.step_size);
        self.slide_move();
        let has_footing = self.move_vertically(-self.settings.step_size).z >= MIN_FLOOR_NORMAL_Z;

        let reach = |origin: DVec3| (origin - start.origin).truncate().length_squared();
        if !has_footing || reach(low.origin) > reach(self.player.origin) {
            *self.player = low;
            *self.events = low_events;
        } else {
            self.player.velocity.z = low.velocity.z;
        }
    }

    /// Returns the normal of what stopped the move.
    fn move_vertically(&mut self, height: f64) -> DVec3 {
        let (trace, end) = self.trace_by(DVec3::Z * height, Probe::Stair);
        if !trace.start_solid {
            self.player.origin = end;
        }
        trace.normal
    }
}
