//! Makes the searches that an answer or a report rests on.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use kzdem_analysis::{Analysis, Part};
use kzdem_coach::{
    Agenda, Coaching, Conclusion, Effort, Hint, Objective, Race, RaceError, Review, SearchCount, whole_of,
};
use kzdem_report::{Message, Pairing, Say, Subject, message};

use crate::demo::Demo;
use crate::part::usual_objective;
use crate::question::Search;
use crate::{Answer, Question, html};

/// The searches that have been made in one demo, so that none is made twice.
#[derive(Debug, Default)]
pub struct Searches {
    hint: OnceCell<Option<Hint>>,
    lines: RefCell<HashMap<(Part, Objective), Coaching>>,
    /// The review with only its places, which the first change rests on.
    places: OnceCell<Option<Review>>,
    review: OnceCell<Option<Review>>,
}

/// One HTML file with the viewer and its answers: the lines of `agenda`, the review of the run, and the race
/// against `rival`. It names no folder and no Steam ID.
///
/// # Errors
/// If the two demos cannot be compared.
pub fn report(
    subject: &Subject<'_>,
    rival: Option<&Subject<'_>>,
    agenda: &Agenda,
    count: &SearchCount,
) -> Result<String, RaceError> {
    let race = rival.map(|rival| race(subject, rival, count)).transpose()?;
    let pairing = rival.zip(race.as_ref()).map(|(rival, race)| Pairing { subjects: [subject, rival], race });
    let places = places(subject, count);
    Ok(html::report(&Demo {
        subject,
        hint: hint(subject, places.as_ref()).as_ref(),
        coaching: &agenda.search(subject.analysis(), count),
        review: review(subject, places, count).as_ref(),
        pairing: pairing.as_ref(),
        others: &[],
    }))
}

fn places(subject: &Subject<'_>, count: &SearchCount) -> Option<Review> {
    let analysis = subject.analysis();
    Some(Review::of(analysis, subject.selection.best_run()?).with_places(analysis, Effort::DEFAULT, count))
}

fn hint(subject: &Subject<'_>, places: Option<&Review>) -> Option<Hint> {
    Conclusion::of(&subject.selection).first_change(places.filter(|_| subject.selection.stretch.is_none()))
}

fn review(subject: &Subject<'_>, places: Option<Review>, count: &SearchCount) -> Option<Review> {
    let analysis = subject.analysis();
    Some(places?.with_engine(analysis, Effort::DEFAULT, count).with_studies(analysis, false, count))
}

fn race(subject: &Subject<'_>, rival: &Subject<'_>, count: &SearchCount) -> Result<Race, RaceError> {
    Race::of([&subject.selection, &rival.selection], Objective::Speed, count)
}

impl Searches {
    fn lines_of(&self, analysis: &Analysis, part: Part, objective: Objective) -> Coaching {
        let agenda = Agenda { objective: Some(objective), ..Agenda::of([part]) };
        let search = || agenda.search(analysis, &SearchCount::default());
        self.lines.borrow_mut().entry((part, objective)).or_insert_with(search).clone()
    }

    /// The answer about `subject`, which is the same demo in every call. The first of `others` is its rival.
    ///
    /// # Errors
    /// If the demo has no such thing, or it cannot be compared.
    pub fn answer(
        &self,
        subject: &Subject<'_>,
        others: &[Subject<'_>],
        question: &Question,
    ) -> Result<Answer, Message> {
        let (analysis, count) = (subject.analysis(), &SearchCount::default());
        let not_compared = |error: RaceError| message!("viewer-not-compared", reason = error.message());
        let demo =
            Demo { subject, hint: None, coaching: &Coaching::default(), review: None, pairing: None, others };
        let places = || self.places.get_or_init(|| places(subject, count));
        match (question.search(), others.first()) {
            (None, _) | (Some(Search::Race), None) => demo.answer(question),
            (Some(Search::FirstChange), _) => {
                Demo { hint: self.hint.get_or_init(|| hint(subject, places().as_ref())).as_ref(), ..demo }
                    .answer(question)
            }
            (Some(Search::Lines(part, objective)), _) => {
                let mut coaching = self.lines_of(analysis, part, objective);
                // The figure of the whole that a part belongs to leads its page.
                let whole = whole_of(analysis, part);
                if whole != part {
                    let Coaching { jumps, rides, .. } =
                        self.lines_of(analysis, whole, usual_objective(whole));
                    coaching.jumps.extend(jumps);
                    coaching.rides.extend(rides);
                }
                Demo { coaching: &coaching, ..demo }.answer(question)
            }
            (Some(Search::Review), _) => Demo {
                review: self.review.get_or_init(|| review(subject, places().clone(), count)).as_ref(),
                ..demo
            }
            .answer(question),
            (Some(Search::Race), Some(rival)) => {
                let race = race(subject, rival, count).map_err(not_compared)?;
                Demo { pairing: Some(&Pairing { subjects: [subject, rival], race: &race }), ..demo }
                    .answer(question)
            }
            (Some(Search::Report), rival) => {
                report(subject, rival, &Agenda::for_report(&subject.selection), count)
                    .map(Answer::file)
                    .map_err(not_compared)
            }
        }
    }
}
