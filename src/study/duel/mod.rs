//! Do the Virtual Player's advantages make up for its lack of strategy? It is held against an
//! opponent that has strategy and no advantages, so that a guess helps or hurts in both games.

mod measure;
mod pair;
#[cfg(test)]
mod tests;

pub(crate) use measure::DuelRequest;
pub(crate) use pair::Pair;

use super::{Ladder, Level, Policy};
use crate::rules::{BySide, Side, words};
use crate::stats::{Estimate, Proportion, log_odds};

/// The two are even if they are known to lie within this of each other.
const EVEN: f64 = 0.1;
/// A mission is one-sided if a side is known to win less than this in both games.
const ONE_SIDED: f64 = 0.05;
/// Best replies that lie further apart than this show a pair that has not settled.
const SETTLED: f64 = 0.06;

#[derive(Debug)]
pub(crate) struct Duel {
    pub(crate) solo: Leg,
    /// The solo game without reinforcements. None with a `[duel]` layer of the author's own.
    pub(crate) bonus_only: Option<Leg>,
    /// The two-player game against the reaction tables.
    pub(crate) tables: Leg,
    /// The two-player game against the thinking opponent.
    pub(crate) thinking: Leg,
    /// `solo` less `thinking`.
    pub(crate) difference: Estimate,
    /// `thinking`, when one side has trained again against the other.
    pub(crate) best_replies: BySide<Leg>,
    /// None with no stand-ins, and until it has been played.
    pub(crate) spread: Option<DuelSpread>,
    pair: Pair,
}

/// One of the duel's games, played by Griffons that are trained for it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Leg {
    pub(crate) wins: Proportion,
    /// Its range allows for the luck of training.
    pub(crate) win_rate: Estimate,
}

/// How many drawn settings of the stand-ins were played, and in how many the Virtual Player is
/// shown to be the weaker or the stronger. In the others the difference could be luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DuelSpread {
    pub(crate) settings: usize,
    pub(crate) weaker: usize,
    pub(crate) stronger: usize,
}

words!(
    /// How the Virtual Player stands to the thinking opponent.
    Standing { Weaker = "weaker", Even = "even", Stronger = "stronger", Undecided = "undecided" }
);

impl Standing {
    fn of(Estimate { low, high, .. }: Estimate) -> Self {
        match () {
            () if low > 0.0 => Self::Weaker,
            () if high < 0.0 => Self::Stronger,
            () if -EVEN <= low && high <= EVEN => Self::Even,
            () => Self::Undecided,
        }
    }
}

impl Duel {
    pub(crate) fn standing(&self) -> Standing {
        if self.has_learnt() { Standing::of(self.difference) } else { Standing::Undecided }
    }

    /// An opponent that does no better than the reaction tables is no yardstick.
    pub(crate) fn has_learnt(&self) -> bool {
        self.pair.has_learnt
    }

    /// Whether one side nearly always wins, whoever plays the Scorpions.
    pub(crate) fn is_one_sided(&self) -> bool {
        let rates = [self.solo, self.thinking].map(|leg| leg.win_rate);
        rates.iter().all(|rate| rate.high < ONE_SIDED)
            || rates.iter().all(|rate| rate.low > 1.0 - ONE_SIDED)
    }

    pub(crate) fn is_settled(&self) -> bool {
        let [griffon, scorpion] = Side::ALL.map(|side| self.best_replies[side].wins.rate());
        (griffon - scorpion).abs() <= SETTLED
    }

    /// The level at which the Virtual Player is as hard as the thinking opponent: the one whose
    /// solo rate is nearest to the rate against that, unless it lies more than a step beyond an end.
    pub(crate) fn par(&self, ladder: &Ladder) -> Option<i32> {
        let wanted = self.thinking.wins.rate();
        let rate_at = |level: &Level| {
            let mut results = ladder.results_at(level);
            let (_, result) = results.find(|(player, _)| player.policy == Policy::Trained)?;
            Some((level.number, result.wins.rate()))
        };
        let rates: Vec<(i32, f64)> = ladder.levels.iter().filter_map(rate_at).collect();
        // The ladder tells no rates apart beyond these.
        let odds = |rate: f64| log_odds(rate.clamp(0.02, 0.98));
        let is_beyond = |sign: f64| {
            rates.iter().all(|&(_, rate)| sign * (odds(wanted) - odds(rate)) > Ladder::STEP)
        };
        let distance = |&(level, rate): &(i32, f64)| ((rate - wanted).abs(), level.abs());
        let nearest = rates.iter().reduce(|a, b| if distance(b) < distance(a) { b } else { a })?;
        (!is_beyond(1.0) && !is_beyond(-1.0)).then_some(nearest.0)
    }
}
