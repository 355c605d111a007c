//! The triggers that a line has to stay out of: those that teleport, hurt, push or change gravity, unless the
//! player entered them too.

use glam::DVec3;
use kzdem_map::{Hazard, Scene};
use kzdem_physics::{Plane, Player, World};

/// No line gets further from its start than twice the length of the player's path, and this many units.
const SPARE_REACH: f64 = 1024.0;
/// Finds the side of a trigger to a thousandth of a frame's travel.
const HALVINGS: usize = 10;

#[derive(Debug, Clone)]
pub(crate) struct Hazards<'a> {
    scene: Scene<'a>,
    /// Those that the player entered, which a line may enter too.
    taken: Vec<Hazard>,
    /// The player was pushed, or had gravity changed, so a line may be too.
    is_pushed: bool,
}

/// Whether a trigger changes the push or the gravity of `player`.
fn pushes(scene: &Scene<'_>, player: &Player) -> bool {
    let mut touched = *player;
    scene.touch_triggers(&mut touched);
    touched != *player
}

impl<'a> Hazards<'a> {
    /// For a player who went from `start` through `path`.
    pub fn beside(scene: &Scene<'a>, start: &Player, path: &[Player]) -> Self {
        let states = || [start].into_iter().chain(path);
        let length: f64 = states().zip(path).map(|(from, to)| from.origin.distance(to.origin)).sum();
        let scene = scene.around(start.origin, 2.0 * length + SPARE_REACH);
        let mut taken: Vec<Hazard> =
            states().flat_map(|player| scene.hazards(player.origin, player.hull())).collect();
        taken.sort();
        taken.dedup();
        let is_pushed = states().zip(path).any(|(before, after)| {
            pushes(&scene, &Player { origin: after.origin, ducked: after.ducked, ..*before })
        });
        Self { scene, taken, is_pushed }
    }

    /// If a frame from `before` to `after` ends in one that the player did not enter: the side that it came in by.
    pub fn entered(&self, before: &Player, after: &Player) -> Option<Plane> {
        let is_inside = |origin: DVec3| {
            self.scene.hazards(origin, after.hull()).any(|hazard| !self.taken.contains(&hazard))
                || !self.is_pushed && pushes(&self.scene, &Player { origin, ducked: after.ducked, ..*before })
        };
        if !is_inside(after.origin) {
            return None;
        }
        // Triggers are mostly boxes, so going back along one axis usually leads out.
        let back = before.origin - after.origin;
        let ways = [DVec3::Z, DVec3::X, DVec3::Y].map(|axis| axis * back);
        let way = ways.into_iter().find(|&way| !is_inside(after.origin + way)).unwrap_or(back);
        let (_, outside) = (0..HALVINGS).fold((0.0_f64, 1.0), |(inside, outside), _| {
            let middle = inside.midpoint(outside);
            if is_inside(after.origin + way * middle) { (middle, outside) } else { (inside, middle) }
        });
        let normal = way.normalize_or(DVec3::Z);
        Some(Plane { normal, distance: normal.dot(after.origin + way * outside) })
    }
}
