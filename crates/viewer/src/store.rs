//! Answers under their questions, as a report's viewer looks them up.

use std::collections::HashSet;

use kzdem_report::{Language, Message};
use serde_json::json;

use crate::answer::{Answer, no_such_thing};
use crate::orders::DemoRequest;
use crate::question::{Drawing, Question, Search};

/// The ids by which the viewer names the two demos.
pub(crate) const OWN: usize = 0;
pub(crate) const RIVAL: usize = 1;

pub(crate) type Answerer<'a> = &'a dyn Fn(&Question, Language) -> Result<Answer, Message>;

/// The first answer to a question stays.
#[derive(Default)]
pub(crate) struct Store {
    keys: HashSet<String>,
    /// Each is JSON, and points into `bytes`.
    pub entries: Vec<String>,
    pub bytes: Vec<u8>,
}

pub(crate) fn is_of_two(question: &Question) -> bool {
    matches!(question.search(), Some(Search::Race | Search::Alignment))
}

/// The viewer finds an answer by the whole of its question, so this writes what the viewer would send.
fn key(question: &Question, language: Option<Language>) -> String {
    let has_others = matches!(
        question,
        Question::Race
            | Question::Rival
            | Question::Practice
            | Question::Picture { .. }
            | Question::File { .. }
    );
    let others = has_others.then(|| Vec::from_iter(is_of_two(question).then_some(RIVAL)));
    json!(DemoRequest { question: question.clone(), demo: OWN, others, language }).to_string()
}

impl Store {
    /// Stores an answer that has no words, or has them in every language. A refusal is in `language`.
    pub fn once(&mut self, answer: Answerer<'_>, question: &Question, language: Language) {
        self.put(key(question, None), language, None, || answer(question, language));
    }

    /// Stores the answer in `language`.
    pub fn in_words(&mut self, answer: Answerer<'_>, question: &Question, language: Language) {
        self.put(key(question, Some(language)), language, None, || answer(question, language));
    }

    /// Stores a chart in `language`, light and dark.
    pub fn picture(&mut self, answer: Answerer<'_>, drawing: &Drawing, language: Language) {
        let mut light = None;
        for dark in [false, true] {
            let question = Question::Picture { drawing: drawing.clone(), dark };
            light = self.put(key(&question, Some(language)), language, light, || answer(&question, language));
        }
    }

    /// Gives the offset and the length of its bytes. If they are as many as those at `alike`, they are XORed with
    /// those: a dark chart differs from the light one only in its colours, and then packs to almost nothing.
    fn put(
        &mut self,
        key: String,
        language: Language,
        alike: Option<[usize; 2]>,
        answer: impl FnOnce() -> Result<Answer, Message>,
    ) -> Option<[usize; 2]> {
        if !self.keys.insert(key.clone()) {
            return None;
        }
        let Answer { json, mut bytes } = match answer() {
            Ok(answer) => answer,
            Err(refusal) => {
                let entry = format!(r#"{{"question":{key},"refusal":{}}}"#, json!(refusal.say(language)));
                self.entries.extend((refusal != no_such_thing()).then_some(entry));
                return None;
            }
        };
        let span = [self.bytes.len(), bytes.len()];
        let mut against = String::new();
        if let Some([at, length]) = alike.filter(|alike| alike[1] == bytes.len()) {
            bytes.iter_mut().zip(&self.bytes[at..]).for_each(|(byte, other)| *byte ^= other);
            against = format!(r#","against":[{at},{length}]"#);
        }
        self.bytes.extend(bytes);
        self.entries.push(format!(r#"{{"question":{key},"value":{json},"bytes":{span:?}{against}}}"#));
        Some(span)
    }
}
