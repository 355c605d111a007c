//! The longest block that each of a map's own ramps allows.

use glam::DVec3;
use kzdem_map::{Face, Map};
use kzdem_physics::Hull;

use super::answer::BestJump;
use super::course::{CourseError, MAX_SIZE, SlideCourse};
use crate::budget::Allowance;
use crate::search_count::SearchCount;

/// The rectangles that are tried on a ramp begin and end at this many heights.
const LEVELS: usize = 64;
/// A rectangle begins this far inside the outline, so that a sliver of rounding does not cut it short.
const INSET: f64 = 0.01;

/// A ramp of a map, and every other of the same size.
#[derive(Debug, Clone, PartialEq)]
pub struct MapRamp {
    /// Its place in the list, from 1.
    pub number: usize,
    /// The middle of each.
    pub centres: Vec<DVec3>,
    /// The course with the largest rectangle on it for its ramp.
    pub course: SlideCourse,
}

/// A map's ramps, the largest first.
#[derive(Debug, Clone, PartialEq)]
pub struct MapRamps {
    /// The first ones, each with the lines to its longest block if any was found.
    pub searched: Vec<(MapRamp, Option<BestJump>)>,
    /// The rest, which were left out to save time.
    pub unsearched: Vec<MapRamp>,
}

/// The height and the length of the largest upright rectangle on `face`.
fn largest_rectangle(face: &Face) -> [f64; 2] {
    let level = DVec3::Z.cross(face.normal).normalize();
    let low = face.outline.iter().map(|corner| corner.z).fold(f64::MAX, f64::min);
    let z_of = |at: usize| low + INSET + (face.height() - 2.0 * INSET) * at as f64 / LEVELS as f64;
    let span = |at: usize| {
        let sides = face.outline.iter().zip(face.outline.iter().cycle().skip(1));
        let crossings = sides.filter(|(from, to)| (from.z < z_of(at)) != (to.z < z_of(at)));
        let places =
            crossings.map(|(from, to)| from.lerp(*to, (z_of(at) - from.z) / (to.z - from.z)).dot(level));
        places.fold([f64::MAX, f64::MIN], |[first, last], place| [first.min(place), last.max(place)])
    };
    let spans: Vec<[f64; 2]> = (0..=LEVELS).map(span).collect();
    // The outline is convex, so a rectangle is inside it if its top and its bottom are.
    let size = |(bottom, top): (usize, usize)| {
        let length = spans[bottom][1].min(spans[top][1]) - spans[bottom][0].max(spans[top][0]);
        [z_of(top) - z_of(bottom) + 2.0 * INSET, length]
    };
    let pairs = (0..LEVELS).flat_map(|bottom| (bottom + 1..=LEVELS).map(move |top| (bottom, top)));
    let [height, length] =
        pairs.map(size).max_by(|a, b| (a[0] * a[1]).total_cmp(&(b[0] * b[1]))).unwrap_or_default();
    // A face is that of the hull's centre, and so is longer than the ramp by the hull's width.
    [height, length - Hull::WIDTH].map(|size| size.round().min(MAX_SIZE))
}

impl MapRamp {
    /// The ramps of `map` that a jump can slide on. `course` makes the rest of a course from a ramp's tilt in
    /// degrees, its height and its length.
    pub fn all(map: &Map, course: impl Fn(f64, f64, f64) -> SlideCourse) -> Vec<Self> {
        let mut ramps: Vec<Self> = Vec::new();
        for face in map.ramps() {
            let [height, length] = largest_rectangle(&face);
            let course = course((face.tilt_deg() * 1000.0).round() / 1000.0, height, length);
            match ramps.iter_mut().find(|ramp| ramp.course == course) {
                Some(same) => same.centres.push(face.centre()),
                None if height < 1.0 || length < 1.0 || course.check() == Err(CourseError::NoSlide) => {}
                None => ramps.push(Self { number: ramps.len() + 1, centres: vec![face.centre()], course }),
            }
        }
        ramps
    }
}

impl MapRamps {
    /// Searches as many of `ramps` as `allowance` pays for.
    ///
    /// # Errors
    /// If one of their courses is impossible.
    pub fn search(ramps: &[MapRamp], allowance: Allowance) -> Result<Self, CourseError> {
        ramps.iter().try_for_each(|ramp| ramp.course.check())?;
        let (paid, unpaid) = allowance.split(ramps, |_| 0);
        let blocks = SearchCount::default().search_each(paid, |ramp| {
            // The lines of the other two questions may land on the block too.
            let [block, ..] = ramp.course.answers();
            block
        });
        Ok(Self { searched: paid.iter().cloned().zip(blocks).collect(), unsearched: unpaid.to_vec() })
    }
}
