//! What was possible in a demo, as far as it was searched.

use kzdem_analysis::{Comparison, Jump, JumpComparison, NotComparable, RideComparison};

use crate::subject::Subject;

/// A demo's jumps, rides and contacts beside their best lines. Each that has none is given by its id.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Coaching {
    /// In the order in which they are shown.
    pub jumps: Vec<JumpComparison>,
    /// In the order of the demo.
    pub rides: Vec<RideComparison>,
    /// In the order of the demo.
    pub contacts: Vec<Comparison>,
    /// The jumps that cannot be compared.
    pub skipped_jumps: Vec<(usize, NotComparable)>,
    /// The rides that cannot.
    pub skipped_rides: Vec<(usize, NotComparable)>,
    /// The contacts that cannot.
    pub skipped_contacts: Vec<(usize, NotComparable)>,
    /// The notable jumps that were left out to save time.
    pub unsearched_jumps: Vec<usize>,
    /// The notable rides that were.
    pub unsearched_rides: Vec<usize>,
}

impl Coaching {
    pub(crate) fn of_contacts(contacts: &[Comparison], skipped: &[(usize, NotComparable)]) -> Self {
        Self { contacts: contacts.into(), skipped_contacts: skipped.into(), ..Self::default() }
    }

    /// Each compared jump, with what the player did.
    pub(crate) fn jumps_of<'a>(&'a self, subject: &Subject<'a>) -> Vec<(&'a JumpComparison, &'a Jump)> {
        self.jumps.iter().filter_map(|best| Some((best, jump_of(subject, best)?))).collect()
    }
}

pub(crate) fn jump_of<'a>(subject: &Subject<'a>, best: &JumpComparison) -> Option<&'a Jump> {
    subject.analysis.jumps().get(best.jump.checked_sub(1)?)
}

/// What a ride's `human` line gains, if it has one.
pub(crate) fn ride_gap(ride: &RideComparison) -> Option<f64> {
    Some(ride.human.as_ref()?.value - ride.player)
}
