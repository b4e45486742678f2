//! The Griffons' chance of winning: the critic's value, calibrated by Platt scaling (Platt, 1999),
//! which is a logistic regression of the outcome on the value's log-odds.
//!
//! The critic counts near misses, which are worth more late in a game than early. So each round
//! has an intercept and a slope of its own, which a prior keeps near the common ones.

use std::sync::Arc;

use super::{Chances, Tension};
use crate::game::DiceSeries;
use crate::player::{Player, Weights};
use crate::rules::{Rules, Side};
use crate::sim::{ByKey, Matchup, Prospects, Simulator};
use crate::stats::{LogisticRegression, Proportion, log_odds, rate_of};
use crate::study::{Stoppable, Study, first_games};

/// For the calibration, and for a critic where the player has none. Never more than
/// `training.games`, so that whoever cuts the training short gets a quick answer.
const GAMES: u64 = 3000;
/// Log-odds are counted in steps of this size, so that the tallies are integers.
const STEP: f64 = 0.125;
/// The critic's log-odds are cut off here, as its value can round to 0 or 1.
const SUREST: f64 = 10.0;
/// Standard deviations of an intercept and a slope: the common ones, and a round's own part.
const COMMON_PRIOR: [f64; 2] = [5.0, 5.0];
const ROUND_PRIOR: [f64; 2] = [1.0, 0.5];

/// Follows the reported games of one matchup.
pub(crate) struct Forecaster<'f> {
    simulator: Simulator<'f>,
    matchup: &'f Matchup<'f>,
    pub(crate) critic: Arc<Weights>,
    scaling: LogisticRegression,
}

/// The wins, by round and by step of the critic's log-odds.
type Counts = ByKey<(usize, i32), Proportion>;

impl<'f> Forecaster<'f> {
    /// As look-ahead is slow, it is fitted on the games of the player that it follows. None with
    /// `training.games = 0`.
    pub(crate) fn fit(study: &Study<'f>, matchup: &'f Matchup<'f>) -> Stoppable<Option<Self>> {
        let (games, rules) = (GAMES.min(study.scenario.training_games), matchup.rules);
        let player = Player { playouts: None, ..matchup.player.clone() };
        let followed = &Matchup { player, ..matchup.clone() };
        let simulator = study.simulator(DiceSeries::Calibration);
        let practice = games + 1..2 * games + 1;
        let critic = match matchup.player.weights.clone() {
            _ if games == 0 => None,
            None => {
                simulator.practise(followed, &[rules], &[Side::Griffon], practice)?.player.weights
            }
            own => own,
        };
        let Some(critic) = critic else { return Ok(None) };
        let watched = simulator.detail(followed, Some(&critic), first_games(games))?;
        let mut counts = Counts::default();
        for Prospects { values, is_won } in watched.prospects.in_order() {
            for (round, value) in values.into_iter().enumerate() {
                let step = (score(value) / STEP).round() as i32;
                *counts.at((round, step)) += Proportion::new(is_won.into(), 1);
            }
        }
        let row = |((round, step), wins): ((usize, i32), Proportion)| {
            (features(rules, round, f64::from(step) * STEP), wins)
        };
        let rows: Vec<(Vec<f64>, Proportion)> = counts.into_iter().map(row).collect();
        let priors = [&COMMON_PRIOR[..], &ROUND_PRIOR.repeat(rules.mission.rounds.into())].concat();
        let scaling = LogisticRegression::fit(&rows, &priors);
        Ok(Some(Self { simulator: study.simulator(DiceSeries::Main), matchup, critic, scaling }))
    }

    pub(super) fn chances(&self, Prospects { values, is_won }: &Prospects) -> Chances {
        let chance = |(round, &value): (usize, &f32)| {
            rate_of(self.scaling.log_odds(&features(self.matchup.rules, round, score(value))))
        };
        Chances(values.iter().enumerate().map(chance).chain([f64::from(*is_won)]).collect())
    }

    pub(crate) fn tension(&self, games: &[Prospects]) -> Tension {
        let chances = Vec::from_iter(games.iter().map(|game| self.chances(game)));
        Tension::of(&chances, self.matchup.rules.mission.rounds)
    }

    pub(crate) fn follow(&self, game: u64) -> Stoppable<Chances> {
        let Self { simulator, matchup, critic, .. } = self;
        let watched = simulator.detail(matchup, Some(critic), game..game + 1)?;
        Ok(self.chances(&watched.prospects.in_order()[0]))
    }
}

fn score(value: f32) -> f64 {
    log_odds(value.into()).clamp(-SUREST, SUREST)
}

/// An intercept and a slope in common, then those of each round.
fn features(rules: &Rules, round: usize, score: f64) -> Vec<f64> {
    let mut features = vec![0.0; 2 * (1 + usize::from(rules.mission.rounds))];
    for part in [0, 1 + round] {
        features[2 * part..][..2].copy_from_slice(&[1.0, score]);
    }
    features
}
