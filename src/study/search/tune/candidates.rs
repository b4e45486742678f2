//! The settings that are worth a look: for each win rate, the smallest that is predicted to give it.

use std::collections::{BTreeMap, BTreeSet};

use super::costs::Costs;
use crate::stats::Prediction;
use crate::study::search::{Combination, Survey, with_value};

/// Log-odds that are nearer to each other than this count as one: half a point near 50%.
const GRAIN: f64 = 0.02;

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub(super) at: Combination,
    pub(super) size: u64,
    pub(super) has_played: bool,
    /// For the policy that is best there.
    pub(super) best: Prediction,
}

impl Candidate {
    /// With a survey for each policy. None if the setting is ruled out, or cannot be played.
    pub(super) fn of(costs: &Costs, surveys: &[Survey<'_>], at: Combination) -> Option<Self> {
        let size = costs.of(&at)?;
        let mut tried = surveys.iter().filter_map(|survey| survey.games_at(&at));
        if tried.clone().any(|games| games == 0) {
            return None;
        }
        let odds = surveys.iter().map(|survey| (survey.log_odds(&at), survey));
        let (_, best) = odds.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a policy");
        let has_played = tried.next().is_some();
        Some(Self { best: best.predict(&at), size, has_played, at })
    }

    /// The standard error of its rate.
    pub(super) fn standard_error(&self) -> f64 {
        (self.best.rate(1.0) - self.best.rate(-1.0)) / 2.0
    }

    /// How near to the target its rate comes within `z` standard errors.
    pub(super) fn gap(&self, target: f64, z: f64) -> f64 {
        (self.best.rate(-z) - target).max(target - self.best.rate(z)).max(0.0)
    }
}

/// With a survey for each policy. Settings that have played are candidates too.
pub(super) fn candidates(costs: &Costs, surveys: &[Survey<'_>]) -> Vec<Candidate> {
    let mut settings = BTreeSet::from_iter(surveys.iter().flat_map(Survey::played).cloned());
    settings.extend(surveys.iter().flat_map(|survey| smallest_for_each_rate(costs, survey)));
    settings.into_iter().filter_map(|at| Candidate::of(costs, surveys, at)).collect()
}

/// The keys' effects add up, so this is a knapsack problem, solved key by key.
fn smallest_for_each_rate(costs: &Costs, survey: &Survey<'_>) -> Vec<Combination> {
    let mut reached: Vec<(f64, u64, Combination)> = vec![(0.0, 0, survey.space.home())];
    for (index, key) in survey.space.keys.iter().enumerate() {
        let mut smallest: BTreeMap<i64, (f64, u64, Combination)> = BTreeMap::new();
        for value in 0..key.values.len() {
            let Some(cost) = costs.of_value(index, value) else { continue };
            let effect = survey.effect(index, key.home, value).log_odds;
            for (gain, size, at) in &reached {
                let (gain, size) = (gain + effect, size + cost);
                let grain = (gain / GRAIN).round() as i64;
                if smallest.get(&grain).is_none_or(|&(_, least, _)| size < least) {
                    smallest.insert(grain, (gain, size, with_value(at, index, value)));
                }
            }
        }
        reached = smallest.into_values().collect();
    }
    reached.into_iter().map(|(_, _, at)| at).collect()
}
