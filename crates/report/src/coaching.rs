//! What was possible in a demo, as far as it was searched.

use std::ops::Range;

use kzdem_analysis::{Contact, Frame, Jump};
use kzdem_coach::{Comparison, JumpComparison, NotComparable, RideComparison};

use crate::subject::Subject;

/// A demo's jumps, rides and contacts beside their best lines. Each that has none is given by its id.
#[derive(Debug, Clone, Default)]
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
    /// The notable contacts that were.
    pub unsearched_contacts: Vec<usize>,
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

/// Part of a contact has none to show.
pub(crate) fn efficiency(best: &Comparison, contact: &Contact) -> Option<f64> {
    best.efficiency.filter(|_| contact.complete)
}

/// The last frame of `contact` that is compared. A landing or a second plane may follow it.
pub(crate) fn last_compared_frame(best: &Comparison, contact: &Contact) -> i32 {
    best.optimum.line.last().map_or(contact.last_frame, |frame| frame.frame)
}

/// What a ride's `human` line gains, if it has one.
pub(crate) fn ride_gap(ride: &RideComparison) -> Option<f64> {
    Some(ride.human.as_ref()?.value - ride.player)
}

/// The indices of the player's frames that a ride's lines stand in for.
pub(crate) fn ride_indices(subject: &Subject<'_>, ride: &RideComparison) -> Option<Range<usize>> {
    // Frame numbers may start again on a new level, so the ride's own contacts say where it is.
    let analysis = subject.analysis;
    let contacts = analysis.contacts().iter().filter(|contact| contact.ride == ride.ride);
    let mut frames = contacts.flat_map(|contact| analysis.frames_in(contact.indices.clone()));
    let end = frames.find(|frame| frame.number() == ride.last_frame)?.index() + 1;
    let is_steered = |frame: &Frame<'_>| (ride.first_frame..=ride.last_frame).contains(&frame.number());
    Some(end - analysis.frames_in(0..end).rev().take_while(is_steered).count()..end)
}
