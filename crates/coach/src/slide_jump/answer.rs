//! The answer to each question: the best of all the lines that were found for any.

use glam::DVec3;
use kzdem_physics::{Hull, Player};

use super::course::SlideCourse;
use super::entry::Entry;
use crate::bound;
use crate::line::Line;
use crate::line::goals::jump::Aim;
use crate::order::Order;
use crate::search_count::SearchCount;

/// A line that lands at the side of the block overlaps it by this many units.
const SIDE_OVERLAP: f64 = 1.0;

/// The best lines for one objective.
#[derive(Debug, Clone, PartialEq)]
pub struct BestJump {
    /// The last place on the platform, at the height of the feet. The ramp's foot runs along the x axis.
    pub takeoff: DVec3,
    /// The state after the take-off frame.
    pub start: Player,
    /// The same two for `human`. Each line takes off where it suits it best.
    pub human_start: (DVec3, Player),
    /// With a good hand.
    pub human: Option<Line>,
    /// With any key and view in any frame.
    pub engine: Line,
    /// No line from the take-off of `engine` gives more.
    pub bound: Option<f64>,
}

impl SlideCourse {
    /// The longest block, the longest jump and the highest jump.
    pub(super) fn answers(&self) -> [Option<BestJump>; 3] {
        let reach = Hull::WIDTH / 2.0 - SIDE_OVERLAP;
        let [least, most] = self.block_sides();
        let aims = [Aim::Block([least - reach, most + reach]), Aim::Distance, Aim::Ledge];
        let found = SearchCount::default().search_each(&aims, |&aim| self.entries(aim));
        std::array::from_fn(|at| {
            let others = found.iter().flatten().filter_map(|entry| entry.entered_for(self, aims[at]));
            self.best_of(aims[at], others.chain(found[at].iter().cloned()).collect())
        })
    }

    fn best_of(&self, aim: Aim, mut entries: Vec<Entry>) -> Option<BestJump> {
        // A block has to begin past the ramp's end.
        entries.retain(|entry| !matches!(aim, Aim::Block(_)) || self.past_ramp(entry.played.value) >= 0.0);
        entries.lowest_first(|entry| entry.played.value);
        let (engine, human) = (entries.last()?, entries.iter().rfind(|entry| entry.is_human));
        let (task, flight) = self.task(aim, engine.takeoff_y);
        let (human_task, human_flight) = self.task(aim, human.unwrap_or(engine).takeoff_y);
        Some(BestJump {
            takeoff: flight.takeoff,
            start: task.start,
            human_start: (human_flight.takeoff, human_task.start),
            human: human.map(Entry::line),
            engine: engine.line(),
            bound: bound::jump::of(&task, &flight),
        })
    }
}
