//! Many tries at one obstacle: which were made, and what those did differently.

mod attempt;
mod differences;
mod goal;
mod grouping;
mod summary;

use std::ops::Range;

use glam::{DVec2, DVec3};
use kzdem_analysis::Analysis;

use attempt::Attempt;
pub use differences::{Difference, Measure};
pub use goal::Evidence;
use goal::{Goal, Verdict};
pub(crate) use grouping::{FULL_SPEED_SHARE, starts_at_full_speed};
pub use summary::Practice;

/// One try at an [`Obstacle`]. It has a contact, a jump or both.
#[derive(Debug, Clone, PartialEq)]
pub struct Try {
    /// The place of its demo among those that were given.
    pub demo: usize,
    /// The id of its contact with the ramp or wall.
    pub contact: Option<usize>,
    /// The id of its jump.
    pub jump: Option<usize>,
    /// The [`Frame::index`](kzdem_analysis::Frame::index) of each frame from its start to where it ended.
    pub indices: Range<usize>,
    /// Whether it reached the goal. Absent if that cannot be told.
    pub made: Option<bool>,
    /// How far past the goal's edge it came down to the goal's height; negative is short.
    pub margin: Option<f64>,
    /// The edge is not known, so `margin` is taken from the nearest landing. The miss was no larger.
    pub is_margin_rough: bool,
    /// For a miss that never rose to the goal's height: how far below it the feet were at their highest.
    pub low: Option<f64>,
    /// The distance of its jump, if that is valid. A slide that missed has none, since a fall is a long way too.
    pub distance: Option<f64>,
    measures: Vec<(Measure, f64)>,
}

impl Try {
    /// Absent where it does not apply.
    pub fn measure(&self, measure: Measure) -> Option<f64> {
        self.measures.iter().find(|(known, _)| *known == measure).map(|&(_, value)| value)
    }
}

/// A ramp, a wall or a gap that was tried more than once.
#[derive(Debug, Clone, PartialEq)]
pub struct Obstacle {
    /// Whether it is more than hops that happen to repeat: a try was missed, or two have a notable contact,
    /// or three are jumps from a full run-up or jumps that crash and fall.
    pub notable: bool,
    /// In the order of the demos, and then of time.
    pub tries: Vec<Try>,
    /// The places in `tries`, best first: the made ones by their margin, and last the misses, nearest first.
    pub ranking: Vec<usize>,
    /// How the goal is known. Absent if it is not.
    pub evidence: Option<Evidence>,
    /// The height of feet that stand on the goal, if it is a ledge.
    pub goal_z: Option<f64>,
    /// What sets the made tries apart from the misses.
    pub differences: Vec<Difference>,
    /// Where the feet were when the first try began.
    pub start: DVec3,
    /// The level unit vector in which the tries set out.
    pub heading: DVec2,
}

/// How many tries were made.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    /// All of them.
    pub tries: usize,
    /// Those that reached the goal.
    pub made: usize,
    /// Those that are known not to have.
    pub missed: usize,
}

impl Tally {
    /// Counts `tries`.
    pub fn of<'a>(tries: impl IntoIterator<Item = &'a Try>) -> Self {
        tries.into_iter().fold(Self::default(), |tally, next| Self {
            tries: tally.tries + 1,
            made: tally.made + usize::from(next.made == Some(true)),
            missed: tally.missed + usize::from(next.made == Some(false)),
        })
    }

    /// The tries whose outcome is known.
    pub fn judged(&self) -> usize {
        self.made + self.missed
    }
}

impl Obstacle {
    /// What was tried more than once in these frames of these demos, the notable and most missed first.
    ///
    /// Demos of one map share their obstacles. No optimum is searched for, so this is quick.
    pub fn find(demos: &[(&Analysis, Range<usize>)]) -> Vec<Self> {
        let attempts = demos
            .iter()
            .enumerate()
            .flat_map(|(demo, (analysis, indices))| attempt::find(demo, analysis, indices.clone()));
        let mut obstacles: Vec<Self> =
            grouping::group(attempts).iter().filter_map(|group| Self::of(group)).collect();
        obstacles.sort_by_key(|obstacle| {
            std::cmp::Reverse((obstacle.notable, obstacle.tally().missed, obstacle.tries.len()))
        });
        obstacles
    }

    fn of(attempts: &[Attempt<'_>]) -> Option<Self> {
        let heading = attempts.iter().map(|attempt| attempt.heading).sum::<DVec2>().normalize_or(DVec2::X);
        let flights: Vec<_> = attempts.iter().map(Attempt::flight).collect();
        let goal = Goal::of(&flights);
        let verdicts: Vec<Verdict> = flights
            .iter()
            .map(|flight| goal.as_ref().map(|goal| goal.judge(flight)).unwrap_or_default())
            .collect();
        let notable =
            grouping::is_notable(&flights, verdicts.iter().any(|verdict| verdict.made == Some(false)));

        let measures = differences::measure(attempts, heading);
        let tries: Vec<Try> = (flights.iter().zip(verdicts).zip(measures))
            .map(|((flight, verdict), measures)| {
                let attempt = flight.attempt;
                Try {
                    demo: attempt.demo,
                    contact: attempt.contact.map(|contact| contact.id),
                    jump: attempt.jump.map(|jump| jump.id),
                    indices: attempt.first_index..flight.indices.end,
                    made: verdict.made,
                    margin: verdict.margin,
                    is_margin_rough: verdict.is_margin_rough,
                    low: verdict.low,
                    distance: attempt
                        .distance()
                        .filter(|_| !(attempt.is_on_slope() && verdict.made == Some(false))),
                    measures,
                }
            })
            .collect();
        let merit = |at: usize| merit(&tries[at], &attempts[at]);
        let mut ranking: Vec<usize> = (0..tries.len()).collect();
        ranking.sort_by(|&a, &b| merit(b).0.cmp(&merit(a).0).then(merit(b).1.total_cmp(&merit(a).1)));
        Some(Self {
            notable,
            ranking,
            evidence: goal.as_ref().map(Goal::evidence),
            goal_z: goal.as_ref().and_then(Goal::ledge_z),
            differences: differences::find(&tries),
            start: attempts.first()?.start,
            heading,
            tries,
        })
    }

    /// The best try.
    pub fn best(&self) -> &Try {
        &self.tries[self.ranking[0]]
    }

    /// How many of all the tries were made.
    pub fn tally(&self) -> Tally {
        Tally::of(&self.tries)
    }

    /// The best of the tries in one demo.
    pub fn best_in(&self, demo: usize) -> Option<&Try> {
        self.ranking.iter().map(|&at| &self.tries[at]).find(|one| one.demo == demo)
    }

    /// The tries of each demo that holds any, in order.
    pub fn by_demo(&self) -> impl Iterator<Item = &[Try]> {
        self.tries.chunk_by(|a, b| a.demo == b.demo)
    }
}

/// A class, and a value that compares tries within it. More is better in both.
fn merit(one: &Try, attempt: &Attempt<'_>) -> (u8, f64) {
    match (one.made, one.margin, one.low) {
        (Some(true), Some(margin), _) => (7, margin),
        (Some(true), None, _) => (5 + u8::from(attempt.is_on_slope()), attempt.strength()),
        (None, ..) => (3 + u8::from(attempt.is_on_slope()), attempt.strength()),
        (Some(false), Some(margin), _) => (2, margin),
        (Some(false), None, Some(low)) => (1, -low),
        (Some(false), None, None) => (0, attempt.strength()),
    }
}
