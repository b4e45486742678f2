//! The duel again, in each drawn setting of the stand-ins.

use rayon::prelude::*;

use super::Duel;
use crate::sim::Interrupted;
use crate::stats::Paired;
use crate::study::context::{Contender, Study};
use crate::study::runner::{DrawnSetting, Score, Scoreboard};

/// How many settings were played, and in how many the Virtual Player is the weaker or the stronger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DuelSpread {
    pub(crate) settings: usize,
    pub(crate) weaker: usize,
    pub(crate) stronger: usize,
}

impl DuelSpread {
    /// The solo games and their players are those of the sensitivity.
    pub(crate) fn play(
        study: &Study<'_>,
        duel: &Duel,
        trained: &Contender,
        scoreboard: &mut Scoreboard,
    ) -> Result<Option<Self>, Interrupted> {
        let scenario = study.scenario;
        let play = |setting: &DrawnSetting| {
            // An author's layer may not fit every setting.
            let two_player = scenario.two_player_game(&setting.overrides()).ok()?;
            let thinking =
                Score::play(study, &duel.pair.playing(&two_player.rules), setting.games.clone());
            Some(thinking.map(|thinking| setting.solo.against(&thinking)))
        };
        let settings = scoreboard.drawn(study, trained)?.playable.par_iter();
        let results: Vec<Paired> = settings.filter_map(play).collect::<Result<_, _>>()?;
        let count = |sign: f64| results.iter().filter(|one| sign * one.gain() > 0.0).count();
        let spread = Self { settings: results.len(), weaker: count(1.0), stronger: count(-1.0) };
        Ok((spread.settings > 0).then_some(spread))
    }
}
