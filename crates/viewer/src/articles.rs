//! The results that the viewer shows as the command line words them.

use kzdem_coach::{Conclusion, Habits};
use kzdem_report::document::{self, Block, Document};
use kzdem_report::{Language, Message, SheetRow, say};
use serde::Serialize;
use ts_rs::TS;

use crate::answer::{Answer, Stretch, no_such_thing};
use crate::demo::Demo;
use crate::pictures::Picture;
use crate::question::PictureKind;

/// This many obstacles get a picture.
const MAX_OBSTACLES: usize = 8;

/// A result that is read from the top down.
#[derive(Default, Serialize, TS)]
pub(super) struct Article {
    blocks: Vec<Block>,
    pub pictures: Vec<Picture>,
    stretch: Option<Stretch>,
}

impl Article {
    fn of(document: Document, picture: Option<PictureKind>) -> Self {
        let pictures = Vec::from_iter(picture.map(|kind| Picture::of(document.language, kind)));
        Self { blocks: document.blocks, pictures, ..Self::default() }
    }
}

/// The moderator's sheet.
pub fn sheet(rows: &[SheetRow], language: Language) -> Answer {
    Answer::of(&Article::of(document::sheet(rows, language), None))
}

pub(super) fn details(demo: &Demo<'_>) -> Article {
    let conclusion = Conclusion::of(&demo.subject.selection);
    let mut article = Article::of(
        document::analysis(demo.subject, &conclusion, (None, None), true),
        Some(PictureKind::Overview),
    );
    // Each jump's strafes are in its own view, and would be hundreds of tables here.
    let language = demo.language();
    let strafes: std::collections::HashSet<String> =
        demo.subject.selection.jumps().map(|jump| say!(language, "strafes-title", jump = jump.id)).collect();
    article.blocks.retain(|block| !matches!(block, Block::Table(table) if strafes.contains(&table.title)));
    // The tip is in the result's view. None was searched for here, which is not to say that there is none.
    let no_tip = Block::plain(say!(language, "advice-none"));
    for block in &mut article.blocks {
        if let Block::Section { blocks, .. } = block {
            blocks.retain(|block| *block != no_tip);
        }
    }
    article
}

/// What a review says besides the times and the places, which the run's own answer has.
pub(super) fn review(demo: &Demo<'_>) -> Result<Article, Message> {
    let review = demo.review.ok_or_else(no_such_thing)?;
    let mut article = Article::of(document::review(demo.subject, review, false), Some(PictureKind::Review));
    let places = say!(demo.language(), "review-time-title");
    article.blocks.retain(|block| match block {
        Block::Table(table) => table.title != places,
        other => matches!(other, Block::Section { .. }),
    });
    Ok(article)
}

/// Leaves no link that might be to another demo's jump of the same id.
fn unlink(blocks: &mut [Block]) {
    for block in blocks {
        match block {
            Block::Table(table) => table.rows.iter_mut().for_each(|row| row.anchor = None),
            Block::Section { anchor, blocks, .. } => {
                *anchor = None;
                unlink(blocks);
            }
            _ => {}
        }
    }
}

pub(super) fn practice(demo: &Demo<'_>) -> Article {
    let training = demo.training();
    let habits = Habits::of(&training);
    let strafes = habits.changes.is_some().then_some(PictureKind::Strafes);
    let mut article = Article::of(document::practice(demo.language(), &training, &habits, true), strafes);
    if training.demos.len() > 1 {
        unlink(&mut article.blocks);
    }
    for (at, obstacle) in training.obstacles.iter().enumerate().take(MAX_OBSTACLES) {
        let mut picture = Picture::of(demo.language(), PictureKind::Practice);
        picture.label =
            format!("{}. {}", at + 1, document::practice::name(demo.language(), &training, obstacle));
        picture.drawing.obstacle = Some(at);
        article.pictures.push(picture);
    }
    let ranked =
        training.obstacles.iter().flat_map(|obstacle| obstacle.ranking.iter().map(|&at| &obstacle.tries[at]));
    let mut own = ranked.filter(|one| training.demo(one).file == demo.subject.selection.file);
    article.stretch = own.next().map(|best| best.indices.clone().into());
    article
}

pub(super) fn race(demo: &Demo<'_>) -> Result<Article, Message> {
    let pairing = demo.pairing.ok_or_else(no_such_thing)?;
    Ok(Article::of(document::race(pairing), Some(PictureKind::Race)))
}
