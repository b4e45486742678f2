//! Is the Virtual Player fair?

mod luck;

pub(crate) use luck::Judge;

use std::cmp::Reverse;

use itertools::Itertools;
use serde::Serialize;

use super::{Policy, Study};
use crate::scenario::MAX_GAMES;
use crate::stats::{Estimate, Proportion};

/// How the Griffons' best win rate stands to the scenario's fair band.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// It lies below the band: the Virtual Player is too strong.
    TooHard,
    /// It lies inside the band.
    Fair,
    /// It lies above the band: the Virtual Player is too weak.
    TooEasy,
    /// Its interval crosses an edge of the band.
    Undecided,
}

impl Verdict {
    pub(crate) const ALL: [Self; 4] = [Self::TooHard, Self::Fair, Self::TooEasy, Self::Undecided];

    /// As in CSV and JSON.
    pub(crate) fn key(self) -> &'static str {
        match self {
            Self::TooHard => "too_hard",
            Self::Fair => "fair",
            Self::TooEasy => "too_easy",
            Self::Undecided => "undecided",
        }
    }
}

/// A verdict, and what it is drawn from.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Judgement {
    pub(crate) verdict: Verdict,
    /// The index of the policy that won most; the first of equals.
    pub(crate) best: usize,
    /// The best rate, with a range that allows for its having been picked as the best, and for
    /// the luck of training.
    pub(crate) best_rate: Estimate,
    /// When undecided, the `--games` that would probably settle it, if any allowed number would.
    pub(crate) games_to_settle: Option<u64>,
    /// When undecided because the training was short, the `training.games` that it takes.
    pub(crate) training_to_settle: Option<u64>,
}

impl Judgement {
    /// Judges the wins of at least one policy. The best has played `--games` games.
    pub(super) fn of(wins: &[Proportion], judge_of: impl Fn(usize) -> Judge) -> Self {
        let best = wins.iter().position_min_by_key(|one| Reverse(one.successes)).unwrap_or(0);
        let judge_of = |at: usize| judge_of(at).among(wins.len());
        let judge = |at: usize| Self::new(wins[at].rate(), wins[at].trials, 1, judge_of(at));
        let mut judgement = Self { best, ..judge(best) };
        let (verdict, band) = (judgement.verdict, judge_of(best).fairness.band);
        // A player that has lost to a script for want of training might yet do much better.
        let edge = if verdict == Verdict::TooHard { band.low } else { band.high };
        let may_cross = (0..wins.len()).filter(|&at| judge(at).best_rate.high > edge);
        let longer = may_cross.map(judge_of).find_map(Judge::longer_training);
        if longer.is_some() && verdict != Verdict::TooEasy {
            judgement.verdict = Verdict::Undecided;
            (judgement.games_to_settle, judgement.training_to_settle) = (None, longer);
        }
        judgement
    }

    /// Judges one of a study's players as its verdict would, so that a rate which a page shows twice
    /// has one range. Look-ahead is not among those from which the best is picked.
    pub(super) fn of_player(study: &Study<'_>, policy: Policy, rate: f64, games: u64) -> Self {
        let rivals = if policy.looks_ahead() { 1 } else { study.policies.len() };
        Self::new(rate, games, 1, Judge::of(study, policy).among(rivals))
    }

    /// Judges a rate that rests on N games, which are `--games` divided by `divisor`.
    pub(super) fn new(rate: f64, games: u64, divisor: u64, judge: Judge) -> Self {
        let (best_rate, band) = (judge.range(rate, games), judge.fairness.band);
        let verdict = match (best_rate.low, best_rate.high) {
            (_, high) if high < band.low => Verdict::TooHard,
            (low, _) if low > band.high => Verdict::TooEasy,
            (low, high) if band.contains(low) && band.contains(high) => Verdict::Fair,
            _ => Verdict::Undecided,
        };
        // No range can cross an edge at 0% or 100%.
        let edges = [band.low, band.high].into_iter().filter(|&edge| 0.0 < edge && edge < 1.0);
        let gap = edges.map(|edge| (edge - rate).abs()).fold(1.0, f64::min);
        // A rate that has landed on an edge is unlikely to be truly there.
        let gap = gap.max(best_rate.half_width() / 4.0);
        let is_open = verdict == Verdict::Undecided;
        let training_to_settle = judge.longer_training().filter(|_| is_open);
        let games_to_settle = games_to_ask_for(judge.games_for(rate, gap), games, divisor)
            .filter(|_| is_open && training_to_settle.is_none());
        Self { verdict, best: 0, best_rate, games_to_settle, training_to_settle }
    }
}

/// The `--games` for a part that plays them divided by `divisor`, has `played` N, and would
/// just be settled by `needed`. Those would do half the time, and twice as many four times in five.
/// None if that is more than is allowed.
pub(crate) fn games_to_ask_for(needed: f64, played: u64, divisor: u64) -> Option<u64> {
    let games = round_up(2.0 * needed.max(played as f64) * divisor as f64);
    (games <= MAX_GAMES as f64).then_some(games as u64)
}

/// Rounds up to two significant digits.
fn round_up(number: f64) -> f64 {
    let unit = 10_f64.powf((number.log10().floor() - 1.0).max(0.0));
    (number / unit).ceil() * unit
}
