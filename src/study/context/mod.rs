//! What all the questions share: the scenario, the seed, the games and the policies.

mod policy;

pub(crate) use policy::{Contender, Policy, has_trained_player};

use std::ops::Range;

use itertools::Itertools;

use crate::game::DiceSeries;
use crate::scenario::{Scenario, ScenarioError};
use crate::sim::{Interrupted, Matchup, Monitor, Score, Simulator};

const DEFAULT_SEED: u64 = 1;
/// More would narrow the trained player's range by very little: most of it is the luck of training.
const DEFAULT_GAMES: u64 = 4000;
/// The look-ahead of a report or a ladder, unless one is named.
const DEFAULT_PLAYOUTS: u32 = 8;

/// The result of work that the user may stop.
pub(crate) type Stoppable<T> = Result<T, Interrupted>;

/// Why work stops short.
#[derive(Debug, derive_more::From)]
pub(crate) enum Halt {
    /// What was found before still stands.
    Interrupted(Interrupted),
    /// A record names a level that the ladder turns out not to have.
    Refused(ScenarioError),
}

/// What the user asked for. What is left out comes from the scenario's `[run]`, or a default.
#[derive(Clone, Debug, Default)]
pub(crate) struct Request {
    pub(crate) seed: Option<u64>,
    pub(crate) games: Option<u64>,
    pub(crate) policies: Vec<String>,
    /// Leaves the slow parts out of a report: look-ahead, the variants and the stand-ins.
    pub(crate) quick: bool,
}

#[derive(Clone)]
pub(crate) struct Study<'s> {
    pub(crate) scenario: &'s Scenario,
    pub(crate) seed: u64,
    /// The games per variant and policy, from which all other counts follow.
    pub(crate) games: u64,
    /// As named. Never empty.
    named: Vec<Policy>,
    /// Those of them that play side by side. Never empty.
    pub(crate) policies: Vec<Policy>,
    pub(crate) quick: bool,
    pub(crate) monitor: &'s dyn Monitor,
}

impl<'s> Study<'s> {
    pub(crate) fn new(
        scenario: &'s Scenario,
        request: &Request,
        monitor: &'s dyn Monitor,
    ) -> Result<Self, ScenarioError> {
        let policies = Policy::select(&request.policies, scenario)?;
        Ok(Self {
            scenario,
            seed: request.seed.or(scenario.run.seed).unwrap_or(DEFAULT_SEED),
            games: request.games.or(scenario.run.games).unwrap_or(DEFAULT_GAMES),
            named: policies.clone(),
            policies,
            quick: request.quick,
            monitor,
        })
    }

    pub(crate) fn policy_names(&self) -> Vec<String> {
        self.named.iter().map(|policy| policy.name(&self.scenario.rules)).collect()
    }

    /// Keeps look-ahead, which is slow, for the parts that ask for it by [`Self::lookaheads`].
    pub(crate) fn without_lookahead(&self) -> Self {
        let mut policies = self.policies.clone();
        policies.retain(|policy| !policy.looks_ahead());
        if policies.is_empty() {
            policies = Policy::defaults(self.scenario);
        }
        Self { policies, ..self.clone() }
    }

    /// The same study, without the slow parts.
    pub(crate) fn quickly(self) -> Self {
        Self { quick: true, ..self }
    }

    /// The look-ahead policies that were named, or else the usual one, weakest first.
    pub(crate) fn lookaheads(&self) -> Vec<Policy> {
        if self.quick {
            return Vec::new();
        }
        let mut depths = self.named.iter().filter_map(|one| one.playouts()).sorted().collect_vec();
        if depths.is_empty() {
            depths.push(DEFAULT_PLAYOUTS);
        }

        depths.into_iter().map(|playouts| Policy::Lookahead { playouts }).collect()
    }

    /// The scripts that were singled out by name. To name them all is to single out none.
    pub(crate) fn chosen_scripts(&self) -> Vec<Policy> {
        let scripts: Vec<Policy> =
            self.named.iter().copied().filter(|one| one.is_script()).collect();
        if scripts.len() < self.scenario.rules.scripts.len() { scripts } else { Vec::new() }
    }

    pub(crate) fn simulator(&self, series: DiceSeries) -> Simulator<'s> {
        Simulator { seed: self.seed, series, monitor: self.monitor }
    }

    /// Plays some of the reported games.
    pub(crate) fn score_of(&self, matchup: &Matchup<'_>, games: Range<u64>) -> Stoppable<Score> {
        self.simulator(DiceSeries::Main).score(matchup, games)
    }

    /// The games of a part of the study that makes do with fewer than `games`.
    pub(crate) fn fraction(&self, divisor: u64) -> u64 {
        const FEWEST: u64 = 10;
        (self.games / divisor).max(FEWEST.min(self.games))
    }

    /// The argument that would shorten the games.
    pub(crate) fn shorter(&self) -> String {
        format!("--games {}", self.games.div_ceil(4))
    }

    /// With very few games, the luck of the dice hides all that training could gain.
    pub(crate) fn is_worth_training(&self) -> bool {
        const FEWEST_GAMES: u64 = 100;
        self.games >= FEWEST_GAMES
    }
}

/// The numbers of the first `count` games.
pub(crate) fn first_games(count: u64) -> Range<u64> {
    1..count + 1
}
