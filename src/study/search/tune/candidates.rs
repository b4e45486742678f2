//! The settings that the model holds to be worth a look, size by size.

use std::collections::{BTreeMap, BTreeSet};

use super::aim::Aim;
use crate::stats::{Forecast, rate_of};
use crate::study::search::{Combination, KeySpace, Survey, evenly, with_value};

/// Of each size, so many settings are kept and lead to larger ones. There may be far too many to list.
const KEPT_PER_SIZE: usize = 8;
/// The values of each key that are candidates with no other key changed.
const VALUES_ALONE: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub(super) at: Combination,
    pub(super) size: u64,
    pub(super) has_played: bool,
    /// By survey.
    pub(super) forecasts: Vec<Forecast>,
}

impl Candidate {
    /// The best policy's rate, so many standard deviations above the likeliest.
    pub(super) fn rate(&self, deviations: f64) -> f64 {
        self.forecasts.iter().map(|forecast| forecast.rate(deviations)).fold(0.0, f64::max)
    }

    /// The standard deviation of that rate.
    pub(super) fn doubt(&self) -> f64 {
        (self.rate(1.0) - self.rate(-1.0)) / 2.0
    }

    /// How near to the target the rate comes within so many standard deviations.
    pub(super) fn gap(&self, aim: Aim, deviations: f64) -> f64 {
        (self.rate(-deviations) - aim.target).max(aim.target - self.rate(deviations)).max(0.0)
    }
}

/// The settings that change one key alone, with at most so many values of each.
pub(super) fn single_changes(space: &KeySpace, most: usize) -> BTreeSet<Combination> {
    let home = space.home();
    let keys = space.keys.iter().enumerate();
    let changes = keys
        .flat_map(|(index, key)| evenly(key.values.len(), most).map(move |value| (index, value)));
    changes.map(|(key, value)| with_value(&home, key, value)).chain([space.home()]).collect()
}

/// Goes up through the sizes, until no larger setting can be better than one that has played.
pub(super) fn candidates(space: &KeySpace, surveys: &[Survey<'_>], aim: Aim) -> Vec<Candidate> {
    let played: BTreeSet<Combination> = surveys.iter().flat_map(Survey::played).cloned().collect();
    // These are kept whatever their rate: a peak may lie beyond a dip.
    let always: BTreeSet<Combination> = &played | &single_changes(space, VALUES_ALONE);
    let mut seen = always.clone();
    let mut waiting: BTreeMap<u64, Vec<Combination>> = BTreeMap::new();
    seen.iter().for_each(|at| waiting.entry(space.size(at)).or_default().push(at.clone()));
    let (mut found, mut least_cost) = (Vec::<Candidate>::new(), f64::INFINITY);
    while let Some((size, settings)) =
        waiting.pop_first().filter(|(size, _)| *size as f64 <= least_cost)
    {
        let gap = |at: &Combination| {
            let best = surveys.iter().map(|survey| survey.log_odds(at)).fold(f64::MIN, f64::max);
            (rate_of(best) - aim.target).abs()
        };
        let playable =
            settings.into_iter().filter(|at| !surveys.iter().any(|one| one.has_failed_at(at)));
        let mut ranked: Vec<(f64, Combination)> = playable.map(|at| (gap(&at), at)).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (rank, (gap, at)) in ranked.into_iter().enumerate() {
            if rank < KEPT_PER_SIZE {
                for next in next_larger(space, &at).filter(|next| seen.insert(next.clone())) {
                    waiting.entry(space.size(&next)).or_default().push(next);
                }
            } else if !always.contains(&at) {
                continue;
            }
            let forecasts = surveys.iter().map(|survey| survey.forecast(&at)).collect();
            let candidate = Candidate { has_played: played.contains(&at), at, size, forecasts };
            let sure_cost =
                aim.cost(size, gap.hypot(candidate.doubt())).filter(|_| candidate.has_played);
            least_cost = sure_cost.map_or(least_cost, |cost| cost.min(least_cost));
            found.push(candidate);
        }
    }
    found
}

/// The settings in which one key has moved on to its next number of steps, or has left its home
/// for a value that is no further.
fn next_larger(space: &KeySpace, at: &Combination) -> impl Iterator<Item = Combination> {
    space.keys.iter().enumerate().flat_map(move |(index, key)| {
        let steps = |value: usize| key.values[value].steps;
        let (own, values) = (steps(at[index]), 0..key.values.len());
        let next = values.clone().map(steps).filter(|&other| other > own).min();
        let is_next = move |&value: &usize| {
            Some(steps(value)) == next || (at[index] == key.home && steps(value) == own)
        };
        values.filter(is_next).map(move |value| with_value(at, index, value))
    })
}
