//! Moving along whatever is in the way.

use glam::DVec3;

use crate::command::Buttons;
use crate::events::Clip;
use crate::mover::Mover;
use crate::settings::{Game, Settings};
use crate::world::{MIN_FLOOR_NORMAL_Z, Probe, Trace, World};

/// After a clip, a component of the velocity smaller than this becomes 0.
pub const STOP_EPSILON: f64 = 0.1;
const MAX_PASSES: u8 = 4;

/// `PM_ClipVelocity`.
fn clip(velocity: DVec3, normal: DVec3, overbounce: f64, settings: &Settings) -> DVec3 {
    let clipped = velocity - normal * (velocity.dot(normal) * overbounce);
    clipped.map(|component| if settings.rounding && component.abs() < STOP_EPSILON { 0.0 } else { component })
}

impl<W: World + ?Sized> Mover<'_, W> {
    /// `PM_FlyMove`.
    #[inline(always)]
    pub fn slide_move(&mut self) {
        if self.player.velocity == DVec3::ZERO {
            // This also clears the sign of a zero.
            self.player.velocity = DVec3::ZERO;
            return;
        }
        // Most moves meet nothing.
        match self.trace_by(self.player.velocity * self.dt, Probe::Slide(0)) {
            (trace, end) if trace.fraction == 1.0 && !trace.all_solid => self.player.origin = end,
            first => self.slide_along(first),
        }
    }

    /// The passes of `PM_FlyMove`, given the trace of the first.
    #[inline(never)]
    fn slide_along(&mut self, first: (Trace, DVec3)) {
        let entry_velocity = self.player.velocity;
        let mut reference = entry_velocity;
        let mut time_left = self.dt;
        let mut has_moved = false;
        // The planes met since the player last moved are the clips from this one on.
        let mut first_plane = 0;
        for pass in 0..MAX_PASSES {
            if self.player.velocity == DVec3::ZERO {
                break;
            }
            let (trace, end) = match pass {
                0 => first,
                _ => self.trace_by(self.player.velocity * time_left, Probe::Slide(pass)),
            };
            if trace.all_solid {
                has_moved = false;
                break;
            }
            if trace.fraction > 0.0 {
                self.player.origin = end;
                reference = self.player.velocity;
                first_plane = usize::from(pass);
                has_moved = true;
            }
            if trace.fraction == 1.0 {
                break;
            }
            time_left *= 1.0 - trace.fraction;
            let met = Clip { normal: trace.normal, speed: -self.player.velocity.dot(trace.normal) };
            self.events.clips[usize::from(pass)] = met;
            self.events.clip_count = pass + 1;

            let planes = &self.events.clips()[first_plane..];
            let is_on_ladder = self.events.climbed && !self.command.buttons.contains(Buttons::JUMP);
            let is_airborne = !is_on_ladder && (!self.player.on_ground || self.player.friction_factor != 1.0);
            self.player.velocity =
                if is_airborne && (planes.len() == 1 || self.settings.game == Game::HalfLife2013) {
                    reference = self.clip_in_turn(reference, planes);
                    reference
                } else {
                    let velocity = clip_against_all(reference, planes, self.settings);
                    if velocity.dot(entry_velocity) > 0.0 { velocity } else { DVec3::ZERO }
                };
        }
        if !has_moved {
            self.player.velocity = DVec3::ZERO;
        }
    }

    /// The airborne rule of `PM_FlyMove`. The older Half-Life uses it for any number of planes, and the other
    /// games for one.
    fn clip_in_turn(&self, mut reference: DVec3, planes: &[Clip]) -> DVec3 {
        let mut result = reference;
        for &Clip { normal, .. } in planes {
            if normal.z > MIN_FLOOR_NORMAL_Z {
                reference = clip(reference, normal, 1.0, self.settings);
                result = reference;
            } else {
                result = clip(reference, normal, self.player.overbounce(self.settings), self.settings);
            }
        }
        result
    }
}

/// The general rule of `PM_FlyMove`. The player goes along the first plane that leads into no other, or else
/// along the crease of two.
fn clip_against_all(reference: DVec3, planes: &[Clip], settings: &Settings) -> DVec3 {
    let mut tried = reference;
    for (index, plane) in planes.iter().enumerate() {
        tried = clip(reference, plane.normal, 1.0, settings);
        if planes.iter().enumerate().all(|(other, clip)| other == index || tried.dot(clip.normal) >= 0.0) {
            return tried;
        }
    }
    match planes {
        // The engine does not normalise the crease, so a shallow one takes nearly all the speed.
        [first, second] => {
            let crease = first.normal.cross(second.normal);
            crease * crease.dot(tried)
        }
        _ => DVec3::ZERO,
    }
}
