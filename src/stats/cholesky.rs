//! Linear systems whose matrix is symmetric and positive definite.

/// The lower triangular L for which L·Lᵀ is the matrix, row by row.
#[derive(Clone, Debug)]
pub(crate) struct Cholesky(Vec<Vec<f64>>);

impl Cholesky {
    /// Asks for each entry on or below the diagonal, by row and column.
    pub(crate) fn of(size: usize, entry: impl Fn(usize, usize) -> f64) -> Self {
        let mut factor = Self(Vec::with_capacity(size));
        for index in 0..size {
            let mut row = factor.forward((0..index).map(|column| entry(index, column)).collect());
            row.push((entry(index, index) - dot(&row, &row)).max(f64::EPSILON).sqrt());
            factor.0.push(row);
        }
        factor
    }

    /// L⁻¹ times a vector.
    pub(super) fn forward(&self, mut vector: Vec<f64>) -> Vec<f64> {
        for (index, row) in self.0.iter().enumerate() {
            vector[index] = (vector[index] - dot(row, &vector[..index])) / row[index];
        }
        vector
    }

    /// The inverse of the matrix, times a vector.
    pub(crate) fn solve(&self, vector: Vec<f64>) -> Vec<f64> {
        let mut vector = self.forward(vector);
        for (index, row) in self.0.iter().enumerate().rev() {
            let solved = vector[index] / row[index];
            vector[index] = solved;
            vector[..index].iter_mut().zip(row).for_each(|(own, entry)| *own -= entry * solved);
        }
        vector
    }

    pub(super) fn log_determinant(&self) -> f64 {
        self.0.iter().enumerate().map(|(index, row)| 2.0 * row[index].ln()).sum()
    }
}

/// Over the length of the shorter.
pub(super) fn dot(first: &[f64], second: &[f64]) -> f64 {
    first.iter().zip(second).map(|(a, b)| a * b).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_solves_a_system_whose_answer_is_known() {
        let matrix = [[4.0, 2.0, -2.0], [2.0, 10.0, 2.0], [-2.0, 2.0, 6.0]];
        let factor = Cholesky::of(3, |row, column| matrix[row][column]);
        let answer = [1.0, -2.0, 3.0];
        let solved = factor.solve(matrix.iter().map(|row| dot(row, &answer)).collect());
        assert!(solved.iter().zip(answer).all(|(found, known)| (found - known).abs() < 1e-12));
        assert!((factor.log_determinant() - 144_f64.ln()).abs() < 1e-12);
    }
}
