//! The running sums that training keeps, and the linear systems that it solves with them.

use std::array;

use wide::f32x4;

/// A sum of outer products.
#[derive(Clone, Copy)]
pub(super) struct Products<const ROWS: usize, const COLUMNS: usize>(
    pub(super) [[f32; COLUMNS]; ROWS],
);

impl<const ROWS: usize, const COLUMNS: usize> Products<ROWS, COLUMNS> {
    pub(super) const ZERO: Self = Self([[0.0; COLUMNS]; ROWS]);

    #[inline]
    pub(super) fn add(&mut self, times: f32, left: &[f32; ROWS], right: &[f32; COLUMNS]) {
        self.0.iter_mut().zip(left).for_each(|(row, &left)| add(row, times * left, right));
    }

    pub(super) fn merge(&mut self, times: f32, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(row, more)| add(row, times, more));
    }
}

impl<const N: usize> Products<N, N> {
    /// The `x` for which these products, with `ridge` on their diagonal, times `x` give `right`.
    pub(super) fn solve(&self, ridge: f32, right: &[f32; N]) -> [f32; N] {
        let mut rows: [[f64; N]; N] = self.0.map(|row| row.map(f64::from));
        let mut x: [f64; N] = right.map(f64::from);
        (0..N).for_each(|at| rows[at][at] += f64::from(ridge));
        // Gauss-Jordan. The matrix is positive definite, so it needs no pivoting.
        for at in 0..N {
            let pivot = rows[at];
            for other in (0..N).filter(|&other| other != at) {
                let factor = rows[other][at] / pivot[at];
                rows[other].iter_mut().zip(pivot).for_each(|(own, its)| *own -= factor * its);
                x[other] -= factor * x[at];
            }
        }
        array::from_fn(|at| (x[at] / rows[at][at]) as f32)
    }

    pub(super) fn mean_diagonal(&self) -> f32 {
        (0..N).map(|at| self.0[at][at]).sum::<f32>() / N as f32
    }
}

#[inline]
pub(super) fn add<const N: usize>(sum: &mut [f32; N], times: f32, more: &[f32; N]) {
    sum.iter_mut().zip(more).for_each(|(sum, more)| *sum += times * more);
}

/// The system's own `exp` differs in its last bit between machines, and training would magnify that.
pub(super) fn exp(x: f32) -> f32 {
    f32x4::splat(x.clamp(-30.0, 30.0)).exp().as_array()[0]
}

/// Turns scores into chances, and draws an index by them with a number from 0 to 1.
pub(super) fn draw(scores: &mut [f32], mut luck: f32) -> usize {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = exp(*score - top));
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
    let is_drawn = |chance: &f32| {
        luck -= chance;
        luck < 0.0
    };
    scores.iter().position(is_drawn).unwrap_or(scores.len() - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_system_is_solved_with_its_ridge() {
        let mut products = Products::<2, 2>::ZERO;
        products.add(1.0, &[1.0, 2.0], &[1.0, 2.0]);
        // [2 2; 2 5] times [3, -1].
        assert_eq!(products.solve(1.0, &[4.0, 1.0]), [3.0, -1.0]);
    }

    #[test]
    fn draws_follow_the_exponentials_of_the_scores() {
        let scores = || [0.0, 3_f32.ln()];
        assert_eq!([0.0, 0.24, 0.26, 1.0].map(|luck| draw(&mut scores(), luck)), [0, 0, 1, 1]);
    }
}
