//! All the games that one policy has played in a search, and what they say of every setting.

use std::ops::Range;

use indexmap::IndexMap;
use rayon::prelude::*;

use super::space::{Combination, KeySpace};
use crate::sim::Interrupted;
use crate::stats::{Forecast, OddsModel, Proportion};

/// Each setting has this many game numbers to itself, so that no two share their luck.
const GAMES_PER_SETTING: u64 = 1 << 40;

/// Counts the wins in some games at a setting; none if it cannot be played.
pub(crate) type CountWins<'c> =
    dyn Fn(&Combination, Range<u64>) -> Result<Option<u64>, Interrupted> + Sync + 'c;

#[derive(Clone)]
pub(crate) struct Survey<'s> {
    space: &'s KeySpace,
    count_wins: &'s CountWins<'s>,
    /// In the order first tried. A setting that cannot be played has no game.
    tried: IndexMap<Combination, Proportion>,
    model: OddsModel,
}

impl<'s> Survey<'s> {
    pub(crate) fn new(space: &'s KeySpace, count_wins: &'s CountWins<'s>) -> Self {
        let tried = IndexMap::new();
        Self { space, count_wins, model: fit(space, &tried), tried }
    }

    /// Takes in games that were played elsewhere, with numbers below 2^40. They count from the next
    /// [`Self::play`] on.
    pub(crate) fn add(&mut self, at: Combination, wins: Proportion) {
        *self.tried.entry(at).or_default() += wins;
    }

    /// Plays so many more games at each of these settings, which are distinct.
    pub(crate) fn play(&mut self, wanted: &[(Combination, u64)]) -> Result<(), Interrupted> {
        let next_games = |(at, games): &(Combination, u64)| {
            let entry = self.tried.entry(at.clone());
            let first = (entry.index() as u64 + 1) * GAMES_PER_SETTING + entry.or_default().trials;
            first..first + games
        };
        let numbers: Vec<Range<u64>> = wanted.iter().map(next_games).collect();
        let play =
            |((at, _), games): (&(Combination, u64), Range<u64>)| (self.count_wins)(at, games);
        let wins: Vec<Option<u64>> =
            wanted.par_iter().zip(numbers).with_max_len(1).map(play).collect::<Result<_, _>>()?;
        for ((at, games), wins) in wanted.iter().zip(wins) {
            self.add(
                at.clone(),
                wins.map_or_else(Proportion::default, |wins| Proportion::new(wins, *games)),
            );
        }
        self.model = fit(self.space, &self.tried);
        Ok(())
    }

    pub(crate) fn log_odds(&self, at: &Combination) -> f64 {
        self.model.log_odds(&self.space.coordinates(at))
    }

    pub(crate) fn forecast(&self, at: &Combination) -> Forecast {
        self.model.forecast(&self.space.coordinates(at))
    }

    /// The settings that have played.
    pub(crate) fn played(&self) -> impl Iterator<Item = &Combination> {
        self.tried.iter().filter(|(_, wins)| wins.trials > 0).map(|(at, _)| at)
    }

    pub(crate) fn has_failed_at(&self, at: &Combination) -> bool {
        self.tried.get(at).is_some_and(|wins| wins.trials == 0)
    }

    pub(crate) fn games(&self) -> u64 {
        self.tried.values().map(|wins| wins.trials).sum()
    }
}

fn fit(space: &KeySpace, tried: &IndexMap<Combination, Proportion>) -> OddsModel {
    let played = tried.iter().filter(|(_, wins)| wins.trials > 0);
    OddsModel::fit(
        space.keys.iter().map(|key| key.scale).collect(),
        played.map(|(at, &wins)| (space.coordinates(at), wins)).collect(),
    )
}
