//! Values that are known only within bounds.

use glam::{BVec3, DVec3, Vec3};

/// The best value of a quantity, and the bounds that the file's rounding leaves it.
///
/// The bounds hold where the replay's account of the frames is right. A touch too light to see, or a wrongly
/// rebuilt command, can put the truth outside them.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Estimate {
    /// The best value.
    pub value: f64,
    /// The lower bound.
    pub low: f64,
    /// The upper bound.
    pub high: f64,
}

/// `f64::min` spends more on NaN than on the comparison, and no bound is NaN.
#[inline(always)]
pub(crate) fn lesser(one: f64, other: f64) -> f64 {
    if one < other { one } else { other }
}

#[inline(always)]
pub(crate) fn greater(one: f64, other: f64) -> f64 {
    if one > other { one } else { other }
}

impl Estimate {
    /// `value`, give or take `error`.
    pub fn around(value: f64, error: f64) -> Self {
        Self { value, low: value - error, high: value + error }
    }

    /// The distance between the bounds.
    pub fn width(&self) -> f64 {
        self.high - self.low
    }

    /// The distance from the value to the further bound.
    pub fn error(&self) -> f64 {
        (self.high - self.value).max(self.value - self.low)
    }

    /// Whether `truth` lies within the bounds.
    pub fn contains(&self, truth: f64) -> bool {
        (self.low..=self.high).contains(&truth)
    }

    /// The image under a function that only rises or only falls.
    pub fn map(self, function: impl Fn(f64) -> f64) -> Self {
        let one = function(self.low);
        let other = function(self.high);
        Self { value: function(self.value), low: one.min(other), high: one.max(other) }
    }

    /// What both estimates allow, with this one's value. If they disagree, what either allows.
    #[inline]
    pub(crate) fn within(self, other: Self) -> Self {
        let low = greater(self.low, other.low);
        let high = lesser(self.high, other.high);
        if low <= high {
            Self { value: lesser(greater(self.value, low), high), low, high }
        } else {
            Self { low: self.low.min(other.low), high: self.high.max(other.high), ..self }
        }
    }

    /// The length of a vector with these two components.
    #[inline]
    pub(crate) fn hypot(self, other: Self) -> Self {
        let nearest = |part: Self| greater(greater(part.low, -part.high), 0.0);
        let furthest = |part: Self| greater(part.high, -part.low);
        let length = |a: f64, b: f64| (a * a + b * b).sqrt();
        Self {
            value: length(self.value, other.value),
            low: length(nearest(self), nearest(other)),
            high: length(furthest(self), furthest(other)),
        }
    }
}

impl std::ops::Sub for Estimate {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { value: self.value - other.value, low: self.low - other.high, high: self.high - other.low }
    }
}

/// An optional estimate in half the memory, for what is kept of every frame.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Packed([f32; 3]);

impl Packed {
    pub fn get(self) -> Option<Estimate> {
        let [value, low, high] = self.0.map(f64::from);
        value.is_finite().then_some(Estimate { value, low, high })
    }
}

impl Default for Packed {
    fn default() -> Self {
        Self([f32::NAN; 3])
    }
}

impl From<Estimate> for Packed {
    #[inline]
    fn from(Estimate { value, low, high }: Estimate) -> Self {
        Self([value as f32, -rounded_up(-low), rounded_up(high)])
    }
}

/// The least 32-bit float that is not below `value`. It has no branch, since one would go either way at
/// random.
fn rounded_up(value: f64) -> f32 {
    let nearest = value as f32;
    let step = i32::from(f64::from(nearest) < value) * (1 - 2 * i32::from(nearest.is_sign_negative()));
    f32::from_bits(nearest.to_bits().wrapping_add_signed(step))
}

/// A vector known to lie in a box.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Boxed {
    pub centre: Vec3,
    pub half: Vec3,
}

impl Boxed {
    /// The error of a component that is not known at all.
    pub const UNBOUNDED: f32 = 1e5;

    /// The axes on which it is known.
    #[inline]
    pub fn known(&self) -> BVec3 {
        self.half.cmplt(Vec3::splat(Self::UNBOUNDED))
    }

    /// Makes it unknown on `axes`.
    pub fn forget(&mut self, axes: BVec3) {
        self.half = Vec3::select(axes, Vec3::splat(Self::UNBOUNDED), self.half);
    }

    /// The vectors that become `stored` when each component is truncated toward zero to its step.
    pub fn truncated(stored: Vec3, step: Vec3) -> Self {
        let is_zero = stored.cmpeq(Vec3::ZERO);
        Self {
            centre: Vec3::select(is_zero, stored, stored + (step / 2.0).copysign(stored)),
            half: Vec3::select(is_zero, step, step / 2.0),
        }
    }

    pub fn centre(&self) -> DVec3 {
        self.centre.as_dvec3()
    }

    pub fn half(&self) -> DVec3 {
        self.half.as_dvec3()
    }

    /// How far the truth's dot product with `direction` can be from the centre's.
    pub fn reach(&self, direction: DVec3) -> f64 {
        self.half().dot(direction.abs())
    }

    pub fn component(&self, axis: usize) -> Estimate {
        Estimate::around(self.centre[axis].into(), self.half[axis].into())
    }
}
