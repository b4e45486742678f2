//! The thinking opponent, and the Griffon player that has learnt with it.

use std::sync::Arc;

use crate::game::DiceSeries;
use crate::player::{Player, Weights};
use crate::rules::Rules;
use crate::sim::{Interrupted, Matchup, SelfPlay, Stage};
use crate::study::context::Study;
use crate::study::players::Players;

#[derive(Debug)]
pub(crate) struct Pair {
    player: Player,
    opponent: Option<Arc<Weights>>,
    /// Whether the opponent does clearly better than the reaction tables.
    pub(super) has_learnt: bool,
}

impl Pair {
    /// From scratch, on at least one setting of the two-player game. So no value that only the solo
    /// game uses can move the result.
    pub(crate) fn train(study: &Study<'_>, settings: &[&Rules]) -> Result<Self, Interrupted> {
        let script = Players::of_scripts(study, settings[0])?.best_script();
        let games = study.scenario.training_games * 3 / 4;
        study.monitor.begin(Stage::SelfPlay, Some(games));
        let SelfPlay { pair: Matchup { player, opponent, .. }, has_learnt } =
            study.simulator(DiceSeries::SelfPlay).self_play(settings, script, games)?;
        Ok(Self { player, opponent, has_learnt })
    }

    pub(crate) fn playing<'r>(&self, rules: &'r Rules) -> Matchup<'r> {
        Matchup { rules, player: self.player.clone(), opponent: self.opponent.clone() }
    }
}
