//! Whether a study can hold a duel, and its games.

use std::cmp::Ordering;

use rayon::prelude::*;

use super::{Duel, DuelSpread, Leg, Pair};
use crate::game::DiceSeries;
use crate::rules::{BySide, Side};
use crate::scenario::{ScenarioError, Variant, fault};
use crate::sim::{Matchup, Score, Stage};
use crate::study::{
    DrawnSetting, Judge, Policy, Runner, Stoppable, Study, first_games, has_trained_player,
};

/// A best reply trains for `training.games` divided by this.
const REPLY_TRAINING_DIVISOR: u64 = 5;

pub(crate) struct DuelRequest {
    pub(crate) two_player: Variant,
    bonus_only: Option<Variant>,
}

impl DuelRequest {
    pub(crate) fn new(study: &Study<'_>) -> Result<Self, ScenarioError> {
        if let Some(obstacle) = Self::obstacle(study) {
            return Err(obstacle);
        }
        let scenario = study.scenario;
        let two_player = scenario.two_player_game(&[])?;
        Ok(Self { two_player, bonus_only: scenario.bonus_only_game()? })
    }

    /// Why there can be no duel, if there is a reason.
    pub(crate) fn obstacle(study: &Study<'_>) -> Option<ScenarioError> {
        let scenario = study.scenario;
        if scenario.training_games == 0 {
            Some(fault!("fault-duel-untrained"))
        } else if scenario.rules.scorpion_types().next().is_none() {
            Some(fault!("fault-duel-no-scorpions"))
        } else if !has_trained_player(scenario) {
            Some(fault!("fault-duel-name-taken"))
        } else {
            (!study.policies.contains(&Policy::Trained)).then(|| fault!("fault-duel-policies"))
        }
    }

    pub(crate) fn play(&self, runner: &mut Runner<'_>) -> Stoppable<Duel> {
        let (scenario, games) = (runner.scenario, runner.games);
        let trained = runner.contender(Policy::Trained);
        let mut against_tables = |variant: &Variant| runner.score(variant, &trained, games);
        let solo = against_tables(&scenario.baseline())?;
        let bonus_only = self.bonus_only.as_ref().map(&mut against_tables).transpose()?;
        let tables = against_tables(&self.two_player)?;

        let pair = Pair::train(runner, &self.two_player.rules)?;
        runner.monitor.begin(Stage::Duel, None);
        let matchup = &pair.playing(&self.two_player.rules);
        let thinking = runner.score_of(matchup, first_games(games))?;
        let judge = Judge::of(runner, Policy::Trained);
        let (of_pair, confidence) = (judge.in_self_play(), scenario.fairness.confidence);
        let leg = |score: &Score, judge: Judge| {
            let wins = score.wins();
            Leg { wins, win_rate: judge.range(wins.rate(), wins.trials) }
        };
        let reply = |side: Side| Ok(leg(&best_reply(runner, matchup, &thinking, side)?, of_pair));
        Ok(Duel {
            // It keeps the range that the band's verdict gave it, so that it has only one.
            solo: leg(&solo, judge.among(runner.policies.len())),
            bonus_only: bonus_only.map(|score| leg(&score, judge)),
            tables: leg(&tables, judge),
            thinking: leg(&thinking, of_pair),
            difference: judge.apart(of_pair, solo.against(&thinking)).estimate(confidence),
            best_replies: BySide::from_array([reply(Side::Griffon)?, reply(Side::Scorpion)?]),
            spread: None,
            pair,
        })
    }
}

impl DuelSpread {
    /// Nobody has practised the settings, in either game. An opponent that has learnt nothing
    /// shows no sign.
    pub(crate) fn play(runner: &mut Runner<'_>, duel: &Duel) -> Stoppable<Option<Self>> {
        let drawn = runner.drawn(&runner.contender(Policy::Trained))?;
        let (scenario, judge) = (runner.scenario, Judge::of(runner, Policy::Trained));
        let sign = |DrawnSetting { overrides, games, solo, .. }: &DrawnSetting| {
            // An author's layer may not fit every setting.
            let Ok(game) = scenario.two_player_game(overrides) else { return Ok(None) };
            let thinking = runner.score_of(&duel.pair.playing(&game.rules), games.clone())?;
            let contrast = judge.apart(judge.in_self_play(), solo.against(&thinking));
            Ok(Some(contrast.sign(scenario.fairness.confidence)))
        };
        let signs = drawn.playable.par_iter().map(sign).filter_map(Result::transpose);
        let signs: Vec<Ordering> = signs.collect::<Stoppable<_>>()?;
        let count = |sign| signs.iter().filter(|&&one| duel.has_learnt() && one == sign).count();
        let [weaker, stronger] = [Ordering::Greater, Ordering::Less].map(count);
        Ok((!signs.is_empty()).then_some(Self { settings: signs.len(), weaker, stronger }))
    }
}

/// The games after one side has trained again against the other, which is held fixed. A side that
/// gains nothing by it plays as before.
fn best_reply(study: &Study<'_>, pair: &Matchup<'_>, old: &Score, side: Side) -> Stoppable<Score> {
    let practice = study.scenario.training_games / REPLY_TRAINING_DIVISOR;
    let reply = study.simulator(DiceSeries::BestReply).best_reply(pair, side, practice)?;
    let new = reply.map(|reply| study.score_of(&reply, first_games(study.games)));
    let gains = |new: &Score| (new.against(old).gain() > 0.0) == (side == Side::Griffon);
    Ok(new.transpose()?.filter(gains).unwrap_or_else(|| old.clone()))
}
