//! The policies, made ready to play.

mod trial;

pub(super) use trial::{Need, Players};

use super::context::{Contender, Study};
use crate::game::DiceSeries;
use crate::player::Player;
use crate::rules::Rules;
use crate::sim::{Effort, Interrupted, Matchup};

/// A contender's player after practice by other rules. It always starts from the baseline, so that
/// a setting's player depends on the effort alone, and not on which settings came before.
pub(super) fn adapt(
    study: &Study<'_>,
    contender: &Contender,
    rules: &Rules,
    effort: Effort,
) -> Result<Player, Interrupted> {
    if !contender.adapts() {
        return Ok(contender.player);
    }
    let baseline = Matchup::solo(&study.scenario.rules, contender.player);
    let games = study.scenario.training_games;
    study.simulator(DiceSeries::Training).adapt(baseline, rules, games, effort)
}
