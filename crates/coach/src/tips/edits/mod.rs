//! The bench of a jump or a contact: one edit to the player's commands, with the rest left as it was.
//! A slide jump may also be steered over its ramp, as a ride is.

mod actions;
mod commands;

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

use kzdem_physics::{Buttons, Command, Player};

use super::choice::{Action, Bench, Exact, choose};
use super::clock::Clock;
use super::ride::slide::Slide;
use super::tip::{Correction, Landmark, Tip};
use super::trial::{Slip, Stake};
use crate::line::played::Played;
use crate::line::task::Task;
use actions::actions;
use commands::edited;

/// What is coached, and how it is judged.
pub(crate) struct Subject<'a> {
    pub task: &'a Task<'a>,
    pub first_frame: i32,
    /// In any order, each with the number of commands before it. The earliest is the start, and the latest the end.
    pub marks: Vec<(usize, Landmark)>,
    /// The commands of each strafe, if the view is free to swing.
    pub strafes: Vec<Range<usize>>,
    /// Keys that are worth trying beside the player's own.
    pub spare_keys: Option<Buttons>,
    /// It is a whole jump, so the duck counts and a flight follows the ramp.
    pub is_jump: bool,
    pub stake: Stake,
    /// Plays an action that is followed exactly. Absent if it breaks a rule.
    pub play: &'a dyn Fn(&[Command]) -> Option<Played>,
    /// The value of a try. A hand's errors take it a little outside the rules, which is no loss in itself.
    pub play_roughly: &'a dyn Fn(&[Command], &Slip) -> Option<f64>,
}

struct Edits<'a> {
    subject: &'a Subject<'a>,
    clock: Clock,
    slide: Option<Slide<'a>>,
    own_value: f64,
    own_s: f64,
    own_end: Player,
    /// For each try, the factor of its drift and the value of the player's own commands with that.
    drifted: RefCell<HashMap<usize, (f64, f64)>>,
    /// For each start and try, the value of steering along the player's own path.
    steered: RefCell<HashMap<(usize, usize), f64>>,
}

impl Subject<'_> {
    /// `own` is what the player's own commands give.
    pub fn tips(mut self, own: &Played) -> Vec<Tip> {
        self.marks.sort_by_cached_key(|&(frames, _)| frames);
        let Some((&own_end, &(_, end))) = own.states().next_back().zip(self.marks.last()) else {
            return Vec::new();
        };
        let clock = Clock::of(&self.task.own);
        let exit = self.marks.iter().find(|&&(_, landmark)| self.is_jump && landmark == Landmark::Exit);
        let slide = exit.map(|&(exit, _)| Slide::of(self.task, own, exit));
        let mut actions = actions(&self, &clock);
        actions.extend(slide.iter().flat_map(Slide::actions));
        let own_s = own.commands.iter().map(Command::seconds).sum();
        let bench = Edits {
            subject: &self,
            clock,
            own_s,
            own_value: own.value,
            own_end,
            slide,
            steered: RefCell::default(),
            drifted: RefCell::default(),
        };
        choose(&bench, &actions, self.stake, end)
    }
}

impl Edits<'_> {
    fn play(&self, action: &Action) -> Option<Played> {
        (self.subject.play)(&match self.slide_of(action) {
            Some(slide) => slide.commands(action, &Slip::NONE, true)?,
            None => edited(self.subject.task, &self.clock, action, &Slip::NONE),
        })
    }

    fn slide_of(&self, action: &Action) -> Option<&Slide<'_>> {
        self.slide.as_ref().filter(|_| action.correction.is_steered())
    }

    fn play_with_drift(&self, mut commands: Vec<Command>, slip: &Slip, factor: f64) -> Option<f64> {
        for (at, command) in commands.iter_mut().enumerate() {
            command.yaw_deg =
                (command.yaw_deg + factor * slip.drift_deg(self.clock.at(at + 1))).rem_euclid(360.0);
        }
        (self.subject.play_roughly)(&commands, slip)
    }
}

impl Bench for Edits<'_> {
    fn own(&self) -> &[Command] {
        &self.subject.task.own
    }

    fn promise(&self, action: &Action) -> Option<f64> {
        Some(self.play(action)?.value - self.own_value)
    }

    fn exactly(&self, action: &Action) -> Option<Exact> {
        // A turn is told with its whole size, so it has to be complete when the line ends.
        let is_whole = |played: &Played| {
            !matches!(action.correction, Correction::Turn { .. }) || played.commands.len() >= action.span.end
        };
        let played = self.play(action).filter(is_whole)?;
        Some(Exact {
            worth: played.value - self.own_value,
            start: self.subject.task.start,
            frames: played.frames(self.subject.first_frame),
            skipped: 0,
            own_end: self.own_end,
            time_change_s: played.commands.iter().map(Command::seconds).sum::<f64>() - self.own_s,
            room: None,
        })
    }

    fn gain(&self, action: &Action, slip: &Slip) -> Option<f64> {
        if let Some(slide) = self.slide_of(action) {
            let value =
                |follows: bool| (self.subject.play_roughly)(&slide.commands(action, slip, follows)?, slip);
            let own = || value(false).unwrap_or(self.own_value);
            let own =
                *self.steered.borrow_mut().entry((slide.start_of(action), slip.number)).or_insert_with(own);
            return Some(value(true)? - own);
        }
        // Nobody lets the view drift until the jump is lost, so such a drift is tried the other way, or not at all.
        let survives = |factor: f64| Some((factor, self.play_with_drift(self.own().to_vec(), slip, factor)?));
        let own = || [1.0, -1.0].into_iter().find_map(survives).unwrap_or((0.0, self.own_value));
        let (factor, own) = *self.drifted.borrow_mut().entry(slip.number).or_insert_with(own);
        Some(self.play_with_drift(edited(self.subject.task, &self.clock, action, slip), slip, factor)? - own)
    }
}
