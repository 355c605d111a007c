//! The player's path seen from above. Without a map it is the only room beside a wall that is known to be free:
//! the wall may have a corner, or another wall opposite, just where the player did not go.

use glam::{DVec2, DVec3};
use kzdem_physics::Plane;

/// Beside a wall, a line keeps within this many units of the path.
const HALF_WIDTH: f64 = 0.6;
/// The player was beside a wall when this near its plane, on either side.
const BESIDE: f64 = 24.0;
/// Places nearer together than this give no direction.
const MIN_SPACING: f64 = 1.0;

#[derive(Debug, Clone)]
pub(crate) struct Trail {
    /// Each place, and whether it is beside a wall.
    places: Vec<(DVec2, bool)>,
    /// How near it a line keeps elsewhere, if it has to.
    half_width: Option<f64>,
}

/// The piece of the path that a place of a line is level with.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Abreast {
    /// The upright plane through it, which faces the player's left.
    pub plane: Plane,
    /// How near it a line keeps here, if it has to.
    pub half_width: Option<f64>,
}

impl Trail {
    /// Absent if the player hardly moved.
    pub fn of(path: impl Iterator<Item = DVec3>, walls: &[Plane]) -> Option<Self> {
        let is_beside = |place: DVec3| walls.iter().any(|wall| wall.height_of(place).abs() < BESIDE);
        let mut places: Vec<(DVec2, bool)> = path.map(|place| (place.truncate(), is_beside(place))).collect();
        places.dedup_by(|next, kept| next.0.distance(kept.0) < MIN_SPACING);
        (places.len() > 1).then_some(Self { places, half_width: None })
    }

    /// The same path, which a line keeps within `half_width` of everywhere.
    pub fn within(self, half_width: f64) -> Self {
        Self { half_width: Some(half_width), ..self }
    }

    /// For each place of a `line`, in order. Past its end, the path is taken to go straight on.
    pub fn abreast(&self, line: impl Iterator<Item = DVec3>) -> impl Iterator<Item = (DVec3, Abreast)> {
        let mut at = 0;
        line.map(move |place| {
            let way = |at: usize| self.places[at + 1].0 - self.places[at].0;
            while at + 2 < self.places.len() && (place.truncate() - self.places[at + 1].0).dot(way(at)) > 0.0
            {
                at += 1;
            }
            let ((from, is_beside_wall), left) = (self.places[at], way(at).perp().normalize());
            (
                place,
                Abreast {
                    plane: Plane { normal: left.extend(0.0), distance: left.dot(from) },
                    half_width: if is_beside_wall { Some(HALF_WIDTH) } else { self.half_width },
                },
            )
        })
    }

    /// Whether `line` follows the path wherever it has to.
    pub fn is_followed(&self, line: impl Iterator<Item = DVec3>) -> bool {
        self.half_width.is_none() && self.places.iter().all(|(_, is_beside_wall)| !is_beside_wall)
            || self.abreast(line).all(|(place, path)| {
                path.half_width.is_none_or(|most| path.plane.height_of(place).abs() <= most)
            })
    }
}
