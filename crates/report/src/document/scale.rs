//! How the values of a jump's or a ride's lines are shown.

use kzdem_coach::Objective;

use crate::digits::{fixed, round, signed};

/// Times are shown as a run's timer shows them.
pub(super) const DECIMALS: usize = 2;

/// Seconds won are shown as the time that is left.
#[derive(Debug, Clone, Copy, Default)]
pub struct Scale {
    own_s: Option<f64>,
}

impl Scale {
    /// For a part that took the player `time_s`.
    pub fn of(objective: Objective, time_s: f64) -> Self {
        Self { own_s: (objective == Objective::Time).then_some(time_s) }
    }

    fn decimals(self) -> usize {
        self.own_s.map_or(1, |_| DECIMALS)
    }

    /// What stands for `value`.
    pub fn amount(self, value: f64) -> f64 {
        self.own_s.map_or(value, |own_s| own_s - value)
    }

    /// The same, rounded so that the figures and their gaps add up.
    pub(super) fn rounded(self, value: f64) -> f64 {
        Self { own_s: self.own_s.map(|own_s| round(own_s, DECIMALS)) }.amount(round(value, self.decimals()))
    }

    pub fn figure(self, value: f64) -> String {
        fixed(self.rounded(value), self.decimals())
    }

    /// How much better the figure of `to` is than that of `from`.
    pub fn step(self, from: f64, to: f64) -> String {
        fixed(round(to, self.decimals()) - round(from, self.decimals()), self.decimals())
    }

    /// The difference of two figures, with its sign.
    pub fn gap(self, from: f64, to: f64) -> String {
        signed(self.rounded(to) - self.rounded(from), self.decimals())
    }
}
