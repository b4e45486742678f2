//! Which stand-in value matters most, and which conclusions hold whatever the values are?

mod robustness;
mod spread;
mod swings;

pub(crate) use robustness::{Robustness, Steadiness};
pub(crate) use spread::{Scatter, Spread};
pub(crate) use swings::Swing;

use super::context::{Contender, Study};
use super::runner::Scoreboard;
use super::verdict::TrainingLuck;
use crate::scenario::Variant;
use crate::sim::Interrupted;
use crate::stats::Estimate;

#[derive(Debug)]
pub(crate) struct Sensitivity {
    pub(crate) contender: Contender,
    /// Whether it has trained for the drawn settings, and for the ends of the leading swings.
    pub(crate) has_trained: bool,
    /// With the scenario's own values.
    pub(crate) win_rate: Estimate,
    /// The games behind `win_rate`. In a report they are the baseline's, and more than an end's.
    pub(crate) games: u64,
    /// The largest first.
    pub(crate) swings: Vec<Swing>,
    /// None if no key is assumed, or if the work was interrupted.
    pub(crate) spread: Option<Spread>,
}

impl Sensitivity {
    /// Each end of a range plays `games` divided by this, when that is the whole question.
    pub(super) const DIVISOR_ALONE: u64 = 5;
    /// A report screens them with fewer, and plays on only those that matter most.
    pub(super) const DIVISOR_IN_REPORT: u64 = 25;

    /// Each end of a range plays at least N games. If interrupted, it keeps the keys that it has finished.
    pub(super) fn find(
        study: &Study<'_>,
        contender: Contender,
        variants: &[Variant],
        games: u64,
        scoreboard: &mut Scoreboard,
    ) -> Result<Self, Interrupted> {
        let scenario = study.scenario;
        let closely = study.fraction(Self::DIVISOR_ALONE);
        let own = scoreboard.play(study, &[(&scenario.baseline(), &contender, closely)])?[0].wins();
        let luck = TrainingLuck::of(study, contender.policy);
        scoreboard.train(study, variants.iter().map(|variant| (variant, &contender)))?;
        let swings = Swing::of_all(study, &contender, [games, closely], scoreboard);
        if swings.is_empty() {
            study.monitor.check()?;
        }
        let spread = (!scenario.open_assumptions().is_empty())
            .then(|| Spread::play(study, &contender, variants, closely, scoreboard));
        Ok(Self {
            has_trained: contender.learns() && study.is_worth_training(),
            contender,
            win_rate: luck.range(own.rate(), own.trials, scenario.fairness.confidence),
            games: own.trials,
            swings,
            spread: spread.and_then(Result::ok),
        })
    }
}
