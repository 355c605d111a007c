//! The player's own gravity and friction factors, which triggers and plugins set.

use std::ops::Range;

use crate::recording::tick::Status;
use crate::{Estimate, Recording};

/// The estimate of a factor that nothing has changed.
pub(crate) const UNCHANGED: Estimate = Estimate { value: 1.0, low: 1.0, high: 1.0 };
/// The most decimals that a factor is given with.
const MAX_DECIMALS: i32 = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Factor {
    Gravity,
    Friction,
}

impl Factor {
    /// In the order of every pair of factors.
    pub const ALL: [Self; 2] = [Self::Gravity, Self::Friction];

    /// The step to which a stock server truncates it.
    pub fn step(self) -> f64 {
        match self {
            Self::Gravity => 1.0 / 32.0,
            Self::Friction => 1.0 / 8.0,
        }
    }

    fn stored_in(self, status: &Status) -> f32 {
        match self {
            Self::Gravity => status.gravity_factor,
            Self::Friction => status.friction_factor,
        }
    }
}

/// Consecutive frames after which the file holds the same value for one factor.
#[derive(Debug, Clone)]
pub(crate) struct Spell {
    pub factor: Factor,
    pub indices: Range<usize>,
    pub stored: f32,
    pub estimate: Estimate,
}

impl Spell {
    /// A stored 1 is nearly always exactly that, and a stored 0 a factor that was never set.
    fn new(factor: Factor, indices: Range<usize>, stored: f32) -> Self {
        let mut spell = Self { factor, indices, stored, estimate: UNCHANGED };
        if stored != 0.0 && stored != 1.0 {
            spell.estimate = spell.allowed();
        }
        spell
    }

    /// The values that are truncated to the stored one.
    pub fn allowed(&self) -> Estimate {
        let near = f64::from(self.stored);
        let far = near + (self.factor.step() - 0.1_f64.powi(MAX_DECIMALS)).copysign(near);
        roundest(near.min(far), near.max(far))
    }
}

/// The bounds, with the value between them that has the fewest decimals, since a person typed it.
pub(crate) fn roundest(low: f64, high: f64) -> Estimate {
    let middle = low.midpoint(high);
    let mut rounded = (0..=MAX_DECIMALS)
        .map(|decimals| 10_f64.powi(decimals))
        .map(|scale| (middle * scale).round() / scale);
    Estimate { value: rounded.find(|value| (low..=high).contains(value)).unwrap_or(middle), low, high }
}

/// For each factor, the spells that cover the demo, in order.
#[derive(Debug, Clone)]
pub(crate) struct Factors(pub [Vec<Spell>; 2]);

impl Factors {
    /// What the file alone says.
    pub fn stored(recording: &Recording) -> Self {
        let end = recording.ticks.len();
        Self(Factor::ALL.map(|factor| {
            let mut spells = vec![Spell::new(factor, 0..end, 1.0)];
            for (index, (tick, detail)) in recording.ticks.iter().zip(&recording.details).enumerate() {
                let Some(sample) = &tick.sample else { continue };
                let stored = factor.stored_in(&detail.status);
                // The client's samples carry an older status, which only serves until the server's first.
                let is_news = sample.is_server() || spells.len() == 1;
                if let Some(last) = spells.last_mut().filter(|last| is_news && last.stored != stored) {
                    last.indices.end = index;
                    spells.push(Spell::new(factor, index..end, stored));
                }
            }
            spells
        }))
    }

    /// The factors after the frame at `index`.
    pub fn at(&self, index: usize) -> [Estimate; 2] {
        let at = |spells: &[Spell]| match spells {
            [only] => only.estimate,
            _ => spells[spells.partition_point(|spell| spell.indices.end <= index)].estimate,
        };
        [at(&self.0[0]), at(&self.0[1])]
    }

    pub fn spells(&self) -> impl Iterator<Item = &Spell> {
        self.0.iter().flatten()
    }

    pub fn spells_mut(&mut self) -> impl Iterator<Item = &mut Spell> {
        self.0.iter_mut().flatten()
    }
}
