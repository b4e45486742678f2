//! Looks for small settings with a given win rate.
//!
//! After a survey of the whole space, games go round by round to the setting that the regression
//! would pick and to its likeliest rival.

use std::collections::BTreeSet;

use super::candidates::{Candidate, candidates};
use super::costs::Costs;
use crate::rules::Rules;
use crate::study::Stoppable;
use crate::study::search::{Combination, Survey, with_value};

const MOST_CHOICES: usize = 3;
/// How far from the target a further choice may be predicted to lie, whatever the tolerance.
const LEEWAY: f64 = 0.05;
const MOST_ROUNDS: u64 = 8;
/// The standard errors within which a setting or a policy is still worth games.
const Z_OPEN: f64 = 1.5;
/// The standard errors beyond which a gap is not put down to luck.
const Z_SURE: f64 = 3.0;
/// A setting at the very edge of the tolerance counts as 1.9 steps larger. That is below 2, so a
/// safer setting is never more than one step larger than the smallest.
const EDGE_STEPS: f64 = 1.9;

/// The games that a setting plays in a round. A small `--games` gets more than its share, since it
/// takes thousands to tell one step from the next.
fn round_games(games: u64) -> u64 {
    (games / 8).max(games.min(600))
}

/// The games of the first survey, for each policy.
pub(crate) fn survey_games(games: u64) -> u64 {
    4 * round_games(games)
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    pub(super) target: f64,
    pub(super) tolerance: f64,
    /// Those that a pick will be judged on.
    pub(super) games: u64,
}

/// What a search settles on.
#[derive(Debug)]
pub(super) struct Pick {
    pub(super) at: Combination,
    size: u64,
    /// The best policy's, as predicted.
    pub(super) rate: f64,
    /// Whether every setting lies to one side of the tolerance, beyond luck.
    pub(super) is_out_of_reach: bool,
    /// The indices of the policies that may be the best there; at least one.
    pub(super) policies: Vec<usize>,
}

impl Pick {
    /// The key that moves the win rate most, and its value. None if all are at home.
    fn main_change(&self, surveys: &[Survey<'_>]) -> Option<(usize, usize)> {
        let best =
            surveys.iter().max_by(|a, b| a.log_odds(&self.at).total_cmp(&b.log_odds(&self.at)))?;
        let home = best.space.home();
        let effect =
            |&(key, value): &(usize, usize)| best.effect(key, home[key], value).log_odds.abs();
        let changes =
            self.at.iter().copied().enumerate().filter(|&(key, value)| value != home[key]);
        changes.max_by(|a, b| effect(a).total_cmp(&effect(b)))
    }
}

impl Aim {
    /// The best pick, and then those that get there by clearly other means: each goes at most half
    /// as far with the key that does most in an earlier one. There is a survey for each policy, and
    /// they play on.
    ///
    /// Where the surveys' player is not the one that will play a pick, `measure` gives that one's
    /// rate. If the first pick misses by it, the search aims off by as much as it was wrong.
    pub(super) fn choices(
        self,
        rules: &Rules,
        surveys: &mut [Survey<'_>],
        measure: impl FnOnce(&Pick) -> Stoppable<Option<f64>>,
    ) -> Stoppable<Vec<Pick>> {
        let space = surveys[0].space;
        let at_home = surveys.iter().map(|survey| survey.predict(&space.home()).rate(0.0));
        let at_home = at_home.fold(0.0, f64::max);
        let mut costs = Costs::new(space, rules, at_home > self.target);
        let mut first = self.find(&costs, surveys)?;
        let missed = measure(&first)?.filter(|rate| (rate - self.target).abs() > self.tolerance);
        let error = missed.map_or(0.0, |rate| rate - first.rate);
        let aim = Self { target: self.target - error, ..self };
        if missed.is_some() {
            // An error that was made far from home says nothing of which way to go from there.
            if first.at == space.home() {
                costs = Costs::new(space, rules, at_home > aim.target);
            }
            first = aim.find(&costs, surveys)?;
        }
        let mut picks = vec![first];
        let is_near = |pick: &Pick| (pick.rate - aim.target).abs() <= self.tolerance.max(LEEWAY);
        while let [first, ..] = &picks[..]
            && picks.len() < MOST_CHOICES
            && is_near(first)
            && let Some((key, value)) = picks[picks.len() - 1].main_change(surveys)
        {
            costs.halve(space, key, value);
            let next = aim.find(&costs, surveys)?;
            if !is_near(&next) || next.size > 2 * first.size + 3 || next.at == space.home() {
                break;
            }
            picks.push(next);
        }
        Ok(picks.into_iter().map(|pick| Pick { rate: pick.rate + error, ..pick }).collect())
    }

    /// The smallest setting within the tolerance or, failing that, the smallest of the nearest.
    fn find(self, costs: &Costs, surveys: &mut [Survey<'_>]) -> Stoppable<Pick> {
        let mut found = candidates(costs, surveys);
        for _ in 0..MOST_ROUNDS {
            let open = self.open_questions(costs, surveys, &found);
            if open.is_empty() {
                break;
            }
            for survey in &mut *surveys {
                let may_be_best =
                    |one: &&Candidate| survey.predict(&one.at).rate(Z_OPEN) >= one.best.rate(0.0);
                let settings: BTreeSet<Combination> =
                    open.iter().filter(may_be_best).map(|one| one.at.clone()).collect();
                if !settings.is_empty() {
                    survey.play(&settings, round_games(self.games))?;
                }
            }
            found = candidates(costs, surveys);
        }
        // A setting that is little known is likely to lie further off than it seems.
        let likely_gap = |one: &Candidate| one.gap(self.target, 0.0).hypot(one.standard_error());
        let pick = self.best(found.iter().filter(|one| one.has_played).collect(), likely_gap);
        let is_above = |one: &Candidate| one.best.rate(0.0) > self.target;
        let lies_beyond = |one: &Candidate| {
            one.gap(self.target, Z_SURE) > self.tolerance && is_above(one) == is_above(pick)
        };
        let may_be_best = |&policy: &usize| {
            surveys[policy].predict(&pick.at).rate(Z_SURE) >= pick.best.rate(-Z_OPEN)
        };
        Ok(Pick {
            at: pick.at.clone(),
            size: pick.size,
            rate: pick.best.rate(0.0),
            is_out_of_reach: found.iter().all(lies_beyond),
            policies: (0..surveys.len()).filter(may_be_best).collect(),
        })
    }

    /// The best of at least one candidate, given how far each lies from the target.
    fn best(self, mut among: Vec<&Candidate>, gap: impl Fn(&Candidate) -> f64) -> &Candidate {
        among.sort_by(|a, b| gap(a).total_cmp(&gap(b)));
        let nearest = among[0];
        // From the outer part of the tolerance, fresh games would often put a setting outside.
        let margin = (1.5 * (0.25 / self.games as f64).sqrt()).min(self.tolerance / 2.0);
        let (limit, edge_steps) = match gap(nearest) - self.tolerance {
            ..=0.0 => (self.tolerance, EDGE_STEPS),
            // Of many settings that are alike, one seems nearest by luck.
            beyond => (gap(nearest) + beyond.min(Z_SURE * nearest.standard_error()), 0.0),
        };
        let cost = |one: &Candidate| {
            one.size as f64 + edge_steps * (1.0 + (gap(one) - limit) / margin).max(0.0)
        };
        let near = among.into_iter().filter(|one| gap(one) <= limit);
        near.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(nearest)
    }

    /// Where games could change the answer: at the present pick, at the nearest setting that may be
    /// better, and at the pick less any one change that it may not need (backward elimination).
    fn open_questions(
        self,
        costs: &Costs,
        surveys: &[Survey<'_>],
        found: &[Candidate],
    ) -> Vec<Candidate> {
        let gap = |one: &Candidate| one.gap(self.target, 0.0);
        let pick = self.best(found.iter().collect(), gap);
        let is_open =
            |one: &&Candidate| !one.has_played || one.standard_error() > self.tolerance / 3.0;
        let may_be_better = |one: &&Candidate| match gap(pick) <= self.tolerance {
            true => one.size < pick.size && one.gap(self.target, Z_OPEN) <= self.tolerance,
            false => one.at != pick.at && one.gap(self.target, Z_OPEN) < gap(pick),
        };
        let rivals = found.iter().filter(may_be_better).filter(is_open);
        let rival = rivals.min_by(|a, b| gap(a).total_cmp(&gap(b)));
        let simpler = (surveys[0].space.keys.iter().enumerate())
            .filter(|&(index, key)| pick.at[index] != key.home)
            .map(|(index, key)| with_value(&pick.at, index, key.home))
            .filter_map(|at| Candidate::of(costs, surveys, at))
            .filter(|one| {
                is_open(&one) && one.gap(self.target, Z_SURE) <= gap(pick) + self.tolerance
            });
        Some(pick).filter(is_open).into_iter().chain(rival).cloned().chain(simpler).collect()
    }
}
