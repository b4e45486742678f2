//! Is there a cheap trick? Mindless plans are played, and held against the real players.

use std::cmp::Reverse;

use crate::board::{Id, Set};
use crate::game::DiceSeries;
use crate::player::Player;
use crate::rules::{ScriptId, Side};
use crate::scenario::{Override, Scenario, Variant};
use crate::sim::Matchup;
use crate::stats::Proportion;
use crate::study::{Comparison, Contender, Policy, Stoppable, Study, first_games};

const PLANS: &str = include_str!("../../../scenarios/rules/mindless.toml");
/// For each plan, at most. That tells its win rate to about 2 points.
const GAMES: u64 = 2000;
/// A plan comes near the trained player if it is shown to win this share of what that one wins.
const NEAR: f64 = 0.9;

/// A mindless plan, and how it does.
#[derive(Clone, Debug)]
pub(crate) struct Loophole {
    pub(crate) contender: Contender,
    /// The scenario's own rules, with the plan among their scripts.
    pub(crate) variant: Variant,
    pub(crate) wins: Proportion,
    pub(crate) first_win: Option<u64>,
    /// By more than luck.
    pub(crate) beats_every_script: bool,
    pub(crate) nears_the_trained_player: bool,
}

impl Loophole {
    /// Every plan, the most successful first.
    pub(crate) fn try_all(study: &Study<'_>, comparison: &Comparison) -> Stoppable<Vec<Self>> {
        let (rules, simulator) = (&study.scenario.rules, study.simulator(DiceSeries::Main));
        let games = first_games(comparison.games.min(GAMES));
        let compared = |policy: Policy| {
            let mut cells = comparison.baseline().cells.iter();
            Some(cells.find(|cell| cell.contender.policy == policy)?.tally.wins())
        };
        let mut best_script: f64 = 0.0;
        for script in Set::below(rules.scripts.len()) {
            // `--policy` may have left it out, but a plan must beat them all.
            let matchup = &Matchup::solo(rules, &Player::scripted(script));
            let play = || simulator.wins(matchup, games.clone());
            let wins = compared(Policy::Script(script)).map_or_else(play, Ok)?;
            best_script = best_script.max(wins.rate());
        }
        let trained = compared(Policy::Trained).map(Proportion::rate);
        let mut tried: Vec<Self> = Vec::new();
        for (variant, contender) in plans(study.scenario) {
            let matchup = &Matchup::solo(&variant.rules, &contender.player);
            let score = simulator.score(matchup, games.clone())?;
            let (wins, confidence) = (score.wins(), study.scenario.fairness.confidence);
            // With nobody to fight, not to fight is no trick.
            let counts = wins.successes > 0 && !rules.force(Side::Scorpion).is_empty();
            let least = wins.wilson(confidence).low;
            tried.push(Self {
                contender,
                variant,
                wins,
                first_win: score.first_win().map(|before| games.start + before as u64),
                beats_every_script: counts && least > best_script,
                nears_the_trained_player: counts
                    && trained.is_some_and(|rate| least >= NEAR * rate),
            });
        }
        tried.sort_by_key(|plan| Reverse(plan.wins.successes));
        Ok(tried)
    }

    pub(crate) fn is_notable(&self) -> bool {
        self.beats_every_script || self.nears_the_trained_player
    }
}

/// Each plan, laid over a scenario as `--set` would. A scenario with as many scripts as it can hold
/// has room for none.
fn plans(scenario: &Scenario) -> Vec<(Variant, Contender)> {
    let file: toml::Table = PLANS.parse().expect("a test reads the plans");
    let plans = file["policies"].as_table().into_iter().flatten();
    let lay = |(name, plan): (&String, &toml::Value)| {
        let laid =
            scenario.varied(&[Override::parse(&format!("policies.{name}={plan}")).ok()?]).ok()?;
        let variant = Variant { name: Variant::BASELINE.to_owned().into(), ..laid };
        let script = ScriptId::new(variant.rules.scripts.iter().position(|one| one.name == *name)?);
        let mut contender =
            Contender::new(Policy::Script(script), Player::scripted(script), &variant.rules);
        contender.title.plain = name.replace('_', " ");
        Some((variant, contender))
    };
    plans.filter_map(lay).collect()
}
