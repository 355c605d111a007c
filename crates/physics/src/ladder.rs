//! Climbing ladders.

use glam::DVec3;

use crate::command::{Buttons, DUCKED_MOVE_FACTOR};
use crate::mover::Mover;
use crate::world::{Contents, World};

const CLIMB_SPEED: f64 = 200.0;
const PUSH_OFF_SPEED: f64 = 270.0;

impl<W: World + ?Sized> Mover<'_, W> {
    /// `PM_LadderMove`. The buttons set the velocity afresh, and moving into the ladder becomes moving up it.
    pub fn climb(&mut self, normal: DVec3) {
        let speed =
            CLIMB_SPEED.min(self.speed_limit) * if self.player.ducked { DUCKED_MOVE_FACTOR } else { 1.0 };
        let buttons = self.command.buttons;
        let axis =
            |plus, minus| speed * (f64::from(buttons.contains(plus)) - f64::from(buttons.contains(minus)));
        let (forward, right) = self.view_axes();
        let wish =
            forward * axis(Buttons::FORWARD, Buttons::BACK) + right * axis(Buttons::RIGHT, Buttons::LEFT);
        let outward = wish.dot(normal);
        let level = DVec3::Z.cross(normal).normalize_or_zero();
        self.player.velocity = wish - (normal + normal.cross(level)) * outward;
        let below = self.player.origin.with_z(self.player.feet_z() - 1.0);
        if outward > 0.0 && self.world.contents(below) == Contents::Solid {
            self.player.velocity += normal * CLIMB_SPEED;
        }
        self.player.velocity += self.player.base_velocity;
        self.events.move_velocity = self.player.velocity;
        self.slide_move();
        self.player.velocity -= self.player.base_velocity;
    }

    /// `PM_LadderMove` with the jump key down.
    pub fn push_off_ladder(&mut self, normal: DVec3) {
        self.player.velocity = normal * PUSH_OFF_SPEED;
    }
}
