//! Tips: single changes to the player's own commands that a hand can follow.
//!
//! Each candidate is a [`Correction`] whose words say exactly what it does to the commands. It is played,
//! and its worth is what that gives.

mod keys;
pub(crate) mod trial;
mod turns;

use kzdem_physics::{Buttons, Command, DVec2};

use crate::line::LineFrame;
use crate::line::hand::push_angle;

const MAX_TIPS: usize = 3;
/// Less than this is not worth saying, in the objective's unit.
const MIN_WORTH: f64 = 0.1;
/// Nor is less than this share of the best tip.
const MIN_SHARE: f64 = 0.1;

/// A moment that a player can feel.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Landmark {
    /// Leaving the ground.
    TakeOff,
    /// The key of this strafe goes down. They are counted from 1.
    Strafe(usize),
    /// The top of the jump before the ramp.
    Top,
    /// The first touch of the ramp or wall.
    Touch,
    /// A few frames after the touch.
    AtOnce,
    /// The middle of the contact.
    Halfway,
    /// The lowest point on the ramp.
    Lowest,
    /// Half the height from there to the exit.
    HalfwayUp,
    /// Leaving the ramp or wall.
    Exit,
    /// Coming down.
    Landing,
}

/// An even turn of the view, on top of the player's own.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Turn {
    /// Where it is complete.
    pub until: Landmark,
    /// The frame in which it is.
    pub last_frame: i32,
    /// How much further to the left the view turns in all; negative for the right.
    pub extra_deg: f64,
    /// How far the player's own view turned to the left in those frames.
    pub own_deg: f64,
}

/// What to do differently. Everything else stays as it was, the later movement of the mouse too.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Correction {
    /// Turn the view further.
    Turn {
        /// From here on.
        from: Landmark,
        /// First by this.
        first: Turn,
        /// And then by this.
        second: Option<Turn>,
    },
    /// Hold other move keys.
    Hold {
        /// These.
        keys: Buttons,
        /// In place of these, which are empty for none or opposed ones.
        instead_of: Buttons,
    },
    /// Make every change of the move keys later.
    Delay {
        /// By this many frames; negative for sooner.
        frames: i32,
    },
    /// Duck before the landing, which the player did not.
    Duck,
    /// Duck later.
    DuckLater {
        /// By this many frames.
        frames: usize,
    },
}

/// One change, and what it gives.
#[derive(Debug, Clone, PartialEq)]
pub struct Tip {
    /// The change.
    pub correction: Correction,
    /// The first frame that it changes.
    pub first_frame: i32,
    /// The frame in which it is complete.
    pub last_frame: i32,
    /// Its view less the player's at `last_frame`; left is positive. Absent for a tip about keys.
    pub turn_deg: Option<f64>,
    /// What it adds to the objective.
    pub worth: f64,
    /// What it does to the horizontal speed at the end, in u/s.
    pub speed_change: f64,
    /// And to the 3-D speed.
    pub speed_3d_change: f64,
    /// And to the vertical speed.
    pub vz_change: f64,
    /// The whole line with this one change.
    pub frames: Vec<LineFrame>,
}

/// A landmark on the player's own line.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Mark {
    /// How many commands come before it.
    pub frames: usize,
    pub landmark: Landmark,
    /// How much further to the left than the player the best line pushes there, if the two can be compared.
    pub best_lead_deg: Option<f64>,
}

/// A fair line, as played.
pub(crate) struct Trial {
    pub value: f64,
    pub frames: Vec<LineFrame>,
}

/// A change that was played.
struct Candidate {
    correction: Correction,
    /// The commands that it changes.
    span: std::ops::Range<usize>,
    turn_deg: Option<f64>,
    trial: Trial,
}

/// The player's own commands, and a way to play others.
pub(crate) struct Bench<'a> {
    pub own: &'a [Command],
    /// The move keys that are down before them.
    pub held_before: Buttons,
    pub marks: Vec<Mark>,
    pub speed_limit: f64,
    /// Keys that are worth trying beside the player's own.
    pub spare_keys: Option<Buttons>,
    /// How many frames before its end the best line ducks, if a duck is free.
    pub best_duck: Option<usize>,
    /// How many of `own` lie before the moment for which a duck counts.
    pub duck_by: usize,
    /// What the best line gains. A change that gains more has broken a rule that `play` cannot see.
    pub most_worth: f64,
    /// Absent for a line that breaks the rules.
    pub play: &'a dyn Fn(&[Command]) -> Option<Trial>,
}

/// The direction in which `command` pushes.
pub(crate) fn wish_deg(command: &Command) -> Option<f64> {
    let moves = DVec2::new(command.forward, command.side);
    (moves != DVec2::ZERO).then(|| command.yaw_deg + push_angle(moves).to_degrees())
}

impl Bench<'_> {
    /// At most `most` tips on different frames, the best first.
    pub fn tips(&self, most: usize) -> Vec<Tip> {
        let Some(own) = (self.play)(self.own).filter(|_| self.most_worth >= MIN_WORTH) else {
            return Vec::new();
        };
        let mut candidates = self.turns(own.value);
        candidates.extend(self.key_changes(own.value));
        // Two turns are harder to follow than one, so they have to be clearly better.
        let rank = |candidate: &Candidate| {
            let is_double = matches!(candidate.correction, Correction::Turn { second: Some(_), .. });
            (candidate.trial.value - own.value) * if is_double { 0.7 } else { 1.0 }
        };
        candidates.sort_by(|a, b| rank(b).total_cmp(&rank(a)));

        let mut chosen: Vec<Candidate> = Vec::new();
        for candidate in candidates {
            let worth = candidate.trial.value - own.value;
            let matters =
                chosen.first().is_none_or(|best| worth >= MIN_SHARE * (best.trial.value - own.value));
            let is_apart = |given: &Candidate| {
                given.turn_deg.is_some() != candidate.turn_deg.is_some()
                    || given.span.end <= candidate.span.start
                    || given.span.start >= candidate.span.end
            };
            if matters && chosen.iter().all(is_apart) && chosen.len() < most.min(MAX_TIPS) {
                chosen.push(candidate);
            }
        }
        chosen.sort_by(|a, b| b.trial.value.total_cmp(&a.trial.value));
        chosen.into_iter().filter_map(|candidate| candidate.tip(&own)).collect()
    }

    /// Plays `commands`, and keeps the trial if it gains something worth saying.
    fn gaining(&self, commands: &[Command], own_value: f64) -> Option<Trial> {
        (self.play)(commands)
            .filter(|trial| (MIN_WORTH..=self.most_worth).contains(&(trial.value - own_value)))
    }
}

impl Candidate {
    fn tip(self, own: &Trial) -> Option<Tip> {
        let before = own.frames.last()?.player;
        let after = self.trial.frames.last()?.player;
        let frames = self.trial.frames;
        Some(Tip {
            correction: self.correction,
            first_frame: frames.get(self.span.start)?.frame,
            last_frame: frames[self.span.end.min(frames.len()) - 1].frame,
            turn_deg: self.turn_deg,
            worth: self.trial.value - own.value,
            speed_change: after.speed() - before.speed(),
            speed_3d_change: after.velocity.length() - before.velocity.length(),
            vz_change: after.velocity.z - before.velocity.z,
            frames,
        })
    }
}
