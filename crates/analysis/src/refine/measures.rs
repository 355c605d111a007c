//! The figures of one frame, each with bounds.

use glam::Vec2;
use kzdem_physics::{Command, Events};

use super::zonotope::Zonotope;
use crate::estimate::Packed;
use crate::replay::assumed::Turn;
use crate::tolerance::{DIRECTION_NOISE_DEG, DV_NOISE, FLOAT_ROUNDING};
use crate::{Estimate, Zone};

/// What is known of a frame after the fit.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Measures {
    pub velocity: [Packed; 3],
    pub speed: Packed,
    pub vertical_gain: Packed,
    pub u_deg: Packed,
    pub dv: Packed,
    pub zone: Option<Zone>,
    /// The unit wish direction, or zero.
    pub wish: Vec2,
    /// The speed that the acceleration step saw.
    pub seen_speed: f32,
    /// The speed that planes took.
    pub clip_speed: f32,
    pub walked: bool,
    pub jump_capped: bool,
}

#[inline(always)]
fn narrow(packed: &mut Packed, estimate: Estimate) {
    *packed = packed.get().map_or(estimate, |known| estimate.within(known)).into();
}

impl Measures {
    /// Takes the value of `velocity`, and keeps what both it and the earlier bounds allow.
    pub(super) fn narrow_velocity<const D: usize>(&mut self, velocity: &Zonotope<D>) {
        for (packed, part) in self.velocity.iter_mut().zip(velocity.components()) {
            narrow(packed, part);
        }
        let (forward, sideways) = velocity.heading();
        narrow(&mut self.speed, forward.hypot(sideways));
    }

    pub(super) fn narrow_gain(&mut self, gain: Estimate) {
        narrow(&mut self.vertical_gain, gain);
    }

    /// Describes the acceleration step of `turn`, which gave `events` for the best value of `before`.
    pub(super) fn set_step<const D: usize>(
        &mut self,
        before: &Zonotope<D>,
        turn: &Turn<'_>,
        events: &Events,
        doubt: f64,
    ) {
        self.walked = events.walked;
        self.jump_capped = events.jump_capped;
        self.clip_speed = events.clips().iter().map(|clip| clip.speed).sum::<f64>() as f32;
        // The server runs a long command in parts, each with its own u.
        if turn.command.msec > Command::MAX_WHOLE_MSEC {
            return;
        }
        let Some(acceleration) = events.acceleration else {
            self.zone = Some(Zone::NoKey);
            self.dv = Estimate { value: 0.0, low: 0.0, high: doubt }.into();
            return;
        };
        self.wish = acceleration.direction.as_vec2();
        self.seen_speed = acceleration.velocity.length() as f32;
        let (forward, sideways) = before.heading();
        // Friction and the jump cap shrink a velocity, and with it its error, but never turn it.
        let error = match events.walked || events.jump_capped {
            true => forward.error().hypot(sideways.error()),
            false => before.error(acceleration.direction.extend(0.0)),
        };
        let along = Estimate::around(acceleration.along(), error + 4.0 * FLOAT_ROUNDING * forward.value);
        let mut dv = along.map(|along| acceleration.key().dv(along));
        if events.walked && !events.edge_friction {
            // A key strong enough to make up for edge friction hides it.
            let extra =
                (forward.value - acceleration.velocity.length()) * (turn.settings.edge_friction - 1.0);
            let sine = acceleration.velocity.normalize_or_zero().perp_dot(acceleration.direction);
            if dv.value > 0.0 && dv.value + extra <= acceleration.limit && extra * sine.abs() < 0.25 {
                dv.high += extra.max(0.0);
            }
        }
        let noise = if dv.high > 0.0 { DV_NOISE } else { 0.0 } + doubt;
        self.dv = Estimate { low: (dv.low - noise).max(0.0), high: dv.high + noise, ..dv }.into();
        self.zone = Some(match dv.value {
            ..DV_NOISE => Zone::Dead,
            dv if 2.0 * along.value + dv > 0.0 => Zone::Gain,
            _ => Zone::Loss,
        });
        if let Some(u_deg) = acceleration.u_deg() {
            let turn_deg =
                if forward.low > 0.0 { (sideways.error() / forward.low).to_degrees() } else { 180.0 };
            self.u_deg =
                Estimate::around(u_deg, turn_deg + DIRECTION_NOISE_DEG).map(|u| u.clamp(0.0, 180.0)).into();
        }
    }
}
