//! Is the Virtual Player fair?

use std::cmp::Reverse;

use serde::Serialize;

use crate::scenario::{Fairness, MAX_GAMES};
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
    /// The best rate, with a range that allows for its having been picked as the best.
    pub(crate) best_rate: Estimate,
    /// When undecided, the `--games` that would probably settle it, if any allowed number would.
    pub(crate) games_to_settle: Option<u64>,
}

impl Judgement {
    /// Judges the wins of at least one policy, all from the same number of games.
    pub(crate) fn of(wins: &[Proportion], Fairness { band, confidence }: Fairness) -> Self {
        let confidence = confidence.shared_by(wins.len());
        let best = (0..wins.len()).min_by_key(|&index| Reverse(wins[index].successes)).unwrap_or(0);
        // With equal games, the most wins also have the highest lower and upper ends.
        let best_rate = wins[best].wilson(confidence);
        let verdict = match best_rate {
            Estimate { high, .. } if high < band.low => Verdict::TooHard,
            Estimate { low, .. } if low > band.high => Verdict::TooEasy,
            Estimate { low, high, .. } if band.contains(low) && band.contains(high) => {
                Verdict::Fair
            }
            _ => Verdict::Undecided,
        };
        // An interval that just reaches the edge settles it half the time; twice the games do so
        // four times in five. A rate is drawn in from 0 and 1, where it would seem to need none.
        let gap = [band.low, band.high].map(|edge| (edge - best_rate.value).abs());
        // A rate that has landed on an edge is unlikely to be truly there.
        let gap = gap[0].min(gap[1]).max(best_rate.half_width() / 4.0);
        let needed = confidence.trials_for(best_rate.value.clamp(0.1, 0.9), gap);
        let needed = round_up(2.0 * needed.max(wins[best].trials as f64));
        let is_settleable = verdict == Verdict::Undecided && needed <= MAX_GAMES as f64;
        Self { verdict, best, best_rate, games_to_settle: is_settleable.then_some(needed as u64) }
    }
}

/// Rounds up to two significant digits.
fn round_up(number: f64) -> f64 {
    let unit = 10_f64.powf((number.log10().floor() - 1.0).max(0.0));
    (number / unit).ceil() * unit
}
