//! What was possible in one jump, contact or ride.

use kzdem_analysis::{Analysis, Contact, Jump, Part};
use kzdem_coach::{
    Coaching, Comparison, JumpComparison, LineFrame, Remedy, RideComparison, telling_bound, whole_of,
};
use kzdem_report::digits::{fixed_up, signed};
use kzdem_report::document::Scale;
use kzdem_report::document::coaching::{self, shown_gap};
use kzdem_report::document::{Block, Role, answer, comparison};
use kzdem_report::{Language, Message, Say, advice, message, say, words};
use serde::Serialize;
use ts_rs::TS;

use crate::answer::{Figure, Stretch, no_such_thing};
use crate::demo::Demo;
use crate::ghost::{Ghost, Line};
use crate::pictures::Picture;
use crate::question::PictureKind;

#[derive(Serialize, TS)]
struct Bar {
    #[serde(flatten)]
    figure: Figure,
    amount: f64,
}

#[derive(Serialize, TS)]
struct Tip {
    text: String,
    stretch: Stretch,
    line: Line,
}

#[derive(Default, Serialize, TS)]
pub(super) struct Optimum {
    gap: Option<Figure>,
    /// The player's value, then the better ones.
    ladder: Vec<Bar>,
    phases: Vec<Bar>,
    tips: Vec<Tip>,
    ghosts: Vec<Ghost>,
    /// Of the ghosts that can be exported, whether each is that of perfect input.
    exports: Vec<bool>,
    blocks: Vec<Block>,
    pub pictures: Vec<Picture>,
}

/// The one thing to change.
#[derive(Serialize, TS)]
pub(super) struct FirstChange {
    text: String,
    /// Where it shows.
    #[ts(type = "string")]
    part: Part,
    /// The frames of that part.
    stretch: Stretch,
    /// Present if it is a change of the view or the keys, which can be watched.
    tip: Option<Tip>,
}

/// Puts a part's lines among the demo's frames. Frame numbers may start again on a new level, so they count
/// from the part's own first frame.
struct Builder {
    language: Language,
    index: usize,
    number: i32,
    unit: String,
    scale: Scale,
    optimum: Optimum,
}

impl Builder {
    fn new(language: Language, analysis: &Analysis, part: Part) -> Option<Self> {
        let first = analysis.frame(analysis.indices(part)?.start)?;
        let unit = say!(language, "unit-speed");
        Some(Self {
            language,
            index: first.index(),
            number: first.number(),
            unit,
            scale: Scale::default(),
            optimum: Optimum::default(),
        })
    }

    fn index_of(&self, number: i32) -> usize {
        self.index.saturating_add_signed(number.wrapping_sub(self.number) as isize)
    }

    fn line(&self, frames: &[LineFrame]) -> Line {
        Line::of(frames.first().map_or(self.index, |first| self.index_of(first.frame)), frames)
    }

    fn bar(&self, label: String, amount: f64, value: String) -> Bar {
        Bar { figure: Figure { label, value, unit: self.unit.clone() }, amount }
    }

    fn rung(&mut self, label: String, amount: f64) {
        self.optimum.ladder.push(self.bar(label, self.scale.amount(amount), self.scale.figure(amount)));
    }

    fn gap(&mut self, label: String, player: f64, value: f64) {
        self.optimum.gap =
            Some(Figure { label, value: self.scale.gap(player, value), unit: self.unit.clone() });
    }

    fn better(&mut self, label: String, value: f64, frames: &[LineFrame]) {
        self.rung(label.clone(), value);
        self.optimum.ghosts.push(Ghost { label, line: self.line(frames) });
    }

    fn lines(&mut self, gap_label: String, player: f64, lines: [Option<&kzdem_coach::Line>; 2]) {
        let language = self.language;
        self.rung(say!(language, "viewer-you"), player);
        if let Some(human) = lines[0].filter(|line| line.origin.is_better()) {
            self.gap(gap_label, player, human.value);
        }
        let labels = [(say!(language, "viewer-same-hand"), false), (say!(language, "viewer-engine"), true)];
        for ((label, is_perfect), line) in labels.into_iter().zip(lines) {
            if let Some(line) = line.filter(|line| line.origin.is_better()) {
                self.better(label, line.value, &line.frames);
                self.optimum.exports.push(is_perfect);
            }
        }
    }

    fn bound(&mut self, bound: Option<f64>, best: f64) {
        let bar = telling_bound(bound, best)
            .map(|bound| self.bar(say!(self.language, "viewer-bound"), bound, fixed_up(bound, 1)));
        self.optimum.ladder.extend(bar);
    }

    fn tip(&mut self, text: String, tip: &kzdem_coach::Tip) {
        let stretch = Stretch(self.index_of(tip.first_frame), self.index_of(tip.last_frame) + 1);
        self.optimum.tips.push(Tip { text, stretch, line: self.line(&tip.frames) });
    }

    /// What `compare` says of it, without the heading and the tips that can be watched, and then its small print.
    fn findings(&mut self, section: Block, notes: Vec<String>) {
        if let Block::Section { mut blocks, .. } = section {
            blocks.truncate(blocks.len() - self.optimum.tips.len());
            self.optimum.blocks.extend(blocks);
        }
        self.optimum.blocks.extend(notes.into_iter().map(|note| Block::paragraph(Role::Aside, note)));
    }

    fn picture(&mut self, kind: PictureKind, part: Part, objective: &str) {
        self.optimum.pictures.push(Picture::of(self.language, kind).about(part).aiming_at(objective));
    }

    fn jump(&mut self, demo: &Demo<'_>, jump: &Jump, best: &JumpComparison) {
        let (subject, language) = (demo.subject, self.language);
        self.unit = coaching::jump_unit(language, best.objective);
        self.scale = Scale::of(best.objective, best.time_s);
        // A faster take-off may be worth more than this gap.
        self.lines(
            say!(language, "viewer-gap-from-take-off"),
            best.player,
            [Some(&best.human), Some(&best.engine)],
        );
        self.bound(best.bound, best.engine.value);
        for (phase, [from, to]) in coaching::phases(subject, jump, best) {
            self.optimum.phases.push(self.bar(
                say!(language, "viewer-phase", phase),
                to - from,
                self.scale.step(from, to),
            ));
        }
        for (text, tip) in advice::of_jump(language, best).into_iter().zip(&best.tips) {
            self.tip(text, tip);
        }
        let mut alone = Coaching { jumps: vec![best.clone()], ..Coaching::default() };
        // The bars say it.
        alone.jumps[0].phases.clear();
        self.findings(
            coaching::jump_section(subject, jump, &alone.jumps[0]),
            coaching::line_notes(subject, &alone),
        );
        for kind in [PictureKind::Optimum, PictureKind::Card] {
            self.picture(kind, Part::Jump(jump.id), best.objective.into_str());
        }
    }

    fn contact(&mut self, demo: &Demo<'_>, contact: &Contact, best: &Comparison) {
        let language = self.language;
        self.unit = words::unit(language, best.objective);
        self.rung(say!(language, "viewer-you"), best.player);
        if best.optimum.origin.is_better() {
            self.gap(say!(language, "viewer-left-after-touch"), best.player, best.optimum.value);
            self.better(say!(language, "viewer-optimum"), best.optimum.value, &best.optimum.line);
        }
        self.bound(best.bound, best.optimum.value);
        for (text, tip) in advice::of_contact(language, best, contact).into_iter().zip(&best.tips) {
            self.tip(text, tip);
        }
        let notes = comparison::notes(
            demo.subject,
            &Coaching { contacts: vec![best.clone()], ..Coaching::default() },
        );
        self.findings(comparison::section(demo.subject, contact, best), notes);
        self.picture(PictureKind::Optimum, Part::Contact(contact.id), best.objective.into_str());
    }

    fn ride(&mut self, demo: &Demo<'_>, best: &RideComparison) {
        self.unit = coaching::jump_unit(self.language, best.objective);
        self.scale = Scale::of(best.objective, best.time_s);
        self.lines(
            say!(self.language, "viewer-gap"),
            best.player,
            [best.human.as_ref(), best.engine.as_ref()],
        );
        for (text, tip) in advice::of_ride(self.language, best).into_iter().zip(&best.tips) {
            self.tip(text, tip);
        }
        let alone = Coaching { rides: vec![best.clone()], ..Coaching::default() };
        self.findings(coaching::ride_section(demo.subject, best), coaching::line_notes(demo.subject, &alone));
        self.picture(PictureKind::Optimum, Part::Ride(best.ride), best.objective.into_str());
    }

    /// Puts the figure of the `whole` that `part` belongs to in the place of its own.
    fn lead_with(&mut self, demo: &Demo<'_>, whole: Part, part: Part) {
        let (language, coaching) = (self.language, demo.coaching);
        let of_jump = |id: usize| {
            let best = coaching.jumps.iter().find(|best| best.jump == id)?;
            let unit = coaching::jump_unit(language, best.objective);
            Some((say!(language, "viewer-gap-of-jump", id), unit, best.player, &best.human))
        };
        let of_ride = |id: usize| {
            let best = coaching.rides.iter().find(|best| best.ride == id)?;
            Some((
                say!(language, "viewer-gap-of-ride", id),
                say!(language, "unit-speed"),
                best.player,
                best.human.as_ref()?,
            ))
        };
        let figure = whole.jump().and_then(of_jump).or_else(|| of_ride(whole.ride()?));
        if let Some((label, unit, player, line)) =
            figure.filter(|(.., line)| whole != part && line.origin.is_better())
        {
            self.optimum.gap = Some(Figure { label, value: signed(shown_gap(player, line.value), 1), unit });
        }
    }
}

pub(super) fn first_change(demo: &Demo<'_>) -> Option<FirstChange> {
    let (hint, analysis) = (demo.hint?, demo.subject.analysis());
    let text = answer::first_change(demo.subject, hint);
    let mut builder = Builder::new(demo.language(), analysis, hint.part)?;
    if let Remedy::Jump(_, tip) | Remedy::Ride(_, tip) | Remedy::Contact(_, tip) = &hint.remedy {
        builder.tip(text.clone(), tip);
    }
    Some(FirstChange {
        text,
        part: hint.part,
        stretch: analysis.indices(hint.part)?.into(),
        tip: builder.optimum.tips.pop(),
    })
}

pub(super) fn of(demo: &Demo<'_>, part: Part) -> Result<Optimum, Message> {
    let (analysis, coaching) = (demo.subject.analysis(), demo.coaching);
    let mut builder = Builder::new(demo.language(), analysis, part).ok_or_else(no_such_thing)?;
    let refused = || {
        coaching
            .refusal(part)
            .map_or_else(no_such_thing, |reason| message!("viewer-not-compared", reason = reason.message()))
    };
    match part {
        Part::Jump(id) => {
            let (best, jump) = coaching
                .jumps
                .iter()
                .find(|best| best.jump == id)
                .zip(analysis.jump(id))
                .ok_or_else(refused)?;
            builder.jump(demo, jump, best);
        }
        Part::Contact(id) => {
            let best = coaching.contacts.iter().find(|best| best.contact == id);
            let (best, contact) = best.zip(analysis.contact(id)).ok_or_else(refused)?;
            builder.contact(demo, contact, best);
        }
        Part::Ride(id) => {
            builder.ride(demo, coaching.rides.iter().find(|best| best.ride == id).ok_or_else(refused)?);
        }
        Part::Stretch(..) => return Err(no_such_thing()),
    }
    builder.lead_with(demo, whole_of(analysis, part), part);
    Ok(builder.optimum)
}
