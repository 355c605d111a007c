//! One analysed demo, with the searches that have been made in it.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use kzdem::coach::{Objective, Race, Review};
use kzdem::report::viewer::{Answer, Demo, Part, Question, Search};
use kzdem::report::{Coaching, Message, Pairing, Subject, message};
use kzdem::{Agenda, Analysed, Language, Say};

/// A race compares the efficiency of this many shared contacts.
const MAX_SHARED_CONTACTS: usize = 100;

pub struct Held {
    pub id: usize,
    pub analysed: Analysed,
    lines: RefCell<HashMap<(Part, Objective), Coaching>>,
    review: OnceCell<Option<Review>>,
}

impl Held {
    pub fn new(id: usize, analysed: Analysed) -> Self {
        Self { id, analysed, lines: RefCell::default(), review: OnceCell::new() }
    }

    fn search(&self, part: Part, objective: Objective) -> Coaching {
        let demo = &self.analysed;
        let mut agenda = Agenda::default();
        agenda.objective = Some(objective);
        match part {
            Part::Jump(id) => agenda.jumps.extend(demo.jump(id)),
            Part::Contact(id) => agenda.contacts.extend(demo.contact(id)),
            Part::Ride(id) => {
                agenda.rides.push(id);
                let contacts = demo.analysis().contacts().iter();
                agenda.contacts.extend(contacts.filter(|contact| contact.ride == id && contact.is_slide()));
            }
        }
        demo.coach(&agenda)
    }

    fn coaching(&self, subject: &Subject<'_>, search: Option<Search>) -> Coaching {
        match search {
            Some(Search::Lines(part, objective)) => {
                let mut lines = self.lines.borrow_mut();
                lines.entry((part, objective)).or_insert_with(|| self.search(part, objective)).clone()
            }
            Some(Search::Report) => {
                let mut agenda = Agenda::notable(subject);
                agenda.skips_rides_in_jumps = true;
                agenda.max_frames = Some(Agenda::REPORT_FRAMES);
                self.analysed.coach(&agenda)
            }
            _ => Coaching::default(),
        }
    }

    pub fn answer(
        &self,
        question: &Question,
        others: &[&Self],
        language: Language,
    ) -> Result<Answer, Message> {
        let search = question.search();
        let subject = self.analysed.subject(language);
        let subjects: Vec<Subject<'_>> =
            others.iter().map(|other| other.analysed.subject(language)).collect();
        let is_reviewed = matches!(search, Some(Search::Review | Search::Report));
        let review = || subject.best_run().map(|run| self.analysed.review(run));
        let demo = Demo {
            subject: &subject,
            maps: &self.analysed.maps(),
            coaching: &self.coaching(&subject, search),
            review: is_reviewed.then(|| self.review.get_or_init(review).as_ref()).flatten(),
            pairing: None,
            others: &subjects,
        };
        let Some(rival) = subjects.first().filter(|_| matches!(search, Some(Search::Race | Search::Report)))
        else {
            return demo.answer(question);
        };
        let race = Race::new([subject.analysis, rival.analysis], [subject.best_run(), rival.best_run()])
            .map_err(|error| message!("viewer-not-compared", reason = error.message()))?;
        let [own, other] = [(0, self), (1, others[0])].map(|(side, Self { analysed, .. })| {
            let shared = race.shared_contacts.iter().take(MAX_SHARED_CONTACTS);
            analysed.compare(shared.filter_map(|ids| analysed.contact(ids[side]).ok()), Objective::Speed).0
        });
        let pairing = Pairing { subjects: [&subject, rival], race: &race, comparisons: [&own, &other] };
        Demo { pairing: Some(&pairing), ..demo }.answer(question)
    }
}
