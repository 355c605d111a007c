//! The tries at one surface, in a few figures.

use kzdem_analysis::{Analysis, Contact};
use strum::VariantArray;

use super::Obstacle;
use crate::{Allowance, Cause, Comparison, Objective, Spread};

/// The usual cause is sought in this many tries, spread evenly, since each needs its optimum.
const SAMPLED_TRIES: usize = 5;

/// The contacts of the tries at one surface. [`Obstacle`] has the tries themselves, and plain jumps too.
#[derive(Debug, Clone, PartialEq)]
pub struct Practice {
    /// The id of each try's longest contact with it.
    pub contacts: Vec<usize>,
    /// The id of that of the best try.
    pub best_contact: usize,
    /// Its exit speed: the whole speed on a slope, the horizontal on a wall. A contact that the recording cuts
    /// off has none.
    pub best: Option<f64>,
    /// The median of the exit speeds.
    pub median: Option<f64>,
    /// Their standard deviation.
    pub spread: Option<f64>,
    /// What cost most against the optimum. Absent if nothing did, or the demo's budget of searches is spent.
    pub usual_cause: Option<Cause>,
}

impl Practice {
    /// Sums up each of `obstacles`, which were found in `analysis` alone. Absent where no try has a contact.
    pub(crate) fn of_each(analysis: &Analysis, obstacles: &[Obstacle]) -> Vec<Option<Practice>> {
        let mut allowance = Allowance::PRACTICE;
        obstacles.iter().map(|obstacle| Self::of(analysis, obstacle, &mut allowance)).collect()
    }

    fn of(analysis: &Analysis, obstacle: &Obstacle, allowance: &mut Allowance) -> Option<Practice> {
        let contact = |at: usize| analysis.contact(obstacle.tries[at].contact?);
        let exit = |contact: &Contact| {
            let speed = if contact.is_on_slope() { contact.exit_speed_3d } else { contact.exit_speed };
            contact.has_exit.then_some(speed.value)
        };
        let best = obstacle.ranking.iter().copied().find_map(contact)?;
        let contacts: Vec<&Contact> = (0..obstacle.tries.len()).filter_map(contact).collect();
        let exits = Spread::of(contacts.iter().filter_map(|contact| exit(contact)));
        Some(Practice {
            contacts: contacts.iter().map(|contact| contact.id).collect(),
            best_contact: best.id,
            best: exit(best),
            median: exits.map(|exits| exits.median),
            spread: exits.map(|exits| exits.deviation),
            usual_cause: usual_cause(analysis, &contacts, allowance),
        })
    }
}

fn usual_cause(analysis: &Analysis, contacts: &[&Contact], allowance: &mut Allowance) -> Option<Cause> {
    let sample = contacts.iter().step_by(contacts.len().div_ceil(SAMPLED_TRIES));
    let losses: Vec<_> = sample
        .filter(|contact| allowance.pay(1, contact.indices.len()))
        .filter_map(|contact| Comparison::of(analysis, contact, Objective::Speed).ok())
        .flat_map(|comparison| comparison.losses)
        .collect();
    let total =
        |cause: Cause| losses.iter().filter(|loss| loss.cause == cause).map(|loss| loss.amount).sum::<f64>();
    let causes = Cause::VARIANTS.iter().copied().filter(|&cause| total(cause) > 0.0);
    causes.max_by(|&a, &b| total(a).total_cmp(&total(b)))
}
