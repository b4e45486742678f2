//! The luck of training: another seed trains a player that is a little better or worse.

use crate::study::context::{Policy, Study, has_trained_player};

/// The standard deviation over seeds of the trained player's log-odds of winning, after
/// `USUAL_GAMES` of training. docs/statistics.md says how it was checked.
const USUAL_DEVIATION: f64 = 0.06;
const USUAL_GAMES: f64 = 40_000.0;

/// What a range must allow for it, each way, in log-odds.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct TrainingLuck(f64);

impl TrainingLuck {
    /// There is none for a script. A shorter training leaves more to luck.
    pub(crate) fn of(study: &Study<'_>, policy: Policy) -> Self {
        let scenario = study.scenario;
        if policy.is_script() || !has_trained_player(scenario) {
            return Self::default();
        }
        let shortness = (USUAL_GAMES / scenario.training_games as f64).clamp(1.0, 40.0);
        Self(scenario.fairness.confidence.z() * USUAL_DEVIATION * shortness.powf(0.25))
    }

    /// The same allowance around a win rate, by the delta method.
    pub(crate) fn margin(self, rate: f64) -> f64 {
        self.0 * rate * (1.0 - rate)
    }
}
