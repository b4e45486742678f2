//! The search that `tune` and `ladder` share. It plays settings all over a space of keys, fits a
//! logistic regression, plays the settings that this points to, and fits again.

pub(super) mod ladder;
mod space;
mod survey;
pub(super) mod tune;

pub(crate) use space::{
    Combination, KeySpace, KeyValue, KeyValues, mission_sweeps, searched_sweeps, steps_of,
    threshold_sweeps, with_value,
};
pub(crate) use survey::Survey;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use self::survey::Wins;
use super::{Contender, PRACTICE_DIVISOR, Stoppable, Study, family_of, practised};
use crate::game::DiceSeries;
use crate::player::Player;
use crate::rules::Rules;
use crate::scenario::{Key, Variant};
use crate::sim::{Matchup, Stage};

/// The rules at each combination of values, compiled once.
pub(crate) struct Settings<'s> {
    pub(crate) space: &'s KeySpace,
    pub(crate) study: Study<'s>,
    /// A mission that shares the space with others may leave some of its keys alone.
    left_out: Vec<Key>,
    compiled: Mutex<BTreeMap<Combination, Option<Arc<Variant>>>>,
}

impl<'s> Settings<'s> {
    pub(crate) fn new(study: &Study<'s>, space: &'s KeySpace, left_out: Vec<Key>) -> Self {
        Self { space, study: study.clone(), left_out, compiled: Mutex::default() }
    }

    /// None if the values cannot be played together.
    pub(crate) fn variant(&self, at: &Combination) -> Option<Arc<Variant>> {
        let overrides = self.space.overrides(at, &self.left_out);
        let compile = || self.study.scenario.varied(&overrides).ok().map(Arc::new);
        let mut compiled = self.compiled.lock().expect("compiling does not panic");
        compiled.entry(at.clone()).or_insert_with(compile).clone()
    }

    /// The settings that a policy practises on, if the baseline's player will not do for them all.
    pub(crate) fn practice(&self, contender: &Contender) -> Option<Vec<Arc<Variant>>> {
        contender.player.weights.as_ref()?;
        let sample = self.space.sample(self.study.seed);
        let variants: Vec<Arc<Variant>> = sample.iter().filter_map(|at| self.variant(at)).collect();
        variants.iter().any(|variant| !family_of(variant).is_empty()).then_some(variants)
    }

    /// Who plays all the settings for a policy. The baseline's player is not used to other forces
    /// or rounds, and a training for each is too slow: so it practises on a sample of them.
    pub(crate) fn player(&self, contender: &Contender) -> Stoppable<Player> {
        let (study, own) = (&self.study, &contender.player);
        let Some(variants) = self.practice(contender) else { return Ok(own.clone()) };
        let settings: Vec<&Rules> = variants.iter().map(|variant| &variant.rules).collect();
        let games = study.scenario.training_games / PRACTICE_DIVISOR;
        study.monitor.begin(Stage::Training, Some(games));
        let player = practised(study, &Player { playouts: None, ..own.clone() }, &settings)?;
        Ok(Player { playouts: own.playouts, ..player })
    }

    /// Plays about N games in all, over the whole space.
    pub(crate) fn survey(&'s self, player: &'s Player, games: u64) -> Stoppable<Survey<'s>> {
        let count_wins = |at: &Combination, games| self.wins(player, at, games);
        Survey::start(self.space, Arc::new(count_wins), games, self.study.seed)
    }

    /// Counts the wins in games that no result uses.
    pub(crate) fn wins(&self, by: &Player, at: &Combination, games: Range<u64>) -> Wins {
        let Some(variant) = self.variant(at) else { return Ok(None) };
        let simulator = self.study.simulator(DiceSeries::Search);
        Ok(Some(simulator.wins(&Matchup::solo(&variant.rules, by), games)?.successes))
    }
}
