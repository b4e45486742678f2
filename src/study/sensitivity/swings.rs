//! Each assumed key at both ends of its range.

use std::cmp::Ordering;

use crate::scenario::{Assumption, Key, Override, Scenario, Variant};
use crate::sim::Stage;
use crate::stats::{Estimate, holm};
use crate::study::{Contender, Judge, Runner, Stoppable};

/// The largest swings of the screening, which play on.
const FINALISTS: usize = 6;

/// One assumed key at both ends of its range.
#[derive(Debug)]
pub(crate) struct Swing {
    pub(crate) key: Key,
    pub(crate) assumed: i64,
    /// The ends of the range, drawn in as far as it takes to make them playable.
    pub(crate) ends: [i64; 2],
    pub(crate) win_rates: [Estimate; 2],
    /// The games on which the two ends are compared.
    pub(crate) games: u64,
    /// The rate at the high end minus that at the low end.
    pub(crate) difference: Estimate,
    p_value: f64,
    /// More than luck, by Holm's method for all the keys once they have all played.
    pub(crate) is_clear: bool,
}

/// An assumed key, ready to be played.
struct Ends<'k> {
    key: &'k Key,
    assumed: i64,
    values: [i64; 2],
    variants: [Variant; 2],
}

impl Swing {
    /// The swings that a report names, and for whose harder ends a player therefore trains.
    pub(crate) const LEADING: usize = 3;

    /// Those of all the keys, the largest first. Each end plays the first number of games, and
    /// those of the finalists the second. If interrupted, it keeps the keys that it has finished.
    pub(super) fn of_all(runner: &mut Runner<'_>, by: &Contender, games: [u64; 2]) -> Vec<Self> {
        let (scenario, [screening, closely]) = (runner.scenario, games);
        runner.monitor.begin(Stage::StandIns, None);
        let mut found: Vec<(Self, Ends<'_>)> = (scenario.open_assumptions().into_iter())
            .filter_map(|assumption| Ends::of(scenario, assumption))
            .map_while(|ends| Some((ends.play(runner, by, screening).ok()?, ends)))
            .collect();
        found.sort_by(|a, b| a.0.larger_first(&b.0));
        for (place, (swing, ends)) in found.iter_mut().take(FINALISTS).enumerate() {
            // It is at the harder end that a player without practice loses most.
            let harder = &ends.variants[usize::from(swing.difference.value < 0.0)];
            let trains = place < Self::LEADING && swing.is_clear && runner.is_worth_training();
            let trained = runner.train(trains.then_some((harder, by)));
            runner.monitor.begin(Stage::StandIns, None);
            let Ok(again) = trained.and_then(|()| ends.play(runner, by, closely)) else { break };
            *swing = again;
        }
        let mut swings = Vec::from_iter(found.into_iter().map(|(swing, _)| swing));
        swings.sort_by(Self::larger_first);
        let adjusted = holm(&Vec::from_iter(swings.iter().map(|swing| swing.p_value)));
        let clear = adjusted.into_iter().map(|p| p < scenario.fairness.confidence.alpha);
        swings.into_iter().zip(clear).map(|(swing, is_clear)| Self { is_clear, ..swing }).collect()
    }

    fn larger_first(&self, other: &Self) -> Ordering {
        other.difference.value.abs().total_cmp(&self.difference.value.abs())
    }
}

impl<'k> Ends<'k> {
    fn of(scenario: &Scenario, Assumption { key, range }: &'k Assumption) -> Option<Self> {
        let playable =
            |value: i64| Some((value, scenario.varied(&[Override::number(key, value)]).ok()?));
        let (low, high) =
            (range.clone().find_map(playable)?, range.clone().rev().find_map(playable)?);
        let (assumed, values) = (scenario.number(key)?, [low.0, high.0]);
        Some(Self { key, assumed, values, variants: [low.1, high.1] })
    }

    fn play(&self, runner: &mut Runner<'_>, by: &Contender, games: u64) -> Stoppable<Swing> {
        let low = runner.glance(&self.variants[0], by, games)?;
        let high = runner.glance(&self.variants[1], by, games)?;
        let contrast = Judge::of(runner, by.policy).contrast(&high.score, &low.score);
        let confidence = runner.scenario.fairness.confidence;
        let difference = contrast.estimate(confidence);
        Ok(Swing {
            key: self.key.clone(),
            assumed: self.assumed,
            ends: self.values,
            win_rates: [low.win_rate, high.win_rate],
            games: contrast.pairs.trials(),
            p_value: contrast.p_value(),
            is_clear: contrast.p_value() < confidence.alpha,
            difference: difference.moved_to(high.win_rate.value - low.win_rate.value),
        })
    }
}
