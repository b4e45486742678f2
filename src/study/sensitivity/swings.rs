//! Each assumed key at both ends of its range.

use crate::scenario::{Assumption, Key, Override, Scenario, Variant};
use crate::sim::Interrupted;
use crate::stats::Estimate;
use crate::study::context::{Contender, Study};
use crate::study::runner::Scoreboard;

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
}

/// An assumed key, ready to be played.
struct Ends<'k> {
    key: &'k Key,
    assumed: i64,
    values: [i64; 2],
    variants: [Variant; 2],
}

impl Swing {
    /// The swings that a report names.
    pub(crate) const LEADING: usize = 3;

    /// Whether it is more than luck.
    pub(crate) fn is_clear(&self) -> bool {
        self.difference.low > 0.0 || self.difference.high < 0.0
    }

    /// Those of all the keys, the largest first. If interrupted, it keeps the keys it has finished.
    pub(super) fn of_all(
        study: &Study<'_>,
        contender: &Contender,
        games: u64,
        scoreboard: &Scoreboard,
    ) -> Vec<Self> {
        let assumptions = study.scenario.open_assumptions().into_iter();
        let mut found: Vec<Self> = assumptions
            .filter_map(|assumption| Ends::of(study.scenario, assumption))
            .map_while(|ends| ends.play(study, contender, games, scoreboard).ok())
            .collect();
        found.sort_by(|a, b| b.difference.value.abs().total_cmp(&a.difference.value.abs()));
        found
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

    fn play(
        &self,
        study: &Study<'_>,
        contender: &Contender,
        games: u64,
        scoreboard: &Scoreboard,
    ) -> Result<Swing, Interrupted> {
        let glance = |end: usize| scoreboard.glance(study, &self.variants[end], contender, games);
        let (low, high) = (glance(0)?, glance(1)?);
        let pairs = high.score.against(&low.score);
        let difference = pairs.difference(study.scenario.fairness.confidence);
        Ok(Swing {
            key: self.key.clone(),
            assumed: self.assumed,
            ends: self.values,
            win_rates: [low.win_rate, high.win_rate],
            games: pairs.trials(),
            difference: difference.moved_to(high.win_rate.value - low.win_rate.value),
        })
    }
}
