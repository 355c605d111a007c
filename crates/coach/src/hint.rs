//! The one thing to change.

use std::mem::discriminant;

use kzdem_analysis::{Analysis, Part};

use crate::scope::{jump_around, notable_parts, ride_around};
use crate::{
    Allowance, Comparison, Conclusion, Difference, Effort, Habit, Habits, JumpComparison, NotComparable,
    Prestrafe, Review, RideComparison, SearchCount, Setback, Tip,
};

/// So many parts that cannot be replayed are passed over.
const MAX_REFUSALS: usize = 20;

/// The one thing to change, and where in the demo it shows.
#[derive(Debug, Clone, PartialEq)]
pub struct Hint {
    pub part: Part,
    pub remedy: Remedy,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Remedy {
    /// Mend the run's costliest place.
    Setback(Box<Setback>),
    /// Mend the costliest habit of a session. The part shows it as it usually is.
    Habit(Habit),
    /// Do as in the made tries. The part is the best of them.
    Practice(Difference),
    /// Take off faster for this jump. The worth is with the player's own strafes.
    Prestrafe(usize, Prestrafe),
    /// Make this jump longer.
    Jump(usize, Tip),
    /// Leave this ride faster.
    Ride(usize, Tip),
    /// Leave this contact faster.
    Contact(usize, Tip),
}

impl Conclusion<'_> {
    /// The review of its timed run, with its places. A stretch that was chosen by hand need not be a race against the
    /// clock, and has none. With the map, this searches, and takes seconds.
    pub fn review(&self, count: &SearchCount) -> Option<Review> {
        let (analysis, run) =
            (self.selection.analysis, self.run().filter(|_| self.selection.stretch.is_none())?);
        Some(Review::of(analysis, run).with_places(analysis, Effort::DEFAULT, count))
    }

    /// What to change first. In a timed run that is the costliest place of its [`review`](Self::review), since a run
    /// wants time and not distance. Otherwise it is a habit, or else what sets the made tries apart, or else the first
    /// tip that `compare` gives.
    ///
    /// It replays changes, but searches for no best line, so it takes a fraction of a second.
    pub fn first_change(&self, review: Option<&Review>) -> Option<Hint> {
        let Some(review) = review else {
            return self
                .change_of_habit()
                .or_else(|| self.change_in_practice())
                .or_else(|| self.change_in_best_parts());
        };
        let place = review.costliest()?.clone();
        Some(Hint { part: place.indices.clone().into(), remedy: Remedy::Setback(Box::new(place)) })
    }

    /// To mend the costliest habit, outside a timed run.
    pub fn change_of_habit(&self) -> Option<Hint> {
        self.habit().map(|habit| Hint { part: habit.example.1, remedy: Remedy::Habit(habit) })
    }

    /// The costliest. In a timed run, what costs time matters more than any habit.
    pub(crate) fn habit(&self) -> Option<Habit> {
        if self.run().is_some() && self.selection.stretch.is_none() {
            return None;
        }
        Habits::of(&self.training).first().cloned()
    }

    fn change_in_practice(&self) -> Option<Hint> {
        let obstacle = self.training.obstacles.first()?;
        Some(Hint { part: obstacle.best().part(), remedy: Remedy::Practice(*obstacle.differences.first()?) })
    }

    /// The first tip among the parts that `compare` goes through, in the same order.
    fn change_in_best_parts(&self) -> Option<Hint> {
        let analysis = self.selection.analysis;
        let parts = notable_parts(&self.selection);
        let mut refused = Vec::new();
        let mut tried: Vec<Part> = Vec::new();
        for &part in &parts {
            let around = [
                jump_around(analysis, part).map(|jump| Part::Jump(jump.id)),
                ride_around(analysis, part).map(Part::Ride),
            ];
            let of_its_kind = tried.iter().filter(|other| discriminant(*other) == discriminant(&part));
            if of_its_kind.count() >= Allowance::DETAILED.searches
                || around.iter().flatten().any(|whole| parts.contains(whole) && !refused.contains(whole))
            {
                continue;
            }
            match remedy_in(analysis, part) {
                Ok(Some(remedy)) => return Some(Hint { part, remedy }),
                Err(_) if refused.len() < MAX_REFUSALS => refused.push(part),
                Ok(None) | Err(_) => tried.push(part),
            }
        }
        None
    }
}

/// The first tip of `part`, or a faster prestrafe if that is worth more.
fn remedy_in(analysis: &Analysis, part: Part) -> Result<Option<Remedy>, NotComparable> {
    if analysis.indices(part).is_none_or(|indices| indices.len() > Allowance::DETAILED.frames) {
        return Ok(None);
    }
    let first = |tips: Vec<Tip>| tips.into_iter().next();
    Ok(match part {
        Part::Jump(id) => {
            let jump = &analysis.jumps()[id - 1];
            let tips = JumpComparison::quick_tips(analysis, jump)?;
            let slow = Prestrafe::before_tips(analysis, jump, &tips);
            slow.map(|slow| Remedy::Prestrafe(id, slow)).or(first(tips).map(|tip| Remedy::Jump(id, tip)))
        }
        Part::Ride(id) => first(RideComparison::quick_tips(analysis, id)?).map(|tip| Remedy::Ride(id, tip)),
        Part::Contact(id) => first(Comparison::quick_tips(analysis, &analysis.contacts()[id - 1])?)
            .map(|tip| Remedy::Contact(id, tip)),
        Part::Stretch(..) => None,
    })
}
