//! A platform, a ramp and a landing block in a row.

use glam::DVec3;
use kzdem_physics::{Hull, Plane, Settings, theory};
use thiserror::Error;

use crate::line::goals::jump::{OVERLAP, SNAP_HEIGHT};
use crate::line::terrain::{Edge, Fence, SLACK, Surface};

/// No size may pass this, in units or u/s.
pub(super) const MAX_SIZE: f64 = 4096.0;
/// The player has at least this much room between the walls.
const MIN_ROOM: f64 = 8.0;

/// A ramp beside the way of a jump. The jump leaves a platform along the ramp, and lands on a block beyond it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct SlideCourse {
    /// The ramp's angle to the horizontal.
    pub tilt_deg: f64,
    /// How far it rises from its foot.
    pub height: f64,
    /// How long it is along the jump.
    pub length: f64,
    /// How far ahead of the take-off it begins.
    pub gap: f64,
    /// The height of the platform above the ramp's foot.
    pub platform: f64,
    /// The height of the landing block's top above the platform; negative for below it.
    pub block_height: f64,
    /// Its width. It lies straight ahead of the ramp's middle. Absent, it is as wide as the ramp is deep.
    pub block_width: Option<f64>,
    /// The distance between two side walls, if there are any. The ramp lies in the middle between them.
    pub walls: Option<f64>,
    /// The speed before the take-off.
    pub prestrafe: f64,
    /// The length of a command.
    pub msec: u8,
    /// The server's settings.
    pub settings: Settings,
    /// The player's speed limit.
    pub max_speed: f64,
}

impl Default for SlideCourse {
    /// The ramp of the article's slide long jump, with a platform level with its top.
    fn default() -> Self {
        Self {
            tilt_deg: 257_f64.atan2(224.0).to_degrees(),
            height: 257.0,
            length: 512.0,
            gap: 64.0,
            platform: 257.0,
            block_height: 0.0,
            block_width: None,
            walls: None,
            prestrafe: 275.0,
            msec: 10,
            settings: Settings::default(),
            max_speed: 250.0,
        }
    }
}

/// Why a course has no slide jump.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
#[error("{self:?}")]
pub enum CourseError {
    /// The ramp is flat enough to stand on, or is a wall.
    NoSlide,
    /// A size is not positive, or is past the limit.
    OutOfRange,
    /// No line was found that rides the ramp.
    OutOfReach,
}

impl SlideCourse {
    /// The highest ledge that a jump with a duck reaches from the platform, with no ramp.
    pub fn plain_ledge(&self) -> f64 {
        // The game sizes its jumps of 45 units for a gravity of 800.
        45.0 * 800.0 / self.settings.gravity + Hull::DUCK_SHIFT
    }

    /// The gap that a jump with a duck clears to a block `rise` above the platform, with no ramp and no strafes.
    pub fn plain_gap(&self, rise: f64) -> Option<f64> {
        let time_s = |fall: f64| (2.0 * fall / self.settings.gravity).sqrt();
        let fall = Some(self.plain_ledge() - rise).filter(|&fall| fall >= 0.0)?;
        Some(self.prestrafe * (time_s(self.plain_ledge() - Hull::DUCK_SHIFT) + time_s(fall)) + Hull::WIDTH)
    }

    /// How far the ramp runs sideways while it rises.
    pub fn depth(&self) -> f64 {
        self.height / self.tilt_deg.to_radians().tan()
    }

    /// The least and the greatest y of something `width` wide that lies straight ahead of the ramp's middle.
    fn sides(&self, width: f64) -> [f64; 2] {
        [-width, width].map(|side| (side - self.depth()) / 2.0)
    }

    /// The least and the greatest y of the landing block.
    pub fn block_sides(&self) -> [f64; 2] {
        self.sides(self.block_width.unwrap_or(self.depth()).min(self.walls.unwrap_or(f64::MAX)))
    }

    /// The y of each side wall.
    pub fn wall_sides(&self) -> Option<[f64; 2]> {
        self.walls.map(|width| self.sides(width))
    }

    /// The x of the platform's edge. The take-off is from the last place at which a hull stands on it.
    pub fn edge_x(&self) -> f64 {
        OVERLAP - Hull::WIDTH / 2.0
    }

    /// How much of the gap to a block `block` units from the platform lies past the ramp's end.
    pub fn past_ramp(&self, block: f64) -> f64 {
        self.edge_x() + block - self.gap - self.length
    }

    pub(super) fn check(&self) -> Result<(), CourseError> {
        if !(self.tilt_deg > theory::min_slide_tilt_deg() && self.tilt_deg <= 89.0) {
            return Err(CourseError::NoSlide);
        }
        let sizes = [
            self.height,
            self.length,
            self.platform,
            self.prestrafe,
            self.max_speed,
            self.block_width.unwrap_or(1.0),
        ];
        let is_sound = sizes.iter().all(|size| (1.0..=MAX_SIZE).contains(size))
            && [self.gap, self.block_height].iter().all(|size| size.abs() <= MAX_SIZE)
            && self.walls.is_none_or(|width| width >= Hull::WIDTH + MIN_ROOM)
            && (1.0..f64::INFINITY).contains(&self.settings.gravity)
            && self.msec > 0;
        is_sound.then_some(()).ok_or(CourseError::OutOfRange)
    }

    /// The least and the greatest y of an origin between the walls.
    fn room(&self) -> [f64; 2] {
        self.walls.map_or([f64::MIN, f64::MAX], |width| self.sides(width - Hull::WIDTH))
    }

    /// The same at the take-off. The platform is as wide as the ramp is deep.
    pub(super) fn takeoff_sides(&self) -> [f64; 2] {
        let ([least, most], platform) = (self.room(), self.sides(self.depth() + Hull::WIDTH - 2.0 * OVERLAP));
        [platform[0].max(least + 1.0), platform[1].min(most - 1.0)]
    }

    pub(super) fn fences(&self) -> Vec<Fence> {
        let [least, most] = self.room();
        let fence =
            |normal: DVec3, distance: f64| Fence { plane: Plane { normal, distance }, frames: 0..usize::MAX };
        self.walls.iter().flat_map(|_| [fence(DVec3::Y, least), fence(DVec3::NEG_Y, -most)]).collect()
    }

    /// The ramp rises to the right of a jump along +x. The hull meets it with a lower edge.
    pub(super) fn surface(&self) -> Surface {
        let (sin, cos) = self.tilt_deg.to_radians().sin_cos();
        let half = Hull::Standing.half_size();
        let corner = |x: f64, z: f64| DVec3::new(x, half.y - z * cos / sin, z + half.z);
        let [first, last] = [self.gap - half.x, self.gap + self.length + half.x];
        let corners = vec![
            corner(first, 0.0),
            corner(last, 0.0),
            corner(last, self.height),
            corner(first, self.height),
        ];
        let edge = |normal: DVec3, through: DVec3| Edge {
            plane: Plane { normal, distance: normal.dot(through) },
            end: Some(0.0),
        };
        let mut edges = vec![
            edge(DVec3::X, corners[0]),
            edge(DVec3::NEG_X, corners[1]),
            edge(DVec3::NEG_Z, corners[2]),
            edge(DVec3::Z, corners[0] + DVec3::Z * (SNAP_HEIGHT + 2.0 * SLACK)),
        ];
        // There may be a floor at the foot, so a line keeps above it.
        edges[3].end = None;
        let normal = DVec3::new(0.0, sin, cos);
        Surface::new(Plane { normal, distance: normal.dot(corners[0]) }, edges, corners)
    }
}
