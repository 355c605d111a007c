//! The goal of a run-up: to be as fast as possible where the player took off, heading the same way.

use std::f64::consts::TAU;

use glam::DVec2;
use kzdem_physics::{Plane, Player, Settings};
use kzdem_solver::{Limit, SIZE, Sloped, Vector};

use crate::line::goal::{Ending, Goal, Judge};
use crate::line::limit::{EDGE_MARGIN, SHARE_USED, UNITS_PER_RADIAN, UNITS_PER_SECOND, in_front};
use crate::line::model::{HEADING, SPEED, TIME};
use crate::line::played::{Foul, Played};
use crate::line::terrain::{Floor, Terrain};

/// A line ends at most this many units short of the player's place, heading within so many degrees of the same way.
const MAX_SHORT: f64 = 5.0;
const HEADING_DEG: f64 = 5.0;

#[derive(Debug, Clone, Copy)]
pub(crate) struct RunTo {
    /// The player's state before the take-off, and the time at which the player had it.
    pub own: Player,
    pub time_s: f64,
    pub floor: Floor,
}

impl RunTo {
    /// A line ends in front of these: behind the player, and no further to the side than behind, since the edge of
    /// the block may lie askew.
    fn sides(&self) -> [Plane; 3] {
        let ahead = self.own.velocity.truncate().normalize_or(DVec2::X);
        let side = |normal: DVec2, spare: f64| Plane {
            normal: normal.extend(0.0),
            distance: normal.dot(self.own.origin.truncate()) - spare,
        };
        [
            side((ahead.perp() - ahead).normalize(), 0.0),
            side((-ahead.perp() - ahead).normalize(), 0.0),
            side(ahead, MAX_SHORT),
        ]
    }
}

impl Goal for RunTo {
    fn reward(&self, end: &[Sloped; SIZE]) -> Sloped {
        end[SPEED]
    }

    fn end_limits(&self, ending: &Ending, after: &Vector, visit: &mut dyn FnMut(Limit)) {
        for side in self.sides() {
            // Making the frames whole moves the end by up to half a frame, so an elastic plan keeps to the middle.
            visit(in_front(after, &side, if ending.is_elastic { MAX_SHORT / 3.0 } else { EDGE_MARGIN }));
        }
        let own = self.own.velocity.truncate().to_angle();
        let heading = own + TAU * ((after[HEADING] - own) / TAU).round();
        let most = HEADING_DEG.to_radians() * SHARE_USED * SHARE_USED * UNITS_PER_RADIAN;
        for weight in [UNITS_PER_RADIAN, -UNITS_PER_RADIAN] {
            visit(Limit::on(after, HEADING, weight, weight * heading + most));
        }
        if ending.is_elastic {
            visit(Limit::on(after, TIME, UNITS_PER_SECOND, self.time_s * UNITS_PER_SECOND));
        }
    }

    fn judge<'a>(&'a self, _: &'a Terrain<'a>, _: &'a Settings) -> Box<dyn Judge + 'a> {
        Box::new(*self)
    }

    fn floor(&self) -> Option<Floor> {
        Some(self.floor)
    }
}

impl Judge for RunTo {
    fn is_over(&self, frames: usize, player: &Player) -> bool {
        frames > 0 && !player.on_ground
    }

    fn floor(&self, _: &Player) -> Option<Floor> {
        Some(self.floor)
    }

    fn verdict(&self, played: &Played, end: &Player) -> Result<(usize, f64), Foul> {
        let turn = self.own.velocity.truncate().angle_to(end.velocity.truncate());
        let is_there = end.on_ground
            && self.sides().iter().all(|side| side.height_of(end.origin) >= 0.0)
            && turn.abs() <= HEADING_DEG.to_radians();
        is_there.then(|| (played.steps.len(), end.speed())).ok_or(Foul::Unfinished)
    }
}

/// Judges a run-up together with its take-off: it jumps in its last frame, and from the player's floor.
#[derive(Debug, Clone, Copy)]
pub(crate) struct JumpsOff(pub Floor);

impl Judge for JumpsOff {
    fn is_over(&self, _: usize, _: &Player) -> bool {
        false
    }

    fn floor(&self, _: &Player) -> Option<Floor> {
        Some(self.0)
    }

    fn verdict(&self, played: &Played, end: &Player) -> Result<(usize, f64), Foul> {
        let (last, before) = played.steps.split_last().ok_or(Foul::Unfinished)?;
        let is_level =
            |player: &Player| player.on_ground && (player.feet_z() - self.0.feet_z).abs() < EDGE_MARGIN;
        let has_jumped =
            last.events.jumped && !before.is_empty() && before.iter().all(|step| is_level(&step.player));
        has_jumped.then(|| (played.steps.len(), end.speed())).ok_or(Foul::Unfinished)
    }
}
