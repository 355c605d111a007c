//! The JSON of `theory slide-jump`.

use kzdem_coach as coach;
use schemars::JsonSchema;
use serde::Serialize;

use super::SCHEMA;
use super::line::{self, Hand, Lines, Start};

/// The ramp's foot runs along the x axis at z = 0, and the ramp rises toward -y.
#[derive(Serialize, JsonSchema)]
pub(crate) struct SlideJump {
    schema: u32,
    /// `slide-jump`.
    topic: &'static str,
    settings: Course,
    hand: Hand,
    /// The distance. Null if no line was found that comes back up to the platform's height.
    longest: Option<BestJump>,
    /// The highest ledge above the platform.
    highest: BestJump,
}

#[derive(Serialize, JsonSchema)]
struct Course {
    tilt_deg: f64,
    height: f64,
    length: f64,
    /// How far ahead of the take-off the ramp begins.
    gap: f64,
    /// Above the ramp's foot.
    platform: f64,
    prestrafe: f64,
    fps: f64,
    airaccelerate: f64,
    gravity: f64,
    weapon_speed: f64,
}

#[derive(Serialize, JsonSchema)]
struct BestJump {
    /// The last place on the platform, at the height of the feet.
    takeoff: [f64; 3],
    start: Start,
    lines: Lines,
    /// No line from this take-off gives more.
    bound: Option<f64>,
}

impl From<&coach::BestJump> for BestJump {
    fn from(best: &coach::BestJump) -> Self {
        Self {
            takeoff: best.takeoff.into(),
            start: (&best.start).into(),
            lines: Lines::new(best.human.as_ref(), Some(&best.engine)),
            bound: line::bound(best.bound),
        }
    }
}

impl From<&coach::SlideJump> for SlideJump {
    fn from(answer: &coach::SlideJump) -> Self {
        let course = &answer.course;
        let settings = Course {
            tilt_deg: course.tilt_deg,
            height: course.height,
            length: course.length,
            gap: course.gap,
            platform: course.platform,
            prestrafe: course.prestrafe,
            fps: 1000.0 / f64::from(course.msec),
            airaccelerate: course.settings.air_accelerate,
            gravity: course.settings.gravity,
            weapon_speed: course.max_speed,
        };
        Self {
            schema: SCHEMA,
            topic: "slide-jump",
            settings,
            hand: answer.hand.into(),
            longest: answer.longest.as_ref().map(BestJump::from),
            highest: (&answer.highest).into(),
        }
    }
}
