//! Makes the searches that an answer or a report rests on.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use kzdem_analysis::{Analysis, Part};
use kzdem_coach::{
    Agenda, Coaching, Conclusion, Effort, Hint, Objective, Race, RaceError, Review, Scouting, SearchCount,
    Share, whole_of,
};
use kzdem_report::{Message, Pairing, Say, Subject, message};

use crate::demo::Demo;
use crate::part::usual_objective;
use crate::question::Search;
use crate::stored::Screen;
use crate::{Answer, Depth, Question, Viewed, html};

/// The searches that have been made in one demo, so that none is made twice.
#[derive(Debug, Default)]
pub struct Searches {
    hint: OnceCell<Option<Hint>>,
    lines: RefCell<HashMap<(Part, Objective), Coaching>>,
    /// The review of its run at each depth.
    runs: [OnceCell<Option<Review>>; 3],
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
    Ok(Searches::default().report(subject, pairing.as_ref(), agenda, None, count))
}

fn unsearched(subject: &Subject<'_>) -> Option<Review> {
    Some(Review::of(subject.analysis(), subject.selection.judged_run()?))
}

fn effort(depth: Depth) -> Effort {
    match depth {
        Depth::FirstLook => Effort::FIRST_LOOK,
        Depth::Places | Depth::Whole => Effort::DEFAULT,
    }
}

/// One `share` of the search for the run's places, for [`Searches::scouted_run`].
pub fn scout(subject: &Subject<'_>, depth: Depth, share: Share, count: &SearchCount) -> Option<Scouting> {
    Some(unsearched(subject)?.scout(subject.analysis(), effort(depth), share, count))
}

fn hint(subject: &Subject<'_>, places: Option<&Review>) -> Option<Hint> {
    Conclusion::of(&subject.selection).first_change(places.filter(|_| subject.selection.stretch.is_none()))
}

fn with_engine(subject: &Subject<'_>, review: Option<Review>, count: &SearchCount) -> Option<Review> {
    Some(review?.with_engine(subject.analysis(), Effort::DEFAULT, count))
}

fn with_studies(subject: &Subject<'_>, review: Option<Review>, count: &SearchCount) -> Option<Review> {
    Some(review?.with_studies(subject.analysis(), false, count))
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

    fn run(&self, subject: &Subject<'_>, depth: Depth, count: &SearchCount) -> Option<&Review> {
        self.scouted_run(subject, depth, Scouting::default(), count)
    }

    /// The review of the run, which is kept for the answers. What was `scouted` for this `depth` is not searched again.
    pub fn scouted_run(
        &self,
        subject: &Subject<'_>,
        depth: Depth,
        scouted: Scouting,
        count: &SearchCount,
    ) -> Option<&Review> {
        let search = || match depth {
            Depth::FirstLook | Depth::Places => Some(unsearched(subject)?.with_scouted_places(
                subject.analysis(),
                effort(depth),
                scouted,
                count,
            )),
            Depth::Whole => {
                with_engine(subject, self.scouted_run(subject, Depth::Places, scouted, count).cloned(), count)
            }
        };
        self.runs[depth as usize].get_or_init(search).as_ref()
    }

    fn hint(&self, subject: &Subject<'_>, count: &SearchCount) -> Option<&Hint> {
        self.hint.get_or_init(|| hint(subject, self.run(subject, Depth::Places, count))).as_ref()
    }

    fn review(&self, subject: &Subject<'_>, count: &SearchCount) -> Option<&Review> {
        let search = || with_studies(subject, self.run(subject, Depth::Whole, count).cloned(), count);
        self.review.get_or_init(search).as_ref()
    }

    fn report(
        &self,
        subject: &Subject<'_>,
        pairing: Option<&Pairing<'_>>,
        agenda: &Agenda,
        screen: Option<&Screen<'_>>,
        count: &SearchCount,
    ) -> String {
        let hint = self.hint(subject, count);
        let coaching = &agenda.search(subject.analysis(), count);
        let review = self.review(subject, count);
        html::report(&Demo { subject, hint, coaching, review, pairing, others: &[] }, screen)
    }

    /// The report that the page saves.
    fn report_on(
        &self,
        subject: &Subject<'_>,
        others: &[Subject<'_>],
        viewed: &Viewed,
        count: &SearchCount,
    ) -> String {
        let (rival, pool) = others.split_at(usize::from(viewed.has_rival).min(others.len()));
        // The page has said why, if the two cannot be compared.
        let raced = rival.first().and_then(|rival| Some((rival, race(subject, rival, count).ok()?)));
        let pairing = raced.as_ref().map(|(rival, race)| Pairing { subjects: [subject, rival], race });
        let answer = &|question: &Question, language| {
            let pool = Vec::from_iter(pool.iter().map(|other| other.shared(language)));
            self.answer(&subject.shared(language), &pool, question, count)
        };
        let agenda = Agenda::for_report(&subject.selection);
        self.report(subject, pairing.as_ref(), &agenda, Some(&Screen { viewed, answer }), count)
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
        count: &SearchCount,
    ) -> Result<Answer, Message> {
        if let Question::Report { viewed } = question {
            return Ok(Answer::file(self.report_on(subject, others, viewed, count)));
        }
        let analysis = subject.analysis();
        let not_compared = |error: RaceError| message!("viewer-not-compared", reason = error.message());
        let demo =
            Demo { subject, hint: None, coaching: &Coaching::default(), review: None, pairing: None, others };
        let run = |depth| self.run(subject, depth, count);
        match (question.search(), others.first()) {
            (None, _) | (Some(Search::Race | Search::Alignment), None) => demo.answer(question),
            (Some(Search::FirstChange), _) => {
                Demo { hint: self.hint(subject, count), ..demo }.answer(question)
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
            (Some(Search::Run(depth)), _) => Demo { review: run(depth), ..demo }.answer(question),
            (Some(Search::Review), _) => {
                Demo { review: self.review(subject, count), ..demo }.answer(question)
            }
            (Some(Search::Alignment), Some(rival)) => {
                let race = Race::unsearched([&subject.selection, &rival.selection]).map_err(not_compared)?;
                Demo { pairing: Some(&Pairing { subjects: [subject, rival], race: &race }), ..demo }
                    .answer(question)
            }
            (Some(Search::Race), Some(rival)) => {
                let race = race(subject, rival, count).map_err(not_compared)?;
                Demo { pairing: Some(&Pairing { subjects: [subject, rival], race: &race }), ..demo }
                    .answer(question)
            }
        }
    }
}
