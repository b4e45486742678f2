//! The difference between two rates that were measured on the same trials.

use std::f64::consts::LN_2;

use derive_more::Add;
use itertools::Itertools;
use statrs::function::factorial::ln_binomial;

use super::proportion::{Confidence, Estimate, Proportion};

/// How two set-ups fared, trial by trial.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Add)]
pub struct Paired {
    pub both: u64,
    pub first_only: u64,
    pub second_only: u64,
    pub neither: u64,
}

impl Paired {
    /// The trials that the two set-ups ended differently.
    pub fn discordant(self) -> u64 {
        self.first_only + self.second_only
    }

    pub fn trials(self) -> u64 {
        self.both + self.discordant() + self.neither
    }

    pub fn rates(self) -> [Proportion; 2] {
        [self.first_only, self.second_only]
            .map(|only| Proportion::new(self.both + only, self.trials()))
    }

    /// The first rate minus the second.
    pub fn gain(self) -> f64 {
        (self.first_only as f64 - self.second_only as f64) / self.trials().max(1) as f64
    }

    /// The first rate, given the second from more trials than these. The trials in which the second
    /// succeeded, and the others, each count for their known share instead of their share here.
    pub fn first_rate_given(self, second_rate: f64) -> f64 {
        let with = Proportion::new(self.both, self.both + self.second_only);
        let without = Proportion::new(self.first_only, self.first_only + self.neither);
        let own = self.rates()[0].rate();
        match Proportion::new(with.trials, self.trials()).rate() {
            _ if self.discordant() == 0 => second_rate,
            here if here == second_rate || with.trials == 0 || without.trials == 0 => own,
            _ => without.rate() + second_rate * (with.rate() - without.rate()),
        }
    }

    /// The sampling variance of [`Self::first_rate_given`]: only what the second does not explain.
    pub fn residual_variance(self) -> f64 {
        let squares = |successes: u64, failures: u64| {
            failures as f64 * Proportion::new(successes, successes + failures).rate()
        };
        let left = squares(self.both, self.second_only) + squares(self.first_only, self.neither);
        match self.trials() as f64 {
            // Too few to estimate it from, so the most that it can be.
            trials @ ..3.0 => 0.25 / trials,
            trials => left / (trials - 2.0) / trials,
        }
    }

    /// The first rate minus the second, by Newcombe's method 10.
    pub fn difference(self, confidence: Confidence) -> Estimate {
        let correlation = self.correlation();
        let [first, second] = self.rates().map(|rate| rate.wilson(confidence));
        let margin = |a: f64, b: f64| (a * a - 2.0 * correlation * a * b + b * b).max(0.0).sqrt();
        let value = self.gain();
        Estimate {
            value,
            low: value - margin(first.value - first.low, second.high - second.value),
            high: value + margin(first.high - first.value, second.value - second.low),
        }
    }

    /// The phi coefficient, with the continuity correction that method 10 applies when positive.
    fn correlation(self) -> f64 {
        let [a, b, c, d] =
            [self.both, self.first_only, self.second_only, self.neither].map(|count| count as f64);
        let margins = (a + b) * (c + d) * (a + c) * (b + d);
        if margins == 0.0 {
            return 0.0;
        }
        let cross = a * d - b * c;
        let corrected = if cross > 0.0 { (cross - (a + b + c + d) / 2.0).max(0.0) } else { cross };
        corrected / margins.sqrt()
    }

    /// The two-sided p-value of McNemar's exact test.
    pub(crate) fn mcnemar(self) -> f64 {
        let (tosses, fewer) = (self.discordant(), self.first_only.min(self.second_only));
        if tosses <= 2 * fewer + 1 {
            return 1.0;
        }
        // The tail is summed term by term, since statrs's own stops short for millions of tosses.
        let mut term = (ln_binomial(tosses, fewer) - tosses as f64 * LN_2).exp();
        let mut tail = term;
        for heads in (1..=fewer).rev() {
            term *= heads as f64 / (tosses - heads + 1) as f64;
            if term <= tail * f64::EPSILON {
                break;
            }
            tail += term;
        }
        (2.0 * tail).min(1.0)
    }
}

/// From whether each of the two succeeded, trial by trial.
impl FromIterator<(bool, bool)> for Paired {
    fn from_iter<I: IntoIterator<Item = (bool, bool)>>(trials: I) -> Self {
        let mut paired = Self::default();
        for trial in trials {
            *match trial {
                (true, true) => &mut paired.both,
                (true, false) => &mut paired.first_only,
                (false, true) => &mut paired.second_only,
                (false, false) => &mut paired.neither,
            } += 1;
        }
        paired
    }
}

/// Holm's adjustment of a family of p-values, in the order given.
pub fn holm(p_values: &[f64]) -> Vec<f64> {
    let ascending = (0..p_values.len()).sorted_by(|&a, &b| p_values[a].total_cmp(&p_values[b]));
    let mut adjusted = vec![1.0; p_values.len()];
    let mut floor: f64 = 0.0;
    for (rank, test) in ascending.enumerate() {
        floor = floor.max(p_values[test] * (p_values.len() - rank) as f64);
        adjusted[test] = floor.min(1.0);
    }
    adjusted
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;
    use crate::stats::published_cases;

    fn paired(counts: &[u64]) -> Paired {
        Paired {
            both: counts[0],
            first_only: counts[1],
            second_only: counts[2],
            neither: counts[3],
        }
    }

    #[test]
    fn newcombe_matches_the_published_tables() {
        for (counts, low, high) in published_cases("paired") {
            let found = paired(&counts).difference(Confidence::percent(95.0));
            assert!((found.low - low).abs() < 1e-4, "{counts:?}: {found:?}");
            assert!((found.high - high).abs() < 1e-4, "{counts:?}: {found:?}");
        }
    }

    #[test]
    fn intervals_cover_a_known_difference_95_times_in_100() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let covered = (0..4000).filter(|_| {
            let lucks = (0..500).map(|_| rng.random::<f64>());
            let pairs: Paired =
                lucks.map(|luck| ((0.05..0.45).contains(&luck), luck < 0.35)).collect();
            let found = pairs.difference(Confidence::percent(95.0));
            (found.low..=found.high).contains(&0.05)
        });
        let covered = covered.count();
        assert!((3740..=3860).contains(&covered), "{covered} of 4000");
    }

    #[test]
    fn mcnemar_is_the_two_sided_sign_test() {
        assert!((paired(&[5, 9, 1, 5]).mcnemar() - 22.0 / 1024.0).abs() < 1e-12);
        assert_eq!(paired(&[5, 0, 0, 5]).mcnemar(), 1.0);
        assert!(paired(&[0, 5_000_000, 5_000_100, 0]).mcnemar() > 0.9);
        assert!(paired(&[0, 5_000_000, 5_100_000, 0]).mcnemar() < 1e-9);
    }

    #[test]
    fn mcnemar_holds_for_any_number_of_changed_games() {
        for half in [25_000_000_u64, 500_000_000] {
            assert_eq!(paired(&[0, half, half, 0]).mcnemar(), 1.0);
            // N standard deviations from even, where the normal law is as good as exact.
            for (deviations, known) in [(0.1, 0.920_344), (1.0, 0.317_311), (3.0, 0.002_700)] {
                let lead = (deviations * (half as f64 / 2.0).sqrt()).round() as u64;
                let found = paired(&[0, half + lead, half - lead, 0]).mcnemar();
                assert!((found / known - 1.0).abs() < 2e-3, "{half}, {deviations}: {found}");
            }
        }
    }

    #[test]
    fn a_rate_is_cleared_of_the_luck_that_it_shares() {
        assert_eq!(paired(&[40, 0, 0, 60]).first_rate_given(0.5), 0.5);
        assert_eq!(paired(&[0, 0, 40, 60]).first_rate_given(0.5), 0.0);
        assert_eq!(paired(&[40, 60, 0, 0]).first_rate_given(0.5), 1.0);
        assert_eq!(paired(&[20, 0, 20, 60]).first_rate_given(0.5), 0.25);
        assert_eq!(paired(&[30, 5, 10, 55]).first_rate_given(0.4), 0.35);
    }

    #[test]
    fn holm_steps_down_and_never_decreases() {
        assert_eq!(holm(&[0.25, 0.0625, 0.1875, 0.75]), [0.5625, 0.25, 0.5625, 0.75]);
    }
}
