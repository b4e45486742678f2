//! The questions that people ask of a scenario. Plain data comes out.
//!
//! A question is first planned, which finds every fault in it, and only then played.
#![allow(dead_code, unused_imports)]

mod compare;
mod comparison;
mod findings;
mod ladder;
mod lineup;
mod plan;
mod policy;
mod replay;
mod robustness;
mod sensitivity;
mod skill;
#[cfg(test)]
mod tests;
mod tune;
mod verdict;

use std::ops::Range;
use std::sync::{Arc, OnceLock};

pub(crate) use crate::stats::Sample;
use compare::Length;
pub(crate) use compare::Played;
pub(crate) use comparison::{Cell, CellResult, Comparison, Difference, VariantResult};
pub(crate) use findings::{Findings, MissionFault, Showcase};
pub(crate) use ladder::{
    Advice, Fit, Ladder, LadderRequest, Level, LevelResult, Placement, Starter, TrackRecord,
};
pub(crate) use lineup::Lineup;
pub(crate) use plan::{Halt, Plan, Question, Unanswered};
pub(crate) use policy::{Contender, Policy};
pub(crate) use replay::{Bearing, Happening, Moment, Piece, Replay, Scene};
pub(crate) use robustness::{Robustness, Steadiness};
pub(crate) use sensitivity::{Sensitivity, Spread, Swing};
pub(crate) use skill::SkillLevel;
pub(crate) use tune::{Reach, TuneRequest, Tuned, Tuning};
pub(crate) use verdict::Judgement;
pub use verdict::Verdict;

use crate::game::DiceSeries;
use crate::rules::ScriptId;
use crate::scenario::{Scenario, ScenarioError};
use crate::sim::{Monitor, Simulator};

const DEFAULT_SEED: u64 = 1;
const DEFAULT_GAMES: u64 = 10_000;

/// What the user asked for. What is left out comes from the scenario's `[run]`, or a default.
#[derive(Clone, Debug, Default)]
pub(crate) struct Request {
    pub(crate) seed: Option<u64>,
    pub(crate) games: Option<u64>,
    pub(crate) policies: Vec<String>,
}

/// A scenario, and the settings that all its questions share.
#[derive(Clone)]
pub(crate) struct Study<'s> {
    pub(crate) scenario: &'s Scenario,
    pub(crate) seed: u64,
    /// The games per variant and policy, from which all other counts follow.
    pub(crate) games: u64,
    /// Never empty.
    policies: Vec<Policy>,
    /// The winner of the trial of all the scenario's scripts, once it has been held.
    best_script: Arc<OnceLock<ScriptId>>,
    monitor: &'s dyn Monitor,
}

impl<'s> Study<'s> {
    pub(crate) fn new(
        scenario: &'s Scenario,
        request: &Request,
        monitor: &'s dyn Monitor,
    ) -> Result<Self, ScenarioError> {
        Ok(Self {
            scenario,
            seed: request.seed.or(scenario.run.seed).unwrap_or(DEFAULT_SEED),
            games: request.games.or(scenario.run.games).unwrap_or(DEFAULT_GAMES),
            policies: Policy::select(&request.policies, scenario)?,
            best_script: Arc::default(),
            monitor,
        })
    }

    pub(crate) fn policy_names(&self) -> Vec<String> {
        self.policies.iter().map(|policy| policy.name(&self.scenario.rules)).collect()
    }

    fn simulator(&self, series: DiceSeries) -> Simulator<'s> {
        Simulator { seed: self.seed, series, monitor: self.monitor }
    }

    /// The games of a part of the study that makes do with fewer than `games`.
    fn fraction(&self, divisor: u64) -> u64 {
        const FEWEST: u64 = 10;
        (self.games / divisor).max(FEWEST.min(self.games))
    }
}

/// The numbers of the first `count` games.
fn first_games(count: u64) -> Range<u64> {
    1..count + 1
}
