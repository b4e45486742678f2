//! The duel again, in each drawn setting of the stand-ins.

use std::cmp::Ordering;

use rayon::prelude::*;

use super::Duel;
use crate::sim::Interrupted;
use crate::study::context::{Contender, Study};
use crate::study::runner::{DrawnSetting, Score, Scoreboard};
use crate::study::verdict::TrainingLuck;

/// How many settings were played, and in how many the Virtual Player is shown to be the weaker or
/// the stronger. In the others the difference could be luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DuelSpread {
    pub(crate) settings: usize,
    pub(crate) weaker: usize,
    pub(crate) stronger: usize,
}

impl DuelSpread {
    /// Nobody has practised the settings, in either game. An opponent that has learnt nothing
    /// shows no sign.
    pub(crate) fn play(
        study: &Study<'_>,
        duel: &Duel,
        trained: &Contender,
        scoreboard: &mut Scoreboard,
    ) -> Result<Option<Self>, Interrupted> {
        let (scenario, luck) = (study.scenario, TrainingLuck::of(study, trained.policy));
        let sign =
            |pairs| luck.apart(luck.in_self_play(), pairs).sign(scenario.fairness.confidence);
        let play = |setting: &DrawnSetting| {
            // An author's layer may not fit every setting.
            let two_player = scenario.two_player_game(&setting.overrides()).ok()?;
            let thinking =
                Score::play(study, &duel.pair.playing(&two_player.rules), setting.games.clone());
            Some(thinking.map(|thinking| sign(setting.solo.against(&thinking))))
        };
        let settings = scoreboard.drawn(study, trained)?.playable.par_iter();
        let results: Vec<Ordering> = settings.filter_map(play).collect::<Result<_, _>>()?;
        let count = |sign: Ordering| {
            results.iter().filter(|&&one| duel.has_learnt() && one == sign).count()
        };
        let spread = Self {
            settings: results.len(),
            weaker: count(Ordering::Greater),
            stronger: count(Ordering::Less),
        };
        Ok((spread.settings > 0).then_some(spread))
    }
}
