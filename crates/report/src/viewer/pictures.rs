//! The charts that the viewer offers, as SVG.

use std::slice;

use serde::Serialize;

use super::part::Found;
use super::{Demo, Drawing, Part, PictureKind, articles, no_such_thing};
use crate::chart::{Chart, ChartError, Kind, Look};
use crate::{Language, Message, Say, Training, say};

/// A chart that can be asked for.
#[derive(Serialize)]
pub(super) struct Picture {
    pub label: String,
    pub drawing: Drawing,
}

impl Picture {
    pub fn of(language: Language, kind: PictureKind) -> Self {
        let name = format!("{kind:?}").to_lowercase();
        let drawing = Drawing { kind, part: None, objective: None, obstacle: None };
        Self { label: say!(language, "viewer-picture", kind = name), drawing }
    }

    pub fn about(mut self, part: Part) -> Self {
        self.drawing.part = Some(part);
        self
    }

    pub fn aiming_at(mut self, objective: &str) -> Self {
        self.drawing.objective = Some(objective.into());
        self
    }
}

fn of_part(demo: &Demo<'_>, kind: PictureKind, found: Found<'_>) -> Option<Result<Chart, ChartError>> {
    let (subject, coaching) = (demo.subject, demo.coaching);
    let of_jump = |id: usize| coaching.jumps.iter().find(|best| best.jump == id);
    let plain = |kind| Chart::of_frames(subject, found.indices(), kind, &[]);
    Some(match (kind, found) {
        (PictureKind::Optimum, Found::Jump(jump)) => Chart::of_jump(subject, of_jump(jump.id)?),
        (PictureKind::Optimum, Found::Ride(ride)) => {
            Chart::of_ride(subject, coaching.rides.iter().find(|best| best.ride == ride[0].ride)?)
        }
        (PictureKind::Optimum, Found::Contact(contact)) => {
            let best = coaching.contacts.iter().find(|best| best.contact == contact.id)?;
            Chart::of_frames(subject, found.indices(), Kind::Optimum, slice::from_ref(best))
        }
        (PictureKind::Card, Found::Jump(jump)) => Ok(Chart::card(subject, jump, of_jump(jump.id))),
        (PictureKind::Sheet, _) => plain(Kind::Sheet),
        (PictureKind::Path, _) => plain(Kind::Path),
        (PictureKind::Gain, _) => plain(Kind::Gain),
        _ => return None,
    })
}

fn chart(demo: &Demo<'_>, drawing: &Drawing) -> Option<Result<Chart, ChartError>> {
    let subject = demo.subject;
    Some(Ok(match drawing.kind {
        PictureKind::Overview => {
            return Some(Chart::of_frames(subject, subject.indices(), Kind::Overview, &[]));
        }
        PictureKind::Review => Chart::of_review(subject, demo.review?),
        PictureKind::Race => Chart::of_race(demo.pairing?),
        PictureKind::Practice => {
            let subjects = articles::practised(demo);
            let training = Training::of(&subjects);
            Chart::of_practice(&training, training.obstacles.get(drawing.obstacle?)?)
        }
        kind => return of_part(demo, kind, Found::of(subject, drawing.part?)?),
    }))
}

pub(super) fn svg(demo: &Demo<'_>, drawing: &Drawing, is_dark: bool) -> Result<String, Message> {
    let chart = chart(demo, drawing).ok_or_else(no_such_thing)?.map_err(|error| error.message())?;
    let look = if drawing.kind == PictureKind::Card { Look::CARD } else { Look::default() };
    Ok(chart.svg(&look.dark(is_dark)))
}
