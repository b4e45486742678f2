//! Where a person is even, from their wins at some levels.
//!
//! Their log-odds follow the yardstick's from level to level, at a distance that is unknown and at
//! a pace that is only roughly known. Every distance and pace is weighed by how well it explains
//! their wins, from Jeffreys' prior, which keeps 0/5 and 5/5 finite.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{ScoreRule, TrackRecord};
use crate::rules::words;
use crate::scenario::{Band, Fairness};
use crate::stats::{Proportion, log_odds, rate_of};

/// The standard deviation of the logarithm of a player's pace, the yardstick's being 1. A poor
/// script's can be a half.
const PACE_DEVIATION: f64 = 0.5;
/// The paces that are weighed, in standard deviations.
const PACES: [f64; 9] = [-2.4, -1.8, -1.2, -0.6, 0.0, 0.6, 1.2, 1.8, 2.4];
/// The even points that are weighed: their number on each side of 0, and the log-odds between two.
const POINTS: i32 = 700;
const SPACING: f64 = 0.02;
/// The levels' own odds are not known better than 2,000 games would tell.
const MOST_GAMES: f64 = 2000.0;
/// Beyond the log-odds of 98%, as only level 0 can be, the yardstick's say little about a person:
/// those of 100% are as large as the search's games were many.
const NEAR_CERTAIN: f64 = 3.9;
/// Such a level counts as a usual step beyond the next one, and at least as the log-odds of 90%.
const STEP_BEYOND: f64 = 0.4;
const LEAST_CERTAIN: f64 = 2.2;
/// A record as one-sided as such a level cannot tell good players apart, however long it is.
const MOST_ONE_SIDED_GAMES: f64 = 20.0;

words!(
    /// How well the nearest level suits someone.
    Fit {
        /// The ladder reaches far enough for them. Where its steps are large, the nearest level may
        /// still lie outside the fair band.
        Nearest = "nearest",
        /// They win more than the fair band even at the hardest level.
        HardestTooEasy = "too-easy",
        /// They win less than the fair band even at the easiest level.
        EasiestTooHard = "too-hard",
    }
);

/// Where a person belongs, by the games that they have played.
#[derive(Clone, Debug)]
pub(crate) struct Advice {
    /// As given. Each is at a level of the ladder.
    pub(crate) records: Vec<TrackRecord>,
    /// Where they win nearest to the middle of the fair band.
    pub(crate) level: i32,
    pub(crate) fit: Fit,
    /// The range of their true even level, at the scenario's confidence.
    pub(crate) level_low: i32,
    pub(crate) level_high: i32,
}

/// What a person's games at one level count for.
struct Evidence {
    /// The yardstick's, at that level.
    log_odds: f64,
    games: f64,
    rate: f64,
}

/// The yardstick's log-odds at each level.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct LevelOdds {
    /// Easiest first.
    pub(crate) log_odds: Vec<f64>,
    /// The number of the first.
    pub(crate) easiest: i32,
}

impl LevelOdds {
    fn hardest(&self) -> i32 {
        self.easiest + self.log_odds.len() as i32 - 1
    }

    pub(crate) fn levels(&self) -> RangeInclusive<i32> {
        self.easiest..=self.hardest()
    }

    /// The level at which the yardstick is even.
    pub(super) fn before_any_game(&self, fairness: Fairness) -> Advice {
        let (level, fit) = (self.nearest(fair_odds(fairness)), Fit::Nearest);
        let (level_low, level_high) = self.levels().into_inner();
        Advice { records: Vec::new(), level, fit, level_low, level_high }
    }

    /// For someone who is sent to a level, and wins at this rate there.
    pub(super) fn fit(&self, level: i32, rate: f64, band: Band) -> Fit {
        match level {
            _ if level == self.hardest() && rate > band.high => Fit::HardestTooEasy,
            _ if level == self.easiest && rate < band.low => Fit::EasiestTooHard,
            _ => Fit::Nearest,
        }
    }

    /// There must be a record, and each must be at a level of the ladder.
    pub(crate) fn advise(&self, records: Vec<TrackRecord>, fairness: Fairness) -> Advice {
        let (Fairness { band, confidence }, fair) = (fairness, fair_odds(fairness));
        let chances = self.even_points(&records, fair);
        let quantile = |share: f64| {
            let index = chances.partition_point(|&(_, so_far)| so_far < share);
            chances[index.min(chances.len() - 1)].0
        };
        let even = quantile(0.5);
        let level = within_reach(self.nearest(even), &records, ScoreRule::for_band(band));
        let tail = confidence.alpha / 2.0;
        Advice {
            records,
            level,
            fit: self.fit(level, rate_of(fair + self.at(level) - even), band),
            level_low: self.nearest(quantile(1.0 - tail)).min(level),
            level_high: self.nearest(quantile(tail)).max(level),
        }
    }

    /// The yardstick's log-odds where the person's are `fair`, in rising order, each with the
    /// chance that the truth is no higher.
    fn even_points(&self, records: &[TrackRecord], fair: f64) -> Vec<(f64, f64)> {
        let evidence = self.evidence(records);
        let games: f64 = evidence.iter().map(|level| level.games).sum();
        let weight = (MOST_GAMES / games).min(1.0);
        let log_chance = |even: f64, deviations: f64| {
            let pace = (deviations * PACE_DEVIATION).exp();
            let (mut likelihood, mut information) = (0.0, 0.0);
            for &Evidence { log_odds, games, rate } in &evidence {
                let odds = fair + pace * (log_odds - even);
                likelihood +=
                    games * (rate * rate_of(odds).ln() + (1.0 - rate) * rate_of(-odds).ln());
                information += games * rate_of(odds) * rate_of(-odds);
            }
            weight * likelihood + (pace * information.sqrt()).ln() - deviations * deviations / 2.0
        };
        let points = (-POINTS..=POINTS).map(|index| f64::from(index) * SPACING);
        let logs: Vec<(f64, [f64; PACES.len()])> =
            points.map(|even| (even, PACES.map(|pace| log_chance(even, pace)))).collect();
        let peak = logs.iter().flat_map(|(_, logs)| *logs).fold(f64::MIN, f64::max);
        let (mut total, mut running) = (0.0, Vec::<(f64, f64)>::new());
        for (even, logs) in logs {
            total += logs.iter().map(|log| (log - peak).exp()).sum::<f64>();
            running.push((even, total));
        }
        running.into_iter().map(|(even, so_far)| (even, so_far / total)).collect()
    }

    fn evidence(&self, records: &[TrackRecord]) -> Vec<Evidence> {
        let mut by_level: BTreeMap<i32, Proportion> = BTreeMap::new();
        records.iter().for_each(|one| *by_level.entry(one.level).or_default() += one.wins);
        let weigh = |(level, wins): (i32, Proportion)| {
            let (log_odds, mut games, mut rate) = (self.at(level), wins.trials as f64, wins.rate());
            if self.drawn_in(level).is_some() && (rate - rate_of(log_odds)) * log_odds > 0.0 {
                (games, rate) = (games.min(MOST_ONE_SIDED_GAMES), rate_of(log_odds));
            }
            Evidence { log_odds, games, rate }
        };
        by_level.into_iter().map(weigh).collect()
    }

    fn at(&self, level: i32) -> f64 {
        self.drawn_in(level).unwrap_or(self.log_odds[(level - self.easiest) as usize])
    }

    /// The log-odds that a near-certain win or loss counts for; none for any other level.
    fn drawn_in(&self, level: i32) -> Option<f64> {
        let index = (level - self.easiest) as usize;
        let own = Some(self.log_odds[index]).filter(|own| own.abs() > NEAR_CERTAIN)?;
        let next =
            self.log_odds.get(if own > 0.0 { index + 1 } else { index.checked_sub(1)? })?;
        let sign = own.signum();
        Some(sign * (sign * next + STEP_BEYOND).clamp(LEAST_CERTAIN, own.abs()))
    }

    pub(crate) fn nearest(&self, log_odds: f64) -> i32 {
        let distance = |level: &i32| (self.at(*level) - log_odds).abs();
        self.levels().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    }
}

fn fair_odds(fairness: Fairness) -> f64 {
    log_odds(fairness.band.middle().clamp(0.01, 0.99))
}

/// No further from the levels played than keeping score would have led.
fn within_reach(level: i32, records: &[TrackRecord], rule: ScoreRule) -> i32 {
    let score: i64 = records.iter().map(|record| rule.score(record.wins)).sum();
    let moves = (score / i64::from(rule.first_limit())).clamp(i16::MIN.into(), i16::MAX.into());
    let played = records.iter().map(|record| record.level);
    let (low, high) = (played.clone().min().unwrap_or(0), played.max().unwrap_or(0));
    level.clamp(low + moves.min(0) as i32, high + moves.max(0) as i32)
}
