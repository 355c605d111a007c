//! The parts of a demo that can be named, listed, drawn and searched.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Analysis, Contact, Jump};

/// A part of a demo. Ids are those of the tables and the JSON, which start at 1.
///
/// It serialises as `jump-3`, `ride-1`, `contact-2` or `stretch-100-250`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Part {
    /// A jump.
    Jump(usize),
    /// Contacts with no flight between them.
    Ride(usize),
    /// A contact.
    Contact(usize),
    /// The frames from one [index](crate::Frame::index) up to another, which is left out.
    Stretch(usize, usize),
}

impl Part {
    /// Its id, if it is a jump.
    pub fn jump(self) -> Option<usize> {
        if let Self::Jump(id) = self { Some(id) } else { None }
    }

    /// Its id, if it is a ride.
    pub fn ride(self) -> Option<usize> {
        if let Self::Ride(id) = self { Some(id) } else { None }
    }

    /// Its id, if it is a contact.
    pub fn contact(self) -> Option<usize> {
        if let Self::Contact(id) = self { Some(id) } else { None }
    }
}

impl From<Range<usize>> for Part {
    fn from(indices: Range<usize>) -> Self {
        Self::Stretch(indices.start, indices.end)
    }
}

impl From<Part> for String {
    fn from(part: Part) -> Self {
        match part {
            Part::Jump(id) => format!("jump-{id}"),
            Part::Ride(id) => format!("ride-{id}"),
            Part::Contact(id) => format!("contact-{id}"),
            Part::Stretch(start, end) => format!("stretch-{start}-{end}"),
        }
    }
}

impl TryFrom<String> for Part {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut words = text.split('-');
        match (words.next(), &words.map(str::parse).collect::<Vec<_>>()[..]) {
            (Some("jump"), &[Ok(id)]) => Ok(Self::Jump(id)),
            (Some("ride"), &[Ok(id)]) => Ok(Self::Ride(id)),
            (Some("contact"), &[Ok(id)]) => Ok(Self::Contact(id)),
            (Some("stretch"), &[Ok(start), Ok(end)]) => Ok(Self::Stretch(start, end)),
            _ => Err(text),
        }
    }
}

impl Analysis {
    /// The jump with this id.
    pub fn jump(&self, id: usize) -> Option<&Jump> {
        self.jumps().get(id.checked_sub(1)?)
    }

    /// The contact with this id.
    pub fn contact(&self, id: usize) -> Option<&Contact> {
        self.contacts().get(id.checked_sub(1)?)
    }

    /// The contacts of the ride with this id, bumps too. Empty if there is no such ride.
    pub fn ride(&self, id: usize) -> &[Contact] {
        let all = self.contacts();
        &all[all.partition_point(|contact| contact.ride < id)
            ..all.partition_point(|contact| contact.ride <= id)]
    }

    /// The indices of the frames of `part`, if the demo has any of them.
    pub fn indices(&self, part: Part) -> Option<Range<usize>> {
        match part {
            Part::Jump(id) => Some(self.jump(id)?.indices.clone()),
            Part::Ride(id) => Some(self.ride(id).first()?.indices.start..self.ride(id).last()?.indices.end),
            Part::Contact(id) => Some(self.contact(id)?.indices.clone()),
            Part::Stretch(start, end) => {
                Some(start..end.min(self.frames().len())).filter(|all| !all.is_empty())
            }
        }
    }
}
