//! For whom is the Virtual Player fair? The verdict at each level of play.

use std::cmp::Reverse;

use super::comparison::{Cell, Comparison};
use crate::sim::{Interrupted, Stage};
use crate::stats::Proportion;
use crate::study::context::{Contender, Policy, Study};
use crate::study::runner::Scoreboard;
use crate::study::verdict::{Judgement, TrainingLuck};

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

fn divisor(lookahead: Policy) -> u64 {
    if lookahead.playouts() > Some(SHALLOW) { DEEP_DIVISOR } else { DIVISOR }
}

/// The games that a look-ahead plays with the scenario's own values.
pub(crate) fn games(study: &Study<'_>, lookahead: Policy) -> u64 {
    study.fraction(divisor(lookahead))
}

impl SkillLevel {
    /// The best script and the trained player, as far as they were compared.
    pub(crate) fn compared(study: &Study<'_>, comparison: &Comparison) -> Vec<Self> {
        let best_of = |is_script: bool| {
            let cells = comparison.cells_of(comparison.baseline());
            let kind = cells.filter(|cell| cell.contender.policy.is_script() == is_script);
            let Cell { contender, result, .. } =
                kind.min_by_key(|cell| Reverse(cell.result.tally.wins().successes))?;
            let wins = result.tally.wins();
            let judgement = Judgement::of_player(study, contender.policy, wins.rate(), wins.trials);
            Some(Self { contender: contender.clone(), wins, judgement })
        };
        [true, false].into_iter().filter_map(best_of).collect()
    }

    pub(crate) fn looking_ahead(
        study: &Study<'_>,
        contender: Contender,
        scoreboard: &mut Scoreboard,
    ) -> Result<Self, Interrupted> {
        let wanted = (&study.scenario.baseline(), &contender, games(study, contender.policy));
        study.monitor.begin(Stage::LookAhead, Some(wanted.2));
        let wins = scoreboard.play(study, &[wanted])?[0].wins();
        let (fairness, luck) = (study.scenario.fairness, TrainingLuck::of(study, contender.policy));
        let judgement =
            Judgement::new(wins.rate(), wins.trials, divisor(contender.policy), fairness, luck);
        Ok(Self { contender, wins, judgement })
    }
}
