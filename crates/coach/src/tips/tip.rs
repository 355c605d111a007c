//! A tip as callers see it.

use kzdem_physics::{Buttons, Player};

use super::trial::Verdict;
use crate::line::LineFrame;

/// A moment that a player can recognise while playing.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Landmark {
    /// Leaving the ground.
    TakeOff,
    /// The key of this strafe goes down. They are counted from 1.
    Strafe(usize),
    /// The top of the jump, before any ramp.
    Top,
    /// The first touch of the wall.
    Wall,
    /// Leaving it.
    WallEnd,
    /// The first touch of the ramp.
    Touch,
    /// A ride passes from one plane to the next.
    Seam {
        /// Counted from 1.
        number: usize,
        /// Since the first touch.
        seconds: f64,
    },
    /// The lowest point on the ramp.
    Lowest,
    /// The highest.
    Highest,
    /// So many seconds before the exit, which the player sees coming.
    BeforeExit(f64),
    /// Leaving the ramp.
    Exit,
    /// The end of a ride that has no exit, since the recording or a ramp bug cuts it off.
    CutOff,
    /// The top of the last flight, where a ledge is measured.
    Peak,
    /// Falling back to the height of the take-off, in a jump that does not land there.
    Level,
    /// Coming down on a floor.
    Landing,
}

/// What to do differently. Turns are to the left, and negative ones to the right.
///
/// Unless it [is steered](Self::is_steered), all else stays as it was, so after a turn the view keeps its offset.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Correction {
    /// Add an even turn to the player's own.
    Turn {
        from: Landmark,
        until: Landmark,
        extra_deg: f64,
        /// It only takes back a part of the player's turn to the other side.
        eases: bool,
    },
    /// Look further to one side, at once and from then on.
    Aim { from: Landmark, extra_deg: f64 },
    /// Swing the view through another angle in every strafe.
    Swing {
        /// The player's mean angle.
        own_deg: f64,
        wanted_deg: f64,
    },
    /// Hold other move keys, from one of the player's changes of keys to the next.
    Hold {
        keys: Buttons,
        /// Empty for no key, or opposed ones.
        instead_of: Buttons,
        /// That began `after_s` after this, and lasted `seconds`.
        since: Landmark,
        after_s: f64,
        seconds: f64,
    },
    /// Make every change of the move keys later; negative for sooner.
    Delay { seconds: f64 },
    /// Duck just before the tip's end, which the player did not.
    Duck,
    /// Duck later.
    DuckLater { seconds: f64 },
    /// Strafe away from a ramp just before meeting it, so that the touch takes less.
    Board {
        /// The first touch, or a seam.
        at: Landmark,
        /// For this long before it.
        seconds: f64,
        key: Buttons,
        /// The whole turn of the view in that time, from where it was.
        turn_deg: f64,
    },
    /// Ride higher, by up to `units` midway; negative for lower.
    Height { from: Landmark, until: Landmark, units: f64 },
    /// Go lower by up to `-units`, and climb to the same exit more steeply. Or go higher, and come down to it.
    Swoop { from: Landmark, units: f64 },
    /// Hold one key, and ride a smooth line without weaving.
    Steady { from: Landmark, until: Landmark, key: Buttons },
}

/// One action, and what it gives.
#[derive(Debug, Clone, PartialEq)]
pub struct Tip {
    /// The action.
    pub correction: Correction,
    /// The first frame that it changes.
    pub first_frame: i32,
    /// The frame in which it is complete.
    pub last_frame: i32,
    /// Where it is judged.
    pub end: Landmark,
    /// Its view less the player's at `last_frame`; left is positive. Absent for a tip about keys.
    pub turn_deg: Option<f64>,
    /// What it gives with a hand's errors.
    pub verdict: Verdict,
    /// What it adds to the objective when followed exactly.
    pub worth: f64,
    /// What that does to the horizontal speed at the end, in u/s.
    pub speed_change: f64,
    /// And to the 3-D speed.
    pub speed_3d_change: f64,
    /// And to the vertical speed.
    pub vz_change: f64,
    /// And to the time until then, in seconds.
    pub time_change_s: f64,
    /// For a ride without the map: how much higher than the player ever did it rides a ramp; negative for lower.
    /// The demo does not show that the ramp reaches so far.
    pub room: Option<f64>,
    /// The state before the first of `frames`.
    pub start: Player,
    /// The whole line with this one action, followed exactly.
    pub frames: Vec<LineFrame>,
}

impl Correction {
    /// Whether the hand steers back to the player's path after it, up to the exit of the ramp.
    pub fn is_steered(&self) -> bool {
        matches!(self, Self::Board { .. } | Self::Height { .. } | Self::Swoop { .. } | Self::Steady { .. })
    }

    /// Whether it moves the view, and not only the keys.
    pub(super) fn turns_the_view(&self) -> bool {
        match self {
            Self::Hold { .. } | Self::Delay { .. } | Self::Duck | Self::DuckLater { .. } => false,
            Self::Turn { .. }
            | Self::Aim { .. }
            | Self::Swing { .. }
            | Self::Board { .. }
            | Self::Height { .. }
            | Self::Swoop { .. }
            | Self::Steady { .. } => true,
        }
    }
}
