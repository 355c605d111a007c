//! Which part answers for which, and in what order a demo's parts are coached.
//!
//! A slide is a contact, lies in a ride, and may lie in a jump. Each has a best line of its own, but a player gets
//! one answer: that of the largest.

use std::collections::HashSet;

use kzdem_analysis::{Analysis, Contact, Jump, Part, Selection};

use crate::jump::JumpComparison;
use crate::order::Order;
use crate::ride::RideComparison;

/// A longer ride is surf, and is worth its own answer even inside a jump.
const MAX_SLIDE_OF_JUMP_S: f64 = 2.0;

/// The largest thing that `part` belongs to and that can be compared. It may be itself.
pub fn whole_of(analysis: &Analysis, part: Part) -> Part {
    let jump = jump_around(analysis, part)
        .filter(|jump| jump.invalid.is_none() && JumpComparison::is_possible(analysis, jump));
    let ride = || ride_around(analysis, part).filter(|&ride| RideComparison::is_possible(analysis, ride));
    jump.map(|jump| Part::Jump(jump.id)).or_else(|| ride().map(Part::Ride)).unwrap_or(part)
}

/// The ride of a slide.
pub(crate) fn ride_around(analysis: &Analysis, part: Part) -> Option<usize> {
    analysis.contact(part.contact()?).filter(|contact| contact.is_slide()).map(|slide| slide.ride)
}

/// The jump that holds a wall's contact, or all of a short ride.
pub(crate) fn jump_around(analysis: &Analysis, part: Part) -> Option<&Jump> {
    let contacts = match part.ride().or(ride_around(analysis, part)) {
        Some(ride) => Some(analysis.ride(ride)).filter(|ride| !is_long(ride.iter()))?,
        None => std::slice::from_ref(analysis.contact(part.contact()?)?),
    };
    let [first, last] = [contacts.first()?, contacts.last()?].map(|contact| contact.indices.start);
    let jumps = analysis.jumps();
    let jump = jumps.get(jumps.partition_point(|jump| jump.finish_index < first))?;
    (jump.indices.start <= first && last <= jump.finish_index).then_some(jump)
}

fn is_long<'a>(contacts: impl Iterator<Item = &'a Contact>) -> bool {
    contacts.map(|contact| contact.duration_s).sum::<f64>() > MAX_SLIDE_OF_JUMP_S
}

/// The notable parts, the most wanted first: the surf rides, the jumps, the other rides, and the contacts.
pub(crate) fn notable_parts(selection: &Selection<'_>) -> Vec<Part> {
    let surf = surf_rides(selection).into_iter().map(Part::Ride);
    let jumps = selection.notable_jumps().into_iter().map(|jump| Part::Jump(jump.id));
    let mut seen = HashSet::new();
    surf.chain(jumps)
        .chain(with_rides(selection.notable_contacts()))
        .filter(|&part| seen.insert(part))
        .collect()
}

/// The ride of each slide among `contacts`, once, and then the contacts.
pub(crate) fn with_rides(contacts: Vec<&Contact>) -> Vec<Part> {
    let mut seen = HashSet::new();
    let slides = contacts.iter().filter(|contact| contact.is_slide() && seen.insert(contact.ride));
    let rides = slides.map(|slide| Part::Ride(slide.ride));
    rides.chain(contacts.iter().map(|contact| Part::Contact(contact.id))).collect()
}

/// The long rides over several ramps, the longest first. A ride on one ramp is told as that slide.
pub(crate) fn surf_rides(selection: &Selection<'_>) -> Vec<usize> {
    let slides: Vec<_> =
        selection.contacts().filter(|contact| contact.notable && contact.is_slide()).collect();
    let rides = slides.chunk_by(|a, b| a.ride == b.ride).filter(|ride| {
        ride.len() > 1 && ride.iter().any(|slide| slide.has_exit) && is_long(ride.iter().copied())
    });
    let mut rides: Vec<(usize, f64)> =
        rides.map(|ride| (ride[0].ride, ride.iter().map(|slide| slide.duration_s).sum())).collect();
    rides.highest_first(|ride| ride.1);
    rides.into_iter().map(|(ride, _)| ride).collect()
}
