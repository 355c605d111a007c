//! One place at which a run lost something.

use std::cmp::Ordering;
use std::ops::Range;

use kzdem_analysis::Analysis;
use kzdem_physics::Buttons;

use crate::{Action, Place, PlaceLine, PlaceTip};

/// Moments of a run that are nearer than this, in seconds, are one to the player.
const SAME_MOMENT_S: f64 = 0.5;

/// What kept a jump short.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Shortfall {
    /// The player did not duck for the landing.
    NoDuck,
    /// The player ducked too soon.
    EarlyDuck,
    /// The steering on a ramp.
    Ramp,
    /// The steering in the air.
    Strafes,
}

/// What went wrong, of the things that can be told without a faster line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Fault {
    /// A try fell, and the player came back to try again.
    Retry,
    /// The player went back to try again, without a fall.
    Backtrack,
    /// The player stood still.
    Stop,
    /// The player slowed down on the ground.
    Slowdown,
    /// The player slowed down on the ground, and left another way. The route may ask for that.
    Turn,
    /// The player hit a wall.
    Bump,
    /// A bhop was above the game's limit, and was cut.
    BhopCap,
    /// A bhop came late, and friction took speed.
    Fog,
    /// The first touch of a ramp took speed.
    RampEntry,
    /// A ramp stopped the player dead, which is bad luck. Its time is that of the standstill or retry that followed.
    #[strum(serialize = "rampbug")]
    RampBug,
    /// A better line rides a ramp differently, or leaves it faster.
    Ride,
    /// The `human` line of a jump goes farther, for any reason: the strafes, the duck or the ramp.
    Strafes,
}

/// What a setback is named for. All but a [`Fault`] are known only beside a faster line, whose [`Contrast`]s tell them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SetbackKind {
    /// Something that has a name of its own.
    Fault(Fault),
    /// The player dropped, or came down where a jump began, and had to climb again.
    Fall,
    /// A faster line hops differently: fewer times, or where the player ran.
    Hops,
    /// A faster line takes a shorter way.
    Path,
    /// A faster line takes a ladder differently.
    Ladder,
    /// A faster line only gains more speed.
    Speed,
}

impl From<Fault> for SetbackKind {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl SetbackKind {
    /// Its name in JSON.
    pub fn into_str(self) -> &'static str {
        match self {
            Self::Fault(fault) => fault.into_str(),
            Self::Fall => "fall",
            Self::Hops => "hops",
            Self::Path => "path",
            Self::Ladder => "ladder",
            Self::Speed => "speed",
        }
    }
}

/// What a setback is measured in. Only a line turns speed into time, since a faster jump onto the same block lasts
/// just as long.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Currency {
    /// Seconds of the timer.
    #[strum(serialize = "seconds")]
    Time,
    /// Units per second.
    Speed,
    /// Units.
    Distance,
}

/// The keys and the view with which a line climbs a ladder.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct LadderHold {
    /// The move keys.
    pub keys: Buttons,
    /// Whether it looks to the left of the ladder, or to the right. Absent if it faces it.
    pub looks_left: Option<bool>,
    /// Whether it looks up, or down. Absent if it looks level.
    pub looks_up: Option<bool>,
}

/// One thing that the line of a place does differently. Speeds are in u/s, and lengths in units.
#[derive(Debug, Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum Contrast {
    /// It is not stopped by the ramp bug that stopped the player.
    RampBug,
    /// It stays up where the player dropped so far, and climbed back.
    Fall { depth: f64 },
    /// It has none of the player's so many jumps that came down where they began.
    WastedJumps { count: usize },
    /// It moves where the player stood for so long.
    Stop { seconds: f64 },
    /// It takes off with `kept`, where the bhop cap cut the player's speed from `from` to `to`.
    Cap { kept: f64, from: f64, to: f64 },
    /// It hops after `line_fog` frames on the ground, where the player took `fog` and slowed from `from` to `to`.
    LateHop { line_fog: usize, fog: usize, from: f64, to: f64 },
    /// It hops at once, where the player stayed on the ground for `seconds` and slowed from `from` to `to`.
    MissedHop { seconds: f64, from: f64, to: f64 },
    /// It clears the wall that slowed the player from `from` to `to`. With `ducks` it is ducked in the air there, and the
    /// player was not.
    Bump { from: f64, to: f64, ducks: bool },
    /// It ducks in the air to get onto a ledge that is `rise` above its take-off.
    DucksUp { rise: f64 },
    /// It hits something itself, which slows it from `from` to `to`.
    Hits { from: f64, to: f64 },
    /// Its first touch of a ramp costs `line`, and the player's cost `player`.
    RampEntry { line: f64, player: f64 },
    /// It has `line` where the player slowed to `player`.
    Slowdown { line: f64, player: f64 },
    /// It makes `line` jumps, and the player made `player`. It does not touch down where the player did at this time
    /// of the timer.
    FewerJumps { line: usize, player: usize, skipped_s: Option<f64> },
    /// It is on the ground for `line` seconds, and the player was for `player`.
    HopsOn { line: f64, player: f64 },
    /// It presses S in the air, and slows to `to`.
    Brakes { to: f64 },
    /// It crawls for `line` seconds, and the player did for `player`.
    Crawls { line: f64, player: f64 },
    /// It rides a ramp so much higher; negative is lower.
    RampHeight { units: f64 },
    /// It goes up or down a ladder at `line`, and the player did at `player`.
    Climbs { line: f64, player: f64, hold: LadderHold },
    /// It gets on one ladder `line` times, and the player did `player` times.
    FewerClimbs { line: usize, player: usize },
    /// It gets on a ladder so much further along, which is lower on the way down.
    CatchesLadder { units: f64, is_down: bool },
    /// It gets off a ladder so much sooner. With `coasts` it flies on up to where the player got off.
    LeavesLadder { units: f64, coasts: bool },
    /// It does without a ladder that the player was on for so long.
    SkipsLadder { seconds: f64 },
    /// It goes so far on a ladder that the player did not take.
    TakesLadder { units: f64 },
    /// Its way is so much shorter, on the inside of a corner or not.
    Shorter { units: f64, is_inside: bool },
    /// Its mean speed is `line`, and the player's was `player`.
    Faster { line: f64, player: f64 },
    /// Nothing else tells them apart. It takes `line` seconds, and the player took `player`.
    Sooner { line: f64, player: f64 },
}

/// One place at which a run lost something.
#[derive(Debug, Clone, PartialEq)]
pub struct Setback {
    /// What happened.
    pub kind: SetbackKind,
    /// Where. For a retry it is the take-off that failed.
    pub place: Place,
    /// The [`Frame::index`](kzdem_analysis::Frame::index) of each of its frames.
    pub indices: Range<usize>,
    /// What `cost` is measured in.
    pub currency: Currency,
    /// How much was lost.
    pub cost: f64,
    /// What the player was left with, of speed or of distance. Adding `cost` gives what there was, or could have been.
    pub left: Option<f64>,
    /// How often a retry started again, or the FOG of a late bhop.
    pub count: Option<usize>,
    /// How many of a retry's tries were made, and started again all the same, as in practice.
    pub made_tries: usize,
    /// The largest part of a jump's `cost` that one replayed change wins back, in units.
    pub largest_part: Option<(Shortfall, f64)>,
    /// The line that wins `cost` in seconds. A retry or a standstill needs none.
    pub line: Option<PlaceLine>,
    /// What that line does differently, the most telling first.
    pub contrasts: Vec<Contrast>,
    /// The single actions that win time here, the best first.
    pub tips: Vec<PlaceTip>,
}

impl Setback {
    pub(super) fn new(
        kind: impl Into<SetbackKind>,
        place: Place,
        indices: Range<usize>,
        currency: Currency,
        cost: f64,
    ) -> Self {
        Self {
            kind: kind.into(),
            place,
            indices,
            currency,
            cost,
            left: None,
            count: None,
            made_tries: 0,
            largest_part: None,
            line: None,
            contrasts: Vec::new(),
            tips: Vec::new(),
        }
    }

    /// Absent if only its faster line says what went wrong.
    pub fn fault(&self) -> Option<Fault> {
        if let SetbackKind::Fault(fault) = self.kind { Some(fault) } else { None }
    }

    /// The time that it cost. Absent if nothing proves that it cost any.
    pub fn seconds(&self) -> Option<f64> {
        (self.currency == Currency::Time).then_some(self.cost)
    }

    /// The best tip that its contrasts do not already give. One that wins more than the place reaches into the next.
    pub fn further_tip(&self) -> Option<&PlaceTip> {
        let is_told = |tip: &PlaceTip| {
            let is_same_fault = match tip.action {
                Action::HopAtOnce { .. } => self.fault() == Some(Fault::Fog),
                Action::LandSlower { .. } => self.fault() == Some(Fault::BhopCap),
                Action::KeepRunning => {
                    matches!(self.fault(), Some(Fault::Stop | Fault::Slowdown | Fault::Turn))
                }
            };
            let is_there = tip.indices.contains(&self.place.index)
                || (tip.timer_s - self.place.timer_s).abs() < SAME_MOMENT_S;
            is_same_fault && is_there
        };
        self.tips.iter().find(|tip| !is_told(tip) && tip.typical_worth <= self.cost)
    }

    pub(super) fn overlaps(&self, indices: &Range<usize>) -> bool {
        self.indices.start < indices.end && indices.start < self.indices.end
    }

    /// A stop is the engine's doing if a ramp bug began it, and a retry if one ended each of its tries.
    pub(super) fn or_bad_luck(self, analysis: &Analysis) -> Self {
        let frames = analysis.frames_in(self.indices.start.saturating_sub(1)..self.indices.end);
        let ramp_bugs = frames.filter(|frame| frame.is_ramp_bug()).count();
        let is_bad_luck = ramp_bugs >= self.count.unwrap_or(1) && self.made_tries == 0;
        if is_bad_luck { Self { kind: Fault::RampBug.into(), ..self } } else { self }
    }

    pub(super) fn costliest_first(&self, other: &Self) -> Ordering {
        self.currency.cmp(&other.currency).then(other.cost.total_cmp(&self.cost))
    }
}
