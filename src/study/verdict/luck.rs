//! The luck of training: another seed trains a player that is a little better or worse.
//!
//! All the games of one player share that luck, so their wins are beta-binomial. docs/statistics.md
//! says how the constants were fitted.

use crate::stats::{Confidence, Contrast, Estimate, Paired};
use crate::study::context::{Policy, Study, has_trained_player};

/// After `USUAL_GAMES` of training, a win rate p has a variance over seeds of this times p(1 − p).
const USUAL_CORRELATION: f64 = 0.002;
const USUAL_GAMES: f64 = 30_000.0;
/// It grows with this power of how many times shorter the training is, up to the most.
const SHORTNESS_POWER: f64 = 1.0;
const MOST_CORRELATION: f64 = 0.25;
/// Two sides that learn at once leave this many times the variance of one.
const SELF_PLAY: f64 = 2.5;
/// One player is lucky or unlucky in much the same way by two rules. This share of its luck stays
/// in their difference, for each game that they end differently.
const UNSHARED: f64 = 0.15;

/// There is none by default, as for a script.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TrainingLuck {
    /// Between the outcomes of two games of one player.
    correlation: f64,
    /// The standard deviations that a range allows for it. Picking the best policy adds none.
    z: f64,
}

impl TrainingLuck {
    pub(crate) fn of(study: &Study<'_>, policy: Policy) -> Self {
        let scenario = study.scenario;
        if policy.is_script() || !has_trained_player(scenario) {
            return Self::default();
        }
        let shortness = (USUAL_GAMES / scenario.training_games as f64).max(1.0);
        let correlation = USUAL_CORRELATION * shortness.powf(SHORTNESS_POWER);
        Self { correlation: correlation.min(MOST_CORRELATION), z: scenario.fairness.confidence.z() }
    }

    pub(crate) fn in_self_play(self) -> Self {
        Self { correlation: SELF_PLAY * self.correlation, ..self }
    }

    /// Wilson's interval, on as many independent games as these are worth (Kish's design effect).
    pub(crate) fn range(self, rate: f64, games: u64, confidence: Confidence) -> Estimate {
        confidence.wilson(rate, games as f64 / (1.0 + games as f64 * self.floor(confidence)))
    }

    /// The games that are worth N independent ones. Infinite if the luck alone is more than theirs.
    pub(super) fn games_worth(self, independent: f64, confidence: Confidence) -> f64 {
        1.0 / (1.0 / independent - self.floor(confidence)).max(0.0)
    }

    fn floor(self, confidence: Confidence) -> f64 {
        self.correlation * (self.z / confidence.z()).powi(2)
    }

    /// The games of one player by two rules.
    pub(crate) fn shared(self, pairs: Paired) -> Contrast {
        let changed = pairs.discordant() as f64 / pairs.trials().max(1) as f64;
        Contrast { pairs, variance: UNSHARED * self.correlation * changed }
    }

    /// The games of two players, each with the luck of its own training.
    pub(crate) fn apart(self, second: Self, pairs: Paired) -> Contrast {
        // If they win and lose the very same games, it does not matter what either has learnt.
        if pairs.discordant() == 0 && pairs.both > 0 && pairs.neither > 0 {
            return pairs.into();
        }
        let [first_rate, second_rate] = pairs.rates().map(|wins| wins.rate());
        Contrast { pairs, variance: self.variance(first_rate) + second.variance(second_rate) }
    }

    /// With Agresti and Coull's two more wins and losses, or 0% and 100% would seem to have none.
    pub(crate) fn variance(self, rate: f64) -> f64 {
        let rate = (rate + 2.0 * self.correlation) / (1.0 + 4.0 * self.correlation);
        self.correlation * rate * (1.0 - rate)
    }
}
