//! A demo with all that has been worked out about it.

use kzdem_coach::{Coaching, Hint, Review, Setback};
use kzdem_report::{Language, Pairing, Subject};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Demo<'a> {
    pub subject: &'a Subject<'a>,
    /// The one thing to change.
    pub hint: Option<&'a Hint>,
    /// The best lines that have been searched for.
    pub coaching: &'a Coaching,
    /// Its run, reviewed.
    pub review: Option<&'a Review>,
    /// Its race against another.
    pub pairing: Option<&'a Pairing<'a>>,
    /// More demos of its map, for practice.
    pub others: &'a [Subject<'a>],
}

impl<'a> Demo<'a> {
    pub fn language(&self) -> Language {
        self.subject.language
    }

    /// The place of its run with this rank, which starts at 1.
    pub fn place(&self, rank: usize) -> Option<&'a Setback> {
        self.review?.places().get(rank.checked_sub(1)?)
    }

    /// The tries of this demo and the others, in the order of their names, which for most players is that of time.
    pub fn training(&self) -> kzdem_coach::Training<'a> {
        let mut demos: Vec<_> =
            [self.subject].into_iter().chain(self.others).map(|demo| demo.selection.clone()).collect();
        demos.sort_by(kzdem_analysis::Selection::by_name);
        kzdem_coach::Training::of(demos)
    }
}
