//! Ducking and standing up.

use glam::DVec3;

use crate::command::{Buttons, DUCKED_MOVE_FACTOR};
use crate::mover::Mover;
use crate::player::Hull;
use crate::settings::Game;
use crate::world::{Probe, Sweep, World};

/// The duck timer counts down from the first of these, and the duck finishes at the second.
const DUCK_TIMER_START_MS: f64 = 1000.0;
const DUCK_TIMER_FINISH_MS: f64 = 600.0;

impl<W: World + ?Sized> Mover<'_, W> {
    /// `PM_Duck`.
    #[inline(always)]
    pub fn duck(&mut self) {
        let key_down = self.command.buttons.contains(Buttons::DUCK);
        let is_low = self.player.ducked || self.player.duck_under_way;
        let is_slowed = match self.settings.game {
            Game::CounterStrike => key_down || is_low,
            Game::HalfLife | Game::HalfLife2013 => self.player.ducked,
        };
        if is_slowed {
            self.command = self.command.scaled(DUCKED_MOVE_FACTOR);
        }
        if key_down {
            self.go_down();
        } else if is_low {
            self.stand_up();
        }
    }

    fn go_down(&mut self) {
        if self.is_pressed_now(Buttons::DUCK) && !self.player.ducked {
            self.player.duck_timer_ms = DUCK_TIMER_START_MS;
            self.player.duck_under_way = true;
        }
        let player = &mut self.player;
        if player.duck_under_way && (player.duck_timer_ms <= DUCK_TIMER_FINISH_MS || !player.on_ground) {
            player.ducked = true;
            player.duck_under_way = false;
            if player.on_ground {
                player.origin.z -= Hull::DUCK_SHIFT;
                self.test_ground(Probe::GroundAfterDuck);
            }
        }
    }

    /// `PM_UnDuck`. On the ground this lifts the player even if the duck never finished, which is the double
    /// duck.
    fn stand_up(&mut self) {
        let target =
            self.player.origin + DVec3::Z * if self.player.on_ground { Hull::DUCK_SHIFT } else { 0.0 };
        let fits = |hull| !self.world.trace(&Sweep::new(target, target, hull, Probe::Fit)).start_solid;
        if fits(self.player.hull()) && fits(Hull::Standing) {
            let player = &mut self.player;
            player.ducked = false;
            player.duck_under_way = false;
            player.duck_timer_ms = 0.0;
            player.origin = target;
            self.test_ground(Probe::GroundAfterDuck);
        }
    }
}
