//! What was possible in one jump, contact or ride.

use kzdem_analysis::{Contact, Jump};
use kzdem_coach::{Comparison, JumpComparison, LineFrame, Phase, RideComparison};
use serde::Serialize;

use super::ghost::{Ghost, Line};
use super::part::Found;
use super::pictures::Picture;
use super::{Demo, Figure, Part, PictureKind, no_such_thing};
use crate::digits::{fixed, fixed_up, signed};
use crate::document::coaching::{self, shown_gap};
use crate::document::{Block, Role, comparison};
use crate::{Coaching, Language, Message, advice, say, words};

const MAX_RIDE_TIPS: usize = 3;

#[derive(Serialize)]
struct Bar {
    #[serde(flatten)]
    figure: Figure,
    amount: f64,
}

#[derive(Serialize)]
struct Tip {
    text: String,
    stretch: [usize; 2],
    line: Line,
}

#[derive(Default, Serialize)]
pub(super) struct Optimum {
    gap: Option<Figure>,
    ladder: Vec<Bar>,
    phases: Vec<Bar>,
    tips: Vec<Tip>,
    ghosts: Vec<Ghost>,
    blocks: Vec<Block>,
    pub pictures: Vec<Picture>,
}

/// Puts a part's lines among the demo's frames. Frame numbers may start again on a new level, so they count
/// from the part's own first frame.
struct Builder {
    language: Language,
    index: usize,
    number: i32,
    unit: String,
    optimum: Optimum,
}

impl Builder {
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
        self.optimum.ladder.push(self.bar(label, amount, fixed(amount, 1)));
    }

    fn gap(&mut self, label: String, player: f64, value: f64) {
        self.optimum.gap =
            Some(Figure { label, value: signed(shown_gap(player, value), 1), unit: self.unit.clone() });
    }

    fn better(&mut self, label: String, value: f64, frames: &[LineFrame]) {
        self.rung(label.clone(), value);
        self.optimum.ghosts.push(Ghost { label, line: self.line(frames) });
    }

    fn lines(&mut self, player: f64, lines: [Option<&kzdem_coach::Line>; 2]) {
        let language = self.language;
        self.rung(say!(language, "viewer-you"), player);
        if let Some(human) = lines[0].filter(|line| line.origin.is_better()) {
            self.gap(say!(language, "viewer-gap"), player, human.value);
        }
        for (label, line) in
            [say!(language, "viewer-same-hand"), say!(language, "viewer-engine")].into_iter().zip(lines)
        {
            if let Some(line) = line.filter(|line| line.origin.is_better()) {
                self.better(label, line.value, &line.frames);
            }
        }
    }

    fn bound(&mut self, bound: Option<f64>) {
        let bar = bound.map(|bound| self.bar(say!(self.language, "viewer-bound"), bound, fixed_up(bound, 1)));
        self.optimum.ladder.extend(bar);
    }

    fn tip(&mut self, text: String, tip: &kzdem_coach::Tip) {
        let stretch = [self.index_of(tip.first_frame), self.index_of(tip.last_frame) + 1];
        self.optimum.tips.push(Tip { text, stretch, line: self.line(&tip.frames) });
    }

    /// What `compare` says of it, without the heading and the tips, and then its small print.
    fn findings(&mut self, section: Block, notes: Vec<String>) {
        if let Block::Section { blocks, .. } = section {
            let is_tip = |block: &Block| matches!(block, Block::Paragraph { role: Role::Tip, .. });
            self.optimum.blocks.extend(blocks.into_iter().filter(|block| !is_tip(block)));
        }
        self.optimum.blocks.extend(notes.into_iter().map(|note| Block::paragraph(Role::Aside, note)));
    }

    fn picture(&mut self, kind: PictureKind, part: Part, objective: &str) {
        self.optimum.pictures.push(Picture::of(self.language, kind).about(part).aiming_at(objective));
    }

    fn jump(&mut self, demo: &Demo<'_>, jump: &Jump, best: &JumpComparison) {
        let (subject, language) = (demo.subject, self.language);
        self.unit = coaching::jump_unit(language, best.objective);
        self.lines(best.player, [Some(&best.human), Some(&best.engine)]);
        self.bound(best.bound);
        let is_slide = jump.contacts.iter().filter_map(|&id| subject.contact(id)).any(Contact::is_slide);
        let mut reached = best.player;
        for loss in best.phases.iter().filter(|_| best.difference() > 0.0) {
            let phase = if loss.phase == Phase::Ramp && !is_slide { "wall" } else { loss.phase.into_str() };
            let value = fixed(shown_gap(reached, reached + loss.amount), 1);
            reached += loss.amount;
            self.optimum.phases.push(self.bar(say!(language, "viewer-phase", phase), loss.amount, value));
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
            self.gap(say!(language, "viewer-optimum"), best.player, best.optimum.value);
            self.better(say!(language, "viewer-optimum"), best.optimum.value, &best.optimum.line);
        }
        self.bound(best.bound);
        for (text, tip) in advice::of_contact(language, best, contact).into_iter().zip(&best.tips) {
            self.tip(text, tip);
        }
        let ramp_bug = best.ramp_bug_frame.map(|frame| say!(language, "advice-ramp-bug", frame));
        self.optimum.blocks.extend(ramp_bug.map(|text| Block::paragraph(Role::Warning, text)));
        let notes = comparison::notes(demo.subject, std::slice::from_ref(best));
        self.findings(comparison::section(language, contact, Some(best)), notes);
        self.picture(PictureKind::Optimum, Part::Contact(contact.id), best.objective.into_str());
    }

    fn ride(&mut self, demo: &Demo<'_>, best: &RideComparison) {
        self.lines(best.player, [best.human.as_ref(), best.engine.as_ref()]);
        let alone = Coaching { rides: vec![best.clone()], ..Coaching::default() };
        self.findings(coaching::ride_section(demo.subject, best), coaching::line_notes(demo.subject, &alone));
        self.picture(PictureKind::Optimum, Part::Ride(best.ride), "speed");
    }

    /// A ride has no tips of its own, so it takes the best first tips of its slides.
    fn slide_tips(&mut self, demo: &Demo<'_>, ride: &[Contact]) {
        let language = self.language;
        let first_tip = |contact: &Contact| {
            let best = demo.coaching.contacts.iter().find(|best| best.contact == contact.id)?;
            let tip = advice::of_contact(language, best, contact).into_iter().next()?;
            Some((say!(language, "viewer-slide-tip", id = contact.id, tip), best.tips.first()?))
        };
        let mut tips: Vec<_> =
            ride.iter().filter(|contact| contact.is_slide()).filter_map(first_tip).collect();
        tips.sort_by(|a, b| b.1.worth.total_cmp(&a.1.worth));
        for (text, tip) in tips.into_iter().take(MAX_RIDE_TIPS) {
            self.tip(text, tip);
        }
    }
}

/// Why `part` has no best line, if it was searched for.
fn refusal(
    Coaching { skipped_jumps, skipped_contacts, skipped_rides, .. }: &Coaching,
    part: Part,
) -> Message {
    let (skipped, wanted) = match part {
        Part::Jump(id) => (skipped_jumps, id),
        Part::Contact(id) => (skipped_contacts, id),
        Part::Ride(id) => (skipped_rides, id),
    };
    match skipped.iter().find(|(id, _)| *id == wanted) {
        Some((_, reason)) => crate::message!("viewer-not-compared", reason = crate::Say::message(reason)),
        None => no_such_thing(),
    }
}

pub(super) fn of(demo: &Demo<'_>, part: Part) -> Result<Optimum, Message> {
    let language = demo.language();
    let found = Found::of(demo.subject, part).ok_or_else(no_such_thing)?;
    let index = found.indices().start;
    let number = demo.subject.analysis.frame(index).map_or(0, |frame| frame.number());
    let mut builder =
        Builder { language, index, number, unit: say!(language, "unit-speed"), optimum: Optimum::default() };
    let refused = || refusal(demo.coaching, part);
    let Coaching { jumps, contacts, rides, .. } = demo.coaching;
    match found {
        Found::Jump(jump) => {
            builder.jump(demo, jump, jumps.iter().find(|best| best.jump == jump.id).ok_or_else(refused)?)
        }
        Found::Contact(contact) => {
            builder.contact(
                demo,
                contact,
                contacts.iter().find(|best| best.contact == contact.id).ok_or_else(refused)?,
            );
        }
        Found::Ride(ride) => {
            builder.slide_tips(demo, ride);
            match rides.iter().find(|best| best.ride == ride[0].ride) {
                Some(best) => builder.ride(demo, best),
                None if builder.optimum.tips.is_empty() => return Err(refused()),
                None => builder.optimum.blocks.push(Block::plain(refused().say(language))),
            }
        }
    }
    Ok(builder.optimum)
}
