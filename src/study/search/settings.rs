//! The rules at each combination of values, compiled once.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use super::space::{Combination, KeySpace};
use crate::game::DiceSeries;
use crate::player::Player;
use crate::scenario::{Key, Variant};
use crate::sim::{Interrupted, Matchup};
use crate::study::context::Study;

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
