//! The baseline's games with its best policy, followed closely.

mod loopholes;

pub(crate) use loopholes::Loophole;

use super::{Comparison, Forecaster, Replay, Stoppable, Study, Tension, first_games};
use crate::game::DiceSeries;
use crate::rules::words;
use crate::sim::{Detail, Matchup};

/// Tension is measured on these first games, since each takes memory.
const MOST_JUDGED: u64 = 20_000;

#[derive(Debug)]
pub(crate) struct Closeup {
    pub(crate) detail: Detail,
    /// None with `training.games = 0`.
    pub(crate) tension: Option<Tension>,
    pub(crate) loopholes: Vec<Loophole>,
    pub(crate) replays: Vec<(Showcase, Replay)>,
}

words!(
    /// Why a game is worth watching, with the name of its page.
    Showcase {
        TypicalWin = "typical-win",
        TypicalLoss = "typical-loss",
        Closest = "closest-game",
        /// A win by the best of the notable loopholes.
        CheapTrick = "cheap-trick",
    }
);

impl Closeup {
    pub(crate) fn play(study: &Study<'_>, comparison: &Comparison) -> Stoppable<Self> {
        let (contender, games) = (&comparison.best().contender, first_games(comparison.games));
        let matchup = &Matchup::solo(&study.scenario.rules, &contender.player);
        let forecaster = Forecaster::fit(study, matchup)?;
        let (simulator, critic) =
            (study.simulator(DiceSeries::Main), forecaster.as_ref().map(|one| &*one.critic));
        let judged = first_games(comparison.games.min(MOST_JUDGED));
        let mut detail = simulator.detail(matchup, critic, judged.clone())?;
        detail += simulator.detail(matchup, None, judged.end..games.end)?;
        let prospects = std::mem::take(&mut detail.prospects).in_order();
        let tension = forecaster.as_ref().map(|one| one.tension(&prospects));
        let mut replays: Vec<(Showcase, Replay)> = Vec::new();
        let shown = [detail.typical(true), detail.typical(false), detail.closest()];
        for (showcase, game) in Showcase::ALL.into_iter().zip(shown) {
            let Some(game) = game else { continue };
            let replay =
                Replay::play(study, study.scenario.baseline(), contender.clone(), None, game)?;
            let chances = forecaster.as_ref().map(|one| one.follow(game)).transpose()?;
            replays.push((showcase, Replay { chances, ..replay }));
        }
        let loopholes = Loophole::try_all(study, comparison)?;
        if let Some(Loophole { variant, contender, first_win: Some(game), .. }) =
            loopholes.iter().find(|plan| plan.is_notable())
        {
            let replay = Replay::play(study, variant.clone(), contender.clone(), None, *game)?;
            replays.push((Showcase::CheapTrick, replay.judged(study)?));
        }
        Ok(Self { detail, tension, loopholes, replays })
    }
}
