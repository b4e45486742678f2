//! For whom is the Virtual Player fair? The verdict at each level of play.

use super::{Cell, Comparison};
use crate::sim::Stage;
use crate::stats::Proportion;
use crate::study::{Contender, Judge, Judgement, Policy, Runner, Stoppable, Study};

/// Look-ahead plays `games` divided by this.
const DIVISOR: u64 = 40;
/// The same, for more playouts than `SHALLOW`.
const DEEP_DIVISOR: u64 = 80;
const SHALLOW: u32 = 8;

/// The scripts taken together, the trained player, or one depth of look-ahead.
#[derive(Clone, Debug)]
pub(crate) struct SkillLevel {
    /// For the scripts, the best of them.
    pub(crate) contender: Contender,
    pub(crate) wins: Proportion,
    pub(crate) judgement: Judgement,
}

impl SkillLevel {
    /// What a look-ahead divides `games` by, with the scenario's own values.
    pub(crate) fn divisor(lookahead: Policy) -> u64 {
        if lookahead.playouts() > Some(SHALLOW) { DEEP_DIVISOR } else { DIVISOR }
    }

    /// The best script and the trained player, as far as they were compared.
    pub(crate) fn compared(study: &Study<'_>, among: &Comparison) -> impl Iterator<Item = Self> {
        [true, false].into_iter().filter_map(|is_script| {
            let Cell { contender, tally, .. } = among.best_of_kind(is_script)?;
            let wins = tally.wins();
            let judgement = Judgement::of_player(study, contender.policy, wins.rate(), wins.trials);
            Some(Self { contender: contender.clone(), wins, judgement })
        })
    }

    pub(crate) fn looking_ahead(runner: &mut Runner<'_>, policy: Policy) -> Stoppable<Self> {
        let (scenario, divisor) = (runner.scenario, Self::divisor(policy));
        let (contender, games) = (runner.contender(policy), runner.fraction(divisor));
        runner.monitor.begin(Stage::LookAhead, Some(games));
        let wins = runner.score(&scenario.baseline(), &contender, games)?.wins();
        let judge = Judge::of(runner, policy);
        let judgement = Judgement::new(wins.rate(), wins.trials, divisor, judge);
        Ok(Self { contender, wins, judgement })
    }
}
