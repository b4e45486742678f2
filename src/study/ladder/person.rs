//! Where a person is even, from their wins at some levels.
//!
//! Their log-odds follow the yardstick's from level to level, at a distance that is unknown and at
//! a pace that is only roughly known. Every distance and pace is weighed by how well it explains
//! their wins, from Jeffreys' prior, which keeps 0/5 and 5/5 finite.

use super::levels::{Advice, Fit, Placement};
use super::track_record::TrackRecord;
use crate::scenario::Fairness;
use crate::stats::{Proportion, log_odds, rate_of};

/// The standard deviation of the logarithm of a player's pace, the yardstick's being 1. A poor
/// script's can be a half.
const PACE_DEVIATION: f64 = 0.4;
/// The paces that are weighed, in standard deviations.
const PACES: [f64; 9] = [-2.4, -1.8, -1.2, -0.6, 0.0, 0.6, 1.2, 1.8, 2.4];
/// The even points that are weighed: so many on each side of 0, so far apart in log-odds.
const POINTS: i32 = 700;
const SPACING: f64 = 0.02;
/// The levels' own odds are not known better than so many games would tell.
const MOST_GAMES: f64 = 2000.0;

/// The yardstick's log-odds at each level.
pub(super) struct LevelOdds {
    /// Easiest first.
    pub(super) log_odds: Vec<f64>,
    /// The number of the first.
    pub(super) easiest: i32,
}

impl LevelOdds {
    pub(super) fn hardest(&self) -> i32 {
        self.easiest + self.log_odds.len() as i32 - 1
    }

    /// The records must be at levels of the ladder.
    pub(super) fn advise(&self, records: Vec<TrackRecord>, fairness: Fairness) -> Advice {
        let Fairness { band, confidence } = fairness;
        let fair = log_odds(band.middle().clamp(0.01, 0.99));
        let chances = self.even_points(&records, fair);
        let quantile = |share: f64| {
            let index = chances.partition_point(|&(_, so_far)| so_far < share);
            chances[index.min(chances.len() - 1)].0
        };
        let even = quantile(0.5);
        let (level, rate) =
            (self.nearest(even), |level: i32| rate_of(fair + self.at(level) - even));
        let fit = match level {
            _ if level == self.hardest() && rate(level) > band.high => Fit::HardestTooEasy,
            _ if level == self.easiest && rate(level) < band.low => Fit::EasiestTooHard,
            _ => Fit::Nearest,
        };
        let tail = confidence.alpha() / 2.0;
        Advice {
            records,
            even: Placement { level, fit },
            level_low: self.nearest(quantile(1.0 - tail)),
            level_high: self.nearest(quantile(tail)),
        }
    }

    /// The yardstick's log-odds where the person's are `fair`, in rising order, each with the
    /// chance that the truth is no higher.
    fn even_points(&self, records: &[TrackRecord], fair: f64) -> Vec<(f64, f64)> {
        let games: f64 = records.iter().map(|record| record.wins.trials as f64).sum();
        let weight = (MOST_GAMES / games).min(1.0);
        let log_chance = |even: f64, deviations: f64| {
            let pace = (deviations * PACE_DEVIATION).exp();
            let (mut likelihood, mut information) = (0.0, 0.0);
            for &TrackRecord { wins: wins @ Proportion { trials, .. }, level } in records {
                let odds = fair + pace * (self.at(level) - even);
                likelihood += wins.log_likelihood(odds);
                information += trials as f64 * rate_of(odds) * rate_of(-odds);
            }
            weight * likelihood + (pace * information.sqrt()).ln() - deviations * deviations / 2.0
        };
        let points = (-POINTS..=POINTS).map(|index| f64::from(index) * SPACING);
        let logs: Vec<(f64, [f64; PACES.len()])> =
            points.map(|even| (even, PACES.map(|pace| log_chance(even, pace)))).collect();
        let peak = logs.iter().flat_map(|(_, logs)| *logs).fold(f64::MIN, f64::max);
        let mut total: f64 = 0.0;
        let running = logs.into_iter().map(|(even, logs)| {
            total += logs.iter().map(|log| (log - peak).exp()).sum::<f64>();
            (even, total)
        });
        let running: Vec<(f64, f64)> = running.collect();
        running.into_iter().map(|(even, so_far)| (even, so_far / total)).collect()
    }

    fn at(&self, level: i32) -> f64 {
        self.log_odds[(level - self.easiest) as usize]
    }

    fn nearest(&self, log_odds: f64) -> i32 {
        let distance = |level: &i32| (self.at(*level) - log_odds).abs();
        (self.easiest..=self.hardest())
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
            .unwrap_or(0)
    }
}
