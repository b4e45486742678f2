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
    has_adapted: bool,
}

impl Swing {
    /// The swings that a report names, and to whose ends the player therefore adapts.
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
        scoreboard: &mut Scoreboard,
    ) -> Vec<Self> {
        let assumptions = study.scenario.open_assumptions().into_iter();
        let mut found: Vec<(Self, Ends<'_>)> = assumptions
            .filter_map(|assumption| Ends::of(study.scenario, assumption))
            .map_while(|ends| Some((ends.play(study, contender, games, scoreboard).ok()?, ends)))
            .collect();
        // A swing may shrink once the player has adapted, and another then takes its place.
        loop {
            let size = |(swing, _): &(Self, Ends<'_>)| swing.difference.value.abs();
            found.sort_by(|a, b| size(b).total_cmp(&size(a)));
            let leading = found.iter_mut().filter(|(swing, _)| swing.is_clear());
            let next = leading.take(Self::LEADING).find(|(_, ends)| !ends.has_adapted);
            let next = next.filter(|_| contender.adapts() && study.adapts_to_stand_ins());
            let Some((swing, ends)) = next else { break };
            ends.has_adapted = true;
            let adapted = scoreboard.adapt(study, ends.variants.iter().map(|end| (end, contender)));
            match adapted.and_then(|()| ends.play(study, contender, games, scoreboard)) {
                Ok(again) => *swing = again,
                Err(Interrupted) => break,
            }
        }
        found.into_iter().map(|(swing, _)| swing).collect()
    }
}

impl<'k> Ends<'k> {
    fn of(scenario: &Scenario, Assumption { key, range }: &'k Assumption) -> Option<Self> {
        let playable =
            |value: i64| Some((value, scenario.varied(&[Override::number(key, value)]).ok()?));
        let (low, high) =
            (range.clone().find_map(playable)?, range.clone().rev().find_map(playable)?);
        let (assumed, values) = (scenario.number(key)?, [low.0, high.0]);
        Some(Self { key, assumed, values, variants: [low.1, high.1], has_adapted: false })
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
