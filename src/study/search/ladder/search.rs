//! Chooses a ladder's levels, on games that no result uses and whose number `--games` leaves alone.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::LevelOdds;
use super::spacing::Way;
use crate::player::Player;
use crate::scenario::Scenario;
use crate::study::Stoppable;
use crate::study::search::{Combination, KeySpace, KeyValues, Settings, Survey};

const SURVEY_GAMES: u64 = 15_000;
/// The levels are picked, played and picked again. Each round has its games for all the levels.
const ROUNDS: u64 = 3;
const ROUND_GAMES: u64 = 10_000;
/// A key moves only if its effect is at least 2.5 standard errors.
const Z_SHOWN: f64 = 2.5;
/// From one level to the next, in log-odds.
const LEAST_FALL: f64 = 0.01;
/// The `training.games` from which the search has its full size.
const FULL_TRAINING: f64 = 20_000.0;

/// The levels of a ladder, ready to be played on one mission.
#[derive(Clone)]
pub(crate) struct Climb<'c> {
    pub(crate) settings: &'c Settings<'c>,
    pub(crate) levels: BTreeMap<i32, Combination>,
    pub(crate) odds: LevelOdds,
}

/// Whoever cuts the training short wants a quick answer, so the search is cut too, though less.
pub(super) fn scaled(scenario: &Scenario, games: u64) -> u64 {
    let share = match scenario.training_games {
        0 => 1.0,
        training => (training as f64 / FULL_TRAINING).sqrt().clamp(0.1, 1.0),
    };
    (games as f64 * share).ceil() as u64
}

impl<'c> Climb<'c> {
    /// One ladder for one or more missions that share a space, each with its yardstick. The steps
    /// are even in the mean of their log-odds.
    pub(crate) fn search(missions: &[(&'c Settings<'c>, &'c Player)]) -> Stoppable<Vec<Self>> {
        let (space, seed) = (missions[0].0.space, missions[0].0.study.seed);
        // The mean needs no more games than one mission does.
        let share = |settings: &Settings<'_>, games: u64| {
            scaled(settings.study.scenario, games / missions.len() as u64)
        };
        let mut surveys: Vec<Survey<'_>> = Vec::new();
        for &(settings, yardstick) in missions {
            surveys.push(settings.survey(yardstick, share(settings, SURVEY_GAMES))?);
        }
        let find_ways = |surveys: &[Survey<'_>]| [1.0, -1.0].map(|sign| way(space, surveys, sign));
        let [easiest, hardest] = find_ways(&surveys).map(|way| way.end());
        // A weak key may need twice the games to show its direction.
        if easiest.iter().zip(&hardest).any(|(easy, hard)| easy == hard) {
            surveys.iter_mut().try_for_each(|survey| survey.widen(!seed))?;
        }
        let ways = find_ways(&surveys);
        let pick = |surveys: &[Survey<'_>]| {
            let mean = |at: &Combination| {
                surveys.iter().map(|survey| survey.log_odds(at)).sum::<f64>() / surveys.len() as f64
            };
            let is_playable = |at: &Combination| {
                missions.iter().all(|(settings, _)| settings.variant(at).is_some())
            };
            ways.each_ref().map(|way| way.levels(mean, is_playable))
        };
        for _ in 0..ROUNDS {
            // The ends play too, since they decide whether there is room for one more level.
            let ends = ways.iter().map(Way::end).chain([space.home()]);
            let levels: BTreeSet<Combination> =
                pick(&surveys).into_iter().flatten().chain(ends).collect();
            for (survey, (settings, _)) in surveys.iter_mut().zip(missions) {
                survey.play(&levels, share(settings, ROUND_GAMES).div_ceil(levels.len() as u64))?;
            }
        }
        let [easier, harder] = pick(&surveys);
        let easiest = -(easier.len() as i32);
        let levels = easier.into_iter().rev().chain([space.home()]).chain(harder);
        let levels = BTreeMap::from_iter((easiest..).zip(levels));
        let climb = |(survey, &(settings, _)): (&Survey<'_>, &(_, _))| {
            // Where the levels hardly matter to one mission, luck must not turn their order round.
            let falling = |last: &mut f64, at: &Combination| {
                *last = survey.log_odds(at).min(*last - LEAST_FALL);
                Some(*last)
            };
            let log_odds = levels.values().scan(f64::INFINITY, falling).collect();
            Self { settings, levels: levels.clone(), odds: LevelOdds { log_odds, easiest } }
        };
        Ok(surveys.iter().zip(missions).map(climb).collect())
    }
}

/// The way on which the log-odds rise, for a `sign` of 1, or fall, for -1.
fn way(space: &KeySpace, surveys: &[Survey<'_>], sign: f64) -> Way {
    let values = |(index, key): (usize, &KeyValues)| {
        // The gain along the way, if it is shown.
        let shown = |from: usize, to: usize| {
            let effects = surveys.iter().map(|survey| survey.effect(index, from, to));
            let (gain, error) = effects.fold((0.0, 0.0), |(gain, error), effect| {
                (gain + sign * effect.log_odds, effect.standard_error.hypot(error))
            });
            (gain > Z_SHOWN * error).then_some(gain)
        };
        if !key.are_numbers {
            let gains = (0..=key.last()).filter_map(|value| Some((shown(key.home, value)?, value)));
            let onward = gains.sorted_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, value)| value);
            [key.home].into_iter().chain(onward).collect()
        } else if shown(0, key.last()).is_some() {
            (key.home..=key.last()).collect()
        } else if shown(key.last(), 0).is_some() {
            (0..=key.home).rev().collect()
        } else {
            vec![key.home]
        }
    };
    Way { values: space.keys.iter().enumerate().map(values).collect(), sign }
}
