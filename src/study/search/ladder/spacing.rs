//! Picks the levels on one side of level 0, at even steps in the log-odds.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::Ladder;
use crate::study::search::{Combination, with_value};

const STEP: f64 = Ladder::STEP;
/// How far a step may shrink or stretch so that the last level lands on the end of the keys.
const GIVE: f64 = 0.04;
/// With less than this left, there is no further level: 8 points near 50%.
const LAST_STEP: f64 = 0.32;
/// Where a key's single steps are large, a level may come as early as this.
const LEAST_STEP: f64 = 0.25;
/// Just inside the log-odds of 98%, which are 3.9.
const LIMIT: f64 = 3.75;
/// What a step must gain in evenness for one key to run a value ahead of the others, or behind.
const OUT_OF_STEP: f64 = 0.03;
/// The same, for one key to wait for the others or to go on alone, as one with large steps must.
const APART: f64 = 0.1;

/// For each key, how many values it has moved from the scenario's own.
type Moves = Vec<usize>;

/// The way from level 0 to the easiest setting, or to the hardest.
pub(super) struct Way {
    /// For each key, the scenario's own value and then those that lead away from it.
    pub(super) values: Vec<Vec<usize>>,
    /// 1 on the easy side, where the log-odds rise, and -1 on the other.
    pub(super) sign: f64,
}

impl Way {
    /// Every key as far as it goes.
    pub(super) fn end(&self) -> Combination {
        self.values.iter().map(|values| values[values.len() - 1]).collect()
    }

    /// The levels after level 0. No key ever moves back.
    pub(super) fn levels(
        &self,
        log_odds: impl Fn(&Combination) -> f64,
        is_playable: impl Fn(&Combination) -> bool,
    ) -> Vec<Combination> {
        let height = |moves: &Moves| self.sign * log_odds(&self.setting(moves));
        let together = self.together();
        let (mut last, mut so_far) = (together[0].clone(), height(&together[0]));
        let top = together.iter().map(height).fold(so_far, f64::max).min(LIMIT);
        let mut levels: Vec<Combination> = Vec::new();
        while top - so_far >= LAST_STEP {
            let wanted = so_far + step(top - so_far);
            let cost = |(moves, penalty): (Moves, f64)| {
                let height = height(&moves);
                let is_a_level = height - so_far >= LEAST_STEP && height.abs() <= LIMIT;
                is_a_level.then_some(((height - wanted).abs() + penalty, moves))
            };
            let costed = self.options(&together, &last).into_iter().filter_map(cost);
            let mut best_first = costed.sorted_by(|a, b| a.0.total_cmp(&b.0)).map(|one| one.1);
            let Some(next) = best_first.find(|one| is_playable(&self.setting(one))) else { break };
            levels.push(self.setting(&next));
            (so_far, last) = (height(&next), next);
        }
        levels
    }

    /// What may follow a level, each with how much more even its step must be for it to be chosen.
    fn options(&self, together: &[Moves], last: &Moves) -> BTreeMap<Moves, f64> {
        let mut options: BTreeMap<Moves, f64> = BTreeMap::new();
        let mut offer = |moves: Moves, penalty: f64| {
            let onward = moves.iter().zip(last).map(|(&next, &last)| next.max(last)).collect();
            let least = options.entry(onward).or_insert(penalty);
            *least = least.min(penalty);
        };
        for moves in together {
            offer(moves.clone(), 0.0);
            for (key, (values, &moved)) in self.values.iter().zip(moves).enumerate() {
                offer(with_value(moves, key, moved.saturating_sub(1)), OUT_OF_STEP);
                offer(with_value(moves, key, (moved + 1).min(values.len() - 1)), OUT_OF_STEP);
                offer(with_value(moves, key, 0), APART);
                offer(with_value(last, key, moved), APART);
            }
        }
        options
    }

    /// The single steps in which every key has gone about the same share of its way.
    fn together(&self) -> Vec<Moves> {
        let shares = self.values.iter().enumerate().flat_map(|(key, values)| {
            (1..values.len())
                .map(move |step| ((step as f64 - 0.5) / (values.len() - 1) as f64, key))
        });

        let mut steps: Vec<Moves> = vec![vec![0; self.values.len()]];
        for (index, (_, key)) in shares.sorted_by(|a, b| a.0.total_cmp(&b.0)).enumerate() {
            steps.push(with_value(&steps[index], key, steps[index][key] + 1));
        }
        steps
    }

    fn setting(&self, moves: &Moves) -> Combination {
        self.values.iter().zip(moves).map(|(values, &moved)| values[moved]).collect()
    }
}

/// The step that divides what is left most evenly.
fn step(left: f64) -> f64 {
    let steps = (left / STEP).round().min((left / (STEP - GIVE)).floor()).max(1.0);
    (left / steps).min(STEP + GIVE)
}
