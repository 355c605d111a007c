//! A command in progress, and the operations that all its stages share.

use glam::DVec3;

use crate::command::{Buttons, Command, unit_vector};
use crate::events::Events;
use crate::player::Player;
use crate::settings::Settings;
use crate::world::{Contents, MIN_FLOOR_NORMAL_Z, Probe, Sweep, Trace, World};

/// Rising faster than this, a player is airborne whatever is below.
const MAX_GROUND_VZ: f64 = 180.0;
const GROUND_TEST_DEPTH: f64 = 2.0;

/// The engine's `playermove_t`. Each stage of a command is a method, in the module of its subject.
pub(crate) struct Mover<'a, W: ?Sized> {
    pub player: &'a mut Player,
    pub command: Command,
    pub settings: &'a Settings,
    pub world: &'a W,
    /// The command's length in seconds.
    pub dt: f64,
    pub speed_limit: f64,
    pub events: &'a mut Events,
}

impl<W: World + ?Sized> Mover<'_, W> {
    /// `PM_AddCorrectGravity` before the move, and `PM_FixupGravityVelocity` after it.
    pub fn apply_half_gravity(&mut self) {
        self.player.velocity.z -= self.events.half_gravity;
        self.limit_velocity();
    }

    /// `PM_CheckVelocity`.
    pub fn limit_velocity(&mut self) {
        let limit = DVec3::splat(self.settings.max_velocity);
        self.player.velocity = self.player.velocity.min(limit).max(-limit);
    }

    /// `PM_PlayerTrace`. Traces the current hull from the origin by `offset`, and returns where it would
    /// stop.
    #[inline(always)]
    pub fn trace_by(&self, offset: DVec3, probe: Probe) -> (Trace, DVec3) {
        let sweep = Sweep::new(self.player.origin, self.player.origin + offset, self.player.hull(), probe);
        let trace = self.world.trace(&sweep);
        (trace, sweep.end_of(&trace))
    }

    /// `PM_CatagorizePosition`, as the engine spells it. A player just above a floor is pulled down onto it.
    #[inline(always)]
    pub fn test_ground(&mut self, probe: Probe) {
        self.player.on_ground = false;
        if self.player.velocity.z <= MAX_GROUND_VZ {
            let (trace, end) = self.trace_by(DVec3::NEG_Z * GROUND_TEST_DEPTH, probe);
            if trace.normal.z >= MIN_FLOOR_NORMAL_Z {
                self.player.on_ground = true;
                if self.liquid().is_none() {
                    self.player.origin = end;
                }
            }
        }
    }

    /// Whether `button` is down, and was up in the previous command.
    pub fn is_pressed_now(&self, button: Buttons) -> bool {
        self.command.buttons.contains(button) && !self.player.previous_buttons.contains(button)
    }

    /// `PM_CheckWater`. The liquid that reaches from the feet to the waist, which is when a player swims.
    #[inline(always)]
    pub fn liquid(&self) -> Option<Contents> {
        let is_liquid = |contents: &Contents| !matches!(contents, Contents::Air | Contents::Solid);
        let at_feet = self.world.contents(self.player.origin.with_z(self.player.feet_z() + 1.0));
        Some(at_feet).filter(|feet| is_liquid(feet) && is_liquid(&self.world.contents(self.player.origin)))
    }

    /// `AngleVectors`. The unit vectors along the view and to its right, with pitch.
    pub fn view_axes(&self) -> (DVec3, DVec3) {
        let punch = self.player.punch_deg;
        let facing = unit_vector((self.command.yaw_deg + punch.y).to_radians());
        let [cos_pitch, sin_pitch] = unit_vector((self.command.pitch_deg + punch.x).to_radians()).to_array();
        ((facing * cos_pitch).extend(-sin_pitch), -facing.perp().extend(0.0))
    }
}
