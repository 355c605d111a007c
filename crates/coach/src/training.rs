//! The practice in one demo or several.

use kzdem_analysis::{Contact, Jump, Part, Selection};

use crate::{Obstacle, Practice, Try};

/// What was tried more than once in some demos. Finding it searches for no optimum, and is quick.
#[derive(Debug, Clone)]
pub struct Training<'a> {
    /// The oldest first.
    pub demos: Vec<Selection<'a>>,
    /// The most missed first.
    pub obstacles: Vec<Obstacle>,
    /// How many were left out as not notable.
    pub passed_over: usize,
    /// One obstacle was chosen, so nothing else in the demos counts.
    pub is_narrowed: bool,
    /// The number of the first of `obstacles`.
    first_id: usize,
}

impl<'a> Training<'a> {
    /// The notable obstacles of `demos`. Demos of one map share theirs.
    pub fn of(demos: impl IntoIterator<Item = Selection<'a>>) -> Self {
        let mut training = Self::all(demos);
        training.passed_over = training.obstacles.extract_if(.., |obstacle| !obstacle.notable).count();
        training
    }

    /// The same, followed by hops that merely repeat.
    pub fn all(demos: impl IntoIterator<Item = Selection<'a>>) -> Self {
        let demos = Vec::from_iter(demos);
        let frames: Vec<_> = demos.iter().map(|demo| (demo.analysis, demo.indices())).collect();
        Self { obstacles: Obstacle::find(&frames), demos, passed_over: 0, is_narrowed: false, first_id: 1 }
    }

    /// Only the obstacle with this number, which it keeps. They are numbered from 1.
    pub fn only(self, id: usize) -> Option<Self> {
        let obstacle = self.obstacles.into_iter().nth(id.checked_sub(self.first_id)?)?;
        Some(Self {
            demos: self.demos,
            obstacles: vec![obstacle],
            passed_over: 0,
            is_narrowed: true,
            first_id: id,
        })
    }

    /// Each obstacle with its number.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &Obstacle)> {
        (self.first_id..).zip(&self.obstacles)
    }

    /// Of the tries at one obstacle the fastest is often a fall, so the best is the one that did best there.
    pub(crate) fn best_try_like(&self, contact: &'a Contact) -> &'a Contact {
        let is_tried =
            |obstacle: &&Obstacle| obstacle.tries.iter().any(|one| one.contact == Some(contact.id));
        let best = self.obstacles.iter().find(is_tried).and_then(|obstacle| self.contact(obstacle.best()));
        best.filter(|best| best.has_exit).unwrap_or(contact)
    }

    /// The demo that holds a try.
    pub fn demo(&self, one: &Try) -> &Selection<'a> {
        &self.demos[one.demo]
    }

    pub fn jump(&self, one: &Try) -> Option<&'a Jump> {
        self.demo(one).analysis.jump(one.jump?)
    }

    pub fn contact(&self, one: &Try) -> Option<&'a Contact> {
        self.demo(one).analysis.contact(one.contact?)
    }

    /// The numbers of its first and last frame.
    pub fn frames(&self, one: &Try) -> [i32; 2] {
        let number = |index| self.demo(one).analysis.frame(index).map_or(0, |frame| frame.number());
        [one.indices.start, one.indices.end - 1].map(number)
    }

    /// When it began in its demo.
    pub fn start_s(&self, one: &Try) -> f64 {
        self.demo(one).analysis.frame(one.indices.start).map_or(0.0, |frame| frame.time_s())
    }

    /// The name of the map that it is on.
    pub fn map(&self, one: &Try) -> &'a str {
        let analysis = self.demo(one).analysis;
        &analysis.timeline().info().segments
            [analysis.frame(one.indices.start).map_or(0, |frame| frame.segment())]
        .map
    }
}

/// The notable obstacles of one demo, each summed up in a few figures. That takes a few searches.
#[derive(Debug, Clone)]
pub struct SummedTraining<'a> {
    pub training: Training<'a>,
    /// One for each obstacle. Absent where no try has a contact.
    pub summaries: Vec<Option<Practice>>,
}

impl<'a> SummedTraining<'a> {
    pub fn of(demo: &Selection<'a>) -> Self {
        let training = Training::of([demo.clone()]);
        Self { summaries: Practice::of_each(demo.analysis, &training.obstacles), training }
    }
}

impl Try {
    /// Its contact, or else its jump.
    pub fn part(&self) -> Part {
        self.contact.map(Part::Contact).or(self.jump.map(Part::Jump)).unwrap_or(self.indices.clone().into())
    }
}
