//! The part of a demo that a command works on.

use std::ops::Range;

use kzdem::analysis::Contact;
use kzdem::{Analysed, Fault, Part};

/// Some frames, and what they are called in the name of a file.
#[derive(Clone)]
pub struct NamedPart {
    pub name: String,
    pub indices: Range<usize>,
}

impl NamedPart {
    pub fn whole(name: &str) -> Self {
        Self { name: name.into(), indices: 0..usize::MAX }
    }

    pub fn of_contact(contact: &Contact) -> Self {
        Self { name: format!("contact{}", contact.id), indices: contact.indices.clone() }
    }

    pub fn chosen(demo: &Analysed, part: &Part) -> Result<Self, Fault> {
        let indices = demo.indices(part)?;
        let name = match part {
            Part::Contact(id) => format!("contact{id}"),
            Part::Ride(id) => format!("ride{id}"),
            Part::Jump(id) => format!("jump{id}"),
            _ => {
                let numbers = || demo.analysis().frames_in(indices.clone()).map(|frame| frame.number());
                format!("frames{}-{}", numbers().next().unwrap_or(0), numbers().next_back().unwrap_or(0))
            }
        };
        Ok(Self { name, indices })
    }
}
