//! The levels that come nearest to a report's three win rates.

use super::{Ladder, Level, LevelResult};
use crate::scenario::{Band, Change};
use crate::stats::rate_of;
use crate::study::search::steps_of;
use crate::study::{Contender, Policy, Reach, TuneRequest};

pub(crate) struct Target<'l> {
    pub(crate) rate: f64,
    pub(crate) level: &'l Level,
    pub(crate) contender: &'l Contender,
    pub(crate) result: LevelResult,
    pub(crate) reach: Reach,
}

impl Ladder {
    /// Above the fair band, in its middle, and below it. A level is picked by the games that
    /// spaced the ladder, and not by those that its rate comes from.
    pub(crate) fn targets(&self, band: Band) -> [Target<'_>; 3] {
        [band.high + 0.10, band.middle(), band.low - 0.05]
            .map(|rate| self.target((rate.clamp(0.0, 1.0) * 1000.0).round() / 1000.0))
    }

    fn target(&self, rate: f64) -> Target<'_> {
        let gaps = self.odds.log_odds.iter().map(|&odds| (rate_of(odds) - rate).abs());
        let nearest = self.levels.iter().zip(gaps).min_by(|a, b| a.1.total_cmp(&b.1));
        let (level, _) = nearest.expect("level 0 is there");
        let yardstick = self.results_at(level).min_by_key(|(one, _)| one.policy != Policy::Trained);
        let (contender, result) = yardstick.expect("a script plays every level");
        let range = result.range;
        let further = level.number + if range.value > rate { 1 } else { -1 };
        let reach = match (range.value - rate).abs() <= TuneRequest::DEFAULT_TOLERANCE + 1e-12 {
            true => Reach::Reached,
            false if (range.low..=range.high).contains(&rate) => Reach::Unsettled,
            false if self.level(further).is_none() => Reach::Beyond,
            false => Reach::Missed,
        };
        Target { rate, level, contender, result, reach }
    }
}

impl Target<'_> {
    /// The values that differ from the scenario's, and the steps that they make.
    pub(crate) fn changes(&self) -> (Vec<Change>, u64) {
        let changes = Vec::from_iter(self.level.values.iter().filter(|one| one.is_real()).cloned());
        let size = steps_of(&changes);
        (changes, size)
    }
}
