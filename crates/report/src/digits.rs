//! Rounds numbers to the digits that their bounds support.

use glam::DVec3;
use kzdem_analysis::Estimate;

const MAX_DECIMALS: usize = 5;

/// The last digit printed is the first that `error` can change.
pub(crate) fn decimals(error: f64) -> usize {
    (0..MAX_DECIMALS).find(|&decimals| error * scale(decimals) >= 1.0).unwrap_or(MAX_DECIMALS)
}

/// Enough for the three components to make a unit vector that is no worse than its bounds.
pub fn normal_decimals(error_deg: f64) -> usize {
    (decimals(error_deg.to_radians()) + 1).max(4)
}

fn scale(decimals: usize) -> f64 {
    [1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6][decimals]
}

/// Adding zero turns a negative zero into a plain one.
pub fn round(value: f64, decimals: usize) -> f64 {
    (value * scale(decimals)).round() / scale(decimals) + 0.0
}

/// For an upper bound, which must stay one.
pub fn round_up(value: f64, decimals: usize) -> f64 {
    (value * scale(decimals)).ceil() / scale(decimals) + 0.0
}

/// The value to the nearest and the bounds outward, so that they still hold all that they held.
pub fn round_estimate(estimate: Estimate) -> Estimate {
    let decimals = decimals(estimate.error());
    let scale = scale(decimals);
    Estimate {
        value: round(estimate.value, decimals),
        low: (estimate.low * scale).floor() / scale + 0.0,
        high: (estimate.high * scale).ceil() / scale + 0.0,
    }
}

pub fn fixed(value: f64, decimals: usize) -> String {
    debug_assert!(value.is_finite(), "what is not known should be absent, not {value}");
    if value.is_finite() { format!("{:.decimals$}", round(value, decimals)) } else { UNKNOWN.into() }
}

pub fn fixed_up(value: f64, decimals: usize) -> String {
    fixed(round_up(value, decimals), decimals)
}

/// For a size that is in reach, which must stay so.
pub(crate) fn fixed_down(value: f64, decimals: usize) -> String {
    fixed(-round_up(-value, decimals), decimals)
}

pub fn signed(value: f64, decimals: usize) -> String {
    format!("{}{}", if round(value, decimals) > 0.0 { "+" } else { "" }, fixed(value, decimals))
}

/// With at most `max_decimals`, and fewer where the bounds are wider.
pub fn shown(estimate: Estimate, max_decimals: usize) -> String {
    fixed(estimate.value, decimals(estimate.error()).min(max_decimals))
}

/// Never 0 % or 100 % for a share that is not.
pub fn percent(share: f64) -> String {
    format!("{}%", fixed(hundredths(share), 0))
}

fn hundredths(share: f64) -> f64 {
    let rounded = (share * 100.0).round();
    if share > 0.0 && share < 1.0 { rounded.clamp(1.0, 99.0) } else { rounded }
}

/// The share of each of `counts` in their sum. The largest takes up the rounding, so that they add up to 100 %.
pub(crate) fn percents<const N: usize>(counts: [usize; N]) -> [String; N] {
    let total: usize = counts.iter().sum();
    let mut shares = counts.map(|count| hundredths(count as f64 / total.max(1) as f64));
    if let Some(largest) = (0..N).max_by_key(|&at| counts[at]).filter(|_| total > 0) {
        shares[largest] += 100.0 - shares.iter().sum::<f64>();
    }
    shares.map(|share| percent(share / 100.0))
}

/// Whole units, with spaces between x, y and z.
pub fn coordinates(point: DVec3) -> String {
    point.to_array().map(|part| fixed(part, 0)).join(" ")
}

/// What a table shows for a value that is not known.
pub const UNKNOWN: &str = "-";

pub fn or_unknown(text: Option<String>) -> String {
    text.unwrap_or_else(|| UNKNOWN.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_stop_at_the_error_and_bounds_round_outward() {
        let rounded = round_estimate(Estimate { value: 299.786_53, low: 299.770_8, high: 299.796_1 });
        assert_eq!((rounded.value, rounded.low, rounded.high), (299.79, 299.77, 299.8));
        assert_eq!(
            [0.004, 0.0625, 0.5, 7.0].map(|error| shown(Estimate::around(12.3456, error), 4)),
            ["12.346", "12.35", "12.3", "12"]
        );
        assert_eq!([fixed(-0.001, 1), percent(0.999)], ["0.0", "99%"]);
    }

    #[test]
    fn shares_add_up_and_a_small_one_still_shows() {
        assert_eq!(percents([2000, 7990, 10]), ["20%", "79%", "1%"]);
        assert_eq!(percents([0, 7, 0]), ["0%", "100%", "0%"]);
        assert_eq!(percents([0, 0]), ["0%", "0%"]);
    }
}
