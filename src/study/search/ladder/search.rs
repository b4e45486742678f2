//! Chooses a ladder's levels, on games that no result uses and whose number `--games` leaves alone.

use std::collections::BTreeSet;
use std::ops::Range;

use super::directions::{Trend, trends};
use super::spacing::Way;
use crate::player::Player;
use crate::scenario::Scenario;
use crate::sim::Interrupted;
use crate::study::search::{Combination, Settings, Survey, evenly};

/// For each value of a key and each setting of the others, to find its direction.
const DIRECTION_GAMES: u64 = 200;
/// Along the single steps, of which at most so many are played on each side.
const SINGLE_STEP_GAMES: u64 = 12_000;
const MOST_SINGLE_STEPS: usize = 24;
/// The levels are picked, played and picked again, so many times and with so many games in all.
const ROUNDS: u64 = 4;
const LEVEL_GAMES: u64 = 66_000;
/// How far off the log-odds may be at a setting that has not played as a level.
const UNTRIED: f64 = 0.06;
/// The `training.games` from which the search has its full size.
const FULL_TRAINING: f64 = 40_000.0;

/// The levels, before any is measured.
pub(super) struct Outline {
    /// Easiest first, each with the log-odds that the search found.
    pub(super) levels: Vec<(Combination, f64)>,
    /// The number of the first.
    pub(super) easiest: i32,
}

/// Whoever cuts the training short wants a quick answer, so the search is cut too, though less.
fn scaled(scenario: &Scenario, games: u64) -> u64 {
    let share = match scenario.training_games {
        0 => 1.0,
        training => (training as f64 / FULL_TRAINING).sqrt().clamp(0.1, 1.0),
    };
    (games as f64 * share).ceil() as u64
}

impl Outline {
    pub(super) fn search(
        scenario: &Scenario,
        settings: &Settings<'_>,
        yardstick: Player,
        seed: u64,
    ) -> Result<Self, Interrupted> {
        let home = settings.space.home();
        let trends = trends(settings, yardstick, scaled(scenario, DIRECTION_GAMES), seed)?;
        let ways = [
            Way::new(&home, trends.iter().map(|trend| &trend.direction.easier), 1.0),
            Way::new(&home, trends.iter().map(|trend| &trend.direction.harder), -1.0),
        ];
        let count_wins = |at: &Combination, games: Range<u64>| settings.wins(yardstick, at, games);
        let mut survey = Survey::new(settings.space, &count_wins);
        for (at, wins) in trends.into_iter().flat_map(|Trend { alone, .. }| alone) {
            survey.add(at, wins);
        }
        let shared_out = |settings: BTreeSet<Combination>, games: u64| -> Vec<(Combination, u64)> {
            // A few settings need no more games each than the usual number of them get.
            let each = scaled(scenario, games).div_ceil(settings.len().max(6) as u64);
            settings.into_iter().map(|at| (at, each)).collect()
        };
        let single_steps = ways.iter().map(Way::single_steps).flat_map(|steps| {
            evenly(steps.len(), MOST_SINGLE_STEPS).map(move |index| steps[index].clone())
        });
        survey.play(&shared_out(single_steps.collect(), SINGLE_STEP_GAMES))?;
        let mut tried: BTreeSet<Combination> = BTreeSet::new();
        let pick = |survey: &Survey<'_>, tried: &BTreeSet<Combination>| {
            let doubt = |at: &Combination| {
                settings.variant(at).map(|_| if tried.contains(at) { 0.0 } else { UNTRIED })
            };
            ways.each_ref().map(|way| way.levels(|at| survey.log_odds(at), doubt))
        };
        for _ in 0..ROUNDS {
            // The ends play too, since they decide whether there is room for one more level.
            let ends = ways.iter().filter_map(|way| way.single_steps().pop());
            let levels =
                pick(&survey, &tried).into_iter().flatten().chain([home.clone()]).chain(ends);
            let levels: BTreeSet<Combination> = levels.collect();
            tried.extend(levels.iter().cloned());
            survey.play(&shared_out(levels, LEVEL_GAMES / ROUNDS))?;
        }
        let [easier, harder] = pick(&survey, &tried);
        let easiest = -(easier.len() as i32);
        let levels = easier.into_iter().rev().chain([home]).chain(harder);
        Ok(Self { levels: levels.map(|at| (at.clone(), survey.log_odds(&at))).collect(), easiest })
    }
}
