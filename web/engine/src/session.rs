//! The orders of the page, and the demos that are held between them.

use std::collections::{BTreeMap, HashMap};

use kzdem::demo::Demo;
use kzdem::report::viewer::{self, Answer, Question};
use kzdem::report::{Message, SheetRow, csv, message};
use kzdem::{Error, Found, Language, Reader, Say, Source};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::held::Held;

/// Demos that were not asked about lately are let go once all have more frames than this.
const MAX_HELD_FRAMES: usize = 400_000;

/// Takes a reply's JSON and bytes.
type Reply<'a> = &'a dyn Fn(&str, &[u8]);

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum Order {
    /// Send back each demo and map in the file.
    Unpack {
        name: String,
        is_found: bool,
    },
    /// Keep the file for the next analysis.
    TakeMap {
        name: String,
    },
    Analyse {
        name: String,
        demo: usize,
    },
    Answer {
        question: Value,
    },
}

/// What travels beside a question.
#[derive(Deserialize)]
struct Address {
    ask: String,
    #[serde(default)]
    language: Language,
    demo: Option<usize>,
    #[serde(default)]
    others: Vec<usize>,
    #[serde(default)]
    rows: Vec<Row>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Row {
    Demo(usize),
    Failure { file: String, cause: HashMap<Language, String> },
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

fn in_every_language(message: &impl Say) -> BTreeMap<&'static str, String> {
    Language::ALL
        .iter()
        .map(|&language| (language.code(), kzdem::report::printable(&message.say(language))))
        .collect()
}

fn refuse(cause: &impl Say, reply: Reply<'_>) {
    reply(&json!({ "is": "refusal", "cause": in_every_language(cause) }).to_string(), &[]);
}

fn unpack(name: &str, is_found: bool, file: Vec<u8>, reply: Reply<'_>) {
    let whole = file.as_ptr();
    // The page has the file itself already.
    let send = |item: Value, bytes: &[u8]| {
        reply(&item.to_string(), if bytes.as_ptr() == whole { &[] } else { bytes })
    };
    let fail = |Error { file, fault, .. }, is_passed_over: bool| {
        let cause = in_every_language(&fault);
        send(json!({ "is": "failure", "file": file, "cause": cause, "is_passed_over": is_passed_over }), &[]);
    };
    let source = Source::from_bytes(name, file);
    let rest = if is_found { source.found_in_folder() } else { source }.give_maps(|map| match map {
        Ok((name, bytes, checksum)) => {
            send(json!({ "is": "map", "name": name, "checksum": checksum }), bytes)
        }
        Err(error) => fail(error, false),
    });
    let Some(source) = rest else { return };
    Reader::new().without_maps().unpack(&source, |found| match found {
        Found::Input(input) => {
            // What is wrong with one that has no header is told by its analysis.
            let header = Demo::parse(input.bytes()).ok().map(|demo| demo.header().clone());
            let (map, checksum) = header.map(|header| (header.map, header.map_checksum)).unwrap_or_default();
            let level = json!({ "map": kzdem::report::printable(&map), "checksum": checksum });
            send(json!({ "is": "demo", "name": input.name(), "level": level }), input.bytes());
        }
        Found::Failed(error) => fail(error, false),
        Found::PassedOver(error) => fail(error, true),
    });
}

impl Session {
    pub fn obey(&mut self, order: &[u8], file: Vec<u8>, reply: Reply<'_>) {
        match serde_json::from_slice(order) {
            Ok(Order::Unpack { name, is_found }) => unpack(&name, is_found, file, reply),
            Ok(Order::TakeMap { name }) => self.maps.push(Source::from_bytes(name, file)),
            Ok(Order::Analyse { name, demo }) => self.analyse(Source::from_bytes(name, file), demo, reply),
            Ok(Order::Answer { question }) => match self.answer(&question) {
                Ok(Answer { json, bytes }) => reply(&format!(r#"{{"is":"answer","value":{json}}}"#), &bytes),
                Err(Unanswered::Missing(demo)) => {
                    reply(&json!({ "is": "missing", "demo": demo }).to_string(), &[])
                }
                Err(Unanswered::Refused(cause)) => refuse(&cause, reply),
            },
            Err(error) => refuse(&Message::verbatim(error), reply),
        }
    }

    fn analyse(&mut self, source: Source, id: usize, reply: Reply<'_>) {
        let mut reader = Reader::new();
        reader.take_maps(std::mem::take(&mut self.maps));
        match reader.read(&source) {
            Ok(analysed) => {
                reply(
                    &json!({ "is": "analysed", "levels": viewer::levels(analysed.analysis()) }).to_string(),
                    &[],
                );
                self.rows.insert(id, SheetRow::of(&analysed.subject(Language::English)));
                self.held.push(Held::new(id, analysed));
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

    fn row(&self, row: &Row, language: Language) -> Result<SheetRow, Unanswered> {
        match row {
            Row::Demo(id) => self.rows.get(id).cloned().ok_or(Unanswered::Missing(*id)),
            Row::Failure { file, cause } => Ok(SheetRow::failed(
                file,
                &Message::verbatim(cause.get(&language).map_or("", String::as_str)),
            )),
        }
    }

    fn answer(&mut self, question: &Value) -> Result<Answer, Unanswered> {
        let unknown = |_| Unanswered::Refused(message!("viewer-no-such-thing"));
        let Address { ask, language, demo, others, rows } =
            Address::deserialize(question).map_err(unknown)?;
        let Some(demo) = demo else {
            let rows: Vec<SheetRow> =
                rows.iter().map(|row| self.row(row, language)).collect::<Result<_, _>>()?;
            return Ok(if ask == "sheet" {
                viewer::sheet(&rows, language)
            } else {
                Answer::file(csv::sheet(&rows))
            });
        };
        self.wanted = [&[demo][..], &others].concat();
        let others: Vec<&Held> = others.iter().map(|&id| self.find(id)).collect::<Result<_, _>>()?;
        let question = Question::deserialize(question).map_err(unknown)?;
        self.find(demo)?.answer(&question, &others, language).map_err(Unanswered::Refused)
    }
}
