//! The part of a demo that a command works on.

use std::ops::Range;

use kzdem::analysis::ContactKind;
use kzdem::report::{Subject, message};
use kzdem::{Analysed, Fault, Part};

/// Says so if the contact that was chosen by its number is no technique.
pub fn warn_unless_notable(subject: &mut Subject<'_>, chosen: Option<usize>) {
    let Some(contact) = subject.contacts().find(|contact| Some(contact.id) == chosen && !contact.notable)
    else {
        return;
    };
    let kind = if contact.kind == ContactKind::Bump { "bump" } else { "other" };
    subject.warn("not_notable", &message!("cli-not-notable", id = contact.id, kind));
}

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
