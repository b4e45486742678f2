//! For whom is the Virtual Player fair? The verdict at each level of play.

use super::policy::Policy;
use super::{Comparison, Contender, Judgement, Study, first_games};
use crate::game::DiceSeries;
use crate::sim::{Interrupted, Matchup};
use crate::stats::Proportion;

const DEFAULT_PLAYOUTS: [u32; 2] = [8, 32];
/// A look-ahead level plays `games` divided by this.
const DIVISOR: u64 = 20;
/// The same, for the levels beyond the first default.
const DEEP_DIVISOR: u64 = 50;

/// The scripts taken together, or one depth of look-ahead.
#[derive(Clone, Debug)]
pub(crate) struct SkillLevel {
    /// For the scripts, the best of them.
    pub(crate) contender: Contender,
    pub(crate) wins: Proportion,
    pub(crate) judgement: Judgement,
}

impl SkillLevel {
    pub(super) fn of_scripts(comparison: &Comparison) -> Self {
        let best = comparison.best();
        let judgement = comparison.baseline().judgement;
        Self { contender: best.contender.clone(), wins: best.result.tally.wins(), judgement }
    }
}

impl Study<'_> {
    /// The look-ahead policies that were named, or else the usual ones, weakest first.
    pub(super) fn lookahead_levels(&self) -> Vec<Policy> {
        let mut levels: Vec<u32> = self.policies.iter().filter_map(|one| one.playouts()).collect();
        if levels.is_empty() {
            levels.extend(DEFAULT_PLAYOUTS);
        }
        levels.sort_unstable();
        levels.into_iter().map(|playouts| Policy::Lookahead { playouts }).collect()
    }

    /// The same study without look-ahead: the scripts that were named, or else all of them.
    pub(super) fn scripts_only(&self) -> Self {
        let mut policies = self.policies.clone();
        policies.retain(|policy| policy.playouts().is_none());
        if policies.is_empty() {
            policies = Policy::all_scripts(&self.scenario.rules);
        }
        Self { policies, ..self.clone() }
    }

    fn skill_games(&self, level: Policy) -> u64 {
        let is_deep = level.playouts() > Some(DEFAULT_PLAYOUTS[0]);
        self.fraction(if is_deep { DEEP_DIVISOR } else { DIVISOR })
    }

    pub(super) fn skill_work(&self, level: Policy) -> u64 {
        self.skill_games(level) * level.work()
    }

    pub(super) fn skill(&self, level: Policy) -> Result<SkillLevel, Interrupted> {
        let contender = self.contender(level)?;
        let cell = Matchup { rules: &self.scenario.rules, player: contender.player };
        let wins =
            self.simulator(DiceSeries::Main).wins(cell, first_games(self.skill_games(level)))?;
        Ok(SkillLevel {
            contender,
            wins,
            judgement: Judgement::of(&[wins], self.scenario.fairness),
        })
    }
}
