//! Where a jump's measuring ends.

use glam::DVec2;
use kzdem_physics::{Command, Player, Settings};

/// A floor this close to the take-off level counts as level with it.
pub(super) const LEVEL_TOLERANCE: f64 = 0.1;

/// The point to which a jump is measured.
///
/// A jump ends in the last command for which [`Finish::in_step`] gives one: a late duck lifts the feet
/// back over the level. A slide dips below the level on purpose, so only the commands after the last
/// slide count. A jump that has no such command is measured to where it lands.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Finish {
    /// The horizontal place of the origin.
    pub point: DVec2,
    /// How much of the command's move lies before it, from 0 to 1.
    pub share: f64,
}

impl Finish {
    /// The finish within `command`, which took the player from `before` to `after`, of a jump that took
    /// off with the feet at `level_z`.
    ///
    /// It is where the feet come down through that level. If the ground test pulls the player onto a
    /// floor before they get there, or a higher floor stops them, it is the real landing point.
    pub fn in_step(
        before: &Player,
        after: &Player,
        level_z: f64,
        command: &Command,
        settings: &Settings,
    ) -> Option<Self> {
        let is_above = after.feet_z() > level_z + if after.on_ground { LEVEL_TOLERANCE } else { 0.0 };
        if is_above {
            return after.on_ground.then(|| Self::at(after));
        }
        // The hull changes before the move does.
        let height = before.origin.z - after.hull().half_size().z - level_z;
        let fall = before.free_fall(settings, command.seconds());
        if fall <= 0.0 || height < 0.0 && before.feet_z() < level_z {
            let lands_on_level = after.on_ground && after.feet_z() >= level_z - LEVEL_TOLERANCE;
            return lands_on_level.then(|| Self::at(after));
        }
        let share = (height / fall).clamp(0.0, 1.0);
        Some(Self { point: before.origin.truncate().lerp(after.origin.truncate(), share), share })
    }

    /// The finish where `player` is.
    pub fn at(player: &Player) -> Self {
        Self { point: player.origin.truncate(), share: 1.0 }
    }
}
