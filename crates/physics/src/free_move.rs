//! A step that met nothing, in a form that can be repeated from a similar velocity for a tenth of the work.

use glam::{DVec2, DVec3};

use crate::command::Buttons;
use crate::events::{Acceleration, Events};
use crate::movement::Friction;
use crate::settings::Settings;
use crate::step::Step;

/// A slower walk than this, in u/s, may be one that the engine stops.
const MIN_WALK_SPEED: f64 = 4.0;

/// A step through the open air, or over an open floor.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct FreeMove {
    acceleration: Option<Acceleration>,
    half_gravity: f64,
    /// On a floor, with what the player's stamina leaves of the speed.
    friction: Option<(Friction, f64)>,
    edge_friction: bool,
}

impl FreeMove {
    /// Present if nothing acted in `step`, which lasted `seconds`, but a key and either gravity or friction.
    #[inline]
    pub fn of(Step { player, events }: &Step, settings: &Settings, seconds: f64) -> Option<Self> {
        let Events {
            walked, climbed, swam, jumped, pushed, acceleration, half_gravity, edge_friction, ..
        } = *events;
        let is_free =
            !(climbed || swam || jumped || pushed) && events.clips().is_empty() && walked == player.on_ground;
        // A view that rolls turns the keys with the velocity, and in Half-Life the use key brakes.
        let is_plain = settings.roll_angle_deg == 0.0
            && player.velocity.abs().max_element() < 0.9 * settings.max_velocity
            && !(walked
                && (player.previous_buttons.contains(Buttons::USE) || player.speed() < MIN_WALK_SPEED));
        let friction = walked
            .then(|| (Friction::new(settings, player, edge_friction, seconds), player.stamina_factor()));
        (is_free && is_plain).then_some(Self { acceleration, half_gravity, friction, edge_friction })
    }

    /// Whether it is a move over a floor.
    pub fn is_walk(&self) -> bool {
        self.friction.is_some()
    }

    /// What would have happened had it begun with `velocity`, and the velocity after that.
    #[inline(always)]
    pub fn repeat(&self, velocity: DVec3) -> (Events, DVec3) {
        let Self { half_gravity, edge_friction, .. } = *self;
        let level = velocity.truncate();
        let (seen, vz, fall) = match self.friction {
            Some((friction, stamina_factor)) => {
                (level * friction.share_left(level.length()) * stamina_factor, 0.0, 0.0)
            }
            None => (level, velocity.z, half_gravity),
        };
        let acceleration = self.acceleration.map(|key| Acceleration { velocity: seen, ..key });
        let move_velocity =
            (seen + acceleration.map_or(DVec2::ZERO, |key| key.direction * key.dv())).extend(vz - fall);
        let events = Events {
            walked: self.is_walk(),
            edge_friction,
            acceleration,
            move_velocity,
            half_gravity,
            ..Events::default()
        };
        (events, move_velocity.with_z(move_velocity.z - fall))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Command, Player, Sweep, Trace, World, step};

    /// Has a floor under a player who began on one.
    struct Open(bool);

    impl World for Open {
        fn trace(&self, sweep: &Sweep) -> Trace {
            if self.0 && sweep.end.z < sweep.start.z { Trace::hit(0.0, DVec3::Z) } else { Trace::CLEAR }
        }
    }

    #[test]
    fn a_repeat_is_the_step_from_the_other_velocity() {
        let settings = Settings::default();
        for case in 0..240 {
            let on_ground = case % 2 == 0;
            let velocity = DVec3::new(20.0 + f64::from(case), -13.0, if on_ground { 0.0 } else { 90.0 });
            let player =
                Player { velocity, on_ground, stamina_ms: f64::from(case % 3) * 400.0, ..Player::default() };
            let side = if case % 5 == 0 { 0.0 } else { 400.0 };
            let command =
                Command { msec: 10, yaw_deg: f64::from(case % 13) * 4.0 - 20.0, side, ..Command::default() };
            let first = step(&player, &command, &settings, &Open(on_ground));
            let free = FreeMove::of(&first, &settings, command.seconds()).unwrap();
            let other = Player { velocity: velocity + DVec3::new(1.5, -2.5, 0.0), ..player };
            let truth = step(&other, &command, &settings, &Open(on_ground));
            assert_eq!(free.repeat(other.velocity), (truth.events, truth.player.velocity), "case {case}");
        }
    }
}
