//! Which jumps, rides and contacts of a demo are searched for their best lines, and the search.

use kzdem_analysis::{Analysis, Contact, ContactKind, Jump, Part, Selection};

use crate::scope::{jump_around, notable_parts, ride_around, with_rides};
use crate::{
    Budget, Coaching, Comparison, JumpComparison, NotComparable, Objective, RideComparison, SearchCount,
};

/// What to search.
///
/// ```
/// use kzdem_analysis::{Analysis, Recording, Selection};
/// use kzdem_coach::{Agenda, SearchCount};
///
/// let analysis = Analysis::of(Recording::read(&std::fs::read("../../fixtures/corridor.dem")?)?)?;
/// let agenda = Agenda::notable(&Selection::whole("corridor.dem", &analysis));
/// let jump = &agenda.search(&analysis, &SearchCount::default()).jumps[0];
/// assert!(jump.player <= jump.human.value && jump.human.value <= jump.engine.value);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone)]
pub struct Agenda {
    /// Of jumps and of rides, the most wanted come first.
    pub parts: Vec<Part>,
    pub budget: Budget,
    /// Absent, it is the distance for a jump and the speed for a contact. A ride's is the speed, unless it is the time.
    pub objective: Option<Objective>,
    /// Leaves out a short ride that lies inside a compared jump, whose lines answer for it.
    pub skips_rides_in_jumps: bool,
    /// Leaves out a contact for which a jump or a ride answers.
    pub skips_answered_contacts: bool,
}

impl Agenda {
    /// Exactly these parts.
    pub fn of(parts: impl IntoIterator<Item = Part>) -> Self {
        Self {
            parts: Vec::from_iter(parts),
            budget: Budget::UNLIMITED,
            objective: None,
            skips_rides_in_jumps: false,
            skips_answered_contacts: false,
        }
    }

    /// One part. A ride brings its contacts.
    pub fn of_part(analysis: &Analysis, part: Part) -> Self {
        let Part::Ride(id) = part else { return Self::of([part]) };
        let all = analysis.ride(id);
        // Bumps are listed only in a ride of nothing else, so that each says why it has no optimum.
        let is_all_bumps = all.iter().all(|contact| contact.kind == ContactKind::Bump);
        let listed = all.iter().filter(|contact| is_all_bumps || contact.kind != ContactKind::Bump);
        Self::of(with_rides(listed.collect()))
    }

    /// The notable jumps, rides and contacts, as many as `compare` searches.
    pub fn notable(selection: &Selection<'_>) -> Self {
        let all = Self::of(notable_parts(selection));
        Self { budget: Budget::COMPARE, skips_rides_in_jumps: true, skips_answered_contacts: true, ..all }
    }

    /// The same, as many as a report searches. It has a page for each contact too.
    pub fn for_report(selection: &Selection<'_>) -> Self {
        Self { budget: Budget::REPORT, skips_answered_contacts: false, ..Self::notable(selection) }
    }

    /// Every valid jump, every ride and every contact but the bumps, with no limit.
    pub fn everything(selection: &Selection<'_>) -> Self {
        let mut jumps: Vec<&Jump> = selection.jumps().filter(|jump| jump.invalid.is_none()).collect();
        jumps.sort_by(|a, b| b.is_notable().cmp(&a.is_notable()).then(a.best_first(b)));
        Self::of(
            jumps
                .iter()
                .map(|jump| Part::Jump(jump.id))
                .chain(with_rides(selection.main_contacts().collect())),
        )
    }

    /// With what a text leaves out as plain or as said already: every contact, and the rides inside jumps.
    #[must_use]
    pub fn for_script(mut self, selection: &Selection<'_>) -> Self {
        self.parts.retain(|part| part.contact().is_none());
        self.parts.extend(selection.main_contacts().map(|contact| Part::Contact(contact.id)));
        Self { budget: Budget::SCRIPT, skips_rides_in_jumps: false, skips_answered_contacts: false, ..self }
    }

    /// Finds the best lines of the parts that the budget pays for. They are parts of `analysis`.
    pub fn search(&self, analysis: &Analysis, count: &SearchCount) -> Coaching {
        let mut searcher = Searcher { count, coaching: Coaching::default() };

        let jumps: Vec<&Jump> = self.parts.iter().filter_map(|part| analysis.jump(part.jump()?)).collect();
        let jumps = self.budget.jumps.split(&jumps, |jump| jump.finish_index + 1 - jump.indices.start);
        let objective = self.objective.unwrap_or(Objective::Distance);
        let best_jumps = searcher.search(
            jumps,
            |jump| Part::Jump(jump.id),
            |jump| JumpComparison::of(analysis, jump, objective),
        );
        let compared: Vec<&Jump> = best_jumps.iter().filter_map(|best| analysis.jump(best.jump)).collect();

        let is_in_compared_jump = |part: Part| {
            jump_around(analysis, part).is_some_and(|around| compared.iter().any(|jump| jump.id == around.id))
        };
        let is_answered = |id: usize| self.skips_rides_in_jumps && is_in_compared_jump(Part::Ride(id));
        let rides: Vec<usize> =
            self.parts.iter().filter_map(|part| part.ride()).filter(|&id| !is_answered(id)).collect();
        let frames_of = |&id: &usize| analysis.ride(id).iter().map(|contact| contact.indices.len()).sum();
        let rides = self.budget.rides.split(&rides, frames_of);
        let objective = self.objective.unwrap_or(Objective::Speed);
        let mut best_rides = searcher.search(
            rides,
            |&id| Part::Ride(id),
            |&id| RideComparison::aiming_at(analysis, id, objective),
        );
        best_rides.sort_by_cached_key(|best| best.ride);

        // The answer for a jump or a ride draws on its contacts, so those are paid for first.
        let is_drawn_on = |contact: &Contact| {
            rides.0.contains(&contact.ride) || compared.iter().any(|jump| jump.contacts.contains(&contact.id))
        };
        // A ride that the budget left out stands for its slides as well.
        let has_ride =
            |ride: usize| rides.1.contains(&ride) || best_rides.iter().any(|best| best.ride == ride);
        let is_wanted = |&&part: &&Part| {
            !(self.skips_answered_contacts
                && (is_in_compared_jump(part) || ride_around(analysis, part).is_some_and(has_ride)))
        };
        let mut contacts: Vec<&Contact> = self
            .parts
            .iter()
            .filter(is_wanted)
            .filter_map(|part| analysis.contact(part.contact()?))
            .collect();
        contacts.sort_by(|a, b| is_drawn_on(b).cmp(&is_drawn_on(a)).then(a.best_first(b)));
        let paid = self.budget.contacts.split(&contacts, |contact| contact.indices.len()).0.len();
        contacts[..paid].sort_by_cached_key(|contact| contact.id);
        let best_contacts = searcher.search(
            contacts.split_at(paid),
            |contact| Part::Contact(contact.id),
            |contact| Comparison::of(analysis, contact, objective),
        );

        Coaching { jumps: best_jumps, rides: best_rides, contacts: best_contacts, ..searcher.coaching }
    }
}

/// Notes what was left out while the kinds of part are searched in turn.
struct Searcher<'a> {
    count: &'a SearchCount,
    coaching: Coaching,
}

impl Searcher<'_> {
    /// The comparison of each of `paid` that has one, in their order.
    fn search<T: Sync, C: Send>(
        &mut self,
        (paid, unpaid): (&[T], &[T]),
        part_of: impl Fn(&T) -> Part,
        compare: impl Fn(&T) -> Result<C, NotComparable> + Sync,
    ) -> Vec<C> {
        self.coaching.unsearched.extend(unpaid.iter().map(&part_of));
        let results = paid.iter().zip(self.count.search_each(paid, compare));
        let keep = |(item, result): (&T, Result<C, NotComparable>)| {
            result.map_err(|reason| self.coaching.skipped.push((part_of(item), reason))).ok()
        };
        results.filter_map(keep).collect()
    }
}
