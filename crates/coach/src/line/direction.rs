//! The rule that a line keeps the player's direction of travel.

use std::f64::consts::TAU;

use glam::DVec2;
use kzdem_physics::Player;

/// Below this speed a player has no direction of travel to speak of, in u/s.
pub(crate) const MIN_HEADING_SPEED: f64 = 40.0;
/// A line may head this far to either side of where the player was going.
const FREE_DEG: f64 = 45.0;
/// Where the player went further, the limit moves out in steps of this. If it kept a fixed distance from the
/// player, then playing a best line would move the limit, and there would always be a still better line.
const STEP_DEG: f64 = 15.0;
/// A heading this near a limit moves it.
const HEADROOM_DEG: f64 = 0.1;

/// The headings that a line may have, in radians counted on from that of its start.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Headings {
    pub least: f64,
    pub most: f64,
}

fn nearest(angle: f64, near: f64) -> f64 {
    angle + TAU * ((near - angle) / TAU).round()
}

/// The heading of `player`, counted on from `earlier`.
pub(crate) fn heading_after(earlier: f64, player: &Player) -> f64 {
    if player.speed() < 1e-3 { earlier } else { nearest(player.velocity.truncate().to_angle(), earlier) }
}

impl Headings {
    pub const ANY: Self = Self { least: -2.0 * TAU, most: 2.0 * TAU };

    /// For a player who went from `start` through `path`. With each state comes the direction that the player
    /// was following there, if there is one: that of a ramp, or at first that of the jump.
    pub fn of(start: &Player, path: impl Iterator<Item = (Player, Option<DVec2>)>) -> Self {
        let mut heading = heading_after(0.0, start);
        let mut followed = Self { least: f64::INFINITY, most: f64::NEG_INFINITY };
        let mut taken = Self { least: heading, most: heading };
        for (player, direction) in path {
            heading = heading_after(heading, &player);
            if let Some(direction) = direction {
                followed = followed.with(nearest(direction.to_angle(), heading));
            }
            if player.speed() >= MIN_HEADING_SPEED {
                taken = taken.with(heading);
            } else {
                heading = nearest(heading, heading.clamp(taken.least, taken.most));
            }
        }
        let width = |needed: f64| {
            let needed_deg = needed.to_degrees() + HEADROOM_DEG;
            ((needed_deg / STEP_DEG).ceil() * STEP_DEG).max(FREE_DEG).to_radians()
        };
        if followed.least > followed.most {
            return Self::ANY;
        }
        Self {
            least: followed.least - width(followed.least - taken.least),
            most: followed.most + width(taken.most - followed.most),
        }
    }

    /// The same headings for a line from `other` in place of `start`.
    pub fn counted_from(self, start: &Player, other: &Player) -> Self {
        let shift = heading_after(0.0, other) - heading_after(heading_after(0.0, start), other);
        Self { least: self.least + shift, most: self.most + shift }
    }

    fn with(self, heading: f64) -> Self {
        Self { least: self.least.min(heading), most: self.most.max(heading) }
    }

    /// Whether a line from `start` through `states` keeps within them.
    pub fn allow<'a>(&self, start: &Player, mut states: impl Iterator<Item = &'a Player>) -> bool {
        let mut heading = heading_after(0.0, start);
        states.all(|player| {
            heading = heading_after(heading, player);
            if player.speed() < MIN_HEADING_SPEED {
                // Near a standstill the heading can flip, which is not counted as a turn.
                heading = nearest(heading, heading.clamp(self.least, self.most));
            }
            player.speed() < MIN_HEADING_SPEED || (self.least..=self.most).contains(&heading)
        })
    }
}
