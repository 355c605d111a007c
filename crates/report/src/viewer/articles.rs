//! The results that the viewer shows as the command line words them.

use serde::Serialize;

use super::ghost::{Ghost, Line};
use super::pictures::Picture;
use super::summary::ends;
use super::{Answer, Demo, PictureKind, no_such_thing};
use crate::document::{self, Block, Document};
use crate::{Language, Message, SheetRow, Subject, Training, say, words};

/// This many obstacles get a picture.
const MAX_OBSTACLES: usize = 8;

#[derive(Default, Serialize)]
pub(super) struct Article {
    blocks: Vec<Block>,
    pub pictures: Vec<Picture>,
    stretch: Option<[usize; 2]>,
    ghost: Option<Ghost>,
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
    let mut article = Article::of(document::analysis(demo.subject, true), Some(PictureKind::Overview));
    // Each jump's strafes are in its own view, and would be hundreds of tables here.
    let language = demo.language();
    let strafes: std::collections::HashSet<String> =
        demo.subject.jumps().map(|jump| say!(language, "strafes-title", jump = jump.id)).collect();
    article.blocks.retain(|block| !matches!(block, Block::Table(table) if strafes.contains(&table.title)));
    article
}

pub(super) fn review(demo: &Demo<'_>) -> Result<Article, Message> {
    let review = demo.review.ok_or_else(no_such_thing)?;
    Ok(Article::of(document::review(demo.subject, review, false), Some(PictureKind::Review)))
}

/// The demo and the others of its map, in the order of their names, which for most players is that of time.
pub(super) fn practised<'a>(demo: &Demo<'a>) -> Vec<Subject<'a>> {
    let mut subjects = vec![demo.subject.clone()];
    subjects.extend_from_slice(demo.others);
    subjects.sort_by(|a, b| a.file.cmp(&b.file));
    subjects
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
    let subjects = practised(demo);
    let training = Training::of(&subjects);
    let mut article = Article::of(document::practice(&training, true), None);
    if subjects.len() > 1 {
        unlink(&mut article.blocks);
    }
    for (at, obstacle) in training.obstacles.iter().enumerate().take(MAX_OBSTACLES) {
        let mut picture = Picture::of(demo.language(), PictureKind::Practice);
        picture.label = format!("{}. {}", at + 1, document::practice::name(&training, obstacle));
        picture.drawing.obstacle = Some(at);
        article.pictures.push(picture);
    }
    let ranked =
        training.obstacles.iter().flat_map(|obstacle| obstacle.ranking.iter().map(|&at| &obstacle.tries[at]));
    let mut own = ranked.filter(|one| subjects[one.demo].file == demo.subject.file);
    article.stretch = own.next().map(|best| ends(&best.indices));
    article
}

pub(super) fn race(demo: &Demo<'_>) -> Result<Article, Message> {
    let pairing = demo.pairing.ok_or_else(no_such_thing)?;
    let splits = &pairing.race.splits;
    let label = words::who_and_where(demo.language(), pairing.subjects[1].analysis.timeline().info());
    let label =
        pairing.subjects[1].analysis.timeline().info().player.as_deref().map_or(label, crate::printable);
    Ok(Article {
        stretch: splits
            .first()
            .zip(splits.last())
            .map(|(first, last)| [first.indices[0], last.indices[0] + 1]),
        ghost: Line::of_rival(pairing).map(|line| Ghost { label, line }),
        ..Article::of(document::race(pairing), Some(PictureKind::Race))
    })
}
