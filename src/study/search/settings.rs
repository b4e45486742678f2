//! The rules at each combination of values, compiled once.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use super::space::{Combination, KeySpace};
use crate::game::DiceSeries;
use crate::player::Player;
use crate::rules::{Rules, Side};
use crate::scenario::{Key, Variant};
use crate::sim::{Interrupted, Matchup, Stage};
use crate::study::context::{Contender, Study, first_games};
use crate::study::players::Family;

pub(crate) struct Settings<'s> {
    pub(crate) space: &'s KeySpace,
    pub(crate) study: &'s Study<'s>,
    left_out: &'s [Key],
    compiled: Mutex<BTreeMap<Combination, Option<Arc<Variant>>>>,
}

impl<'s> Settings<'s> {
    pub(crate) fn new(study: &'s Study<'s>, space: &'s KeySpace) -> Self {
        Self { space, study, left_out: &[], compiled: Mutex::default() }
    }

    /// For a mission that shares the space with others, and leaves some of its keys alone.
    pub(crate) fn without(self, left_out: &'s [Key]) -> Self {
        Self { left_out, ..self }
    }

    /// None if the values cannot be played together.
    pub(crate) fn variant(&self, at: &Combination) -> Option<Arc<Variant>> {
        let compile = || {
            let mut values = self.space.overrides(at);
            values.retain(|value| !self.left_out.contains(&value.key));
            self.study.scenario.varied(&values).ok().map(Arc::new)
        };
        let mut compiled = self.compiled.lock().expect("compiling does not panic");
        compiled.entry(at.clone()).or_insert_with(compile).clone()
    }

    fn sample(&self) -> Vec<Arc<Variant>> {
        self.space.sample(self.study.seed).iter().filter_map(|at| self.variant(at)).collect()
    }

    /// Whether the search plays a policy with another player than the baseline's.
    pub(crate) fn has_own_player(&self, contender: &Contender) -> bool {
        contender.player.weights.is_some()
            && self.sample().iter().any(|variant| !Family::of(variant).is_baselines())
    }

    /// Who plays all the settings for a policy. The baseline's player is not used to other forces
    /// or rounds, and a training for each is too slow: so it practises on a sample of them.
    pub(crate) fn player(&self, contender: &Contender) -> Result<Player, Interrupted> {
        let (study, own) = (self.study, &contender.player);
        if !self.has_own_player(contender) {
            return Ok(own.clone());
        }
        let variants = self.sample();
        let settings: Vec<&Rules> = variants.iter().map(|variant| &variant.rules).collect();
        let start = Matchup::solo(settings[0], &Player { playouts: None, ..own.clone() });
        let games = study.scenario.training_games / 2;
        study.monitor.begin(Stage::Training, Some(games));
        let simulator = study.simulator(DiceSeries::Training);
        let practised =
            simulator.practise(&start, &settings, &[Side::Griffon], first_games(games))?;
        Ok(Player { playouts: own.playouts, ..practised.player })
    }

    /// Counts the wins in games that no result uses.
    pub(crate) fn wins(
        &self,
        player: &Player,
        at: &Combination,
        games: Range<u64>,
    ) -> Result<Option<u64>, Interrupted> {
        let simulator = self.study.simulator(DiceSeries::Search);
        let play = |variant: Arc<Variant>| {
            Ok(simulator.wins(&Matchup::solo(&variant.rules, player), games)?.successes)
        };
        self.variant(at).map(play).transpose()
    }
}
