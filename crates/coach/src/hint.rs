//! The one thing to change.

use kzdem_analysis::{Analysis, Contact, Jump, Part};

use crate::{
    Allowance, Comparison, Conclusion, Currency, Difference, Habit, Habits, JumpComparison, Objective,
    Prestrafe, Review, Setback, SetbackKind, Tip,
};

/// A change that gains less, in units or u/s, is given only for want of another.
const MIN_WORTH: f64 = 1.0;
/// A fall or stop that costs a run this many seconds matters more than any jump's length.
const MIN_SETBACK_S: f64 = 0.3;
/// Nobody's prestrafe is perfect, so one is named only if it is this far from it, in u/s.
const MIN_PRESTRAFE_SHORTFALL: f64 = 10.0;

/// The one thing to change, and where in the demo it shows.
#[derive(Debug, Clone, PartialEq)]
pub struct Hint {
    pub part: Part,
    pub remedy: Remedy,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Remedy {
    /// Avoid the run's costliest fall or stop.
    Setback(Setback),
    /// Mend the costliest habit of a session. The part shows it as it usually is.
    Habit(Habit),
    /// Do as in the made tries. The part is the best of them.
    Practice(Difference),
    /// Take off faster for this jump. The worth is with the player's own strafes.
    Prestrafe(usize, Prestrafe),
    /// Make this jump longer.
    Jump(usize, Tip),
    /// Leave this contact faster.
    Contact(usize, Tip),
}

impl Conclusion<'_> {
    /// What to change first: a fall or stop in the run, or else a habit, or else what sets the made tries apart, or else the first
    /// change worth its words in the best jump, the best contact, the second jump and the second contact.
    ///
    /// It replays changes, but searches for no jump's best line, so it takes a fraction of a second.
    pub fn first_change(&self) -> Option<Hint> {
        self.change_in_run()
            .or_else(|| self.change_of_habit())
            .or_else(|| self.change_in_practice())
            .or_else(|| self.change_in_best_parts())
    }

    fn change_in_run(&self) -> Option<Hint> {
        // A stretch that was chosen by hand need not be a race against the clock.
        let run = self.run().filter(|_| self.selection.stretch.is_none())?;
        let is_costly = |setback: &Setback| {
            setback.currency == Currency::Time
                && setback.cost >= MIN_SETBACK_S
                && setback.kind != SetbackKind::RampBug
        };
        let setback = Review::of(self.selection.analysis, run).setbacks.into_iter().find(is_costly)?;
        Some(Hint { part: setback.indices.clone().into(), remedy: Remedy::Setback(setback) })
    }

    /// In a timed run, what costs time matters more than any habit.
    pub fn change_of_habit(&self) -> Option<Hint> {
        if self.run().is_some() && self.selection.stretch.is_none() {
            return None;
        }
        let habit = Habits::of(&self.training).first()?.clone();
        Some(Hint { part: habit.example.1, remedy: Remedy::Habit(habit) })
    }

    fn change_in_practice(&self) -> Option<Hint> {
        let obstacle = self.training.obstacles.first()?;
        Some(Hint { part: obstacle.best().part(), remedy: Remedy::Practice(*obstacle.differences.first()?) })
    }

    fn change_in_best_parts(&self) -> Option<Hint> {
        let analysis = self.selection.analysis;
        let (jumps, contacts) = (self.selection.notable_jumps(), self.selection.notable_contacts());
        let mut jumps =
            jumps.iter().take(Allowance::HINT_JUMPS.searches).map(|jump| change_in_jump(analysis, jump));
        let mut contacts = contacts
            .iter()
            .take(Allowance::HINT_CONTACTS.searches)
            .map(|contact| change_in_contact(analysis, contact));
        let turns = 2 * Allowance::HINT_JUMPS.searches.max(Allowance::HINT_CONTACTS.searches);
        let in_turn =
            (0..turns).filter_map(|turn| if turn % 2 == 0 { jumps.next()? } else { contacts.next()? });
        let mut slight = None;
        for (worth, hint) in in_turn {
            if worth >= MIN_WORTH {
                return Some(hint);
            }
            slight.get_or_insert(hint);
        }
        slight
    }
}

/// The better of its first tip and a faster prestrafe, with what that is worth.
fn change_in_jump(analysis: &Analysis, jump: &Jump) -> Option<(f64, Hint)> {
    if jump.finish_index - jump.indices.start > Allowance::HINT_JUMPS.frames {
        return None;
    }
    let tip = JumpComparison::quick_tips(analysis, jump).ok()?.into_iter().next();
    let slow =
        Prestrafe::quick(analysis, jump).filter(|own| own.best - own.player >= MIN_PRESTRAFE_SHORTFALL);
    let remedies = [
        slow.map(|slow| (slow.worth, Remedy::Prestrafe(jump.id, slow))),
        tip.map(|tip| (tip.worth, Remedy::Jump(jump.id, tip))),
    ];
    let (worth, remedy) = remedies.into_iter().flatten().max_by(|a, b| a.0.total_cmp(&b.0))?;
    Some((worth, Hint { part: Part::Jump(jump.id), remedy }))
}

fn change_in_contact(analysis: &Analysis, contact: &Contact) -> Option<(f64, Hint)> {
    if contact.indices.len() > Allowance::HINT_CONTACTS.frames {
        return None;
    }
    let tip = Comparison::of(analysis, contact, Objective::Speed).ok()?.tips.into_iter().next()?;
    Some((tip.worth, Hint { part: Part::Contact(contact.id), remedy: Remedy::Contact(contact.id, tip) }))
}
