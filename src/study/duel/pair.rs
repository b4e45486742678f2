//! The thinking opponent, and the Griffon player that has learnt with it.

use std::sync::Arc;

use crate::game::DiceSeries;
use crate::player::{Player, Weights};
use crate::rules::Rules;
use crate::sim::{Matchup, SelfPlay, Stage};
use crate::study::{Stoppable, Study, best_script_by};

#[derive(Debug)]
pub(crate) struct Pair {
    pub(crate) player: Player,
    pub(crate) opponent: Option<Arc<Weights>>,
    /// Whether the opponent does clearly better than the reaction tables.
    pub(super) has_learnt: bool,
}

impl Pair {
    /// From scratch, by the rules of the two-player game. So no value that only the solo game uses
    /// can move the result.
    pub(crate) fn train(study: &Study<'_>, rules: &Rules) -> Stoppable<Self> {
        let script = best_script_by(study, rules)?;
        let games = study.scenario.training_games * 3 / 4;
        study.monitor.begin(Stage::SelfPlay, Some(games));
        let SelfPlay { pair: Matchup { player, opponent, .. }, has_learnt } =
            study.simulator(DiceSeries::SelfPlay).self_play(&[rules], script, games)?;
        Ok(Self { player, opponent, has_learnt })
    }

    pub(crate) fn playing<'r>(&self, rules: &'r Rules) -> Matchup<'r> {
        Matchup { rules, player: self.player.clone(), opponent: self.opponent.clone() }
    }
}
