//! One table of difficulty for every player.

mod measure;
mod person;
mod rule;
mod search;
mod spacing;
#[cfg(test)]
mod tests;
mod track_record;

pub(crate) use measure::LadderRequest;
pub(crate) use person::{Advice, Fit, LevelOdds};
pub(crate) use rule::{ScoreRule, Staircase};
pub(crate) use search::Climb;
pub(crate) use track_record::TrackRecord;

use std::collections::BTreeMap;

use crate::rules::Rules;
use crate::scenario::{Change, Sweep};
use crate::stats::{Estimate, Proportion};
use crate::study::Contender;

#[derive(Debug)]
pub(crate) struct Ladder {
    /// The keys, and the values that each was allowed.
    pub(crate) sweeps: Vec<Sweep>,
    /// Easiest first, numbered without a gap. Level 0 is always among them.
    pub(crate) levels: Vec<Level>,
    /// Of the policy that the levels are spaced by: the trained player or, with none, the best script.
    pub(crate) odds: LevelOdds,
    /// The best script, the trained player if any, then look-ahead. In a campaign, only the best.
    pub(crate) starters: Vec<Starter>,
    /// The one level that a newcomer is advised to play.
    pub(crate) start: i32,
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
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct LevelResult {
    /// The number of games differs between policies, and between levels.
    pub(crate) wins: Proportion,
    pub(crate) win_rate: Estimate,
    /// For pages: as wide as a verdict's.
    pub(crate) range: Estimate,
}

/// A policy on a ladder.
#[derive(Debug)]
pub(crate) struct Starter {
    pub(crate) contender: Contender,
    /// The level at which it wins nearest to the middle of the fair band.
    pub(crate) even: i32,
    /// The games that placed it leave more than three levels open.
    pub(crate) is_rough: bool,
    /// The ladder falls short only if the whole range of its rate there shows it.
    pub(crate) fit: Fit,
    /// By level. Look-ahead plays only level 0 and its own.
    pub(crate) results: BTreeMap<i32, LevelResult>,
}

impl Ladder {
    /// The usual log-odds between two levels: 10 points near 50%.
    pub(crate) const STEP: f64 = 0.4;

    /// The level that a person's record points to or, with none, a newcomer's.
    pub(crate) fn advised(&self) -> &Level {
        let number = self.advice.as_ref().map_or(self.start, |advice| advice.level);
        self.level(number).expect("advice keeps to the ladder")
    }

    pub(crate) fn level(&self, number: i32) -> Option<&Level> {
        self.levels.iter().find(|level| level.number == number)
    }

    /// No value of the keys moves the win rate by a step that is worth a level.
    pub(crate) fn has_only_level_zero(&self) -> bool {
        self.levels.len() == 1
    }

    /// Who played a level, and how they did.
    pub(crate) fn results_at(&self, at: &Level) -> impl Iterator<Item = (&Contender, LevelResult)> {
        let starters = self.starters.iter();
        starters.filter_map(|one| Some((&one.contender, *one.results.get(&at.number)?)))
    }
}
