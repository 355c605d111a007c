//! A habit, its price and its cure.

use kzdem_analysis::Part;
use kzdem_physics::Buttons;

use crate::Spread;

/// What a player does wrong again and again. Each says in what its [`size`](Habit::size) is measured.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub enum HabitKind {
    /// No key is down between two strafes, for so many seconds.
    KeyGap,
    /// Both are.
    KeyOverlap,
    /// The mouse turns round so many seconds after the new key went down.
    MouseLag,
    /// It does so before the old key is let go.
    MouseLead,
    /// The view turns too slowly, and the strafes take only this share of the possible gain.
    SlowTurn,
    /// It turns too fast.
    FastTurn,
    /// The strafes to one side take less of the possible gain than the others, by this share of it.
    WeakSide,
    /// Those of a jump's second half take less than those of its first.
    FadingStrafes,
    /// W is down in the air, for so many seconds.
    ForwardKey,
    /// The run-up ends at only this speed.
    WeakPrestrafe,
    /// A jump lands standing.
    NoDuck,
    /// The duck comes so many seconds before the landing.
    EarlyDuck,
    /// A hop has this FOG.
    LateBhop,
    /// The player heads into a ramp, at so many degrees to its length.
    HardEntry,
}

impl HabitKind {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::KeyGap => "key_gap",
            Self::KeyOverlap => "key_overlap",
            Self::MouseLag => "mouse_lag",
            Self::MouseLead => "mouse_lead",
            Self::SlowTurn => "slow_turn",
            Self::FastTurn => "fast_turn",
            Self::WeakSide => "weak_side",
            Self::FadingStrafes => "fading_strafes",
            Self::ForwardKey => "forward_key",
            Self::WeakPrestrafe => "weak_prestrafe",
            Self::NoDuck | Self::EarlyDuck => "duck",
            Self::LateBhop => "late_bhop",
            Self::HardEntry => "hard_entry",
        }
    }

    /// Whether it shows in the changes of strafe.
    pub fn is_of_strafes(self) -> bool {
        use HabitKind::{FastTurn, KeyGap, KeyOverlap, MouseLag, MouseLead, SlowTurn, WeakSide};
        [KeyGap, KeyOverlap, MouseLag, MouseLead, SlowTurn, FastTurn, WeakSide].contains(&self)
    }

    /// Whether it is counted in ramps and priced in u/s. The others are counted in jumps and priced in units.
    pub fn is_of_ramps(self) -> bool {
        self == Self::HardEntry
    }
}

/// The side of a strafe: A is left, and D is right.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum StrafeSide {
    Left,
    Right,
}

impl StrafeSide {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn key(self) -> Buttons {
        match self {
            Self::Left => Buttons::LEFT,
            Self::Right => Buttons::RIGHT,
        }
    }

    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// That of a turn to this side.
    pub(super) fn sign(self) -> f64 {
        match self {
            Self::Left => 1.0,
            Self::Right => -1.0,
        }
    }
}

/// One way to mend a habit. Everything else in a jump stays as the player had it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Cure {
    /// The new key takes over from the old one at this share of their gap or overlap. The mouse moves as it did.
    KeysMeet(f64),
    /// The idle frames of each change are cut out, and the mouse goes straight on with the next strafe. That
    /// strafe gets their time or, to keep the jump's course, all strafes share it.
    CloseUp { keeps_course: bool },
    /// Each change of keys comes so many seconds later; negative for sooner. The mouse moves as it did.
    KeysLater(f64),
    /// The mouse moves this many times as far.
    Turn(f64),
    /// The weaker strafes are held at the angle of the better ones. To keep the course, they become shorter.
    Match { keeps_course: bool },
    /// W is up in the air.
    ReleaseForward,
    /// The jump starts at this speed.
    Prestrafe(f64),
    /// The duck comes just before the standing feet would land.
    Duck,
    /// A hop starts with the speed of its best frame on the ground.
    HopAtOnce,
    /// The player meets the ramp in the same place, at this share of the angle.
    Flatter(f64),
}

/// A habit in some jumps or ramps.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Showing {
    /// How many of them show it.
    pub shown: usize,
    /// What the cure gains in each that could have shown it.
    pub gains: Spread,
}

impl Showing {
    /// How many could have shown it.
    pub fn judged(&self) -> usize {
        self.gains.count
    }

    /// From 0 to 1.
    pub fn share(&self) -> f64 {
        self.shown as f64 / self.judged() as f64
    }

    /// What it costs in one of them, on average.
    pub fn worth(&self) -> f64 {
        self.gains.mean
    }
}

/// What became of a habit's cost from the first demo to the last.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", const_into_str)]
pub enum HabitTrend {
    /// It fell, and the last demo no longer has the habit.
    Gone,
    Falling,
    /// It changed by no more than chance.
    Steady,
    Rising,
}

/// Something that recurs, and costs more than chance would.
#[derive(Debug, Clone, PartialEq)]
pub struct Habit {
    pub kind: HabitKind,
    /// The strafes that have it, or that its changes lead into. Absent if it has no side, or is on both.
    pub side: Option<StrafeSide>,
    /// Its mean size where it shows, in the measure of its kind.
    pub size: f64,
    /// Of the ways to mend it, the one that gains most over all the demos.
    pub cure: Cure,
    /// Over all the demos.
    pub overall: Showing,
    /// In each demo. Absent where nothing could have shown it.
    pub by_demo: Vec<Option<Showing>>,
    /// Absent unless two demos could have shown it often enough to tell.
    pub trend: Option<HabitTrend>,
    /// A demo, and a part of it in which the habit costs what it usually does.
    pub example: (usize, Part),
}
