//! Swimming. The hop out of water onto a ledge (`PM_WaterJump`) is not modelled.

use glam::DVec3;

use crate::command::Buttons;
use crate::mover::Mover;
use crate::world::{Contents, Probe, Sweep, World};

const SINK_SPEED: f64 = 60.0;
const SWIM_SHARE: f64 = 0.8;

impl<W: World + ?Sized> Mover<'_, W> {
    /// `PM_WaterMove`, after the part of `PM_Jump` that swims upward.
    pub fn swim(&mut self, liquid: Contents) {
        self.events.swam = true;
        if self.command.buttons.contains(Buttons::JUMP) {
            self.player.on_ground = false;
            self.player.velocity.z = match liquid {
                Contents::Slime => 80.0,
                Contents::Lava => 50.0,
                _ => 100.0,
            };
        }
        let (forward, right) = self.view_axes();
        let command = self.command;
        let wish = match DVec3::new(command.forward, command.side, command.up) {
            DVec3::ZERO => DVec3::NEG_Z * SINK_SPEED,
            _ => forward * command.forward + right * command.side + DVec3::Z * command.up,
        };
        let wish_speed = SWIM_SHARE * wish.length().min(self.speed_limit);
        let scale = self.player.friction_factor * self.dt;
        let player = &mut self.player;
        player.velocity =
            (player.velocity + player.base_velocity) * (1.0 - self.settings.friction * scale).max(0.0);
        if wish_speed >= 0.1 {
            let added =
                (wish_speed - player.velocity.length()).min(self.settings.accelerate * wish_speed * scale);
            player.velocity += wish.normalize_or_zero() * added.max(0.0);
            self.events.move_velocity = player.velocity;
            // Coming down from a stair's height lets a swimmer glide up steps and slopes.
            let end = player.origin + player.velocity * self.dt;
            let sweep = Sweep::new(
                end + DVec3::Z * (self.settings.step_size + 1.0),
                end,
                player.hull(),
                Probe::Stair,
            );
            match self.world.trace(&sweep) {
                trace if trace.start_solid => self.slide_move(),
                trace => player.origin = sweep.end_of(&trace),
            }
        }
        self.player.velocity -= self.player.base_velocity;
        self.test_ground(Probe::GroundAfter);
    }
}
