//! Logistic regression with a normal prior on each coefficient (ridge), fitted by Newton's method.

use nalgebra::{Cholesky, DMatrix, DVector, DVectorView, Dyn};

use super::proportion::{Proportion, log_odds, rate_of};

/// From the observed rates, a few steps are enough.
const NEWTON_STEPS: usize = 5;

/// Some features, and the trials that had them.
type Row = (Vec<f64>, Proportion);

/// Log-odds, or a difference of log-odds, as a regression gives them.
#[derive(Clone, Copy, Debug)]
pub struct Prediction {
    pub log_odds: f64,
    pub standard_error: f64,
}

impl Prediction {
    /// The rate that lies `z` standard errors above the likeliest.
    pub fn rate(self, z: f64) -> f64 {
        rate_of(self.log_odds + z * self.standard_error)
    }
}

#[derive(Clone, Debug)]
pub struct LogisticRegression {
    coefficients: DVector<f64>,
    /// Of the inverse of the coefficients' covariance.
    precision: Cholesky<f64, Dyn>,
    /// The log of the marginal likelihood by Laplace's approximation, but for a constant.
    pub log_evidence: f64,
}

impl LogisticRegression {
    /// Each row has a feature for each of `priors`, the standard deviations of the coefficients.
    pub fn fit(rows: &[Row], priors: &[f64]) -> Self {
        // Half a success and half a failure keep 0% and 100% finite.
        let observed =
            |(_, wins): &Row| log_odds((wins.successes as f64 + 0.5) / (wins.trials as f64 + 1.0));
        let mut fit = Self::newton_step(rows, priors, rows.iter().map(observed));
        for _ in 1..NEWTON_STEPS {
            fit = Self::newton_step(rows, priors, rows.iter().map(|row| fit.log_odds(&row.0)));
        }
        fit
    }

    /// Weighted least squares around the log-odds that each row has so far.
    fn newton_step(rows: &[Row], priors: &[f64], so_far: impl Iterator<Item = f64>) -> Self {
        let size = priors.len();
        let mut information =
            DMatrix::from_diagonal(&DVector::from_fn(size, |at, _| priors[at].powi(-2)));
        let mut right = DVector::zeros(size);
        for ((features, wins), odds) in rows.iter().zip(so_far) {
            let expected = wins.trials as f64 * rate_of(odds);
            let weight = expected * rate_of(-odds);
            for (index, &own) in features.iter().enumerate().filter(|&(_, &own)| own != 0.0) {
                right[index] += own * (weight * odds + wins.successes as f64 - expected);
                information.column_mut(index).axpy(weight * own, &vector(features), 1.0);
            }
        }
        let precision = Cholesky::new_with_substitute(information, f64::EPSILON);
        let precision = precision.expect("the substitute is positive");
        let coefficients = precision.solve(&right);
        let likelihood =
            rows.iter().map(|(row, wins)| wins.log_likelihood(vector(row).dot(&coefficients)));
        let penalties = coefficients
            .iter()
            .zip(priors)
            .map(|(own, prior)| (own / prior).powi(2) / 2.0 + prior.ln());
        let log_evidence =
            likelihood.sum::<f64>() - penalties.sum::<f64>() - precision.ln_determinant() / 2.0;
        Self { coefficients, precision, log_evidence }
    }

    pub fn log_odds(&self, features: &[f64]) -> f64 {
        vector(features).dot(&self.coefficients)
    }

    pub fn predict(&self, features: Vec<f64>) -> Prediction {
        let log_odds = self.log_odds(&features);
        let whitened =
            self.precision.l_dirty().solve_lower_triangular_unchecked(&vector(&features));
        Prediction { log_odds, standard_error: whitened.norm() }
    }
}

fn vector(features: &[f64]) -> DVectorView<'_, f64> {
    features.into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_groups_give_the_log_odds_ratio_and_woolfs_standard_error() {
        let rows =
            [(vec![1.0, 0.0], Proportion::new(20, 100)), (vec![1.0, 1.0], Proportion::new(45, 75))];
        let ratio = LogisticRegression::fit(&rows, &[1e6, 1e6]).predict(vec![0.0, 1.0]);
        let woolf = [20.0, 80.0, 45.0, 30.0].map(f64::recip).iter().sum::<f64>().sqrt();
        assert!((ratio.log_odds - 6_f64.ln()).abs() < 1e-9, "{ratio:?}");
        assert!((ratio.standard_error - woolf).abs() < 1e-6, "{ratio:?}");
    }

    #[test]
    fn certain_wins_and_losses_have_finite_odds() {
        let rows = [
            (vec![1.0, 0.0], Proportion::new(0, 900)),
            (vec![1.0, 1.0], Proportion::new(900, 900)),
        ];
        let fit = LogisticRegression::fit(&rows, &[5.0, 5.0]);
        let [lost, won] = rows.map(|(features, _)| fit.log_odds(&features));
        assert!((-12.0..-4.0).contains(&lost) && (4.0..12.0).contains(&won), "{lost} {won}");
    }
}
