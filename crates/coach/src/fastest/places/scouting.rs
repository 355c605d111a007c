//! The beams that look for a run's places. Each stands alone, so they can be shared out.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::super::course::Course;
use super::super::guide::Guide;
use super::super::skill::Skill;
use super::explore::{self, BeamLine, Start};
use super::{Candidate, Chance};
use crate::budget::Effort;
use crate::search_count::SearchCount;

/// One of several parts of a search.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Share {
    /// From 0.
    pub number: usize,
    /// How many there are.
    pub of: usize,
}

/// What some of the beams found, for a program whose workers share no memory. It holds only for the same demo, run and
/// [`Effort`], in the same build.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Scouting(BTreeMap<usize, Vec<BeamLine>>);

impl FromIterator<Self> for Scouting {
    fn from_iter<Shares: IntoIterator<Item = Self>>(shares: Shares) -> Self {
        Self(shares.into_iter().flat_map(|share| share.0).collect())
    }
}

pub(super) struct Beams<'a> {
    /// For each leg. Without the map there are none.
    pub guides: Vec<Guide<'a>>,
    /// Each with the number of its leg.
    starts: Vec<(usize, Start)>,
    effort: Effort,
}

impl<'a> Beams<'a> {
    pub fn of(course: &'a Course<'_>, skill: Skill, chances: &[Chance], effort: Effort, run_s: f64) -> Self {
        let guides: Vec<Guide<'_>> = (course.legs.iter())
            .filter_map(|leg| Some(Guide::of(leg, course.scene.as_ref()?, Some(skill))))
            .collect();
        let starts = guides.iter().enumerate().flat_map(|(leg, guide)| {
            explore::starts(guide.leg, chances, effort, run_s).into_iter().map(move |start| (leg, start))
        });
        Self { starts: starts.collect(), guides, effort }
    }

    /// Neighbouring beams take about as long, so they are dealt to the shares in turn.
    pub fn scout(&self, share: Share, count: &SearchCount) -> Scouting {
        self.send((share.number..self.starts.len()).step_by(share.of).collect(), count)
    }

    /// The lines of all beams, each with the number of its leg. Those that are not `scouted` are sent out now.
    pub fn candidates(
        &self,
        scouted: Scouting,
        count: &SearchCount,
    ) -> impl Iterator<Item = (usize, Candidate)> {
        let left = (0..self.starts.len()).filter(|beam| !scouted.0.contains_key(beam));
        let Scouting(all) = Scouting::from_iter([self.send(left.collect(), count), scouted]);
        all.into_iter().flat_map(|(beam, lines)| {
            let (leg, start) = self.starts[beam];
            lines.into_iter().map(move |line| (leg, line.candidate(start)))
        })
    }

    fn send(&self, beams: Vec<usize>, count: &SearchCount) -> Scouting {
        let found = count.search_each(&beams, |&beam| {
            let (leg, start) = self.starts[beam];
            explore::explore(&self.guides[leg], start, self.effort)
        });
        Scouting(beams.into_iter().zip(found).collect())
    }
}
