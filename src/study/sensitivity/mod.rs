//! Which stand-in value matters most, and which conclusions hold whatever the values are?

mod robustness;
mod spread;
mod swings;

pub(crate) use robustness::{Robustness, Steadiness};
pub(crate) use spread::{Scatter, Spread};
pub(crate) use swings::Swing;

use super::{Contender, Judge, Runner, Stoppable};
use crate::scenario::Variant;
use crate::stats::Estimate;

/// Each end of a range plays `games` divided by this, when that is the whole question.
const DIVISOR: u64 = 5;
/// A report screens them with fewer, and plays on only those that matter most.
const REPORT_DIVISOR: u64 = 25;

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
    /// If interrupted, it keeps the keys that it has finished.
    pub(super) fn find(
        runner: &mut Runner<'_>,
        contender: Contender,
        variants: &[Variant],
        is_report: bool,
    ) -> Stoppable<Self> {
        let (scenario, closely) = (runner.scenario, runner.fraction(DIVISOR));
        let screening = if is_report { runner.fraction(REPORT_DIVISOR) } else { closely };
        let own = runner.score(&scenario.baseline(), &contender, closely)?.wins();
        runner.train(variants.iter().map(|variant| (variant, &contender)))?;
        let swings = Swing::of_all(runner, &contender, [screening, closely]);
        if swings.is_empty() {
            runner.monitor.check()?;
        }
        let spread = (!scenario.open_assumptions().is_empty())
            .then(|| Spread::play(runner, &contender, variants, closely));
        Ok(Self {
            has_trained: contender.learns() && runner.is_worth_training(),
            win_rate: Judge::of(runner, contender.policy).range(own.rate(), own.trials),
            contender,
            games: own.trials,
            swings,
            spread: spread.and_then(Result::ok),
        })
    }
}
