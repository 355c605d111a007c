//! The one thing to change.

use kzdem_analysis::{Contact, Jump};
use kzdem_coach::{
    Comparison, Currency, Difference, JumpComparison, Objective, Prestrafe, Review, Setback, Tip,
};

use crate::advice::{self, Matter};
use crate::coaching::Coaching;
use crate::digits::{fixed, signed};
use crate::document::{Anchor, practice, review::costliest};
use crate::language::Language;
use crate::say;
use crate::subject::Subject;
use crate::training::Training;

/// A change is looked for in this many of the best jumps, and as many contacts.
const MAX_TRIED: usize = 2;
/// Longer ones are passed over, since their replays would keep the reader waiting.
const MAX_JUMP_FRAMES: usize = 400;
const MAX_CONTACT_FRAMES: usize = 1000;
/// A change that gains less, in units or u/s, is given only for want of another.
const MIN_WORTH: f64 = 1.0;
/// A fall or stop that costs a run this many seconds matters more than any jump's length.
const MIN_SETBACK_S: f64 = 0.3;
/// Nobody's prestrafe is perfect, so one is named only if it is this far from it, in u/s.
const MIN_PRESTRAFE_SHORTFALL: f64 = 10.0;

/// The one thing to change: a run's costliest fall or stop, what sets the made tries of a practice apart, or
/// else the best tip for the best jump or contact.
#[derive(Debug, Clone, PartialEq)]
pub struct Hint(Kind);

#[derive(Debug, Clone, PartialEq)]
enum Kind {
    /// With its first and last frame.
    Setback(Setback, [i32; 2]),
    Jump(usize, Objective, Tip),
    Prestrafe(usize, Prestrafe, Basis),
    /// With the best try.
    Practice(Difference, Anchor),
    Contact(usize, Matter, Tip),
}

/// The line that a prestrafe's worth was found with.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Basis {
    Own,
    Human,
}

impl Hint {
    /// Finds it quickly, with no search for a jump's best line.
    pub fn find(subject: &Subject<'_>) -> Option<Self> {
        let analysis = subject.analysis;
        let of_jump = |jump: &Jump| {
            if jump.finish_index - jump.indices.start > MAX_JUMP_FRAMES {
                return None;
            }
            let tips = JumpComparison::quick_tips(analysis, jump).ok()?;
            Self::of_jump(jump.id, Objective::Distance, &tips, Prestrafe::quick(analysis, jump), Basis::Own)
        };
        let of_contact = |contact: &Contact| {
            let is_short = contact.indices.len() <= MAX_CONTACT_FRAMES;
            Self::of_contact(
                contact,
                &is_short.then(|| Comparison::of(analysis, contact, Objective::Speed))?.ok()?,
            )
        };
        Self::choose(subject, of_jump, of_contact)
    }

    /// Takes it from what has been searched already.
    pub fn of(subject: &Subject<'_>, coaching: &Coaching) -> Option<Self> {
        let of_jump = |jump: &Jump| {
            let best = coaching.jumps.iter().find(|best| best.jump == jump.id)?;
            let prestrafe = best.prestrafe.filter(|_| best.objective == Objective::Distance);
            Self::of_jump(jump.id, best.objective, &best.tips, prestrafe, Basis::Human)
        };
        let of_contact = |contact: &Contact| {
            Self::of_contact(contact, coaching.contacts.iter().find(|best| best.contact == contact.id)?)
        };
        Self::choose(subject, of_jump, of_contact)
    }

    /// The first that is worth its words: in the run, the practice, the best jump, the best contact, the second jump and so on.
    fn choose(
        subject: &Subject<'_>,
        of_jump: impl Fn(&Jump) -> Option<Self>,
        of_contact: impl Fn(&Contact) -> Option<Self>,
    ) -> Option<Self> {
        if let Some(hint) = Self::of_run(subject).or_else(|| Self::of_practice(subject)) {
            return Some(hint);
        }
        let (jumps, contacts) = (subject.notable_jumps(), subject.notable_contacts());
        let hint = |turn: usize| match turn % 2 {
            0 => of_jump(jumps.get(turn / 2)?),
            _ => of_contact(contacts.get(turn / 2)?),
        };
        let mut slight = None;
        for hint in (0..2 * MAX_TRIED).filter_map(hint) {
            if hint.worth() >= MIN_WORTH {
                return Some(hint);
            }
            slight.get_or_insert(hint);
        }
        slight
    }

    fn of_run(subject: &Subject<'_>) -> Option<Self> {
        // A stretch that was chosen by hand need not be a race against the clock.
        let run = subject.judged_run().filter(|_| subject.range.is_none())?;
        let is_costly =
            |setback: &Setback| setback.currency == Currency::Time && setback.cost >= MIN_SETBACK_S;
        let setback = Review::of(subject.analysis, run).setbacks.into_iter().find(is_costly)?;
        let numbers = || subject.analysis.frames_in(setback.indices.clone()).map(|frame| frame.number());
        let frames = [numbers().next()?, numbers().next_back()?];
        Some(Self(Kind::Setback(setback, frames)))
    }

    /// What turns misses into made tries matters more than what lengthens the best of them.
    fn of_practice(subject: &Subject<'_>) -> Option<Self> {
        let training = Training::of(std::slice::from_ref(subject));
        let obstacle = training.obstacles.first()?;
        Some(Self(Kind::Practice(
            *obstacle.differences.first()?,
            practice::anchor(&training, obstacle.best()),
        )))
    }

    fn of_jump(
        id: usize,
        objective: Objective,
        tips: &[Tip],
        prestrafe: Option<Prestrafe>,
        basis: Basis,
    ) -> Option<Self> {
        let slow = prestrafe.filter(|prestrafe| prestrafe.best - prestrafe.player >= MIN_PRESTRAFE_SHORTFALL);
        let kinds = [
            slow.map(|slow| Kind::Prestrafe(id, slow, basis)),
            tips.first().map(|tip| Kind::Jump(id, objective, tip.clone())),
        ];
        kinds.into_iter().flatten().map(Self).max_by(|a, b| a.worth().total_cmp(&b.worth()))
    }

    fn worth(&self) -> f64 {
        match &self.0 {
            Kind::Jump(.., tip) | Kind::Contact(.., tip) => tip.worth,
            Kind::Prestrafe(_, prestrafe, _) => prestrafe.worth,
            Kind::Practice(..) => f64::INFINITY,
            Kind::Setback(setback, _) => setback.cost,
        }
    }

    fn of_contact(contact: &Contact, best: &Comparison) -> Option<Self> {
        let matter = if contact.is_on_slope() { Matter::Slope(best.objective) } else { Matter::Wall };
        Some(Self(Kind::Contact(contact.id, matter, best.tips.first()?.clone())))
    }

    /// What in the demo it is about.
    pub fn anchor(&self) -> Anchor {
        match self.0 {
            Kind::Jump(id, ..) | Kind::Prestrafe(id, ..) => Anchor::Jump(id),
            Kind::Practice(_, anchor) => anchor,
            Kind::Contact(id, ..) => Anchor::Contact(id),
            Kind::Setback(_, [first, last]) => Anchor::Frames(first, last),
        }
    }

    /// The change to the view or the keys, with the whole line that it gives, if it is such a change.
    pub fn tip(&self) -> Option<&Tip> {
        match &self.0 {
            Kind::Jump(.., tip) | Kind::Contact(.., tip) => Some(tip),
            Kind::Prestrafe(..) | Kind::Practice(..) | Kind::Setback(..) => None,
        }
    }

    pub(crate) fn sentence(&self, language: Language) -> String {
        match &self.0 {
            &Kind::Jump(id, objective, ref tip) => {
                say!(
                    language,
                    "answer-change-jump",
                    id,
                    tip = advice::sentence(language, tip, Matter::Jump(objective))
                )
            }
            Kind::Setback(setback, _) => {
                say!(language, "answer-change-run", tip = costliest(language, setback))
            }
            Kind::Practice(difference, _) => {
                say!(language, "answer-change-practice", tip = practice::difference(language, difference))
            }
            &Kind::Prestrafe(id, prestrafe, basis) => {
                let tip = say!(
                    language,
                    "answer-prestrafe",
                    run = if prestrafe.is_wall_run { "wall" } else { "open" },
                    best = fixed(prestrafe.best, 1),
                    player = fixed(prestrafe.player, 1),
                    worth = signed(prestrafe.worth, 1),
                    line = if basis == Basis::Own { "own" } else { "human" },
                );
                say!(language, "answer-change-jump", id, tip)
            }
            &Kind::Contact(id, matter, ref tip) => {
                say!(language, "answer-change-contact", id, tip = advice::sentence(language, tip, matter))
            }
        }
    }
}
