//! A setting for a wanted win rate, and whether it gives it.

use super::{Aim, TuneRequest};
use crate::rules::{Rules, words};
use crate::scenario::{Band, Change};
use crate::stats::{Estimate, rate_of};
use crate::study::search::steps_of;
use crate::study::{Contender, Judge, Ladder, LevelResult, Policy, games_to_ask_for};

/// The setting picked for one target, as measured on games that the search never saw.
#[derive(Debug)]
pub(crate) struct Tuned {
    pub(crate) target: f64,
    pub(crate) reach: Reach,
    /// Only the values that differ from the scenario's.
    pub(crate) changes: Vec<Change>,
    pub(crate) rules: Rules,
    /// The policy that is best there.
    pub(crate) contender: Contender,
    pub(crate) rate: Estimate,
    /// Those that its rate comes from.
    pub(crate) games: u64,
    /// The `--games` that would narrow the range to the tolerance, where it holds the target but
    /// is wider. An unsettled target has one unless no allowed number would do; a reached one may.
    pub(crate) games_to_settle: Option<u64>,
    /// Clearly different settings for the same target. They have none of their own.
    pub(crate) others: Vec<Self>,
}

words!(
    /// Whether a setting gives the win rate that was wanted.
    Reach {
        /// The measured rate lies within the tolerance.
        Reached = "reached",
        /// It does not, but its range holds the target: more games are needed.
        Unsettled = "unsettled",
        /// No setting was confirmed, though the target may lie among the rates that they give.
        Missed = "missed",
        /// Every setting lies to one side of the target, beyond luck.
        Beyond = "beyond",
    }
);

impl Tuned {
    /// A report's targets: the levels nearest to rates above the fair band, in its middle and below
    /// it. A level is picked by the games that spaced the ladder, and not by those of its rate.
    pub(crate) fn on_ladder(ladder: &Ladder, band: Band) -> [Self; 3] {
        [band.high + 0.10, band.middle(), band.low - 0.05].map(|target| {
            let target = (target.clamp(0.0, 1.0) * 1000.0).round() / 1000.0;
            let gaps = ladder.odds.log_odds.iter().map(|&odds| (rate_of(odds) - target).abs());
            let nearest = ladder.levels.iter().zip(gaps).min_by(|a, b| a.1.total_cmp(&b.1));
            let (level, _) = nearest.expect("level 0 is there");
            let best = ladder.results_at(level).min_by_key(|one| one.0.policy != Policy::Trained);
            let (best, LevelResult { wins, range, .. }) = best.expect("a script plays every level");
            let further = ladder.level(level.number + if range.value > target { 1 } else { -1 });
            let aim = Aim { target, tolerance: TuneRequest::DEFAULT_TOLERANCE, games: wins.trials };
            Self::new(aim, &level.values, &level.rules, best, range, further.is_none())
        })
    }

    pub(super) fn new(
        aim @ Aim { target, games, .. }: Aim,
        values: &[Change],
        rules: &Rules,
        by: &Contender,
        rate: Estimate,
        is_out_of_reach: bool,
    ) -> Self {
        let changes = values.iter().filter(|change| change.is_real()).cloned().collect();
        let (rules, contender) = (rules.clone(), by.clone());
        let (reach, games_to_settle, others) = (aim.reach(rate, is_out_of_reach), None, Vec::new());
        Self { target, reach, changes, rules, contender, rate, games, games_to_settle, others }
    }

    pub(crate) fn size(&self) -> u64 {
        steps_of(&self.changes)
    }

    /// Whether a fair mission was asked for, and its rate is that of one.
    pub(crate) fn is_fair(&self, band: Band) -> bool {
        band.contains(self.target) && band.contains(self.rate.value)
    }

    /// This setting, and then the others for its target.
    pub(crate) fn choices(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(&self.others)
    }
}

impl Aim {
    pub(super) fn reach(self, Estimate { value, low, high }: Estimate, is_beyond: bool) -> Reach {
        // The allowance keeps 52% within 2 points of 50% in floating point.
        let is_near = |rate: f64| (rate - self.target).abs() <= self.tolerance + 1e-12;
        match is_near(value) {
            true => Reach::Reached,
            false if (low..=high).contains(&self.target) => Reach::Unsettled,
            false if is_beyond && !is_near(low) && !is_near(high) => Reach::Beyond,
            false => Reach::Missed,
        }
    }

    pub(super) fn games_to_settle(self, rate: Estimate, judge: Judge) -> Option<u64> {
        let is_wide =
            self.reach(rate, false) != Reach::Reached || rate.half_width() > self.tolerance;
        let games = games_to_ask_for(judge.games_for(self.target, self.tolerance), self.games, 1);
        games.filter(|_| is_wide && (rate.low..=rate.high).contains(&self.target))
    }
}
