//! The luck of training: another seed trains a player that is a little better or worse.
//!
//! All the games of one player share that luck, so their wins are beta-binomial. docs/statistics.md
//! says how the constants were fitted, and `study/calibration.rs` checks them on other missions.

use crate::scenario::Fairness;
use crate::sim::Score;
use crate::stats::{Contrast, Estimate, Paired, log_odds, rate_of};
use crate::study::{Policy, Study, has_trained_player};

/// After `USUAL_GAMES` of training, a win rate p has a variance over seeds of this times p(1 − p).
/// It grows with the square root of how many times shorter the training is.
const USUAL_CORRELATION: f64 = 0.005;
const USUAL_GAMES: u64 = 30_000;
/// A training that is N times shorter may leave a player this times (ln N)² weaker, in log-odds.
const SHORTFALL: f64 = 0.8;
/// Two sides that learn at once leave this many times the variance of one.
const SELF_PLAY: f64 = 2.0;
/// One player is lucky in much the same way by two rules. What stays in their difference is this
/// share of its luck in each game that they end differently, and this share of the difference.
const UNSHARED: f64 = 0.1;
const OF_THE_EFFECT: f64 = 0.2;

/// What one player's wins are judged by: the scenario's fairness, and the luck of its training.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Judge {
    pub(super) fairness: Fairness,
    /// Between the outcomes of two games of one player.
    correlation: f64,
    /// The standard deviations that a range allows for it. Picking the best policy adds none.
    z: f64,
    /// How far down, and how far up, the usual training might move the log-odds of this one.
    shortfall: [f64; 2],
}

impl Judge {
    /// With no luck of training, as for a script.
    pub(crate) fn of_dice(fairness: Fairness) -> Self {
        Self { fairness, correlation: 0.0, z: fairness.confidence.z, shortfall: [0.0; 2] }
    }

    pub(crate) fn of(Study { scenario, .. }: &Study<'_>, policy: Policy) -> Self {
        let mut judge = Self::of_dice(scenario.fairness);
        if !policy.is_script() && has_trained_player(scenario) {
            let shortness = (USUAL_GAMES as f64 / scenario.training_games as f64).max(1.0);
            judge.correlation = USUAL_CORRELATION * shortness.sqrt();
            judge.shortfall = [0.0, SHORTFALL * shortness.ln().powi(2)];
        }
        judge
    }

    /// For the best of N policies, whose rate is flattered by having been picked.
    pub(crate) fn among(mut self, policies: usize) -> Self {
        self.fairness.confidence = self.fairness.confidence.shared_by(policies);
        self
    }

    /// Either side may then be the one that has more to learn.
    pub(crate) fn in_self_play(self) -> Self {
        let shortfall = [self.shortfall[1]; 2];
        Self { correlation: SELF_PLAY * self.correlation, shortfall, ..self }
    }

    /// The `training.games` that leaves no shortfall, if this training is shorter.
    pub(super) fn longer_training(self) -> Option<u64> {
        (self.shortfall[1] > 0.0).then_some(USUAL_GAMES)
    }

    /// Wilson's interval, on as many independent games as these are worth (Kish's design effect).
    pub(crate) fn range(self, rate: f64, games: u64) -> Estimate {
        let worth = games as f64 / (1.0 + games as f64 * self.floor());
        let Estimate { value, low, high } = self.fairness.confidence.wilson(rate, worth);
        let [down, up] = self.shortfall;
        Estimate { value, low: shifted(low, -down), high: shifted(high, up) }
    }

    /// The games after which a range around `rate` reaches `margin` each way. Infinite if the luck
    /// of training alone is more than that.
    pub(crate) fn games_for(self, rate: f64, margin: f64) -> f64 {
        1.0 / (1.0 / self.fairness.confidence.trials_for(rate, margin) - self.floor()).max(0.0)
    }

    fn floor(self) -> f64 {
        self.correlation * (self.z / self.fairness.confidence.z).powi(2)
    }

    /// The difference between two scores of one policy, with the luck of one training or two.
    pub(crate) fn contrast(self, first: &Score, second: &Score) -> Contrast {
        let pairs = first.against(second);
        if first.player == second.player { self.shared(pairs) } else { self.apart(self, pairs) }
    }

    /// The games of one player by two rules.
    fn shared(self, pairs: Paired) -> Contrast {
        let changed = pairs.discordant() as f64 / pairs.trials().max(1) as f64;
        let variance =
            UNSHARED * self.correlation * changed + (OF_THE_EFFECT * pairs.gain()).powi(2);
        // It is never more than that of two trainings.
        Contrast { pairs, variance: variance.min(self.apart(self, pairs).variance) }
    }

    /// The games of two players, each with the luck of its own training.
    pub(crate) fn apart(self, second: Self, pairs: Paired) -> Contrast {
        // If they win and lose the very same games, it does not matter what either has learnt.
        if pairs.discordant() == 0 && pairs.both > 0 && pairs.neither > 0 {
            return Contrast { pairs, variance: 0.0 };
        }
        let [first_rate, second_rate] = pairs.rates().map(|wins| wins.rate());
        Contrast { pairs, variance: self.variance(first_rate) + second.variance(second_rate) }
    }

    fn variance(self, rate: f64) -> f64 {
        if self.correlation == 0.0 {
            return 0.0;
        }
        // With Agresti and Coull's two more wins and losses, or 0% and 100% would seem to have none.
        let rate = (rate + 2.0 * self.correlation) / (1.0 + 4.0 * self.correlation);
        let [down, up] = self.shortfall;
        let reach = (rate - shifted(rate, -down)).max(shifted(rate, up) - rate);
        self.correlation * rate * (1.0 - rate) + (reach / self.z).powi(2)
    }
}

fn shifted(rate: f64, by: f64) -> f64 {
    if by == 0.0 { rate } else { rate_of(log_odds(rate) + by) }
}
