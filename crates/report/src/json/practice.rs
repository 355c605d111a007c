//! The JSON of `practice`, and the part of it that `analyze` gives.

use std::slice;

use kzdem_coach as coach;
use kzdem_coach::Measure;
use schemars::JsonSchema;
use serde::Serialize;

use super::{Heading, Output, SCHEMA, vector};
use crate::digits::round;
use crate::subject::Subject;

/// One line for all the demos.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Training {
    schema: u32,
    /// The first demo's.
    file: String,
    /// In the order given.
    demos: Vec<Heading>,
    /// The most missed first.
    practice: Vec<Obstacle>,
}

/// A ramp, a wall or a gap that was tried more than once.
#[derive(Serialize, JsonSchema)]
struct Obstacle {
    /// Its number, for `--obstacle`.
    id: usize,
    map: String,
    notable: bool,
    /// Where the feet were when the first try began.
    start: [f64; 3],
    /// How the goal is known: `map`, `landings` or `next_ramp`. Null if it is not.
    goal: Option<&'static str>,
    /// The height of feet that stand on the goal, if it is a ledge.
    goal_z: Option<f64>,
    made: usize,
    missed: usize,
    /// The number of the best try, from 1.
    best_try: usize,
    /// In order.
    tries: Vec<Try>,
    /// What sets the made tries apart from the misses.
    differences: Vec<Difference>,
    /// One for each demo that holds a try.
    progress: Vec<Progress>,
}

#[derive(Serialize, JsonSchema)]
struct Try {
    /// The place of its demo among those given, from 0.
    demo: usize,
    contact: Option<usize>,
    jump: Option<usize>,
    first_frame: i32,
    last_frame: i32,
    /// Null if that cannot be told.
    made: Option<bool>,
    /// How far past the goal's edge it came down to the goal's height; negative is short.
    margin: Option<f64>,
    /// The edge is not known, so `margin` is taken from the nearest landing. The miss was no larger.
    rough_margin: bool,
    /// For a miss that never rose to the goal's height: how far below it the feet were at their highest.
    too_low: Option<f64>,
    distance: Option<f64>,
    prestrafe: Option<f64>,
    /// How far before the latest of the take-offs this one was.
    early_takeoff: Option<f64>,
    gain: Option<f64>,
    sync: Option<f64>,
    /// Between the velocity and the ramp or wall at the first touch.
    entry_angle_deg: Option<f64>,
    /// Of the origin on the ramp.
    lowest_z: Option<f64>,
    exit_speed: Option<f64>,
    exit_vz: Option<f64>,
}

#[derive(Serialize, JsonSchema)]
struct Difference {
    /// A key of a try.
    measure: &'static str,
    made: Spread,
    missed: Spread,
    /// The misses lie on both sides of the made tries. Otherwise the means differ.
    window: bool,
}

#[derive(Serialize, JsonSchema)]
struct Spread {
    min: f64,
    mean: f64,
    max: f64,
}

#[derive(Serialize, JsonSchema)]
struct Progress {
    demo: usize,
    tries: usize,
    made: usize,
    missed: usize,
}

/// An obstacle, with the exit speeds of its contacts: 3-D on a slope, horizontal on a wall. If it has no
/// contact, `best`, `median` and `spread` are of the jumps' distances.
#[derive(Serialize, JsonSchema)]
pub(super) struct Practice {
    #[serde(flatten)]
    obstacle: Obstacle,
    contacts: Vec<usize>,
    /// That of the best try that has one; 0 if `contacts` is empty.
    best_contact: usize,
    best: f64,
    median: f64,
    /// The standard deviation.
    spread: f64,
    /// Sought in up to 5 tries, and in up to 1500 frames of contacts in a demo.
    usual_cause: Option<&'static str>,
}

impl Try {
    fn new(training: &crate::Training<'_>, one: &coach::Try) -> Self {
        let rounded = |value: Option<f64>| value.map(|value| round(value, 2));
        let measure = |measure| rounded(one.measure(measure));
        let [first_frame, last_frame] = training.frames(one);
        Self {
            demo: one.demo,
            contact: one.contact,
            jump: one.jump,
            first_frame,
            last_frame,
            made: one.made,
            margin: rounded(one.margin),
            rough_margin: one.is_margin_rough,
            too_low: rounded(one.low),
            distance: rounded(one.distance),
            prestrafe: measure(Measure::Prestrafe),
            early_takeoff: measure(Measure::EarlyTakeoff),
            gain: measure(Measure::Gain),
            sync: measure(Measure::Sync),
            entry_angle_deg: measure(Measure::EntryAngle),
            lowest_z: measure(Measure::LowestPoint),
            exit_speed: measure(Measure::ExitSpeed),
            exit_vz: measure(Measure::ExitVz),
        }
    }
}

impl Obstacle {
    fn new(training: &crate::Training<'_>, (id, obstacle): (usize, &coach::Obstacle)) -> Self {
        let spread = |coach::Spread { min, mean, max, .. }| Spread {
            min: round(min, 2),
            mean: round(mean, 2),
            max: round(max, 2),
        };
        let difference = |difference: &coach::Difference| Difference {
            measure: difference.measure.into_str(),
            made: spread(difference.made),
            missed: spread(difference.missed),
            window: difference.is_window,
        };
        let progress = |tries: &[coach::Try]| {
            let tally = coach::Tally::of(tries);
            Progress { demo: tries[0].demo, tries: tally.tries, made: tally.made, missed: tally.missed }
        };
        let tally = obstacle.tally();
        Self {
            id,
            map: training.map(obstacle.best()).into(),
            notable: obstacle.notable,
            start: vector(obstacle.start, 1),
            goal: obstacle.evidence.map(<&str>::from),
            goal_z: obstacle.goal_z.map(|z| round(z, 1)),
            made: tally.made,
            missed: tally.missed,
            best_try: obstacle.ranking[0] + 1,
            tries: obstacle.tries.iter().map(|one| Try::new(training, one)).collect(),
            differences: obstacle.differences.iter().map(difference).collect(),
            progress: obstacle.by_demo().map(progress).collect(),
        }
    }
}

impl Practice {
    pub(super) fn all(subject: &Subject<'_>) -> Vec<Self> {
        let training = crate::Training::of(slice::from_ref(subject));
        let summaries = coach::Practice::of_each(subject.analysis, &training.obstacles);
        let practice = |((id, obstacle), summary): ((usize, &coach::Obstacle), Option<coach::Practice>)| {
            let figures = summary.as_ref().map(|of| [of.best, of.median, of.spread]);
            let [best, median, spread] =
                figures.or_else(|| distances(obstacle)).unwrap_or_default().map(|value| round(value, 2));
            Self {
                obstacle: Obstacle::new(&training, (id, obstacle)),
                best_contact: summary.as_ref().map_or(0, |of| of.best_contact),
                best,
                median,
                spread,
                usual_cause: summary.as_ref().and_then(|of| of.usual_cause).map(<&str>::from),
                contacts: summary.map(|of| of.contacts).unwrap_or_default(),
            }
        };
        training.numbered().zip(summaries).map(practice).collect()
    }
}

/// That of the best try, their median and their standard deviation.
fn distances(obstacle: &coach::Obstacle) -> Option<[f64; 3]> {
    let ranked = || obstacle.ranking.iter().filter_map(|&at| obstacle.tries[at].distance);
    let spread = coach::Spread::of(ranked())?;
    Some([ranked().next()?, spread.median, spread.deviation])
}

/// The tries at each obstacle of one demo or several.
pub fn practice(training: &crate::Training<'_>) -> String {
    Output::Practice(Training {
        schema: SCHEMA,
        file: training.subjects.first().map(|first| first.file.clone()).unwrap_or_default(),
        demos: training.subjects.iter().map(Heading::of).collect(),
        practice: training.numbered().map(|numbered| Obstacle::new(training, numbered)).collect(),
    })
    .line()
}
