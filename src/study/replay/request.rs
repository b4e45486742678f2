//! Which game to replay, and between whom.

use super::Replay;
use crate::scenario::{ScenarioError, Variant};
use crate::study::{Contender, DuelRequest, Pair, Policy, Runner, Stoppable, Study};

pub(crate) struct ReplayRequest {
    variant: Variant,
    game: u64,
    is_duel: bool,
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

    pub(crate) fn play(self, runner: &mut Runner<'_>) -> Stoppable<Replay> {
        let Self { variant, game, is_duel, has_page } = self;
        let (contender, opponent) = if is_duel {
            let Pair { player, opponent, .. } = Pair::train(runner, &variant.rules)?;
            (Contender { player, ..runner.contender(Policy::Trained) }, opponent)
        } else {
            let lead = runner.lead(&runner.policies);
            (Contender { player: runner.player(&variant, &lead)?, ..lead }, None)
        };
        let replay = Replay::play(runner, variant, contender, opponent, game)?;
        if has_page { replay.judged(runner) } else { Ok(replay) }
    }
}
