//! The charts that the viewer offers, as SVG, and its animations, as GIF.

use kzdem_analysis::Part;
use kzdem_chart::{Chart, ChartError, Kind, Look};
use kzdem_coach::Habits;
use kzdem_report::{Language, Message, Say, say};
use serde::Serialize;
use ts_rs::TS;

use crate::answer::no_such_thing;
use crate::demo::Demo;
use crate::question::{Drawing, PictureKind};

/// A chart that can be asked for.
#[derive(Serialize, TS)]
pub(super) struct Picture {
    pub label: String,
    pub drawing: Drawing,
}

impl Picture {
    pub fn of(language: Language, kind: PictureKind) -> Self {
        let name = format!("{kind:?}").to_lowercase();
        Self { label: say!(language, "viewer-picture", kind = name), drawing: Drawing::of(kind) }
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

fn chart(demo: &Demo<'_>, drawing: &Drawing) -> Option<Result<Chart, ChartError>> {
    let (subject, coaching, analysis) = (demo.subject, demo.coaching, demo.subject.analysis());
    let of_jump = |id: usize| coaching.jumps.iter().find(|best| best.jump == id);
    let frames = |kind| Some(Chart::of_frames(subject, analysis.indices(drawing.part?)?, kind, &[]));
    Some(match drawing.kind {
        PictureKind::Optimum => Chart::of_lines(subject, coaching, drawing.part?)?,
        PictureKind::Card => {
            let id = drawing.part?.jump()?;
            Ok(Chart::card(subject, analysis.jump(id)?, of_jump(id)))
        }
        PictureKind::RunCard => Ok(Chart::card_of_run(subject, demo.review?)),
        PictureKind::SessionCard => {
            let training = demo.training();
            Ok(Chart::card_of_session(subject, &training, &Habits::of(&training))?)
        }
        PictureKind::Sheet => frames(Kind::Sheet)?,
        PictureKind::Path => frames(Kind::Path)?,
        PictureKind::Gain => frames(Kind::Gain)?,
        PictureKind::Frame => frames(Kind::Frame)?,
        PictureKind::Sectors | PictureKind::Vectors | PictureKind::Place => return None,
        PictureKind::Overview => Chart::of_frames(subject, subject.selection.indices(), Kind::Overview, &[]),
        PictureKind::Review => Ok(Chart::of_review(subject, demo.review?)),
        PictureKind::Race => Ok(Chart::of_race(demo.pairing?)),
        PictureKind::Strafes => {
            let training = demo.training();
            Ok(Chart::of_strafes(demo.language(), &training, &Habits::of(&training))?)
        }
        PictureKind::Practice => {
            let training = demo.training();
            Ok(Chart::of_practice(demo.language(), &training, training.obstacles.get(drawing.obstacle?)?))
        }
    })
}

#[cfg(feature = "raster")]
fn animation<'a>(
    demo: &Demo<'a>,
    drawing: &Drawing,
) -> Option<Result<kzdem_chart::Animation<'a>, ChartError>> {
    use kzdem_chart::Animation;

    Some(match (drawing.kind, drawing.part, drawing.rank) {
        (PictureKind::Sectors, Some(part), _) => Animation::sectors(demo.subject, part),
        (PictureKind::Vectors, Some(part), _) => Animation::vectors(demo.subject, part),
        (PictureKind::Place, _, Some(rank)) => Animation::of_place(demo.subject, rank, demo.place(rank)?),
        _ => return None,
    })
}

pub(super) fn file(demo: &Demo<'_>, drawing: &Drawing, is_dark: bool) -> Result<Vec<u8>, Message> {
    #[cfg(feature = "raster")]
    if let Some(animation) = animation(demo, drawing) {
        let gif = animation.and_then(|animation| animation.gif(&Look::ANIMATION.dark(is_dark)));
        return gif.map_err(|error| error.message());
    }
    let chart = chart(demo, drawing).ok_or_else(no_such_thing)?.map_err(|error| error.message())?;
    let is_card = matches!(drawing.kind, PictureKind::Card | PictureKind::RunCard | PictureKind::SessionCard);
    let look = if is_card { Look::CARD } else { Look::default() };
    Ok(chart.svg(&look.dark(is_dark)).into_bytes())
}
