//! Without the map: how far a tip takes a rider outside the part of the ramps that the player's touches show.

use kzdem_physics::{Command, Step};

use super::path::Path;
use crate::line::terrain::{MIN_SLOPE_NORMAL_Z, Surface};

/// A ramp reaches at least this many units above and below where it was ridden, for all that a player can tell.
const SURE: f64 = 4.0;
/// A tip may count on this many, and then says so. Any further, and it too often meets an edge or water.
const MAX_HOPED: f64 = 16.0;
/// A player who climbs or sinks by less than this for each unit rides level, and leaves at the ramp's far end.
const LEVEL_SLOPE: f64 = 0.02;

/// Watches one ride.
#[derive(Default)]
pub(super) struct Room {
    /// The furthest touch above the known part of its ramp; negative for below.
    furthest: f64,
    is_off_ramp: bool,
}

impl Room {
    pub fn watch(&mut self, path: &Path<'_>, command: &Command, step: &Step) {
        let (terrain, player) = (&path.task.terrain, &step.player);
        let slopes = step.events.clips().iter().filter(|clip| clip.normal.z >= MIN_SLOPE_NORMAL_Z);
        for clip in slopes.filter(|_| terrain.scene().is_none()) {
            let reach = player.velocity.length() * command.seconds();
            let met = terrain.slopes().filter(|surface| surface.is_met(clip.normal, player, reach));
            let outside = |surface: &Surface| {
                let (z, (low, high)) = (surface.place_of(player).z, surface.heights());
                let outside = z - z.max(low).min(high);
                (outside.abs() <= SURE || may_go_on(path, surface, z - outside, outside)).then_some(outside)
            };
            match met.filter_map(outside).min_by(|a, b| a.abs().total_cmp(&b.abs())) {
                Some(outside) if outside.abs() > self.furthest.abs() => self.furthest = outside,
                Some(_) => {}
                None => self.is_off_ramp = true,
            }
        }
    }

    pub fn is_enough(&self) -> bool {
        !self.is_off_ramp && self.furthest.abs() <= MAX_HOPED
    }

    /// What the tip has to say that it needs.
    pub fn needed(&self) -> Option<f64> {
        (self.furthest.abs() > SURE).then_some(self.furthest)
    }
}

/// Whether `surface` may go on past the height `edge_z`, to the side of `outside`. A player who was at that height
/// when the contact ended, and heading on that way, has most likely gone over its edge.
fn may_go_on(path: &Path<'_>, surface: &Surface, edge_z: f64, outside: f64) -> bool {
    let exit = &path.points[path.len()].player;
    let is_last = surface.is_met(surface.plane.normal, exit, 0.0);
    let is_leaving = exit.velocity.z * outside.signum() > LEVEL_SLOPE * exit.speed();
    !(is_last && (surface.place_of(exit).z - edge_z).abs() <= SURE && is_leaving)
}
