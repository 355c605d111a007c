//! Many tries at one ramp or wall.

use kzdem_timeline::{Contact, ContactKind, Findings, Motion};

use crate::{Cause, Comparison, Objective};

/// The usual cause is sought in this many tries, spread evenly, since each needs its optimum.
const SAMPLED_TRIES: usize = 5;
/// A try is matched against this many of the surfaces tried last.
const RECENT_SURFACES: usize = 64;

/// The tries at one surface. A try is what lies between two teleports.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Practice {
    /// The id of each try's longest contact with it.
    pub contacts: Vec<usize>,
    /// The id of the one with the fastest exit.
    pub best_contact: usize,
    /// That exit speed: the whole speed on a slope, the horizontal on a wall.
    pub best: f64,
    /// The median of the exit speeds.
    pub median: f64,
    /// Their standard deviation.
    pub spread: f64,
    /// What cost most against the optimum.
    pub usual_cause: Option<Cause>,
}

impl Practice {
    /// The surfaces that were tried more than once.
    pub fn find(findings: &Findings) -> Vec<Practice> {
        let teleports: Vec<usize> = findings
            .frames()
            .filter(|frame| frame.motion() == Motion::Teleport)
            .map(|frame| frame.index())
            .collect();
        let try_of = |contact: &Contact| teleports.partition_point(|&index| index < contact.indices.start);
        let mut surfaces: Vec<Vec<&Contact>> = Vec::new();
        for contact in findings.contacts().iter().filter(|contact| contact.kind != ContactKind::Bump) {
            let is_same = |tries: &&mut Vec<&Contact>| {
                tries[0].segment == contact.segment && tries[0].shares_surface_with(contact)
            };
            let Some(tries) = surfaces.iter_mut().rev().take(RECENT_SURFACES).find(is_same) else {
                surfaces.push(vec![contact]);
                continue;
            };
            let rival = tries.pop_if(|last| try_of(last) == try_of(contact));
            tries.push(rival.filter(|rival| rival.indices.len() >= contact.indices.len()).unwrap_or(contact));
        }
        surfaces
            .iter()
            .filter(|tries| tries.len() > 1)
            .filter_map(|tries| Self::sum_up(findings, tries))
            .collect()
    }

    fn sum_up(findings: &Findings, tries: &[&Contact]) -> Option<Practice> {
        let exit = |contact: &Contact| if contact.is_on_slope() { contact.exit_speed_3d } else { contact.exit_speed }.value;
        let mut ranked = tries.to_vec();
        ranked.sort_by(|a, b| exit(a).total_cmp(&exit(b)));
        let (count, best) = (tries.len(), ranked.last()?);
        let mean = tries.iter().map(|contact| exit(contact)).sum::<f64>() / count as f64;
        let variance =
            tries.iter().map(|contact| (exit(contact) - mean).powi(2)).sum::<f64>() / (count - 1) as f64;

        let sample = tries.iter().step_by(count.div_ceil(SAMPLED_TRIES));
        let losses: Vec<_> = sample
            .filter_map(|contact| Comparison::of(findings, contact, Objective::Speed).ok())
            .flat_map(|comparison| comparison.losses)
            .collect();
        let total = |cause: Cause| {
            losses.iter().filter(|loss| loss.cause == cause).map(|loss| loss.amount).sum::<f64>()
        };
        Some(Practice {
            contacts: tries.iter().map(|contact| contact.id).collect(),
            best_contact: best.id,
            best: exit(best),
            median: exit(ranked[count / 2]).midpoint(exit(ranked[(count - 1) / 2])),
            spread: variance.sqrt(),
            usual_cause: Cause::ALL
                .iter()
                .copied()
                .filter(|&cause| total(cause) > 0.0)
                .max_by(|&a, &b| total(a).total_cmp(&total(b))),
        })
    }
}
