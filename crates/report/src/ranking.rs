//! The order and the totals of compared contacts, which every format shares.

use kzdem_analysis::Contact;
use kzdem_coach::Comparison;

use crate::subject::Subject;

/// Costliest first.
pub(crate) fn ranked<'a>(
    subject: &Subject<'a>,
    comparisons: &'a [Comparison],
) -> Vec<(&'a Comparison, &'a Contact)> {
    let mut ranked: Vec<_> = comparisons
        .iter()
        .filter_map(|comparison| Some((comparison, subject.contact(comparison.contact)?)))
        .collect();
    ranked.sort_by(|a, b| b.0.difference().total_cmp(&a.0.difference()));
    ranked
}

/// Each ride with compared contacts: its number, their count and what they lost.
pub(crate) fn ride_totals(subject: &Subject<'_>, comparisons: &[Comparison]) -> Vec<(usize, usize, f64)> {
    // Amounts in different units do not add up.
    let key = |comparison: &Comparison| {
        (subject.contact(comparison.contact).map_or(0, |contact| contact.ride), comparison.objective)
    };
    let rides = comparisons.chunk_by(|a, b| key(a) == key(b));
    rides.map(|ride| (key(&ride[0]).0, ride.len(), ride.iter().map(Comparison::difference).sum())).collect()
}
