//! Which game to replay, and between whom.

use super::Replay;
use crate::scenario::{ScenarioError, Variant};
use crate::sim::{Interrupted, Matchup};
use crate::study::context::{Policy, Study};
use crate::study::duel::{DuelRequest, Pair};
use crate::study::players::Players;
use crate::study::runner::Scoreboard;

pub(crate) struct ReplayRequest {
    variant: Variant,
    game: u64,
    pub(crate) is_duel: bool,
    /// The chances of winning take thousands of games, and only a page shows them.
    has_page: bool,
}

impl ReplayRequest {
    /// A game of `run` or `compare`.
    pub(crate) fn solo(variant: Variant, game: u64) -> Self {
        Self { variant, game, is_duel: false, has_page: false }
    }

    /// One of the duel's games against the thinking opponent.
    pub(crate) fn duel(study: &Study<'_>, game: u64) -> Result<Self, ScenarioError> {
        Ok(Self { is_duel: true, ..Self::solo(DuelRequest::new(study)?.two_player, game) })
    }

    pub(crate) fn with_page(self, has_page: bool) -> Self {
        Self { has_page, ..self }
    }

    pub(crate) fn play(
        self,
        study: &Study<'_>,
        players: &Players<'_>,
        scoreboard: &mut Scoreboard,
    ) -> Result<Replay, Interrupted> {
        let Self { variant, game, is_duel, has_page } = self;
        let mut contender =
            if is_duel { players.contender(Policy::Trained) } else { players.lead(study) };
        let Matchup { player, opponent, .. } = match is_duel {
            true => Pair::train(study, &[&variant.rules])?.playing(&variant.rules),
            false => {
                Matchup::solo(&variant.rules, &scoreboard.player(study, &variant, &contender)?)
            }
        };
        contender.player = player;
        let replay = Replay::play(study, variant, contender, opponent, game)?;
        if has_page { replay.judged(study) } else { Ok(replay) }
    }
}
