//! How much each kind of answer may search.
//!
//! A budget counts searches, frames or steps, never seconds, so that every machine gives the same answer.

/// So many searches, of so many frames in all.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Allowance {
    pub searches: usize,
    pub frames: usize,
}

/// What an [`Agenda`](crate::Agenda) may spend on each kind of part.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Budget {
    pub jumps: Allowance,
    pub rides: Allowance,
    pub contacts: Allowance,
}

impl Budget {
    pub const UNLIMITED: Self =
        Self { jumps: Allowance::UNLIMITED, rides: Allowance::UNLIMITED, contacts: Allowance::UNLIMITED };
    /// That of `compare --json`. A jump or a ride may take a second or two.
    pub const SCRIPT: Self =
        Self { jumps: Allowance::searches(10), rides: Allowance::searches(12), ..Self::UNLIMITED };
    /// That of `compare`, which then takes seconds on a session of any length.
    pub const COMPARE: Self = Self {
        jumps: Allowance { frames: 3000, ..Self::SCRIPT.jumps },
        rides: Allowance { frames: 3000, ..Self::SCRIPT.rides },
        contacts: Allowance { searches: 12, frames: 3000 },
    };
    /// That of a report, which then takes seconds on a demo of any length.
    pub const REPORT: Self = Self {
        jumps: Allowance { frames: 1000, ..Self::COMPARE.jumps },
        rides: Allowance { frames: 1000, ..Self::COMPARE.rides },
        contacts: Allowance::frames(2000),
    };
}

impl Allowance {
    pub const UNLIMITED: Self = Self { searches: usize::MAX, frames: usize::MAX };
    /// For the missed jumps of a review.
    pub const REVIEW_JUMPS: Self = Self { searches: 10, frames: 1500 };
    /// For the contacts in which a demo's practice looks for the usual cause of loss.
    pub const PRACTICE: Self = Self::frames(1500);
    /// Habits are sought in so many jumps of each demo, and in as many ramps.
    pub const HABITS: Self = Self::searches(150);
    /// `compare` goes through so many parts of each kind one by one. The one thing to change is sought in the same
    /// ones, unless one has more frames than this.
    pub const DETAILED: Self = Self { searches: 3, frames: 2500 };
    /// A slide has tips of its own if its ride ends within so many frames of its start, since each is played to there.
    pub const CONTACT_TIPS: Self = Self::frames(1000);

    /// For the ramps of a map in `theory slide-jump`.
    pub const MAP_RAMPS: Self = Self::searches(8);

    const fn searches(searches: usize) -> Self {
        Self { searches, ..Self::UNLIMITED }
    }

    const fn frames(frames: usize) -> Self {
        Self { frames, ..Self::UNLIMITED }
    }

    /// Takes the price if enough is left, and says whether it was.
    pub(crate) fn pay(&mut self, searches: usize, frames: usize) -> bool {
        let left = self.searches.checked_sub(searches).zip(self.frames.checked_sub(frames));
        left.map(|(searches, frames)| *self = Self { searches, frames }).is_some()
    }

    /// Splits `items` into the first ones that it pays for, and the rest. The first is taken whatever its length.
    pub(crate) fn split<T>(mut self, items: &[T], frames_of: impl Fn(&T) -> usize) -> (&[T], &[T]) {
        let paid = items.iter().take_while(|item| self.pay(1, frames_of(item))).count();
        items.split_at(paid.max(1).min(items.len()))
    }
}

/// What the searches for a run's [`FastestLine`](crate::FastestLine) and for its places may spend, in movement steps.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Effort {
    /// For each second of the line. With none, the line is made of the places alone.
    pub steps_per_s: usize,
    /// For each second of each of the short beams that look for places. About three start in a second of the run.
    pub place_steps_per_s: usize,
    /// The share of those beams that are sent out, and of the close looks at faults.
    pub beam_share: f64,
    /// A run longer than this many seconds shares the steps of one that long, down to a quarter of the rate.
    pub full_rate_s: usize,
    /// Of the search's random choices.
    pub seed: u64,
}

impl Effort {
    /// That of `review` and `export`.
    pub const DEFAULT: Self =
        Self { steps_per_s: 400_000, place_steps_per_s: 32_000, beam_share: 1.0, full_rate_s: 30, seed: 0 };
    /// For a first look at the places, with fewer and smaller beams.
    pub const FIRST_LOOK: Self = Self { place_steps_per_s: 24_000, beam_share: 0.3, ..Self::DEFAULT };
    /// That of `--all`.
    const ALL: Self = Self { steps_per_s: 2_000_000, place_steps_per_s: 160_000, ..Self::DEFAULT };

    /// That with `--all`, or without.
    pub fn of(is_all: bool) -> Self {
        if is_all { Self::ALL } else { Self::DEFAULT }
    }

    pub(crate) fn steps_per_s_of(&self, run_s: f64) -> f64 {
        self.steps_per_s as f64 * (self.full_rate_s as f64 / run_s).clamp(0.25, 1.0)
    }

    /// The share of its beams that a run keeps. Places are what a player acts on, so they are thinned out later.
    pub(crate) fn share_for(&self, run_s: f64) -> f64 {
        self.beam_share * (2.0 * self.full_rate_s as f64 / run_s).clamp(0.25, 1.0)
    }
}
