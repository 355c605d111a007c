//! What was possible in a demo, as far as it was searched.

use std::collections::HashMap;
use std::ops::Range;

use kzdem_analysis::{Analysis, Contact, Frame, Jump, Part, Selection};

use crate::order::Order;
use crate::scope::notable_parts;
use crate::{
    Allowance, Comparison, Conclusion, Habit, JumpComparison, Line, NotComparable, Objective, Origin,
    RideComparison,
};

/// A bound that lies further than this share above the best line says nothing about how good that line is.
const MAX_TELLING_GAP: f64 = 0.03;

/// `bound`, if it is near enough to the `best` value to mean something to a player.
pub fn telling_bound(bound: Option<f64>, best: f64) -> Option<f64> {
    bound.filter(|bound| bound - best <= MAX_TELLING_GAP * best.abs())
}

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
    /// The session's costliest habit, if it [was asked for](Self::with_habit).
    pub habit: Option<Habit>,
}

impl Coaching {
    /// With the habit of the jumps in `selection`, if its answer starts with a jump's distance. No one jump shows that.
    #[must_use]
    pub fn with_habit(self, selection: &Selection<'_>) -> Self {
        let first = self.detailed(selection).first().and_then(|part| part.jump());
        let is_wanted =
            self.jumps.iter().any(|best| Some(best.jump) == first && best.objective == Objective::Distance);
        let habit = is_wanted.then(|| Conclusion::of(selection).habit()).flatten();
        Self { habit: habit.filter(|habit| !habit.kind.is_of_ramps()), ..self }
    }

    /// Each compared jump, with what the player did.
    pub fn jumps_in<'a>(&'a self, analysis: &'a Analysis) -> Vec<(&'a JumpComparison, &'a Jump)> {
        self.jumps.iter().filter_map(|best| Some((best, analysis.jump(best.jump)?))).collect()
    }

    /// The compared rides, costliest first.
    pub fn ranked_rides(&self) -> Vec<&RideComparison> {
        let gap = |ride: &RideComparison| ride.human.as_ref().map_or(0.0, |line| line.value - ride.player);
        let mut rides: Vec<&RideComparison> = self.rides.iter().collect();
        rides.highest_first(|ride| gap(ride));
        rides
    }

    /// Each compared contact with what the player did, costliest first.
    pub fn ranked_contacts<'a>(&'a self, analysis: &'a Analysis) -> Vec<(&'a Comparison, &'a Contact)> {
        let mut ranked: Vec<_> =
            self.contacts.iter().filter_map(|best| Some((best, analysis.contact(best.contact)?))).collect();
        ranked.highest_first(|one| one.0.difference());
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

    /// The compared parts that an answer goes through one by one, in its order. The one thing to change is the
    /// first tip among them.
    pub fn detailed(&self, selection: &Selection<'_>) -> Vec<Part> {
        let places: HashMap<Part, usize> = notable_parts(selection).into_iter().zip(0..).collect();
        let kinds: [Vec<Part>; 3] = [
            self.jumps.iter().map(|best| Part::Jump(best.jump)).collect(),
            self.rides.iter().map(|best| Part::Ride(best.ride)).collect(),
            self.contacts.iter().map(|best| Part::Contact(best.contact)).collect(),
        ];
        let place = |part: &Part| places.get(part).copied().unwrap_or(usize::MAX);
        let first_few = |mut parts: Vec<Part>| {
            parts.sort_by_cached_key(place);
            parts.into_iter().take(Allowance::DETAILED.searches)
        };
        let mut parts: Vec<Part> = kinds.into_iter().flat_map(first_few).collect();
        parts.sort_by_cached_key(place);
        parts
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
