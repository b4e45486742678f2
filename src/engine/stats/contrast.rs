//! A paired difference that has a second source of error, which more trials do not shrink.

use std::cmp::Ordering;

use statrs::distribution::{ContinuousCDF, Normal};

use super::paired::Paired;
use super::proportion::{Confidence, Estimate};

#[derive(Clone, Copy, Debug)]
pub struct Contrast {
    pub pairs: Paired,
    /// What that source adds to the variance of the difference.
    pub variance: f64,
}

impl Contrast {
    /// All their trials together, taking the second error to be the same in all.
    pub fn pooled(all: &[Self]) -> Self {
        let variance = all.iter().map(|one| one.variance).sum::<f64>() / all.len().max(1) as f64;
        Self { pairs: all.iter().fold(Paired::default(), |sum, one| sum + one.pairs), variance }
    }

    /// The first rate minus the second. The two errors add in quadrature.
    pub fn estimate(self, confidence: Confidence) -> Estimate {
        let Estimate { value, low, high } = self.pairs.difference(confidence);
        let reach = |end: f64| (end - value).hypot(confidence.z * self.variance.sqrt());
        Estimate {
            value,
            low: (value - reach(low)).max(-1.0),
            high: (value + reach(high)).min(1.0),
        }
    }

    /// McNemar's test with the second error in its variance, and never less than the exact test.
    pub fn p_value(self) -> f64 {
        let exact = self.pairs.mcnemar();
        if self.variance == 0.0 {
            return exact;
        }
        let by_trials = self.pairs.discordant() as f64 / (self.pairs.trials() as f64).powi(2);
        let z = self.pairs.gain().abs() / (by_trials + self.variance).sqrt();
        exact.max(2.0 * Normal::standard().sf(z))
    }

    /// How the first rate stands to the second; equal if the difference could be luck.
    pub fn sign(self, confidence: Confidence) -> Ordering {
        let Paired { first_only, second_only, .. } = self.pairs;
        let is_shown = self.p_value() < confidence.alpha;
        if is_shown { first_only.cmp(&second_only) } else { Ordering::Equal }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_number_of_trials_shows_what_the_second_error_hides() {
        let confidence = Confidence::percent(95.0);
        let pairs = Paired { both: 0, first_only: 515_000, second_only: 485_000, neither: 0 };
        assert_eq!(Contrast { pairs, variance: 0.0 }.sign(confidence), Ordering::Greater);
        let contrast = Contrast { pairs, variance: 0.02 * 0.02 };
        assert_eq!(contrast.sign(confidence), Ordering::Equal);
        assert!((contrast.p_value() - 0.134).abs() < 0.001, "{}", contrast.p_value());
        assert!((contrast.estimate(confidence).low + 0.0092).abs() < 0.0001);
    }
}
