//! The JSON of `practice`, and the part of it that `analyze` gives.

use kzdem_coach::{self as coach, Measure, SummedTraining};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Heading, Output, SCHEMA, vector};
use kzdem_report::Language;
use kzdem_report::Subject;
use kzdem_report::digits::round;
use kzdem_report::document::habits;

/// One line for all the demos.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Training {
    schema: u32,
    /// The first demo's.
    file: String,
    /// In the order given.
    demos: Vec<Heading>,
    /// The most missed first.
    practice: Vec<Tries>,
    /// At most three, the costliest first.
    habits: Vec<Habit>,
    /// The distances of the commonest type of jump that was meant to be long. Null with fewer than four.
    series: Option<Series>,
}

/// Something that recurs, priced by replaying the jumps with only that mended.
#[derive(Serialize, JsonSchema)]
struct Habit {
    /// `key_gap`, `key_overlap`, `mouse_lag`, `mouse_lead`, `slow_turn`, `fast_turn`, `weak_side`, `fading_strafes`,
    /// `forward_key`, `weak_prestrafe`, `duck`, `late_bhop` or `hard_entry`.
    habit: &'static str,
    /// `left` or `right`: the strafe that has it, or that its changes lead into. Null for both, or for no side.
    side: Option<&'static str>,
    #[serde(flatten)]
    overall: Showing,
    /// Of `worth`: `distance` for a jump, `speed` for a ramp.
    unit: &'static str,
    /// What to do and what happens now, in English.
    advice: String,
    /// From the first demo to the last: `gone`, `falling`, `steady` or `rising`. Null unless two demos can tell.
    trend: Option<&'static str>,
    /// One for each demo. Null where nothing could have shown it.
    by_demo: Vec<Option<Showing>>,
}

#[derive(Serialize, JsonSchema)]
struct Showing {
    /// How many jumps or ramps could have shown it.
    judged: usize,
    /// The share of them that do, from 0 to 1.
    share: f64,
    /// What it costs in one of them, on average.
    worth: f64,
}

#[derive(Serialize, JsonSchema)]
struct Series {
    r#type: &'static str,
    #[serde(flatten)]
    overall: Distances,
    /// One for each demo. Null where it has no such jump.
    by_demo: Vec<Option<Distances>>,
}

#[derive(Serialize, JsonSchema)]
struct Distances {
    jumps: usize,
    mean: f64,
    /// The standard deviation. Null for one jump.
    spread: Option<f64>,
    best: f64,
}

impl Habit {
    fn new(habit: &coach::Habit) -> Self {
        let showing = |showing: coach::Showing| Showing {
            judged: showing.judged(),
            share: round(showing.share(), 3),
            worth: round(showing.worth(), 2),
        };
        Self {
            habit: habit.kind.name(),
            side: habit.side.map(<&str>::from),
            overall: showing(habit.overall),
            unit: if habit.kind.is_of_ramps() { "speed" } else { "distance" },
            advice: habits::advice(Language::English, habit),
            trend: habit.trend.map(<&str>::from),
            by_demo: habit.by_demo.iter().map(|one| one.map(showing)).collect(),
        }
    }
}

impl Distances {
    fn new(coach::Spread { count, mean, deviation, max, .. }: coach::Spread) -> Self {
        let spread = (count > 1).then(|| round(deviation, 2));
        Self { jumps: count, mean: round(mean, 2), spread, best: round(max, 2) }
    }
}

/// A ramp, a wall or a gap that was tried more than once.
#[derive(Serialize, JsonSchema)]
struct Tries {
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
    /// Of the tries that have one. Null if none has.
    distance: Option<Distances>,
}

/// An obstacle, with the exit speeds of its contacts: 3-D on a slope, horizontal on a wall. Plain jumps have
/// no contact, so these figures are null, and their distances are in `tries`.
#[derive(Serialize, JsonSchema)]
pub(super) struct Practice {
    #[serde(flatten)]
    obstacle: Tries,
    contacts: Vec<usize>,
    /// That of the best try that has one.
    best_contact: Option<usize>,
    best: Option<f64>,
    median: Option<f64>,
    /// The standard deviation.
    spread: Option<f64>,
    /// Sought in up to 5 tries, and in up to 1500 frames of contacts in a demo.
    usual_cause: Option<&'static str>,
}

impl Try {
    fn new(training: &coach::Training<'_>, one: &coach::Try) -> Self {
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

impl Tries {
    fn new(training: &coach::Training<'_>, (id, obstacle): (usize, &coach::Obstacle)) -> Self {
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
            let distance = coach::Spread::of(tries.iter().filter_map(|one| one.distance)).map(Distances::new);
            Progress {
                demo: tries[0].demo,
                tries: tally.tries,
                made: tally.made,
                missed: tally.missed,
                distance,
            }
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
    pub(super) fn all(SummedTraining { training, summaries }: &SummedTraining<'_>) -> Vec<Self> {
        let practice = |(numbered, summary): ((usize, &coach::Obstacle), &Option<coach::Practice>)| {
            let summary = summary.as_ref();
            let figure = |of: fn(&coach::Practice) -> Option<f64>| Some(round(of(summary?)?, 2));
            Self {
                obstacle: Tries::new(training, numbered),
                contacts: summary.map(|of| of.contacts.clone()).unwrap_or_default(),
                best_contact: summary.map(|of| of.best_contact),
                best: figure(|of| of.best),
                median: figure(|of| of.median),
                spread: figure(|of| of.spread),
                usual_cause: summary.and_then(|of| of.usual_cause).map(<&str>::from),
            }
        };
        training.numbered().zip(summaries).map(practice).collect()
    }
}

/// The habits and the tries at each obstacle of `subjects`, which are the demos of `training`.
pub fn practice(subjects: &[Subject<'_>], training: &coach::Training<'_>, habits: &coach::Habits) -> String {
    Output::Practice(Training {
        schema: SCHEMA,
        file: subjects.first().map(|first| first.selection.file.clone()).unwrap_or_default(),
        demos: subjects.iter().map(Heading::of).collect(),
        practice: training.numbered().map(|numbered| Tries::new(training, numbered)).collect(),
        habits: habits.named.iter().map(Habit::new).collect(),
        series: habits.series.as_ref().map(|series| Series {
            r#type: series.kind.into_str(),
            overall: Distances::new(series.overall),
            by_demo: series.by_demo.iter().map(|one| one.map(Distances::new)).collect(),
        }),
    })
    .line()
}
