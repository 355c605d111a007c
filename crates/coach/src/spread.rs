//! How some values lie, and whether that could be chance.

/// Something stands out if chance would give it no more often than this.
pub(crate) const MAX_CHANCE: f64 = 0.01;
/// Student's t for that chance, two-sided, from each number of degrees of freedom on.
const CRITICAL_T: [(usize, f64); 10] = [
    (2, 9.925),
    (3, 5.841),
    (4, 4.604),
    (5, 4.032),
    (6, 3.707),
    (8, 3.355),
    (10, 3.169),
    (15, 2.947),
    (30, 2.750),
    (60, 2.660),
];

/// How some values lie.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Spread {
    /// How many there are.
    pub count: usize,
    /// The least.
    pub min: f64,
    /// The greatest.
    pub max: f64,
    /// Their mean.
    pub mean: f64,
    /// Their median.
    pub median: f64,
    /// Their standard deviation, which is 0 for one value.
    pub deviation: f64,
}

impl Spread {
    /// Absent if there are no values.
    pub fn of(values: impl IntoIterator<Item = f64>) -> Option<Self> {
        let mut values: Vec<f64> = values.into_iter().collect();
        values.sort_by(f64::total_cmp);
        let min = *values.first()?;
        let count = values.len();
        let mean = values.iter().sum::<f64>() / count as f64;
        let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
        Some(Self {
            count,
            min,
            max: values[count - 1],
            mean,
            median: values[count / 2].midpoint(values[(count - 1) / 2]),
            deviation: (squares / (count - 1).max(1) as f64).sqrt(),
        })
    }

    /// Whether the two means differ by more than chance: Student's test, with the spreads pooled.
    pub(crate) fn differs_from(&self, other: &Self) -> bool {
        let freedom = self.count + other.count - 2;
        let squares = |spread: &Self| spread.deviation.powi(2) * (spread.count - 1) as f64;
        let variance = (squares(self) + squares(other)) / freedom as f64;
        let error = (variance * (1.0 / self.count as f64 + 1.0 / other.count as f64)).sqrt();
        stands_out((self.mean - other.mean).abs(), error, freedom)
    }

    /// Whether the mean is above zero by more than chance.
    pub(crate) fn is_positive(&self) -> bool {
        stands_out(self.mean, self.deviation / (self.count as f64).sqrt(), self.count - 1)
    }
}

fn stands_out(amount: f64, error: f64, freedom: usize) -> bool {
    let critical = CRITICAL_T.iter().rfind(|(from, _)| *from <= freedom);
    critical.is_some_and(|(_, t)| amount > t * error)
}

/// Absent if there are no values.
pub(crate) fn mean(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.into_iter().fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| sum / f64::from(count))
}
