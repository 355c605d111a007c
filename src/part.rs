//! The parts of a demo that a user can ask for.

use std::ops::{Range, RangeInclusive};

use kzdem_analysis::Part;

use crate::{Analysed, Fault};

impl Analysed {
    /// The indices of the frames of `part`, as [`Analysis::frames_in`](kzdem_analysis::Analysis::frames_in)
    /// and the charts take them.
    ///
    /// # Errors
    /// If the demo has no such part.
    pub fn indices(&self, part: Part) -> Result<Range<usize>, Fault> {
        let analysis = self.analysis();
        analysis.indices(part).ok_or_else(|| match part {
            Part::Jump(id) => Fault::NoJump { id, count: analysis.jumps().len() },
            Part::Ride(id) => {
                Fault::NoRide { id, count: analysis.contacts().last().map_or(0, |last| last.ride) }
            }
            Part::Contact(id) => Fault::NoContact { id, count: analysis.contacts().len() },
            Part::Stretch(..) => self.outside(),
        })
    }

    /// The stretch of the frames with these numbers.
    ///
    /// # Errors
    /// If the demo has none of them.
    pub fn frames(&self, numbers: RangeInclusive<i32>) -> Result<Part, Fault> {
        self.analysis().timeline().indices_of(numbers).map(Part::from).ok_or_else(|| self.outside())
    }

    /// The stretch of these seconds from the start of the demo.
    ///
    /// # Errors
    /// If the demo has no frame in them.
    pub fn seconds(&self, seconds: RangeInclusive<f64>) -> Result<Part, Fault> {
        self.analysis().timeline().indices_during(seconds).map(Part::from).ok_or_else(|| self.outside())
    }

    fn outside(&self) -> Fault {
        let ends = self.analysis().frames().next().zip(self.analysis().frames().next_back());
        ends.map_or(Fault::NoFrames(None), |(first, last)| Fault::OutsideDemo {
            frames: first.number()..=last.number(),
            seconds: first.time_s()..=last.time_s(),
        })
    }
}
