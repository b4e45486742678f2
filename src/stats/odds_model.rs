//! One model of a rate over many settings, fitted to all the trials made at any of them.
//!
//! The log-odds are a Gaussian process: mostly a sum of one straight line for each coordinate, with
//! curves, interactions and oddities of single settings on top. The trials decide how much of those
//! there is, so a smooth rate is known well from few trials, and a rough one is not smoothed away.
//! The fit is Laplace's approximation, which stays sound at 0% and 100%.

use rayon::prelude::*;

use super::cholesky::{Cholesky, dot};
use super::proportion::{Proportion, log_odds, rate_of};

/// The sizes of the departures from straight lines that are tried, in log-odds.
const ROUGHNESSES: [f64; 4] = [0.15, 0.5, 1.5, 4.0];
const NEWTON_STEPS: usize = 4;
/// The prior variance of the log-odds that all settings share.
const LEVEL_VARIANCE: f64 = 9.0;
/// The prior variance of a coordinate's effect from one end to the other.
const SLOPE_VARIANCE: f64 = 2.0;

/// What a coordinate's values have to do with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scale {
    /// They lie from 0 to 1, and near ones have near rates.
    Ordered,
    /// They are only the same or different.
    Unordered,
}

/// What the model holds of one setting.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Forecast {
    pub(crate) log_odds: f64,
    /// The standard deviation of the log-odds.
    pub(crate) deviation: f64,
}

impl Forecast {
    /// The rate that lies so many standard deviations above the likeliest.
    pub(crate) fn rate(self, deviations: f64) -> f64 {
        rate_of(self.log_odds + deviations * self.deviation)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct OddsModel {
    scales: Vec<Scale>,
    /// The coordinates of the settings that were tried.
    sites: Vec<Vec<f64>>,
    fit: Posterior,
}

#[derive(Clone, Debug)]
struct Posterior {
    roughness: f64,
    /// What each site's covariance with a setting adds to that setting's log-odds.
    weights: Vec<f64>,
    /// Of the sites' covariances, plus the noise of their trials.
    factor: Cholesky,
    /// The logarithm of the chance of the trials under this roughness, but for a constant.
    evidence: f64,
}

/// How the log-odds of two settings vary together, before any trial.
#[derive(Clone, Copy)]
struct Covariance {
    straight: f64,
    /// For a roughness of 1.
    rough: f64,
}

impl Covariance {
    fn between(scales: &[Scale], first: &[f64], second: &[f64]) -> Self {
        let (mut straight, mut rough, mut interaction) = (LEVEL_VARIANCE, 0.0, 0.5);
        for ((&scale, &a), &b) in scales.iter().zip(first).zip(second) {
            let same = f64::from(a == b);
            let (line, distance) = match scale {
                Scale::Ordered => ((a - 0.5) * (b - 0.5), (a - b).abs()),
                Scale::Unordered => (same / 2.0, 1.0 - same),
            };
            let within = |reach: f64| 1.0 / (1.0 + (distance / reach) * (distance / reach));
            straight += SLOPE_VARIANCE * line;
            // A bend, a kink, and a value that is a case apart.
            rough += within(0.5) + 0.1 * (1.0 - distance) + 0.01 * same;
            interaction *= within(0.8);
        }
        Self { straight, rough: rough + interaction + 0.01 * f64::from(first == second) }
    }

    fn at(self, roughness: f64) -> f64 {
        self.straight + roughness * roughness * self.rough
    }
}

impl OddsModel {
    /// Takes each setting once, with at least one trial.
    pub(crate) fn fit(scales: Vec<Scale>, tried: Vec<(Vec<f64>, Proportion)>) -> Self {
        let (sites, counts): (Vec<Vec<f64>>, Vec<Proportion>) = tried.into_iter().unzip();
        let row = |site: &Vec<f64>| {
            sites.iter().map(|other| Covariance::between(&scales, site, other)).collect()
        };
        let covariances: Vec<Vec<Covariance>> = sites.iter().map(row).collect();
        let fits = ROUGHNESSES
            .par_iter()
            .map(|&roughness| Posterior::of(&covariances, &counts, roughness));
        let fit = fits.max_by(|a, b| a.evidence.total_cmp(&b.evidence));
        Self { scales, sites, fit: fit.expect("some roughness is tried") }
    }

    /// The likeliest log-odds, which cost much less than a whole forecast.
    pub(crate) fn log_odds(&self, setting: &[f64]) -> f64 {
        dot(&self.covariances(setting), &self.fit.weights)
    }

    pub(crate) fn forecast(&self, setting: &[f64]) -> Forecast {
        let covariances = self.covariances(setting);
        let log_odds = dot(&covariances, &self.fit.weights);
        let explained = self.fit.factor.forward(covariances);
        let prior = Covariance::between(&self.scales, setting, setting).at(self.fit.roughness);
        Forecast { log_odds, deviation: (prior - dot(&explained, &explained)).max(0.0).sqrt() }
    }

    fn covariances(&self, setting: &[f64]) -> Vec<f64> {
        let sites = self.sites.iter();
        sites
            .map(|site| Covariance::between(&self.scales, setting, site).at(self.fit.roughness))
            .collect()
    }
}

impl Posterior {
    fn of(covariances: &[Vec<Covariance>], counts: &[Proportion], roughness: f64) -> Self {
        let scaled = |row: &Vec<Covariance>| row.iter().map(|each| each.at(roughness)).collect();
        let prior: Vec<Vec<f64>> = covariances.iter().map(scaled).collect();
        let own = |count: &Proportion| {
            log_odds((count.successes as f64 + 0.5) / (count.trials as f64 + 1.0))
        };
        let mut odds: Vec<f64> = counts.iter().map(own).collect();
        for _ in 1..NEWTON_STEPS {
            Self::improve(&prior, counts, &mut odds, roughness);
        }
        Self::improve(&prior, counts, &mut odds, roughness)
    }

    /// One step of Newton's method: near the present `odds`, each count acts as a normal measurement.
    fn improve(
        prior: &[Vec<f64>],
        counts: &[Proportion],
        odds: &mut [f64],
        roughness: f64,
    ) -> Self {
        let measurement = |(count, &odds): (&Proportion, &f64)| {
            // Further out, the step could overshoot without bound.
            let odds = odds.clamp(-12.0, 12.0);
            let rate = rate_of(odds);
            let spread = rate * (1.0 - rate);
            let step = ((count.rate() - rate) / spread).clamp(-50.0, 50.0);
            (odds + step, 1.0 / (count.trials as f64 * spread))
        };
        let (measured, noise): (Vec<f64>, Vec<f64>) =
            counts.iter().zip(&*odds).map(measurement).unzip();
        let factor = Cholesky::of(counts.len(), |row, column| {
            prior[row][column] + if row == column { noise[row] } else { 0.0 }
        });
        let weights = factor.solve(measured);
        odds.iter_mut().zip(prior).for_each(|(odds, row)| *odds = dot(row, &weights));
        let likelihood: f64 =
            counts.iter().zip(&*odds).map(|(count, &odds)| count.log_likelihood(odds)).sum();
        let freedom = factor.log_determinant() - noise.iter().map(|each| each.ln()).sum::<f64>();
        let evidence = likelihood - (dot(&weights, odds) + freedom) / 2.0;
        Self { roughness, weights, factor, evidence }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;

    /// Fits so many trials at each point of a 6 × 6 grid.
    fn fitted(rate: impl Fn(&[f64]) -> f64, trials: u64) -> OddsModel {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
        let tried = (0..36).map(|index| {
            let site = vec![f64::from(index / 6) / 5.0, f64::from(index % 6) / 5.0];
            let wins = (0..trials).filter(|_| dice.random_bool(rate(&site))).count();
            (site, Proportion::new(wins as u64, trials))
        });
        OddsModel::fit(vec![Scale::Ordered; 2], tried.collect())
    }

    #[test]
    fn a_smooth_rate_is_known_better_than_from_one_settings_trials() {
        let truth = |at: &[f64]| 1.0 - 2.0 * at[0] + 0.5 * at[1];
        let model = fitted(|at| rate_of(truth(at)), 100);
        for at in [[0.0, 0.0], [0.5, 0.5], [0.9, 0.3]] {
            let Forecast { log_odds, deviation } = model.forecast(&at);
            // A hundred trials alone leave a deviation of at least 0.2.
            assert!(deviation < 0.13, "{deviation}");
            assert!((log_odds - truth(&at)).abs() < 2.5 * deviation, "{at:?}: {log_odds}");
        }
    }

    #[test]
    fn a_cliff_is_not_smoothed_away() {
        let model = fitted(|at| if at[0] > 0.5 { 0.9 } else { 0.0 }, 400);
        assert!(model.forecast(&[0.4, 0.4]).rate(0.0) < 0.01);
        assert!((model.forecast(&[0.6, 0.4]).rate(0.0) - 0.9).abs() < 0.04);
    }

    #[test]
    fn few_trials_at_a_high_rate_do_not_draw_it_towards_a_half() {
        let rate = fitted(|_| 0.97, 20).forecast(&[0.5, 0.5]).rate(0.0);
        assert!((rate - 0.97).abs() < 0.015, "{rate}");
    }
}
