//! The answers that a report holds, since it has no engine to ask.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use kzdem_analysis::Part;
use kzdem_report::{Language, Pairing, Subject};
use serde_json::{Value, json};

use crate::answer::{Answer, no_such_thing};
use crate::demo::Demo;
use crate::frames::CHUNK_FRAMES;
use crate::orders::DemoRequest;
use crate::question::{Depth, Drawing, FileKind, Question, Search};
use crate::{articles, optimum, part, summary};

/// Of a longer demo, a report has the frames of its notable parts, then its run's, and then the first.
const MAX_CHUNKS: usize = 64;
/// The viewer plays this many frames before a part and after it.
const MARGIN_FRAMES: usize = 25;
const MAX_PARTS: usize = 600;
const MAX_PICTURES: usize = 24;
const MAX_LEVELS: usize = 4;
/// The ids by which the viewer names the two demos.
const OWN: usize = 0;
const RIVAL: usize = 1;

#[derive(Default)]
struct Store {
    entries: Vec<String>,
    bytes: Vec<u8>,
}

impl Store {
    /// The viewer finds an answer by the whole of its question, so this writes what the viewer would send.
    fn ask(&mut self, demo: &Demo<'_>, question: &Question, language: Option<Language>) {
        let has_others = matches!(
            question,
            Question::Race
                | Question::Rival
                | Question::Practice
                | Question::Picture { .. }
                | Question::File { .. }
        );
        let is_of_two = matches!(question.search(), Some(Search::Race | Search::Alignment));
        let others = has_others.then(|| Vec::from_iter(is_of_two.then_some(RIVAL)));
        let key = json!(DemoRequest { question: question.clone(), demo: OWN, others, language });
        self.entries.push(match demo.answer(question) {
            Ok(Answer { json, bytes }) => {
                let (at, length) = (self.bytes.len(), bytes.len());
                self.bytes.extend(bytes);
                format!(r#"{{"question":{key},"value":{json},"bytes":[{at},{length}]}}"#)
            }
            Err(refusal) if refusal == no_such_thing() => return,
            Err(refusal) => json!({ "question": key, "refusal": refusal.say(demo.language()) }).to_string(),
        });
    }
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

fn drawings(demo: &Demo<'_>, parts: &[Part]) -> Vec<Drawing> {
    let articles = [
        Ok(articles::details(demo)),
        articles::review(demo),
        articles::race(demo),
        Ok(articles::practice(demo)),
    ];
    let of_articles = articles.into_iter().flatten().flat_map(|article| article.pictures);
    let of_parts =
        parts.iter().filter_map(|&part| optimum::of(demo, part).ok()).flat_map(|optimum| optimum.pictures);
    of_articles.chain(of_parts).take(MAX_PICTURES).map(|picture| picture.drawing).collect()
}

fn in_words(store: &mut Store, demo: &Demo<'_>, parts: &[Part]) {
    let mut ask = |question| store.ask(demo, &question, Some(demo.language()));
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

/// One line of JSON, and the bytes that it points into. Words are in every language, and pictures in one.
pub(crate) fn answers(demo: &Demo<'_>) -> Vec<u8> {
    let mut store = Store::default();
    let summary = summary::of(demo.subject);
    let parts = parts(demo, &summary);
    for &language in Language::ALL {
        shared(demo, language, |demo| in_words(&mut store, demo, &parts));
    }
    shared(demo, demo.language(), |demo| {
        let subject = demo.subject;
        let mut ask = |question| store.ask(demo, &question, None);
        let notable = summary
            .best
            .into_iter()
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
        for drawing in drawings(demo, &parts) {
            [false, true]
                .into_iter()
                .for_each(|dark| ask(Question::Picture { drawing: drawing.clone(), dark }));
        }
        // The JSON holds the Steam ID.
        for kind in [FileKind::Jumps, FileKind::Contacts] {
            ask(Question::File { kind, stretch: subject.selection.indices().into(), dark: false });
        }
    });
    let (own, rival) =
        (named(OWN, demo.subject), json!(demo.pairing.map(|pairing| named(RIVAL, pairing.subjects[1]))));
    let line = format!("{{\"demo\":{own},\"rival\":{rival},\"answers\":[{}]}}\n", store.entries.join(","));
    [line.into_bytes(), store.bytes].concat()
}
