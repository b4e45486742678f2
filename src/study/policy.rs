//! Policies by name, and the short trial that finds the best script.

use std::cmp::Reverse;

use super::{Study, first_games};
use crate::board::{Id, Set};
use crate::game::DiceSeries;
use crate::player::Player;
use crate::rules::{Rules, ScriptId};
use crate::scenario::{Scenario, ScenarioError, position_of};
use crate::sim::{Interrupted, Matchup};

const LOOKAHEAD: &str = "lookahead-";
const MAX_PLAYOUTS: u32 = 1024;
/// Per script. It does not follow `--games`, so that a replay finds the script that its run did.
const TRIAL_GAMES: u64 = 2000;

/// A policy as the user names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Policy {
    Script(ScriptId),
    Trained,
    Lookahead { playouts: u32 },
}

/// A policy that is ready to play.
#[derive(Clone, Debug)]
pub(crate) struct Contender {
    pub(crate) name: String,
    pub(crate) policy: Policy,
    pub(crate) player: Player,
}

impl Policy {
    /// The policies named, or else those of `[run]`, or else every script.
    pub(super) fn select(
        named: &[String],
        scenario: &Scenario,
    ) -> Result<Vec<Self>, ScenarioError> {
        let rules = &scenario.rules;
        let stored = scenario.run.policies.iter();
        let stored =
            stored.map(|(name, at)| Self::parse(name, rules).map_err(|error| error.at(at)));
        let stored: Vec<Self> = stored.collect::<Result<_, _>>()?;
        let named: Vec<Self> =
            named.iter().map(|name| Self::parse(name, rules)).collect::<Result<_, _>>()?;
        let listed = [named, stored].into_iter().find(|list| !list.is_empty());
        let mut distinct: Vec<Self> = Vec::new();
        for policy in listed.unwrap_or_else(|| Self::all_scripts(rules)) {
            if !distinct.contains(&policy) {
                distinct.push(policy);
            }
        }
        Ok(distinct)
    }

    pub(super) fn all_scripts(rules: &Rules) -> Vec<Self> {
        Set::below(rules.scripts.len()).iter().map(Self::Script).collect()
    }

    fn parse(name: &str, rules: &Rules) -> Result<Self, ScenarioError> {
        let mut known: Vec<&str> = rules.scripts.iter().map(|script| &*script.name).collect();
        if let Some(index) = position_of(name, &known) {
            return Ok(Self::Script(ScriptId::new(index)));
        }
        match name.trim().to_lowercase().strip_prefix(LOOKAHEAD).map(str::parse) {
            Some(Ok(playouts @ 1..=MAX_PLAYOUTS)) => Ok(Self::Lookahead { playouts }),
            Some(_) => Err(ScenarioError::new(format!("unknown policy `{name}`")).help(format!(
                "look-ahead takes 1 to {MAX_PLAYOUTS} playouts per order, as in `{LOOKAHEAD}8`"
            ))),
            None => {
                known.push("lookahead-8");
                Err(ScenarioError::unknown("policy", name, &known))
            }
        }
    }

    pub(super) fn name(self, rules: &Rules) -> String {
        match self {
            Self::Script(script) => rules.script(script).name.clone(),
            Self::Trained => "trained".to_owned(),
            Self::Lookahead { playouts } => format!("{LOOKAHEAD}{playouts}"),
        }
    }

    pub(super) fn playouts(self) -> Option<u32> {
        match self {
            Self::Script(_) | Self::Trained => None,
            Self::Lookahead { playouts } => Some(playouts),
        }
    }

    /// The work of one game, in scripted games.
    pub(super) fn work(self) -> u64 {
        Matchup::work_of(false, self.playouts())
    }
}

impl Study<'_> {
    /// Every policy of the study.
    pub(super) fn contenders(&self) -> Result<Vec<Contender>, Interrupted> {
        self.policies.iter().map(|&policy| self.contender(policy)).collect()
    }

    /// The one policy for a question that takes only one: the deepest look-ahead if there is any,
    /// else the best script.
    pub(super) fn lead(&self) -> Result<Contender, Interrupted> {
        match self.policies.iter().filter_map(|policy| policy.playouts()).max() {
            Some(playouts) => self.contender(Policy::Lookahead { playouts }),
            None if self.policies.len() == self.scenario.rules.scripts.len() => {
                self.contender(Policy::Script(self.best_script()?))
            }
            None => self.contender(Policy::Script(self.trial(&self.policies)?)),
        }
    }

    /// The work of one game by each policy.
    pub(super) fn work_per_game(&self) -> u64 {
        self.policies.iter().map(|policy| policy.work()).sum()
    }

    pub(super) fn contender(&self, policy: Policy) -> Result<Contender, Interrupted> {
        let rules = &self.scenario.rules;
        let script = match policy {
            Policy::Script(script) => script,
            Policy::Trained | Policy::Lookahead { .. } => self.best_script()?,
        };
        let player = Player { script, weights: None, playouts: policy.playouts() };
        Ok(Contender { name: policy.name(rules), policy, player })
    }

    fn best_script(&self) -> Result<ScriptId, Interrupted> {
        if let Some(&known) = self.best_script.get() {
            return Ok(known);
        }
        let winner = self.trial(&Policy::all_scripts(&self.scenario.rules))?;
        Ok(*self.best_script.get_or_init(|| winner))
    }

    /// The trial has games of its own, so that picking a winner flatters no reported rate.
    fn trial(&self, among: &[Policy]) -> Result<ScriptId, Interrupted> {
        let games = if among.len() > 1 { TRIAL_GAMES } else { 0 };
        let mut results: Vec<(Reverse<u64>, ScriptId)> = Vec::new();
        for &policy in among {
            if let Policy::Script(script) = policy {
                let cell =
                    Matchup { rules: &self.scenario.rules, player: Player::scripted(script) };
                let wins = self.simulator(DiceSeries::Trial).wins(cell, first_games(games))?;
                results.push((Reverse(wins.successes), script));
            }
        }
        let best = results.into_iter().min_by_key(|&(wins, script)| (wins, script.index()));
        Ok(best.expect("a scenario has at least one script").1)
    }
}
