//! What was possible in a demo, as far as it was searched.

use std::ops::Range;

use kzdem_analysis::{Analysis, Contact, Frame, Jump, Part};

use crate::{Comparison, JumpComparison, Line, NotComparable, Origin, RideComparison};

/// A demo's jumps, rides and contacts beside their best lines.
#[derive(Debug, Clone, Default)]
pub struct Coaching {
    /// The most wanted first.
    pub jumps: Vec<JumpComparison>,
    /// In the order of the demo.
    pub rides: Vec<RideComparison>,
    /// In the order of the demo.
    pub contacts: Vec<Comparison>,
    /// The parts that cannot be compared: the jumps, then the rides, then the contacts.
    pub skipped: Vec<(Part, NotComparable)>,
    /// Those that the budget did not pay for.
    pub unsearched: Vec<Part>,
}

impl Coaching {
    /// Each compared jump, with what the player did.
    pub fn jumps_in<'a>(&'a self, analysis: &'a Analysis) -> Vec<(&'a JumpComparison, &'a Jump)> {
        self.jumps.iter().filter_map(|best| Some((best, analysis.jump(best.jump)?))).collect()
    }

    /// The compared rides, costliest first.
    pub fn ranked_rides(&self) -> Vec<&RideComparison> {
        let gap = |ride: &RideComparison| ride.human.as_ref().map_or(0.0, |line| line.value - ride.player);
        let mut rides: Vec<&RideComparison> = self.rides.iter().collect();
        rides.sort_by(|a, b| gap(b).total_cmp(&gap(a)));
        rides
    }

    /// Each compared contact with what the player did, costliest first.
    pub fn ranked_contacts<'a>(&'a self, analysis: &'a Analysis) -> Vec<(&'a Comparison, &'a Contact)> {
        let mut ranked: Vec<_> =
            self.contacts.iter().filter_map(|best| Some((best, analysis.contact(best.contact)?))).collect();
        ranked.sort_by(|a, b| b.0.difference().total_cmp(&a.0.difference()));
        ranked
    }

    /// Each ride with compared contacts: its id, their count and what they lost.
    pub fn ride_totals(&self, analysis: &Analysis) -> Vec<(usize, usize, f64)> {
        // Amounts in different units do not add up.
        let key = |best: &Comparison| {
            (analysis.contact(best.contact).map_or(0, |contact| contact.ride), best.objective)
        };
        let rides = self.contacts.chunk_by(|a, b| key(a) == key(b));
        rides
            .map(|ride| (key(&ride[0]).0, ride.len(), ride.iter().map(Comparison::difference).sum()))
            .collect()
    }

    /// What its answer starts with: the first jump, or else the costliest ride, or else the costliest contact.
    pub fn first(&self, analysis: &Analysis) -> Option<Part> {
        (self.jumps.first().map(|best| Part::Jump(best.jump)))
            .or_else(|| Some(Part::Ride(self.ranked_rides().first()?.ride)))
            .or_else(|| Some(Part::Contact(self.ranked_contacts(analysis).first()?.1.id)))
    }

    /// Why `part` has no best line, if it was searched and has none.
    pub fn refusal(&self, part: Part) -> Option<NotComparable> {
        self.skipped.iter().find(|(skipped, _)| *skipped == part).map(|&(_, reason)| reason)
    }
}

impl Line {
    /// Itself, unless it only stands in for a search that failed.
    pub fn known(&self) -> Option<&Self> {
        (self.origin != Origin::Failed).then_some(self)
    }
}

impl Comparison {
    /// Whether its optimum is known, which it is not if the search failed.
    pub fn is_solved(&self) -> bool {
        self.optimum.origin != Origin::Failed
    }

    /// Its efficiency, unless the recording holds only a part of `contact`.
    pub fn whole_efficiency(&self, contact: &Contact) -> Option<f64> {
        self.efficiency.filter(|_| contact.complete)
    }

    /// The last frame of `contact` that is compared. A landing or a second plane may follow it.
    pub fn last_frame(&self, contact: &Contact) -> i32 {
        self.optimum.line.last().map_or(contact.last_frame, |frame| frame.frame)
    }
}

impl RideComparison {
    /// The indices of the player's frames that its lines stand in for.
    pub fn indices(&self, analysis: &Analysis) -> Option<Range<usize>> {
        // Frame numbers may start again on a new level, so the ride's own contacts say where it is.
        let mut frames = analysis.frames_in(analysis.indices(Part::Ride(self.ride))?);
        let end = frames.find(|frame| frame.number() == self.last_frame)?.index() + 1;
        let is_steered = |frame: &Frame<'_>| (self.first_frame..=self.last_frame).contains(&frame.number());
        Some(end - analysis.frames_in(0..end).rev().take_while(is_steered).count()..end)
    }
}
