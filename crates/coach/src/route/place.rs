//! Names a place in a run as a player would find it.

use std::ops::Range;

use kzdem_analysis::{Analysis, Part};

use super::Route;

/// A jump or contact that is more frames away than this names no place.
const MAX_FRAMES_AWAY: usize = 500;

/// When a moment is, seen from what it is near.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Relation {
    /// Before it began.
    Before,
    /// During it.
    In,
    /// After it ended.
    After,
}

/// A moment of a run.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Place {
    /// Its [`Frame::index`](kzdem_analysis::Frame::index).
    pub index: usize,
    /// Its frame.
    pub frame: i32,
    /// What the timer showed.
    pub timer_s: f64,
    /// The jump or notable contact that is nearest in time.
    pub near: Option<(Relation, Part)>,
}

/// Inside a jump, a contact names the place more closely.
fn nearest(analysis: &Analysis, index: usize) -> Option<(Relation, Part)> {
    let away = |indices: &Range<usize>| {
        indices.start.saturating_sub(index) + (index + 1).saturating_sub(indices.end)
    };
    let from = index.saturating_sub(MAX_FRAMES_AWAY);
    let to = index + MAX_FRAMES_AWAY;
    let contacts = analysis.contacts();
    let contacts = contacts[contacts.partition_point(|contact| contact.indices.end <= from)..]
        .iter()
        .take_while(|contact| contact.indices.start <= to)
        .filter(|contact| contact.notable)
        .map(|contact| (contact.indices.clone(), Part::Contact(contact.id)));
    let jumps = analysis.jumps();
    let jumps = jumps[jumps.partition_point(|jump| jump.indices.end <= from)..]
        .iter()
        .take_while(|jump| jump.indices.start <= to)
        .map(|jump| {
            // What begins in the frame of the landing happens on the ground.
            let end = jump.indices.end - usize::from(jump.height_change.is_some());
            (jump.indices.start..end, Part::Jump(jump.id))
        });
    let (indices, near) = contacts.chain(jumps).min_by_key(|(indices, _)| away(indices))?;
    let relation = match index {
        _ if index < indices.start => Relation::Before,
        _ if index < indices.end => Relation::In,
        _ => Relation::After,
    };
    Some((relation, near))
}

impl Route {
    pub fn place(&self, analysis: &Analysis, index: usize) -> Place {
        let frame = analysis.frame(index);
        Place {
            index,
            frame: frame.map_or(0, |frame| frame.number()),
            timer_s: frame.map_or(0.0, |frame| self.clock.timer_s(frame.time_s())),
            near: nearest(analysis, index),
        }
    }
}
