//! The thinking opponent, and the Griffon player that has learnt with it.

use crate::game::DiceSeries;
use crate::player::{Player, Weights};
use crate::rules::Rules;
use crate::scenario::Variant;
use crate::sim::{Interrupted, Matchup};
use crate::study::context::{Contender, Study};
use crate::study::runner::Scoreboard;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Pair {
    player: Player,
    opponent: Option<Weights>,
}

impl Pair {
    /// The games of self-play.
    pub(crate) fn practice(study: &Study<'_>) -> u64 {
        study.scenario.training_games * 3 / 4
    }

    /// Self-play starts from the tables, and from the trained player as it has adapted to them.
    pub(crate) fn train(
        study: &Study<'_>,
        two_player: &Variant,
        trained: &Contender,
        scoreboard: &mut Scoreboard,
    ) -> Result<Self, Interrupted> {
        let player = scoreboard.player(study, two_player, trained)?;
        let tables = Matchup::solo(&two_player.rules, player);
        let Matchup { player, opponent, .. } =
            study.simulator(DiceSeries::SelfPlay).self_play(tables, Self::practice(study))?;
        Ok(Self { player, opponent })
    }

    pub(crate) fn playing(self, rules: &Rules) -> Matchup<'_> {
        Matchup { rules, player: self.player, opponent: self.opponent }
    }
}
