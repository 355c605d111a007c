//! The orders of the page, and the demos that are held between them.

use std::collections::HashMap;

use kzdem::analysis::Selection;
use kzdem::coach::{Scouting, SearchCount, Share};
use kzdem::formats::csv;
use kzdem::report::{Message, SheetRow, message, printable};
use kzdem::viewer::orders::{self, DemoRequest, Item, Order, Request, Said, SheetForm, SheetRequest};
use kzdem::viewer::{self, Answer, Depth, Searches};
use kzdem::{Analysed, Error, Found, Language, Reader, Say, Source};
use serde_json::value::RawValue;

/// Demos that were not asked about lately are let go once all have more frames than this.
const MAX_HELD_FRAMES: usize = 400_000;

/// Takes a reply's JSON and bytes.
type Reply = fn(&str, &[u8]);

struct Held {
    id: usize,
    analysed: Analysed,
    searches: Searches,
}

enum Unanswered {
    /// The page must give this demo again.
    Missing(usize),
    Refused(Message),
}

#[derive(Default)]
pub struct Session {
    maps: Vec<Source>,
    /// The one last used comes last.
    held: Vec<Held>,
    /// The demos of the last question, which the page may be giving again one by one.
    wanted: Vec<usize>,
    /// These are small, and are kept of every demo.
    rows: HashMap<usize, SheetRow>,
}

fn send(item: &Item<'_>, bytes: &[u8], reply: Reply) {
    reply(&serde_json::to_string(item).expect("an item has only strings for keys"), bytes);
}

fn progress(reply: Reply) -> SearchCount {
    SearchCount::telling(move |count| {
        send(&Item::Progress { done: count.done(), planned: count.planned() }, &[], reply);
    })
}

fn refuse(cause: &impl Say, reply: Reply) {
    send(&Item::Refusal { cause: Said::of(cause) }, &[], reply);
}

fn give(answer: Result<Answer, Unanswered>, reply: Reply) {
    match answer {
        Ok(Answer { json, bytes }) => {
            let value = &RawValue::from_string(json).expect("an answer is JSON");
            send(&Item::Answer { value }, &bytes, reply);
        }
        Err(Unanswered::Missing(demo)) => send(&Item::Missing { demo }, &[], reply),
        Err(Unanswered::Refused(cause)) => refuse(&cause, reply),
    }
}

fn unpack(name: &str, is_found: bool, file: Vec<u8>, reply: Reply) {
    let whole = file.as_ptr();
    // The page has the file itself already.
    let send =
        |item: Item<'_>, bytes: &[u8]| send(&item, if bytes.as_ptr() == whole { &[] } else { bytes }, reply);
    let fail = |Error { file, fault, .. }, is_passed_over: bool| {
        send(Item::Failure { file, cause: Said::of(&fault), is_passed_over }, &[]);
    };
    let source = Source::from_bytes(name, file);
    let rest = if is_found { source.found_in_folder() } else { source }.give_maps(|map| match map {
        Ok((name, bytes, checksum)) => send(Item::Map { name, checksum }, bytes),
        Err(error) => fail(error, false),
    });
    let Some(source) = rest else { return };
    Reader::new().without_maps().unpack(&source, |found| match found {
        Found::Input(input) => {
            // What is wrong with one that has no header is told by its analysis.
            let (map, checksum) = input.first_map().unwrap_or_default();
            send(Item::Demo { name: input.name(), map: printable(&map), checksum }, input.bytes());
        }
        Found::Failed(error) => fail(error, false),
        Found::PassedOver(error) => fail(error, true),
    });
}

impl Session {
    pub fn obey(&mut self, order: &[u8], file: Vec<u8>, reply: Reply) {
        match serde_json::from_slice(order) {
            Ok(Order::Unpack { name, is_found }) => unpack(&name, is_found, file, reply),
            Ok(Order::TakeMap { name }) => self.maps.push(Source::from_bytes(name, file)),
            Ok(Order::Analyse { name, demo }) => self.analyse(Source::from_bytes(name, file), demo, reply),
            Ok(Order::SearchRun { demo, depth }) => give(self.search_run(demo, depth, &file, reply), reply),
            Ok(Order::Scout { demo, depth, share, shares }) => {
                give(self.scout(demo, depth, Share { number: share, of: shares }, reply), reply);
            }
            Ok(Order::Answer { question }) => give(self.answer(question, reply), reply),
            // Only an edited address leads to an order that cannot be read.
            Err(_) => refuse(&message!("viewer-no-such-thing"), reply),
        }
    }

    fn analyse(&mut self, source: Source, id: usize, reply: Reply) {
        let mut reader = Reader::new();
        reader.take_maps(std::mem::take(&mut self.maps));
        match reader.read(&source) {
            Ok(analysed) => {
                send(&Item::Analysed { levels: viewer::levels(analysed.analysis()) }, &[], reply);
                self.rows.insert(id, SheetRow::of(&Selection::whole(analysed.name(), analysed.analysis())));
                self.held.push(Held { id, analysed, searches: Searches::default() });
                self.make_room(&[&[id][..], &self.wanted].concat());
            }
            Err(error) => refuse(&error.fault, reply),
        }
    }

    /// Lets the oldest demos go, but none of `kept`.
    fn make_room(&mut self, kept: &[usize]) {
        let mut frames = 0;
        self.held.sort_by_key(|held| kept.contains(&held.id));
        self.held.reverse();
        self.held.retain(|held| {
            frames += held.analysed.analysis().frames().len();
            frames <= MAX_HELD_FRAMES || kept.contains(&held.id)
        });
        self.held.reverse();
    }

    fn find(&self, id: usize) -> Result<&Held, Unanswered> {
        self.held.iter().find(|held| held.id == id).ok_or(Unanswered::Missing(id))
    }

    fn row(&self, row: &orders::SheetRow, language: Language) -> Result<SheetRow, Unanswered> {
        match row {
            orders::SheetRow::Demo(id) => self.rows.get(id).cloned().ok_or(Unanswered::Missing(*id)),
            orders::SheetRow::Failure { file, cause: Said(cause) } => Ok(SheetRow::failed(
                file,
                &Message::verbatim(cause.get(&language).map_or("", String::as_str)),
            )),
        }
    }

    fn scout(&self, demo: usize, depth: Depth, share: Share, reply: Reply) -> Result<Answer, Unanswered> {
        let subject = self.find(demo)?.analysed.subject(Language::default());
        let scouting = viewer::scout(&subject, depth, share, &progress(reply)).unwrap_or_default();
        Ok(Answer::file(postcard::to_allocvec(&scouting).expect("its lists have known lengths")))
    }

    fn search_run(
        &self,
        demo: usize,
        depth: Depth,
        mut shares: &[u8],
        reply: Reply,
    ) -> Result<Answer, Unanswered> {
        let Held { analysed, searches, .. } = self.find(demo)?;
        let mut found: Vec<Scouting> = Vec::new();
        while !shares.is_empty() {
            let (share, rest) = postcard::take_from_bytes(shares).expect("a scout is the same build");
            found.push(share);
            shares = rest;
        }
        let scouted = Scouting::from_iter(found);
        searches.scouted_run(&analysed.subject(Language::default()), depth, scouted, &progress(reply));
        Ok(Answer::file(Vec::new()))
    }

    fn answer(&mut self, request: Request, reply: Reply) -> Result<Answer, Unanswered> {
        match request {
            Request::Sheet(SheetRequest { form, rows, language }) => {
                let language = language.unwrap_or_default();
                let rows: Vec<SheetRow> =
                    rows.iter().map(|row| self.row(row, language)).collect::<Result<_, _>>()?;
                Ok(match form {
                    SheetForm::Sheet => viewer::sheet(&rows, language),
                    SheetForm::SheetCsv => Answer::file(csv::sheet(&rows)),
                })
            }
            Request::Demo(DemoRequest { question, demo, others, language }) => {
                self.wanted = [vec![demo], others.unwrap_or_default()].concat();
                let subject = |&id: &usize| Ok(self.find(id)?.analysed.subject(language.unwrap_or_default()));
                let subjects: Vec<_> = self.wanted.iter().map(subject).collect::<Result<_, _>>()?;
                self.find(demo)?
                    .searches
                    .answer(&subjects[0], &subjects[1..], &question, &progress(reply))
                    .map_err(Unanswered::Refused)
            }
        }
    }
}
