//! The JSON of `compare` with two demos.

use kzdem_coach as coach;
use schemars::JsonSchema;
use serde::Serialize;

use super::review::Place;
use super::{Estimate, Heading, percent, vector};
use kzdem_report::Pairing;
use kzdem_report::digits::round;

/// Each pair of values is for this demo, then for the other.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Race {
    #[serde(flatten)]
    heading: Heading,
    other: Heading,
    /// Both demos hold a timed run. Otherwise the stretch that both cover is compared.
    timed: bool,
    /// How far this demo ends behind the other; negative if ahead.
    difference_s: f64,
    /// What that is made of, the costliest first. Each run's retries and stops are given apart.
    causes: Vec<Delay>,
    /// The time of a run that takes each section from whichever of the two was faster there.
    sum_of_best_s: f64,
    /// They cover the whole comparison, in order.
    sections: Vec<Section>,
    /// Up to three, costliest first.
    costliest: Vec<Section>,
    shared_contacts: Vec<[SharedContact; 2]>,
    /// Places that both passed, about every 32 units.
    splits: Vec<Split>,
}

#[derive(Serialize, JsonSchema)]
struct Section {
    from: Split,
    to: Split,
    lost_s: f64,
    /// They add up to `lost_s`, apart from those under 0.005 s.
    causes: Vec<Delay>,
}

/// The time that one cause cost, and where in this demo it began.
#[derive(Serialize, JsonSchema)]
struct Delay {
    /// `retry`, `backtrack`, `stop`, `longer_path` or `lower_speed`.
    cause: &'static str,
    /// Negative where the other run lost the time.
    seconds: f64,
    #[serde(flatten)]
    place: Place,
}

impl From<coach::Delay> for Delay {
    fn from(delay: coach::Delay) -> Self {
        Self { cause: delay.cause.into_str(), seconds: round(delay.seconds, 3), place: delay.place.into() }
    }
}

#[derive(Serialize, JsonSchema)]
struct Split {
    origin: [f64; 3],
    frames: [i32; 2],
    times_s: [f64; 2],
    behind_s: f64,
}

#[derive(Serialize, JsonSchema)]
struct SharedContact {
    contact: usize,
    kind: &'static str,
    entry_speed: Option<Estimate>,
    exit_speed: Option<Estimate>,
    exit_vz: Option<Estimate>,
    mean_u_deg: Option<f64>,
    /// Percent.
    efficiency: Option<f64>,
}

impl Race {
    pub(super) fn new(pairing: &Pairing<'_>) -> Self {
        let split = |split: &coach::Split| Split {
            origin: vector(split.origin, 1),
            frames: split.frames,
            times_s: split.times_s.map(|time_s| round(time_s, 3)),
            behind_s: round(split.behind_s(), 3),
        };
        let section = |section: &coach::Section| Section {
            from: split(&section.from),
            to: split(&section.to),
            lost_s: round(section.lost_s(), 3),
            causes: section.causes().into_iter().map(Delay::from).collect(),
        };
        let shared = |(contact, efficiency): (&kzdem_analysis::Contact, Option<f64>)| SharedContact {
            contact: contact.id,
            kind: contact.kind.into_str(),
            entry_speed: contact.has_entry.then(|| contact.entry_speed.into()),
            exit_speed: contact.has_exit.then(|| contact.exit_speed.into()),
            exit_vz: contact.has_exit.then(|| contact.exit_vz.into()),
            mean_u_deg: contact.mean_u_deg.map(|u| round(u, 2)),
            efficiency: efficiency.map(percent),
        };
        let race = pairing.race;
        Self {
            heading: Heading::of(pairing.subjects[0]),
            other: Heading::of(pairing.subjects[1]),
            timed: race.is_timed,
            difference_s: round(race.behind_s(), 3),
            causes: race.causes().into_iter().map(Delay::from).collect(),
            sum_of_best_s: round(race.sum_of_best_s(), 3),
            sections: race.sections.iter().map(section).collect(),
            costliest: race.costliest().into_iter().take(3).map(section).collect(),
            shared_contacts: pairing.shared_contacts().map(|sides| sides.map(shared)).collect(),
            splits: race.splits.iter().map(split).collect(),
        }
    }
}
