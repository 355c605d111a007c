//! A demo's result. The terminal, the page, the report and the sheet all take it from here.

use kzdem_analysis::{Contact, Jump, Part, Run, Selection};

use crate::scope::surf_rides;
use crate::{Obstacle, Training};

/// What a demo's result is. This is quick, and [`first_change`](Self::first_change) adds what to change first.
#[derive(Debug, Clone)]
pub struct Conclusion<'a> {
    pub selection: Selection<'a>,
    /// What was practised in it.
    pub training: Training<'a>,
    /// The ids of its surf rides, the longest first.
    pub rides: Vec<usize>,
    /// The best of the notable jumps.
    pub jump: Option<&'a Jump>,
    /// The best of the notable contacts that were left before the recording ended.
    pub contact: Option<&'a Contact>,
    /// The best of those on a slope.
    pub slide: Option<&'a Contact>,
}

impl<'a> Conclusion<'a> {
    pub fn of(selection: &Selection<'a>) -> Self {
        let training = Training::of([selection.clone()]);
        let contacts = selection.notable_contacts();
        let best = |is_wanted: fn(&Contact) -> bool| {
            let fastest = contacts.iter().find(|contact| contact.has_exit && is_wanted(contact))?;
            Some(training.best_try_like(fastest))
        };
        Self {
            rides: surf_rides(selection),
            jump: selection.notable_jumps().first().copied(),
            contact: best(|_| true),
            slide: best(Contact::is_on_slope),
            selection: selection.clone(),
            training,
        }
    }

    /// The run whose time is the result.
    pub fn run(&self) -> Option<&Run> {
        self.selection.judged_run()
    }

    /// In a demo with no run, the obstacle whose score is the result.
    pub fn practised(&self) -> Option<&Obstacle> {
        self.training.obstacles.first().filter(|_| self.run().is_none())
    }

    /// Its best ride, jump and contact, as far as it has them. The first is the one to lead with.
    pub fn best_parts(&self) -> Vec<Part> {
        let parts = [
            self.rides.first().copied().map(Part::Ride),
            self.jump.map(|jump| Part::Jump(jump.id)),
            self.contact.map(|contact| Part::Contact(contact.id)),
        ];
        parts.into_iter().flatten().collect()
    }

    /// The best jump or, with none that is notable, the longest valid hop.
    pub fn jump_or_hop(&self) -> Option<&'a Jump> {
        let valid = self.selection.jumps().filter(|jump| jump.invalid.is_none());
        self.jump.or_else(|| valid.min_by(|a, b| a.best_first(b)))
    }
}
