//! One table of difficulty for every player.

mod measure;
mod person;
mod rule;
mod search;
mod spacing;
mod targets;
#[cfg(test)]
mod tests;
mod track_record;

pub(crate) use measure::LadderRequest;
pub(crate) use person::{Advice, Fit, LevelOdds};
pub(crate) use rule::{ScoreRule, Staircase};
pub(crate) use search::Climb;
pub(crate) use track_record::TrackRecord;

use self::person::Placement;
use crate::rules::Rules;
use crate::scenario::{Band, Change, Sweep};
use crate::stats::{Estimate, Proportion};
use crate::study::{Contender, Policy};

#[derive(Debug)]
pub(crate) struct Ladder {
    /// The keys, and the values that each was allowed.
    pub(crate) sweeps: Vec<Sweep>,
    /// Easiest first, numbered without a gap. Level 0 is always among them.
    pub(crate) levels: Vec<Level>,
    /// Of the policy that the levels are spaced by: the trained player or, with none, the best script.
    pub(crate) odds: LevelOdds,
    /// The best script, the trained player if there is one, then look-ahead.
    pub(crate) starters: Vec<Starter>,
    /// None without `--record`.
    pub(crate) advice: Option<Advice>,
}

#[derive(Debug)]
pub(crate) struct Level {
    /// 0 is the scenario's own values, and negative levels are easier.
    pub(crate) number: i32,
    /// Every key of the ladder. Those that differ from the scenario's are [`Change::is_real`].
    pub(crate) values: Vec<Change>,
    pub(crate) rules: Rules,
    /// By starter. Look-ahead plays only level 0 and its start.
    pub(crate) results: Vec<Option<LevelResult>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct LevelResult {
    /// The number of games differs between policies, and between levels.
    pub(crate) wins: Proportion,
    pub(crate) win_rate: Estimate,
    /// For pages: as wide as a verdict's.
    pub(crate) range: Estimate,
}

/// A policy, and the level that is fairest for it.
#[derive(Clone, Debug)]
pub(crate) struct Starter {
    pub(crate) contender: Contender,
    pub(crate) even: Placement,
    /// The games that placed it leave more than three levels open.
    pub(crate) is_rough: bool,
}

impl Starter {
    /// Its fit, as far as its games `there` show that the ladder falls short.
    pub(crate) fn shown_fit(&self, there: LevelResult, band: Band) -> Fit {
        let is_shown = there.range.low > band.high || there.range.high < band.low;
        if is_shown { self.even.fit } else { Fit::Nearest }
    }
}

impl Ladder {
    /// The usual log-odds between two levels: 10 points near 50%.
    pub(crate) const STEP: f64 = 0.4;

    /// The one level that a newcomer is advised to play.
    pub(crate) fn start(&self) -> &Level {
        let routine = &self.starters[0];
        let trained = self.starters.iter().find(|one| one.contender.policy == Policy::Trained);
        let number = routine.even.halfway_to(trained.unwrap_or(routine).even);
        self.level(number).expect("it lies between two levels")
    }

    /// The level that a person's record points to or, with none, a newcomer's.
    pub(crate) fn advised(&self) -> &Level {
        let own = self.advice.as_ref().and_then(|advice| self.level(advice.even.level));
        own.unwrap_or_else(|| self.start())
    }

    /// Each starter, and how it did at its own level.
    pub(crate) fn placed(&self) -> impl Iterator<Item = (&Starter, LevelResult)> {
        self.starters.iter().enumerate().filter_map(|(index, starter)| {
            Some((starter, self.level(starter.even.level)?.results[index]?))
        })
    }

    pub(crate) fn level(&self, number: i32) -> Option<&Level> {
        self.levels.get(usize::try_from(number - self.odds.easiest).ok()?)
    }

    /// No value of the keys moves the win rate by a step that is worth a level.
    pub(crate) fn has_only_level_zero(&self) -> bool {
        self.levels.len() == 1
    }

    /// Who played a level, and how they did.
    pub(crate) fn results_at<'l>(
        &'l self,
        level: &'l Level,
    ) -> impl Iterator<Item = (&'l Contender, LevelResult)> {
        let results = self.starters.iter().zip(&level.results);
        results.filter_map(|(starter, result)| Some((&starter.contender, (*result)?)))
    }
}
