//! The answers that a report holds, since it has no engine to ask.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use kzdem_analysis::Part;
use kzdem_report::{Language, Pairing, Subject};
use serde_json::{Value, json};

use crate::answer::Stretch;
use crate::demo::Demo;
use crate::frames::CHUNK_FRAMES;
use crate::question::{Depth, Drawing, FileKind, PictureKind, Question, Viewed};
use crate::store::{Answerer, OWN, RIVAL, Store, is_of_two};
use crate::{articles, optimum, part, summary};

/// Of a longer demo, a report has the frames that its sender saw, then its notable parts', then its run's, and then the first.
const MAX_CHUNKS: usize = 64;
/// The viewer plays this many frames before a part and after it.
const MARGIN_FRAMES: usize = 25;
const MAX_PARTS: usize = 600;
const MAX_PICTURES: usize = 24;
const MAX_LEVELS: usize = 4;

/// What the sender of a report is looking at.
pub(crate) struct Screen<'a> {
    pub viewed: &'a Viewed,
    /// Answers a question about it, whether or not a report would search for that.
    pub answer: Answerer<'a>,
}

/// The notable parts, then those that they lead to, then all others.
fn parts(demo: &Demo<'_>, summary: &summary::Summary) -> Vec<Part> {
    let (subject, coaching) = (demo.subject, demo.coaching);
    let mut parts: Vec<Part> = (coaching.jumps.iter().map(|best| Part::Jump(best.jump)))
        .chain(coaching.rides.iter().map(|best| Part::Ride(best.ride)))
        .chain(summary.jumps.iter().chain(&summary.contacts).map(|entry| entry.part))
        .chain(
            subject
                .selection
                .contacts()
                .filter(|contact| contact.is_slide())
                .map(|contact| Part::Ride(contact.ride)),
        )
        .chain(subject.selection.jumps().map(|jump| Part::Jump(jump.id)))
        .chain(subject.selection.contacts().map(|contact| Part::Contact(contact.id)))
        .collect();
    let mut seen = HashSet::new();
    parts.retain(|part| seen.insert(*part));
    parts.truncate(MAX_PARTS);
    parts
}

fn chunks(subject: &Subject<'_>, notable: impl Iterator<Item = Part>) -> BTreeSet<usize> {
    let count = subject.analysis().frames().len();
    let covering = |indices: Range<usize>| {
        indices.start.saturating_sub(MARGIN_FRAMES) / CHUNK_FRAMES
            ..count.min(indices.end + MARGIN_FRAMES).div_ceil(CHUNK_FRAMES)
    };
    let parts = notable.filter_map(|part| subject.analysis().indices(part));
    let mut chunks = BTreeSet::new();
    for chunk in
        parts.chain([subject.selection.judged_indices(), subject.selection.indices()]).flat_map(covering)
    {
        if chunks.len() < MAX_CHUNKS {
            chunks.insert(chunk);
        }
    }
    chunks
}

fn drawings(demo: &Demo<'_>, summary: &summary::Summary, parts: &[Part]) -> Vec<Drawing> {
    let articles = [
        Ok(articles::details(demo)),
        articles::review(demo),
        articles::race(demo),
        Ok(articles::practice(demo)),
    ];
    let of_articles = articles.into_iter().flatten().flat_map(|article| article.pictures);
    let of_parts =
        parts.iter().filter_map(|&part| optimum::of(demo, part).ok()).flat_map(|optimum| optimum.pictures);
    let cards = [PictureKind::RunCard, PictureKind::SessionCard].map(Drawing::of).into_iter();
    let cards = cards
        .zip([demo.review.is_some(), summary.has_practice])
        .filter_map(|(card, has)| has.then_some(card));
    cards.chain(of_articles.chain(of_parts).map(|picture| picture.drawing)).take(MAX_PICTURES).collect()
}

/// The rest of what a screen can show is in every report.
fn on_screen(store: &mut Store, screen: &Screen<'_>, language: Language) {
    for question in screen.viewed.questions.iter().filter(|question| !is_of_two(question)) {
        if let Question::Picture { drawing, .. } = question {
            if !drawing.kind.is_animated() {
                store.picture(screen.answer, drawing, language);
            }
        } else if matches!(question, Question::Part { .. } | Question::Optimum { .. } | Question::Practice) {
            store.in_words(screen.answer, question, language);
        }
    }
}

fn in_words(store: &mut Store, demo: &Demo<'_>, parts: &[Part], drawings: &[Drawing]) {
    let answer = &|question: &Question, _| demo.answer(question);
    drawings.iter().for_each(|drawing| store.picture(answer, drawing, demo.language()));
    let mut ask = |question| store.in_words(answer, &question, demo.language());
    [
        Question::Summary,
        Question::FirstChange,
        Question::Details,
        Question::Review,
        Question::Practice,
        Question::Race,
    ]
    .into_iter()
    .for_each(&mut ask);
    for &part in parts {
        ask(Question::Part { part });
        ask(Question::Optimum { part, objective: part::usual_objective(part).into_str().into() });
    }
}

/// Does `work` on the demo without the folders in its names, and in `language`.
fn shared<T>(demo: &Demo<'_>, language: Language, work: impl FnOnce(&Demo<'_>) -> T) -> T {
    let subject = demo.subject.shared(language);
    let rival = demo.pairing.map(|pairing| pairing.subjects[1].shared(language));
    let pairing = demo
        .pairing
        .zip(rival.as_ref())
        .map(|(pairing, rival)| Pairing { subjects: [&subject, rival], ..*pairing });
    work(&Demo { subject: &subject, pairing: pairing.as_ref(), others: &[], ..*demo })
}

fn named(id: usize, subject: &Subject<'_>) -> Value {
    json!({ "id": id, "name": kzdem_report::printable(&subject.selection.file_name()), "map": kzdem_report::printable(&subject.info().map) })
}

/// One line of JSON, and the bytes that it points into. Words and pictures are in every language.
pub(crate) fn answers(demo: &Demo<'_>, screen: Option<&Screen<'_>>) -> Vec<u8> {
    let mut store = Store::default();
    let summary = summary::of(demo.subject);
    let parts = parts(demo, &summary);
    let drawings = drawings(demo, &summary, &parts);
    for &language in Language::ALL {
        if let Some(screen) = screen {
            on_screen(&mut store, screen, language);
        }
        shared(demo, language, |demo| in_words(&mut store, demo, &parts, &drawings));
    }
    shared(demo, demo.language(), |demo| {
        let subject = demo.subject;
        let mut ask = |question| store.once(&|question, _| demo.answer(question), &question, demo.language());
        let seen = screen.map(|screen| screen.viewed.stretch).map(|Stretch(from, to)| Part::from(from..to));
        let notable = (seen.into_iter().chain(summary.best))
            .chain(demo.hint.map(|hint| hint.part))
            .chain(summary.jumps.iter().chain(&summary.contacts).map(|entry| entry.part));
        let chunks = chunks(subject, notable);
        let levels: BTreeSet<usize> = (chunks.iter())
            .flat_map(|chunk| subject.analysis().frames_in(chunk * CHUNK_FRAMES..(chunk + 1) * CHUNK_FRAMES))
            .map(|frame| frame.segment())
            .collect();
        [Question::Run { depth: Depth::Whole }, Question::Rival].into_iter().for_each(&mut ask);
        chunks.into_iter().for_each(|chunk| ask(Question::Frames { chunk }));
        levels.into_iter().take(MAX_LEVELS).for_each(|level| ask(Question::Scenery { level }));
        // The JSON holds the Steam ID.
        for kind in [FileKind::Jumps, FileKind::Contacts] {
            ask(Question::File { kind, stretch: subject.selection.indices().into(), dark: false });
        }
    });
    let (own, rival) =
        (named(OWN, demo.subject), json!(demo.pairing.map(|pairing| named(RIVAL, pairing.subjects[1]))));
    let address = json!(screen.map(|screen| &screen.viewed.address));
    let line = format!(
        "{{\"demo\":{own},\"rival\":{rival},\"address\":{address},\"answers\":[{}]}}\n",
        store.entries.join(",")
    );
    [line.into_bytes(), store.bytes].concat()
}
