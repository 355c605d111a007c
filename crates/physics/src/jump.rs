//! Jumping.

use crate::command::Buttons;
use crate::mover::Mover;
use crate::settings::{Game, Settings};
use crate::world::World;

/// The stamina that a Counter-Strike jump starts.
pub const JUMP_STAMINA_MS: f64 = 1315.789429;
/// The engine sizes its jumps for this gravity, whatever the server's is.
const JUMP_GRAVITY: f64 = 800.0;
const JUMP_HEIGHT: f64 = 45.0;
const LONG_JUMP_HEIGHT: f64 = 56.0;
const LONG_JUMP_SPEED: f64 = 560.0;
const LONG_JUMP_MIN_SPEED: f64 = 50.0;
const AUTO_BHOP_VZ: f64 = 250.0;

impl Settings {
    /// The speed above which the game cuts a jump, for a player who runs at `running_speed`.
    pub fn bhop_limit(&self, running_speed: f64) -> f64 {
        running_speed * if self.game == Game::CounterStrike { 1.2 } else { 1.7 }
    }
}

impl<W: World + ?Sized> Mover<'_, W> {
    /// What the auto-bhop plugin does in `PlayerPreThink`. The player then rises too fast for the ground
    /// test, so the engine sees neither a floor nor a jump.
    pub fn auto_bhop(&mut self) {
        self.player.stamina_ms = 0.0;
        if self.player.on_ground && self.command.buttons.contains(Buttons::JUMP) && self.liquid().is_none() {
            self.player.velocity.z += AUTO_BHOP_VZ;
            self.events.jumped = true;
        }
    }

    /// `PM_Jump`.
    pub fn jump(&mut self) {
        let is_cs = self.settings.game == Game::CounterStrike;
        let is_mid_duck = is_cs && self.player.ducked && self.player.duck_under_way;
        if !self.player.on_ground || !self.is_pressed_now(Buttons::JUMP) || is_mid_duck {
            return;
        }
        self.player.on_ground = false;
        self.events.jumped = true;
        self.cap_jump_speed();

        let mut height = JUMP_HEIGHT;
        if self.is_long_jump() {
            let pitch = (self.command.pitch_deg + self.player.punch_deg.x).to_radians();
            self.player.velocity = (self.command.facing() * pitch.cos() * LONG_JUMP_SPEED).extend(0.0);
            height = LONG_JUMP_HEIGHT;
        }
        self.player.velocity.z = (2.0 * JUMP_GRAVITY * height).sqrt() * self.player.stamina_factor();
        if is_cs {
            self.player.stamina_ms = JUMP_STAMINA_MS;
        }
        self.apply_half_gravity();
    }

    /// `PM_PreventMegaBunnyJumping`.
    fn cap_jump_speed(&mut self) {
        let cut = if self.settings.game == Game::CounterStrike { 0.8 } else { 0.65 };
        let cap = self.settings.bhop_limit(self.speed_limit);
        let speed = self.player.velocity.length();
        if self.settings.jump_speed_cap && cap > 0.0 && speed > cap {
            self.player.velocity *= cut * cap / speed;
            self.events.jump_capped = true;
        }
    }

    /// Whether Half-Life's long jump module fires.
    fn is_long_jump(&self) -> bool {
        let player = &self.player;
        player.long_jump
            && self.command.buttons.contains(Buttons::DUCK)
            && player.duck_timer_ms > 0.0
            && player.velocity.length() > LONG_JUMP_MIN_SPEED
    }
}
