//! Trigonometry for the small angles by which one frame turns. A short series is exact there to the last
//! bits, and takes a fraction of the time of the library's functions.

/// The sum of `factors`, each times the next power of `x`.
#[inline(always)]
fn series<const N: usize>(x: f64, factors: [f64; N]) -> f64 {
    factors.iter().rev().copied().reduce(|sum, factor| sum * x + factor).unwrap_or(0.0)
}

#[inline(always)]
pub(super) fn sin_cos(angle: f64) -> (f64, f64) {
    if angle.abs() < 0.2 {
        let sine = [1.0, -1.0 / 6.0, 1.0 / 120.0, -1.0 / 5040.0, 1.0 / 362_880.0, -1.0 / 39_916_800.0];
        let cosine = [1.0, -1.0 / 2.0, 1.0 / 24.0, -1.0 / 720.0, 1.0 / 40_320.0, -1.0 / 3_628_800.0];
        (angle * series(angle * angle, sine), series(angle * angle, cosine))
    } else {
        angle.sin_cos()
    }
}

#[inline(always)]
pub(super) fn of_vector(x: f64, y: f64) -> f64 {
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
}
