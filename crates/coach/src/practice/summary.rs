//! The tries at one surface, in a few figures.

use kzdem_analysis::{Analysis, Contact};
use strum::VariantArray;

use super::Obstacle;
use crate::{Cause, Comparison, Objective};

/// The usual cause is sought in this many tries, spread evenly, since each needs its optimum.
const SAMPLED_TRIES: usize = 5;
/// The most frames of contacts whose optimum is sought in one demo.
const MAX_SEARCHED_FRAMES: usize = 1500;

/// How some values lie.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Spread {
    /// How many there are.
    pub count: usize,
    /// The least.
    pub min: f64,
    /// The greatest.
    pub max: f64,
    /// Their mean.
    pub mean: f64,
    /// Their median.
    pub median: f64,
    /// Their standard deviation, which is 0 for one value.
    pub deviation: f64,
}

impl Spread {
    /// Absent if there are no values.
    pub fn of(values: impl IntoIterator<Item = f64>) -> Option<Self> {
        let mut values: Vec<f64> = values.into_iter().collect();
        values.sort_by(f64::total_cmp);
        let min = *values.first()?;
        let count = values.len();
        let mean = values.iter().sum::<f64>() / count as f64;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        Some(Self {
            count,
            min,
            max: values[count - 1],
            mean,
            median: values[count / 2].midpoint(values[(count - 1) / 2]),
            deviation: (squares / (count - 1).max(1) as f64).sqrt(),
        })
    }
}

/// The contacts of the tries at one surface. [`Obstacle`] has the tries themselves, and plain jumps too.
#[derive(Debug, Clone, PartialEq)]
pub struct Practice {
    /// The id of each try's longest contact with it.
    pub contacts: Vec<usize>,
    /// The id of that of the best try.
    pub best_contact: usize,
    /// Its exit speed: the whole speed on a slope, the horizontal on a wall.
    pub best: f64,
    /// The median of the exit speeds.
    pub median: f64,
    /// Their standard deviation.
    pub spread: f64,
    /// What cost most against the optimum. Absent if nothing did, or the demo's budget of searches is spent.
    pub usual_cause: Option<Cause>,
}

impl Practice {
    /// The surfaces that were tried more than once.
    pub fn find(analysis: &Analysis) -> Vec<Practice> {
        let obstacles = Obstacle::find(&[(analysis, 0..usize::MAX)]);
        Self::of_each(analysis, &obstacles)
            .into_iter()
            .flatten()
            .filter(|practice| practice.contacts.len() > 1)
            .collect()
    }

    /// Sums up each of `obstacles`, which were found in `analysis` alone. Absent where no try has a contact.
    pub fn of_each(analysis: &Analysis, obstacles: &[Obstacle]) -> Vec<Option<Practice>> {
        let mut spare_frames = MAX_SEARCHED_FRAMES;
        obstacles.iter().map(|obstacle| Self::of(analysis, obstacle, &mut spare_frames)).collect()
    }

    fn of(analysis: &Analysis, obstacle: &Obstacle, spare_frames: &mut usize) -> Option<Practice> {
        let contact = |at: usize| analysis.contacts().get(obstacle.tries[at].contact? - 1);
        let exit = |contact: &Contact| {
            if contact.is_on_slope() { contact.exit_speed_3d.value } else { contact.exit_speed.value }
        };
        let best = obstacle.ranking.iter().copied().find_map(contact)?;
        let contacts: Vec<&Contact> = (0..obstacle.tries.len()).filter_map(contact).collect();
        let exits = Spread::of(contacts.iter().map(|contact| exit(contact)))?;
        Some(Practice {
            contacts: contacts.iter().map(|contact| contact.id).collect(),
            best_contact: best.id,
            best: exit(best),
            median: exits.median,
            spread: exits.deviation,
            usual_cause: usual_cause(analysis, &contacts, spare_frames),
        })
    }
}

fn usual_cause(analysis: &Analysis, contacts: &[&Contact], spare_frames: &mut usize) -> Option<Cause> {
    let mut afford =
        |contact: &Contact| spare_frames.checked_sub(contact.indices.len()).map(|left| *spare_frames = left);
    let sample = contacts.iter().step_by(contacts.len().div_ceil(SAMPLED_TRIES));
    let losses: Vec<_> = sample
        .filter(|contact| afford(contact).is_some())
        .filter_map(|contact| Comparison::of(analysis, contact, Objective::Speed).ok())
        .flat_map(|comparison| comparison.losses)
        .collect();
    let total =
        |cause: Cause| losses.iter().filter(|loss| loss.cause == cause).map(|loss| loss.amount).sum::<f64>();
    let causes = Cause::VARIANTS.iter().copied().filter(|&cause| total(cause) > 0.0);
    causes.max_by(|&a, &b| total(a).total_cmp(&total(b)))
}
