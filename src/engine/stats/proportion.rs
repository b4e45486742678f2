//! A count of successes, and what it says about the true rate.

use derive_more::AddAssign;
use serde::Serialize;
use statrs::distribution::{ContinuousCDF, Normal};

/// How often an interval should cover the truth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Confidence {
    /// The accepted chance of a miss.
    pub alpha: f64,
    /// The standard deviations that an interval reaches each way.
    pub z: f64,
}

impl Confidence {
    pub fn percent(level: f64) -> Self {
        Self::missing(1.0 - level / 100.0)
    }

    fn missing(alpha: f64) -> Self {
        Self { alpha, z: Normal::standard().inverse_cdf(1.0 - alpha / 2.0) }
    }

    /// The level at which each of `intervals` must be taken for all to hold at once (Bonferroni).
    pub fn shared_by(self, intervals: usize) -> Self {
        Self::missing(self.alpha / intervals as f64)
    }

    /// The level in percent, without the noise of floating point.
    pub fn level(self) -> f64 {
        ((1.0 - self.alpha) * 1e8).round() / 1e6
    }

    /// Wilson's score interval, around a rate that N trials have shown.
    pub fn wilson(self, rate: f64, trials: f64) -> Estimate {
        let z = self.z;
        let centre = rate * trials + z * z / 2.0;
        let spread = z * (trials * rate * (1.0 - rate) + z * z / 4.0).sqrt();
        let end = |offset: f64| (centre + offset) / (trials + z * z);
        // Rounding would leave the extremes a hair away from 0 and 1.
        Estimate {
            value: rate,
            low: if rate == 0.0 { 0.0 } else { end(-spread) },
            high: if rate == 1.0 || trials == 0.0 { 1.0 } else { end(spread) },
        }
    }

    /// The number of trials after which an interval around `rate` reaches `margin` each way.
    pub fn trials_for(self, rate: f64, margin: f64) -> f64 {
        // Near 0 and 1 an interval is lopsided, and a rate would seem to need no trial at all.
        let rate = rate.clamp(0.1, 0.9);
        rate * (1.0 - rate) * (self.z / margin).powi(2)
    }
}

/// A measured value with its confidence interval. Rates are fractions of 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    /// What was measured.
    pub value: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
}

impl Estimate {
    pub fn half_width(self) -> f64 {
        (self.high - self.low) / 2.0
    }

    /// For a difference of two rates: the same margins around a better value.
    pub fn moved_to(self, value: f64) -> Self {
        let moved = |end: f64| (end + (value - self.value)).clamp(-1.0, 1.0);
        Self { value, low: moved(self.low), high: moved(self.high) }
    }
}

/// K successes in N trials.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, AddAssign)]
pub struct Proportion {
    pub successes: u64,
    pub trials: u64,
}

impl Proportion {
    pub fn new(successes: u64, trials: u64) -> Self {
        Self { successes, trials }
    }

    /// The observed rate, or 0 with no trial.
    pub fn rate(self) -> f64 {
        self.successes as f64 / self.trials.max(1) as f64
    }

    pub fn wilson(self, confidence: Confidence) -> Estimate {
        confidence.wilson(self.rate(), self.trials as f64)
    }

    /// The logarithm of the chance of these very trials, at a true rate with these log-odds.
    pub(crate) fn log_likelihood(self, log_odds: f64) -> f64 {
        let log_total = log_odds.max(0.0) + (-log_odds.abs()).exp().ln_1p();
        self.successes as f64 * log_odds - self.trials as f64 * log_total
    }
}

pub fn log_odds(rate: f64) -> f64 {
    (rate / (1.0 - rate)).ln()
}

/// The rate that has these log-odds.
pub fn rate_of(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::stats::published_cases;

    #[test]
    fn wilson_matches_the_published_tables() {
        for (counts, low, high) in published_cases("wilson") {
            let found = Proportion::new(counts[0], counts[1]).wilson(Confidence::percent(95.0));
            assert!((found.low - low).abs() < 1e-4, "{counts:?}: {found:?}");
            assert!((found.high - high).abs() < 1e-4, "{counts:?}: {found:?}");
        }
    }

    #[test]
    fn bounds_are_exact_at_the_extremes() {
        let confidence = Confidence::percent(95.0);
        for trials in [0, 1, 29, 10_000, 1 << 40] {
            let never = Proportion::new(0, trials).wilson(confidence);
            let always = Proportion::new(trials, trials).wilson(confidence);
            assert_eq!((never.low, always.high), (0.0, 1.0));
            assert!(never.high > 0.0 && always.low < 1.0);
        }
    }

    #[test]
    fn sharing_a_level_widens_each_interval() {
        assert_eq!(Confidence::percent(95.0).shared_by(5).level(), 99.0);
    }
}
