//! The rule by which a person finds their level with no computer: a staircase whose steps come
//! ever more seldom, as in Kesten's stochastic approximation (1958).

use std::ops::RangeInclusive;

use crate::scenario::Band;
use crate::stats::Proportion;

/// Keep a score. When it reaches the limit, go up a level; at minus the limit, go down one; then
/// count from 0 again. Each time that you turn back, double the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ScoreRule {
    /// What a win adds to the score, and what a loss takes off it.
    pub(crate) win: u32,
    pub(crate) loss: u32,
}

impl ScoreRule {
    /// The smallest numbers with which the score stands still at the middle of the band, within
    /// three points.
    pub(crate) fn for_band(band: Band) -> Self {
        let middle = band.middle().clamp(0.05, 0.95);
        let nearest = |sum: u32| {
            let loss = (middle * f64::from(sum)).round().clamp(1.0, f64::from(sum - 1));
            let is_near = (loss / f64::from(sum) - middle).abs() < 0.03;
            is_near.then_some(Self { win: sum - loss as u32, loss: loss as u32 })
        };
        (2..).find_map(nearest).expect("twentieths come near enough")
    }

    pub(crate) fn first_limit(self) -> u32 {
        self.win + self.loss
    }

    pub(super) fn score(self, Proportion { successes, trials }: Proportion) -> i64 {
        successes as i64 * i64::from(self.win) - (trials - successes) as i64 * i64::from(self.loss)
    }
}

/// Where someone stands who follows the rule.
#[derive(Clone, Debug)]
pub(crate) struct Staircase {
    rule: ScoreRule,
    levels: RangeInclusive<i32>,
    pub(crate) level: i32,
    pub(crate) score: i32,
    pub(crate) limit: i32,
    /// 1 for up, -1 for down, and 0 before the first.
    last_move: i32,
}

impl Staircase {
    pub(crate) fn new(band: Band, levels: RangeInclusive<i32>, level: i32) -> Self {
        let rule = ScoreRule::for_band(band);
        Self { rule, levels, level, score: 0, limit: rule.first_limit() as i32, last_move: 0 }
    }

    /// Whoever plays another level than the one advised keeps score from there.
    pub(crate) fn note(&mut self, played: i32, won: bool) {
        if played != self.level {
            (self.level, self.score) = (played, 0);
        }
        self.score += self.rule.score(Proportion::new(won.into(), 1)) as i32;
        if self.score.abs() >= self.limit {
            let way = std::mem::take(&mut self.score).signum();
            if self.levels.contains(&(self.level + way)) {
                self.limit *= if way == -self.last_move { 2 } else { 1 };
                (self.level, self.last_move) = (self.level + way, way);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;
    use crate::stats::{log_odds, rate_of};

    /// The level of each of 200 games, for someone who is even at level 0.
    fn follow(band: Band, start: i32, dice: &mut Xoshiro256PlusPlus) -> Vec<i32> {
        let mut stairs = Staircase::new(band, -20..=20, start);
        let play = |_| {
            let rate = rate_of(log_odds(band.middle()) - 0.4 * f64::from(stairs.level));
            stairs.note(stairs.level, dice.random_bool(rate));
            stairs.level
        };
        (0..200).map(play).collect()
    }

    #[test]
    fn the_score_moves_a_level_at_a_time_and_stops_at_the_ends() {
        let after = |games: &str| {
            let mut stairs = Staircase::new(Band { low: 0.4, high: 0.6 }, -5..=2, 1);
            games.chars().for_each(|game| stairs.note(stairs.level, game == 'W'));
            (stairs.level, stairs.score, stairs.limit)
        };
        assert_eq!(["LLL", "LLWW", "WWWWW"].map(after), [(0, -1, 2), (1, 0, 4), (2, 1, 2)]);
    }

    #[test]
    fn followed_to_the_letter_it_leads_to_the_middle_of_any_band_and_mostly_stays_there() {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
        for (low, high) in [(0.4, 0.6), (0.6, 0.8), (0.2, 0.4), (0.55, 0.65), (0.65, 0.95)] {
            for start in [-4, 0, 3] {
                let people: Vec<Vec<i32>> =
                    (0..300).map(|_| follow(Band { low, high }, start, &mut dice)).collect();
                let share = |games: std::ops::Range<usize>, holds: fn(&[i32]) -> bool| {
                    let pairs = || people.iter().flat_map(|one| one[games.clone()].windows(2));
                    pairs().filter(|pair| holds(pair)).count() as f64 / pairs().count() as f64
                };
                let case = format!("{low} to {high}, from {start}");
                assert!(share(40..60, |pair| pair[0].abs() <= 1) > 0.7, "{case}");
                assert!(share(100..200, |pair| pair[0].abs() <= 1) > 0.95, "{case}");
                assert!(share(100..200, |pair| pair[0] == 0) > 0.5, "{case}");
                assert!(share(100..200, |pair| pair[0] != pair[1]) < 0.02, "{case}");
            }
        }
    }

    #[test]
    fn the_points_are_small_whole_numbers() {
        let points = |low, high| {
            let ScoreRule { win, loss } = ScoreRule::for_band(Band { low, high });
            (win, loss)
        };
        assert_eq!(
            [points(0.4, 0.6), points(0.7, 0.8), points(0.3, 0.5)],
            [(1, 1), (1, 3), (3, 2)]
        );
        assert_eq!((points(1.0, 1.0), points(0.0, 0.0)), ((1, 12), (12, 1)));
    }
}
