//! The baseline's games with its best policy, followed closely.

use super::comparison::Comparison;
use crate::game::DiceSeries;
use crate::sim::{Detail, Interrupted, Matchup};
use crate::study::context::{Study, first_games};
use crate::study::replay::Replay;

#[derive(Debug)]
pub(crate) struct Closeup {
    pub(crate) detail: Detail,
    pub(crate) replays: Vec<(Showcase, Replay)>,
}

/// Why a game is worth watching.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Showcase {
    TypicalWin,
    TypicalLoss,
    Closest,
}

impl Showcase {
    pub(crate) const ALL: [Self; 3] = [Self::TypicalWin, Self::TypicalLoss, Self::Closest];
}

impl Closeup {
    pub(crate) fn play(study: &Study<'_>, comparison: &Comparison) -> Result<Self, Interrupted> {
        let contender = comparison.best().contender;
        let matchup = Matchup::solo(&study.scenario.rules, contender.player);
        let detail =
            study.simulator(DiceSeries::Main).detail(matchup, first_games(comparison.games))?;
        let games = [detail.typical(true), detail.typical(false), detail.closest()];
        let mut replays: Vec<(Showcase, Replay)> = Vec::new();
        for (showcase, game) in Showcase::ALL.into_iter().zip(games) {
            if let Some(game) = game {
                let baseline = study.scenario.baseline();
                replays.push((showcase, Replay::play(study, baseline, contender.clone(), game)?));
            }
        }
        Ok(Self { detail, replays })
    }
}
