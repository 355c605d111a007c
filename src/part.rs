//! The parts of a demo that a user can ask for.

use std::ops::{Range, RangeInclusive};

use kzdem_analysis::{Contact, Jump};

use crate::{Analysed, Fault};

/// A part of a demo. Ids are those of the tables and the JSON, which start at 1.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Part {
    /// A contact.
    Contact(usize),
    /// Contacts with no flight between them.
    Ride(usize),
    /// A jump.
    Jump(usize),
    /// The frames with these numbers.
    Frames(RangeInclusive<i32>),
    /// These seconds from the start of the demo.
    Time(RangeInclusive<f64>),
}

impl Analysed {
    /// The contact with this id.
    ///
    /// # Errors
    /// If there is none.
    pub fn contact(&self, id: usize) -> Result<&Contact, Fault> {
        let contacts = self.analysis().contacts();
        contacts.iter().find(|contact| contact.id == id).ok_or(Fault::NoContact { id, count: contacts.len() })
    }

    /// The jump with this id.
    ///
    /// # Errors
    /// If there is none.
    pub fn jump(&self, id: usize) -> Result<&Jump, Fault> {
        let jumps = self.analysis().jumps();
        jumps.iter().find(|jump| jump.id == id).ok_or(Fault::NoJump { id, count: jumps.len() })
    }

    /// The indices of the frames of `part`, as [`Analysis::frames_in`](kzdem_analysis::Analysis::frames_in)
    /// and the charts take them.
    ///
    /// # Errors
    /// If the demo has no such part.
    pub fn indices(&self, part: &Part) -> Result<Range<usize>, Fault> {
        let analysis = self.analysis();
        match part {
            Part::Contact(id) => Ok(self.contact(*id)?.indices.clone()),
            Part::Jump(id) => Ok(self.jump(*id)?.indices.clone()),
            &Part::Ride(id) => {
                let contacts = analysis.contacts();
                let ride = contacts.iter().filter(|contact| contact.ride == id);
                let indices =
                    ride.map(|contact| contact.indices.clone()).reduce(|first, last| first.start..last.end);
                indices.ok_or(Fault::NoRide { id, count: contacts.last().map_or(0, |last| last.ride) })
            }
            Part::Frames(numbers) => {
                analysis.timeline().indices_of(numbers.clone()).ok_or_else(|| self.outside())
            }
            Part::Time(seconds) => {
                analysis.timeline().indices_during(seconds.clone()).ok_or_else(|| self.outside())
            }
        }
    }

    fn outside(&self) -> Fault {
        let ends = self.analysis().frames().next().zip(self.analysis().frames().next_back());
        ends.map_or(Fault::NoFrames(None), |(first, last)| Fault::OutsideDemo {
            frames: first.number()..=last.number(),
            seconds: first.time_s()..=last.time_s(),
        })
    }
}
