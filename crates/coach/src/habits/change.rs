//! The player's average change of strafe, and the best one.

use super::flight::{Change, Flight};
use super::habit::StrafeSide;
use super::verdict::MIN_SHOWN;
use crate::spread::mean;

/// A change is followed in steps of this long, for so many of them on each side.
const STEP_S: f64 = 0.01;
const STEPS: i32 = 8;
/// Changes are compared over this many steps on each side, so the best one has strafes that long.
const JUDGED_STEPS: i32 = 6;

/// One step of a change of strafe.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ChangeStep {
    /// Its middle, from when the old key stops being the only one.
    pub time_s: f64,
    /// How fast the view turns toward the new strafe, in degrees per second.
    pub turn_deg_per_s: f64,
    /// The share of the possible gain that was taken. A loss is negative.
    pub gain_share: f64,
    /// How often the old key is down, from 0 to 1.
    pub old_key: f64,
    /// And the new one.
    pub new_key: f64,
}

/// How a player changes from one strafe to the next.
#[derive(Debug, Clone, PartialEq)]
pub struct Changes {
    /// Into the left strafe and into the right, as far as there are enough.
    pub averages: Vec<AverageChange>,
    /// Absent if all strafes were too short to compare.
    pub best: Option<BestChange>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct AverageChange {
    /// That of the new strafe.
    pub side: StrafeSide,
    /// How many there were.
    pub count: usize,
    /// As far to each side as half of them reach.
    pub steps: Vec<ChangeStep>,
}

/// The change that gained most, into either side.
#[derive(Debug, Clone, PartialEq)]
pub struct BestChange {
    /// The place of its demo among those given.
    pub demo: usize,
    /// The id of its jump.
    pub jump: usize,
    pub steps: Vec<ChangeStep>,
}

impl Changes {
    pub(super) fn of(flights: &[Flight<'_>]) -> Option<Self> {
        let mut all = Vec::new();
        for flight in flights {
            // Ducked, a key adds a third as much, which is no fault of the change.
            let is_standing = |change: &Change<'_>| !flight.beats[change.new.beats.start].before.ducked;
            let changes = flight.changes(None).filter(is_standing);
            all.extend(changes.map(|change| (flight, change.new.side, steps(flight, change))));
        }
        let average = |side: StrafeSide| {
            let own: Vec<_> = all.iter().filter(|change| change.1 == side).map(|change| &change.2).collect();
            let step = |at: usize| {
                let known: Vec<ChangeStep> = own.iter().filter_map(|steps| steps[at]).collect();
                mean_step(&known).filter(|_| 2 * known.len() >= own.len())
            };
            let steps = (0..2 * STEPS as usize).filter_map(step).collect();
            (own.len() >= MIN_SHOWN).then_some(AverageChange { side, count: own.len(), steps })
        };
        let judged = (STEPS - JUDGED_STEPS) as usize..(STEPS + JUDGED_STEPS) as usize;
        let scored = all.iter().filter_map(|(flight, _, steps)| {
            let gain: Option<f64> =
                steps[judged.clone()].iter().map(|step| Some(step.as_ref()?.gain_share)).sum();
            Some((gain?, flight, steps))
        });
        let best = scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, flight, steps)| BestChange {
            demo: flight.demo,
            jump: flight.jump.id,
            steps: steps.iter().flatten().copied().collect(),
        });
        let averages: Vec<AverageChange> = StrafeSide::BOTH.into_iter().filter_map(average).collect();
        (!averages.is_empty()).then_some(Self { averages, best })
    }
}

/// A step is absent where it lies outside the two strafes.
fn steps(flight: &Flight<'_>, change: Change<'_>) -> Vec<Option<ChangeStep>> {
    let (zero_s, beats) = (flight.time_s(change.old.beats.end), &flight.beats);
    let step = |number: i32| {
        let time_s = (f64::from(number) + 0.5) * STEP_S;
        // A step holds the frame under its middle and, at a high frame rate, those around that.
        let is_inside = |&at: &usize| {
            let middle_s = beats[at].time_s + beats[at].seconds / 2.0 - zero_s;
            beats[at].seconds > 0.0 && (middle_s - time_s).abs() <= beats[at].seconds.max(STEP_S) / 2.0
        };
        let of_beat = |at: usize| ChangeStep {
            time_s,
            turn_deg_per_s: change.new.side.sign() * (beats[at].view_deg - beats[at - 1].view_deg)
                / beats[at].seconds,
            gain_share: beats[at].gain_share,
            old_key: beats[at].keys.contains(change.old.side.key()).into(),
            new_key: beats[at].keys.contains(change.new.side.key()).into(),
        };
        let frames = change.old.beats.start.max(1)..change.new.beats.end;
        mean_step(&Vec::from_iter(frames.filter(is_inside).map(of_beat)))
    };
    (-STEPS..STEPS).map(step).collect()
}

fn mean_step(steps: &[ChangeStep]) -> Option<ChangeStep> {
    let of = |value: fn(&ChangeStep) -> f64| mean(steps.iter().map(value));
    Some(ChangeStep {
        time_s: steps.first()?.time_s,
        turn_deg_per_s: of(|step| step.turn_deg_per_s)?,
        gain_share: of(|step| step.gain_share)?,
        old_key: of(|step| step.old_key)?,
        new_key: of(|step| step.new_key)?,
    })
}
