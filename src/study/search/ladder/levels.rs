//! A ladder of difficulty, and where each player belongs on it.

use super::person::LevelOdds;
use super::track_record::TrackRecord;
use crate::rules::{Rules, words};
use crate::scenario::{Change, Sweep};
use crate::stats::{Estimate, Proportion};
use crate::study::context::Contender;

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
    /// The index of the starter that the pages lead with: in a report, the one that has the verdict.
    pub(crate) lead: usize,
    /// Where to go after winning 0, 1 … 10 of ten games at level 0.
    pub(crate) by_wins_in_ten: [Placement; 11],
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

/// A policy, and the level at which it should start.
#[derive(Clone, Debug)]
pub(crate) struct Starter {
    pub(crate) contender: Contender,
    pub(crate) even: Placement,
    /// The games that placed it leave more than three levels open.
    pub(crate) is_rough: bool,
}

/// The level at which someone wins nearest to the middle of the fair band.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub(crate) level: i32,
    pub(crate) fit: Fit,
}

words!(
    /// How well the nearest level suits someone.
    Fit {
        /// The ladder reaches far enough for them. Where its steps are large, the nearest level may
        /// still lie outside the fair band.
        Nearest = "nearest",
        /// They win more than the fair band even at the hardest level.
        HardestTooEasy = "too-easy",
        /// They win less than the fair band even at the easiest level.
        EasiestTooHard = "too-hard",
    }
);

/// Where a person belongs, by the games that they have played.
#[derive(Clone, Debug)]
pub(crate) struct Advice {
    /// As given. Each is at a level of the ladder.
    pub(crate) records: Vec<TrackRecord>,
    pub(crate) even: Placement,
    /// The range of their true even level, at the scenario's confidence.
    pub(crate) level_low: i32,
    pub(crate) level_high: i32,
}

impl Ladder {
    /// The usual log-odds between two levels: 10 points near 50%.
    pub(crate) const STEP: f64 = 0.4;

    pub(crate) fn lead(&self) -> &Starter {
        &self.starters[self.lead]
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
