//! The practice in one demo or several.

use std::collections::HashMap;

use kzdem_analysis::{Contact, Jump};
use kzdem_coach::{Obstacle, Try};

use crate::language::Language;
use crate::outcome::Outcome;
use crate::subject::Subject;

/// What was tried more than once in some demos. Finding it searches for no optimum, and is quick.
#[derive(Debug, Clone)]
pub struct Training<'a> {
    /// The demos, the oldest first. Words are in the language of the first.
    pub subjects: &'a [Subject<'a>],
    /// The most missed first.
    pub obstacles: Vec<Obstacle>,
    /// How many were left out as not notable.
    pub passed_over: usize,
    /// The number of the first of `obstacles`.
    first_id: usize,
}

impl<'a> Training<'a> {
    /// The notable obstacles of `subjects`. Demos of one map share theirs.
    pub fn of(subjects: &'a [Subject<'a>]) -> Self {
        let mut training = Self::all(subjects);
        training.passed_over = training.obstacles.iter().filter(|obstacle| !obstacle.notable).count();
        training.obstacles.retain(|obstacle| obstacle.notable);
        training
    }

    /// The same, followed by hops that merely repeat.
    pub fn all(subjects: &'a [Subject<'a>]) -> Self {
        let indices =
            |subject: &Subject<'_>| subject.range.as_ref().map_or(0..usize::MAX, |run| run.indices.clone());
        let demos: Vec<_> = subjects.iter().map(|subject| (subject.analysis, indices(subject))).collect();
        let obstacles = Obstacle::find(&demos);
        Self { subjects, obstacles, passed_over: 0, first_id: 1 }
    }

    /// Only the obstacle with this number, which it keeps. They are numbered from 1.
    pub fn only(self, id: usize) -> Option<Self> {
        let obstacle = self.obstacles.into_iter().nth(id.checked_sub(self.first_id)?)?;
        Some(Self { subjects: self.subjects, obstacles: vec![obstacle], passed_over: 0, first_id: id })
    }

    pub(crate) fn numbered(&self) -> impl Iterator<Item = (usize, &Obstacle)> {
        (self.first_id..).zip(&self.obstacles)
    }

    /// How each jump of one demo ended, by its id. One that leads over several ramps ends as its last try does.
    pub(crate) fn outcomes_of_jumps(&self) -> HashMap<usize, Outcome> {
        let mut tries: Vec<&Try> = self.obstacles.iter().flat_map(|obstacle| &obstacle.tries).collect();
        tries.sort_by_key(|one| one.indices.end);
        tries.into_iter().filter_map(|one| one.jump.zip(Outcome::of_try(one))).collect()
    }

    /// Of the tries at one obstacle the fastest is often a fall, so the best is the one that did best there.
    pub(crate) fn best_try_like(&self, contact: &'a Contact) -> &'a Contact {
        let is_tried =
            |obstacle: &&Obstacle| obstacle.tries.iter().any(|one| one.contact == Some(contact.id));
        let best = self.obstacles.iter().find(is_tried).and_then(|obstacle| self.contact(obstacle.best()));
        best.filter(|best| best.has_exit).unwrap_or(contact)
    }

    pub(crate) fn language(&self) -> Language {
        self.subjects.first().map(|subject| subject.language).unwrap_or_default()
    }

    pub(crate) fn subject(&self, one: &Try) -> &'a Subject<'a> {
        &self.subjects[one.demo]
    }

    pub(crate) fn jump(&self, one: &Try) -> Option<&'a Jump> {
        self.subject(one).analysis.jumps().get(one.jump? - 1)
    }

    pub(crate) fn contact(&self, one: &Try) -> Option<&'a Contact> {
        self.subject(one).contact(one.contact?)
    }

    /// The numbers of its first and last frame.
    pub(crate) fn frames(&self, one: &Try) -> [i32; 2] {
        let number = |index| self.subject(one).analysis.frame(index).map_or(0, |frame| frame.number());
        [one.indices.start, one.indices.end - 1].map(number)
    }

    /// When it began in its demo.
    pub(crate) fn start_s(&self, one: &Try) -> f64 {
        self.subject(one).analysis.frame(one.indices.start).map_or(0.0, |frame| frame.time_s())
    }

    /// The name of the map that it is on.
    pub(crate) fn map(&self, one: &Try) -> &'a str {
        let analysis = self.subject(one).analysis;
        &analysis.timeline().info().segments
            [analysis.frame(one.indices.start).map_or(0, |frame| frame.segment())]
        .map
    }
}
