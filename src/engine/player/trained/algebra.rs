//! The little linear algebra that training needs, and the softmax.

use std::array;
use std::ops::AddAssign;

use nalgebra::{Cholesky, DMatrix, DVector};
use wide::{f32x4, f32x8};

/// A matrix, mostly built as a sum of outer products.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(from = "Vec<f32>", into = "Vec<f32>")]
pub(super) struct Matrix<const ROWS: usize, const COLUMNS: usize>(
    pub(super) [[f32; COLUMNS]; ROWS],
);

impl<const ROWS: usize, const COLUMNS: usize> Matrix<ROWS, COLUMNS> {
    pub(super) const ZERO: Self = Self([[0.0; COLUMNS]; ROWS]);

    #[inline]
    pub(super) fn add(&mut self, times: f32, left: &[f32; ROWS], right: &[f32; COLUMNS]) {
        self.0.iter_mut().zip(left).for_each(|(row, &left)| add(row, times * left, right));
    }

    pub(super) fn scale(&mut self, factor: f32) {
        self.0.as_flattened_mut().iter_mut().for_each(|entry| *entry *= factor);
    }
}

impl<const ROWS: usize, const COLUMNS: usize> AddAssign for Matrix<ROWS, COLUMNS> {
    fn add_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(row, more)| add(row, 1.0, more));
    }
}

impl<const ROWS: usize, const COLUMNS: usize> From<Vec<f32>> for Matrix<ROWS, COLUMNS> {
    fn from(entries: Vec<f32>) -> Self {
        Self(entries.as_chunks().0.try_into().expect("they came from such a matrix"))
    }
}

impl<const ROWS: usize, const COLUMNS: usize> From<Matrix<ROWS, COLUMNS>> for Vec<f32> {
    fn from(matrix: Matrix<ROWS, COLUMNS>) -> Self {
        matrix.0.as_flattened().to_vec()
    }
}

impl<const N: usize> Matrix<N, N> {
    /// Division by this matrix, with `ridge` added to its diagonal.
    pub(super) fn inverse(&self, ridge: f32) -> impl Fn(&[f32; N]) -> [f32; N] {
        let entry = |row: usize, column: usize| {
            f64::from(self.0[row][column] + if row == column { ridge } else { 0.0 })
        };
        let factor = Cholesky::new_with_substitute(DMatrix::from_fn(N, N, entry), f64::EPSILON);
        let factor = factor.expect("the substitute is positive");
        move |right: &[f32; N]| {
            let solved = factor.solve(&DVector::from_fn(N, |at, _| right[at].into()));
            array::from_fn(|at| solved[at] as f32)
        }
    }

    pub(super) fn mean_diagonal(&self) -> f32 {
        (0..N).map(|at| self.0[at][at]).sum::<f32>() / N as f32
    }
}

#[inline]
pub(super) fn add<const N: usize>(sum: &mut [f32; N], times: f32, more: &[f32; N]) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += times * more);
}

/// Four at a time, in an order that is the same on every machine.
#[inline]
pub(super) fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    const { assert!(N.is_multiple_of(4)) };
    let pairs = left.as_chunks::<4>().0.iter().zip(right.as_chunks::<4>().0);
    let product = |(&left, &right): (&[f32; 4], &[f32; 4])| {
        f32x4::from_array(left) * f32x4::from_array(right)
    };
    let [a, b, c, d] = pairs.map(product).fold(f32x4::ZERO, |sum, more| sum + more).to_array();
    (a + b) + (c + d)
}

/// The sum of the lanes, in an order that is the same on every machine.
#[inline(always)]
pub(super) fn total(lanes: f32x8) -> f32 {
    let [low, high]: [f32x4; 2] = bytemuck::cast(lanes);
    let [a, b, c, d] = (low + high).to_array();
    (a + c) + (b + d)
}

/// The system's own `exp` differs in its last bit between machines, and training would magnify that.
pub(super) fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + f32x4::splat(-log_odds.clamp(-30.0, 30.0)).exp().as_array()[0])
}

fn greatest(scores: &[f32x8]) -> f32x8 {
    let tops = scores.iter().fold(f32x8::splat(f32::MIN), |tops, &more| tops.fast_max(more));
    f32x8::splat(tops.fast_reduce_max())
}

/// The index of the greatest score; the first, where they tie.
pub(super) fn argmax(scores: &[f32x8]) -> usize {
    let top = greatest(scores);
    let masks = scores.iter().map(|scores| scores.simd_eq(top).to_bitmask()).enumerate();
    let mut found = masks.filter(|&(_, mask)| mask != 0);
    found.next().map_or(0, |(index, mask)| 8 * index + mask.trailing_zeros() as usize)
}

/// Turns scores into chances by the softmax, and draws an index by them with a number from 0 to 1.
pub(super) fn sample(scores: &mut [f32x8], mut luck: f32) -> usize {
    let (top, hopeless) = (greatest(scores), f32x8::splat(-20.0));
    for scores in scores.iter_mut() {
        let behind = *scores - top;
        *scores = behind.fast_max(hopeless).exp() & behind.simd_gt(hopeless);
    }
    let share = 1.0 / total(scores.iter().sum());
    scores.iter_mut().for_each(|scores| *scores *= share);
    let is_drawn = |chance: &f32| {
        luck -= chance;
        luck < 0.0
    };
    // Rounding can leave the chances a little short of 1.
    let drawn = bytemuck::cast_slice(scores).iter().position(is_drawn);
    drawn.unwrap_or_else(|| argmax(scores))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_system_is_solved_with_its_ridge() {
        let mut matrix = Matrix::<2, 2>::ZERO;
        matrix.add(1.0, &[1.0, 2.0], &[1.0, 2.0]);
        // [2 2; 2 5] times [3, -1].
        assert_eq!(matrix.inverse(1.0)(&[4.0, 1.0]), [3.0, -1.0]);
    }

    #[test]
    fn draws_follow_the_exponentials_of_the_scores() {
        let scores =
            || [f32x8::from_array([0.0, 3_f32.ln(), -50.0, -50.0, -50.0, -50.0, -50.0, f32::MIN])];
        assert_eq!([0.0, 0.24, 0.26, 1.0].map(|luck| sample(&mut scores(), luck)), [0, 0, 1, 1]);
    }
}
