//! Trigonometry for the solver's inner loops. A short series is exact to the last bits for the angles that
//! occur there, and takes a fraction of the time of the library's functions.

use std::f64::consts::{FRAC_2_PI, FRAC_PI_2};

use glam::DVec2;

/// The sum of `factors`, each times the next power of `x`.
#[inline(always)]
fn series<const N: usize>(x: f64, factors: [f64; N]) -> f64 {
    factors.iter().rev().copied().reduce(|sum, factor| sum * x + factor).unwrap_or(0.0)
}

#[inline(always)]
pub(crate) fn sin_cos(angle: f64) -> (f64, f64) {
    if angle.abs() < 0.2 {
        let sine = [1.0, -1.0 / 6.0, 1.0 / 120.0, -1.0 / 5040.0, 1.0 / 362_880.0, -1.0 / 39_916_800.0];
        let cosine = [1.0, -1.0 / 2.0, 1.0 / 24.0, -1.0 / 720.0, 1.0 / 40_320.0, -1.0 / 3_628_800.0];
        (angle * series(angle * angle, sine), series(angle * angle, cosine))
    } else {
        let direction = direction_of(angle);
        (direction.y, direction.x)
    }
}

/// The unit vector at `angle`. Its error grows with the angle as the angle's own rounding does.
#[inline(always)]
pub fn direction_of(angle: f64) -> DVec2 {
    /// The factors of the cosine's series, and beside each that of the sine's.
    const FACTORS: [DVec2; 9] = {
        let mut factors = [DVec2::ONE; 9];
        let mut at = 1;
        while at < factors.len() {
            let (last, power) = (factors[at - 1], 2.0 * at as f64);
            factors[at] = DVec2::new(-last.y / power, -last.y / power / (power + 1.0));
            at += 1;
        }
        factors
    };
    const QUARTERS: [DVec2; 4] = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y];
    let quarters = (angle * FRAC_2_PI + 0.5_f64.copysign(angle)) as i32;
    let rest = angle - f64::from(quarters) * FRAC_PI_2;
    // In pairs, so that fewer products wait for one another.
    let [a, b, c, d, e, f, g, h, i] = FACTORS;
    let square = rest * rest;
    let fourth = square * square;
    let low = a + b * square + (c + d * square) * fourth;
    let high = e + f * square + (g + h * square + i * fourth) * fourth;
    let sum = low + high * (fourth * fourth);
    QUARTERS[quarters as usize % 4].rotate(DVec2::new(sum.x, sum.y * rest))
}

#[inline(always)]
pub(crate) fn of_vector(x: f64, y: f64) -> f64 {
    if y.abs() < 0.1 * x {
        let tangent = y / x;
        let factors = [1.0, -1.0 / 3.0, 1.0 / 5.0, -1.0 / 7.0, 1.0 / 9.0, -1.0 / 11.0, 1.0 / 13.0];
        tangent * series(tangent * tangent, factors)
    } else {
        y.atan2(x)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_series_agree_with_the_library() {
        for angle in (-3000..=3000).map(|milliradians| f64::from(milliradians) / 1000.0) {
            let (sin, cos) = sin_cos(angle);
            for error in [sin - angle.sin(), cos - angle.cos(), of_vector(cos * 300.0, sin * 300.0) - angle] {
                assert!(error.abs() < 1e-15, "{angle}: {error}");
            }
        }
    }

    #[test]
    fn a_heading_may_be_several_turns_on() {
        for angle in (-5000..=5000).map(|centiradians| f64::from(centiradians) / 100.0) {
            assert!(direction_of(angle).abs_diff_eq(DVec2::from_angle(angle), 1e-14), "{angle}");
        }
    }
}
