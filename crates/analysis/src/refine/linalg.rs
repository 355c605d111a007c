//! Vectors and square matrices of a few dimensions.

use std::array;
use std::ops::{Add, AddAssign, Div, Index, IndexMut, Mul, Sub, SubAssign};

#[derive(Debug, Clone, Copy)]
pub(super) struct Vector<const D: usize>(pub [f64; D]);

impl<const D: usize> Vector<D> {
    pub const ZERO: Self = Self([0.0; D]);

    pub fn from_fn(component: impl FnMut(usize) -> f64) -> Self {
        Self(array::from_fn(component))
    }

    /// The unit vector along `axis`.
    pub fn unit(axis: usize) -> Self {
        Self::from_fn(|index| f64::from(index == axis))
    }

    pub fn dot(&self, other: &Self) -> f64 {
        self.0.iter().zip(&other.0).map(|(one, other)| one * other).sum()
    }
}

impl<const D: usize> Index<usize> for Vector<D> {
    type Output = f64;

    fn index(&self, index: usize) -> &f64 {
        &self.0[index]
    }
}

impl<const D: usize> IndexMut<usize> for Vector<D> {
    fn index_mut(&mut self, index: usize) -> &mut f64 {
        &mut self.0[index]
    }
}

impl<const D: usize> Add for Vector<D> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::from_fn(|index| self[index] + other[index])
    }
}

impl<const D: usize> Sub for Vector<D> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::from_fn(|index| self[index] - other[index])
    }
}

impl<const D: usize> Mul<f64> for Vector<D> {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::from_fn(|index| self[index] * factor)
    }
}

impl<const D: usize> Div<f64> for Vector<D> {
    type Output = Self;

    fn div(self, divisor: f64) -> Self {
        Self::from_fn(|index| self[index] / divisor)
    }
}

impl<const D: usize> AddAssign for Vector<D> {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<const D: usize> SubAssign for Vector<D> {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Matrix<const D: usize> {
    pub columns: [Vector<D>; D],
}

impl<const D: usize> Matrix<D> {
    pub const ZERO: Self = Self { columns: [Vector::ZERO; D] };

    pub fn from_columns(column: impl FnMut(usize) -> Vector<D>) -> Self {
        Self { columns: array::from_fn(column) }
    }

    pub fn times(&self, vector: &Vector<D>) -> Vector<D> {
        (0..D).fold(Vector::ZERO, |sum, index| sum + self.columns[index] * vector[index])
    }

    pub fn transposed_times(&self, vector: &Vector<D>) -> Vector<D> {
        Vector::from_fn(|index| self.columns[index].dot(vector))
    }

    /// Adds the outer product `left` · `right`ᵀ.
    pub fn add_outer(&mut self, left: Vector<D>, right: Vector<D>) {
        for (column, factor) in self.columns.iter_mut().zip(right.0) {
            *column += left * factor;
        }
    }

    /// The upper triangular W for which W · Wᵀ is the inverse of this symmetric matrix. Absent unless the
    /// matrix is positive definite.
    pub fn inverse_cholesky_factor(&self) -> Option<Self> {
        // The columns of the Cholesky factor L. What stands above the diagonal is never read.
        let mut lower = self.columns;
        for column in 0..D {
            for earlier in 0..column {
                let known = lower[earlier] * lower[earlier][column];
                lower[column] -= known;
            }
            let square = lower[column][column];
            lower[column] = lower[column] / (square > 0.0).then(|| square.sqrt())?;
        }
        // W is the inverse of Lᵀ, by back substitution.
        Some(Self::from_columns(|column| {
            let mut solution = Vector::unit(column);
            for row in (0..=column).rev() {
                let known: f64 = (row + 1..D).map(|later| lower[row][later] * solution[later]).sum();
                solution[row] = (solution[row] - known) / lower[row][row];
            }
            solution
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_factor_is_upper_triangular_and_solves_the_system() {
        let matrix = Matrix { columns: [[4.0, 2.0, -1.0], [2.0, 5.0, 3.0], [-1.0, 3.0, 9.0]].map(Vector) };
        let factor = matrix.inverse_cholesky_factor().unwrap();
        let [first, second, _] = factor.columns;
        assert_eq!([first[1], first[2], second[2]], [0.0; 3]);
        let truth = Vector([1.0, -2.0, 0.5]);
        let error = factor.times(&factor.transposed_times(&matrix.times(&truth))) - truth;
        assert!(error.dot(&error) < 1e-24, "{error:?}");
    }

    #[test]
    fn an_indefinite_matrix_has_no_factor() {
        assert!(Matrix { columns: [[1.0, 2.0], [2.0, 1.0]].map(Vector) }.inverse_cholesky_factor().is_none());
    }
}
