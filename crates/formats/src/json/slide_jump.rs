//! The JSON of `theory slide-jump`.

use kzdem_coach as coach;
use schemars::JsonSchema;
use serde::Serialize;

use super::SCHEMA;
use super::line::{self, Hand, Lines, Start};
use kzdem_report::digits::round_up;

/// The ramp's foot runs along the x axis at z = 0, and the ramp rises toward -y.
#[derive(Serialize, JsonSchema)]
pub(crate) struct SlideJump {
    schema: u32,
    /// `slide-jump`.
    topic: &'static str,
    settings: Course,
    hand: Hand,
    /// Null if no line was found that lands on a block past the ramp's end.
    block: Option<Block>,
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
    /// The landing block's top, above the platform.
    block_height: f64,
    block_width: f64,
    /// The y of each side wall, if there are any.
    walls: Option<[f64; 2]>,
    prestrafe: f64,
    fps: f64,
    airaccelerate: f64,
    gravity: f64,
    weapon_speed: f64,
}

#[derive(Serialize, JsonSchema)]
struct BestJump {
    /// Of the `engine` line: the last place on the platform, at the height of the feet.
    takeoff: [f64; 3],
    start: Start,
    /// The same two for each line, since each takes off where it suits it best.
    takeoffs: Pair<[f64; 3]>,
    starts: Pair<Start>,
    lines: Lines,
    /// No line from `takeoff` gives more.
    bound: Option<f64>,
}

/// The longest gap from the platform's edge to the landing block.
#[derive(Serialize, JsonSchema)]
struct Block {
    /// For a good hand; null if no such line was found.
    human: Option<f64>,
    /// With any key and view in any frame.
    engine: f64,
    /// The x of the platform's edge, from which a gap is measured.
    edge_x: f64,
    /// The y of the block's two sides.
    sides: [f64; 2],
    /// For each line, the last place on the platform, at the height of the feet, and the state after its take-off.
    takeoffs: Pair<[f64; 3]>,
    starts: Pair<Start>,
    lines: Lines,
}

#[derive(Serialize, JsonSchema)]
struct Pair<T> {
    human: Option<T>,
    engine: T,
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct MapRamps {
    schema: u32,
    /// `slide-jump`.
    topic: &'static str,
    file: String,
    /// The largest first. Those of one size are listed once.
    ramps: Vec<Ramp>,
    /// The numbers of those that were left out to save time. `--all` searches them.
    unsearched_ramps: Vec<usize>,
}

#[derive(Serialize, JsonSchema)]
struct Ramp {
    ramp: usize,
    /// In the map: the middle of each ramp of this size.
    centres: Vec<[f64; 3]>,
    /// The course with the largest rectangle on the ramp. `block` has the coordinates of this course.
    settings: Course,
    block: Option<Block>,
}

fn takeoffs(best: &coach::BestJump) -> Pair<[f64; 3]> {
    Pair { human: best.human.as_ref().map(|_| best.human_start.0.into()), engine: best.takeoff.into() }
}

fn starts(best: &coach::BestJump) -> Pair<Start> {
    Pair { human: best.human.as_ref().map(|_| (&best.human_start.1).into()), engine: (&best.start).into() }
}

impl Block {
    fn new(course: &coach::SlideCourse, best: &coach::BestJump) -> Self {
        // A gap that is in reach must stay so.
        let gap = |line: &coach::Line| -round_up(-line.value, 1);
        Self {
            human: best.human.as_ref().map(gap),
            engine: gap(&best.engine),
            edge_x: course.edge_x(),
            sides: course.block_sides(),
            takeoffs: takeoffs(best),
            starts: starts(best),
            lines: Lines::new(best.human.as_ref(), Some(&best.engine)),
        }
    }
}

impl MapRamps {
    pub(super) fn new(file: &str, ramps: &coach::MapRamps) -> Self {
        let ramp = |(ramp, best): &(coach::MapRamp, Option<coach::BestJump>)| Ramp {
            ramp: ramp.number,
            centres: ramp.centres.iter().map(|centre| centre.round().into()).collect(),
            settings: (&ramp.course).into(),
            block: best.as_ref().map(|best| Block::new(&ramp.course, best)),
        };
        Self {
            schema: SCHEMA,
            topic: "slide-jump",
            file: file.into(),
            ramps: ramps.searched.iter().map(ramp).collect(),
            unsearched_ramps: ramps.unsearched.iter().map(|ramp| ramp.number).collect(),
        }
    }
}

impl From<&coach::BestJump> for BestJump {
    fn from(best: &coach::BestJump) -> Self {
        Self {
            takeoff: best.takeoff.into(),
            start: (&best.start).into(),
            takeoffs: takeoffs(best),
            starts: starts(best),
            lines: Lines::new(best.human.as_ref(), Some(&best.engine)),
            bound: line::bound(best.bound),
        }
    }
}

impl From<&coach::SlideCourse> for Course {
    fn from(course: &coach::SlideCourse) -> Self {
        Self {
            tilt_deg: course.tilt_deg,
            height: course.height,
            length: course.length,
            gap: course.gap,
            platform: course.platform,
            block_height: course.block_height,
            block_width: course.block_width.unwrap_or(course.depth()),
            walls: course.wall_sides(),
            prestrafe: course.prestrafe,
            fps: 1000.0 / f64::from(course.msec),
            airaccelerate: course.settings.air_accelerate,
            gravity: course.settings.gravity,
            weapon_speed: course.max_speed,
        }
    }
}

impl From<&coach::SlideJump> for SlideJump {
    fn from(answer: &coach::SlideJump) -> Self {
        Self {
            schema: SCHEMA,
            topic: "slide-jump",
            settings: (&answer.course).into(),
            block: answer.block.as_ref().map(|best| Block::new(&answer.course, best)),
            hand: answer.hand.into(),
            longest: answer.longest.as_ref().map(BestJump::from),
            highest: (&answer.highest).into(),
        }
    }
}
