//! From each question to its answer.

use kzdem_report::Message;

use crate::answer::{Answer, Stretch, no_such_thing};
use crate::demo::Demo;
use crate::{
    Question, articles, contest, export, files, frames, optimum, part, pictures, run, scenery, summary,
};

impl Demo<'_> {
    /// The answer in the language of the subject. It fails if the demo has no such thing, or that was not searched for.
    pub fn answer(&self, question: &Question) -> Result<Answer, Message> {
        Ok(match question {
            Question::Summary => Answer::of(&summary::of(self.subject)),
            Question::FirstChange => Answer::of(&optimum::first_change(self)),
            Question::Details => Answer::of(&articles::details(self)),
            Question::Review => Answer::of(&articles::review(self)?),
            Question::Run { .. } => {
                Answer::of(&run::of(self.subject, self.review.ok_or_else(no_such_thing)?))
            }
            Question::Rival => {
                Answer::of(&self.pairing.and_then(contest::of_pairing).ok_or_else(no_such_thing)?)
            }
            Question::Export { line, ending } => {
                Answer::file(export::write(self, line, *ending).ok_or_else(no_such_thing)?)
            }
            Question::Practice => Answer::of(&articles::practice(self)),
            Question::Race => Answer::of(&articles::race(self)?),
            Question::Part { part } => Answer::of(&part::sheet(self.subject, *part)?),
            Question::Optimum { part, .. } => Answer::of(&optimum::of(self, *part)?),
            Question::Frames { chunk } => frames::chunk(self.subject.analysis(), *chunk),
            Question::Scenery { level } => scenery::of(self.subject.analysis(), *level),
            Question::Picture { drawing, dark } => Answer::file(pictures::file(self, drawing, *dark)?),
            // It is made of all the other answers, so `Searches` writes it.
            Question::Report { .. } => return Err(no_such_thing()),
            &Question::File { kind, stretch: Stretch(from, to), dark } => {
                Answer::file(files::write(self.subject, kind, from..to, dark)?)
            }
        })
    }
}
