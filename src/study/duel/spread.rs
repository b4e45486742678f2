//! The duel again, in each drawn setting of the stand-ins.

use std::cmp::Ordering;

use rayon::prelude::*;

use super::Duel;
use crate::stats::Contrast;
use crate::study::{DrawnSetting, Judge, Policy, Runner, Score, Stoppable};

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
    pub(crate) fn play(runner: &mut Runner<'_>, duel: &Duel) -> Stoppable<Option<Self>> {
        let drawn = runner.drawn(&runner.contender(Policy::Trained))?;
        let (scenario, judge) = (runner.scenario, Judge::of(runner, Policy::Trained));
        let play = |DrawnSetting { overrides, games, solo, .. }: &DrawnSetting| {
            // An author's layer may not fit every setting.
            let rules = scenario.two_player_game(overrides).ok()?.rules;
            let thinking = Score::play(runner, &duel.pair.playing(&rules), games.clone());
            Some(
                thinking.map(|thinking| judge.apart(judge.in_self_play(), solo.against(&thinking))),
            )
        };
        let all: Vec<Contrast> =
            drawn.playable.par_iter().filter_map(play).collect::<Stoppable<_>>()?;
        let signs = all.iter().map(|one| one.sign(scenario.fairness.confidence));
        let count = |sign| signs.clone().filter(|&one| duel.has_learnt() && one == sign).count();
        let [weaker, stronger] = [Ordering::Greater, Ordering::Less].map(count);
        Ok((!all.is_empty()).then_some(Self { settings: all.len(), weaker, stronger }))
    }
}
