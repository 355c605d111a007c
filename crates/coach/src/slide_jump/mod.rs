//! The article's question, with no demo: how far, and how high, can a jump go over a given ramp? And a mapper's: how
//! far away may the next block be?

mod answer;
mod course;
mod draft;
mod entry;
mod ramps;
mod retime;
mod script;
mod search;
mod seeds;
mod whole;

use glam::DVec3;

use crate::line::Hand;
pub use answer::BestJump;
pub use course::{CourseError, SlideCourse};
pub use ramps::{MapRamp, MapRamps};

/// What is possible on a [`SlideCourse`].
#[derive(Debug, Clone, PartialEq)]
pub struct SlideJump {
    /// The course.
    pub course: SlideCourse,
    /// The limits of the `human` lines.
    pub hand: Hand,
    /// They hold each key for at least this many milliseconds.
    pub least_hold_msec: u8,
    /// The outline of the ramp, where the origin of a standing player meets it.
    pub outline: Vec<DVec3>,
    /// The longest gap from the platform's edge to the landing block. Absent if no line was found that lands on a
    /// block past the ramp's end.
    pub block: Option<BestJump>,
    /// The longest distance. Absent if no line was found that comes back up to the platform's height.
    pub longest: Option<BestJump>,
    /// The highest ledge above the platform.
    pub highest: BestJump,
}

impl SlideJump {
    /// Finds the longest block, the longest jump and the highest jump on `course`.
    ///
    /// # Errors
    /// If the course is impossible, or its ramp cannot be reached.
    pub fn on(course: &SlideCourse) -> Result<Self, CourseError> {
        course.check()?;
        let [block, longest, highest] = course.answers();
        Ok(Self {
            course: *course,
            hand: course.hand(),
            least_hold_msec: script::LEAST_HOLD_MSEC,
            outline: course.surface().corners,
            block,
            longest,
            highest: highest.ok_or(CourseError::OutOfReach)?,
        })
    }
}
