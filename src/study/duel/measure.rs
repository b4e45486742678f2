//! Whether a study can hold a duel, and its games.

use super::{Duel, Leg, Pair};
use crate::game::DiceSeries;
use crate::rules::{BySide, Side};
use crate::scenario::{ScenarioError, Variant, fault};
use crate::sim::Stage;
use crate::stats::Proportion;
use crate::study::{
    Judgement, Policy, Runner, Score, Stoppable, Study, TrainingLuck, first_games,
    has_trained_player,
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
        let (scenario, games, trained) =
            (runner.scenario, runner.games, runner.contender(Policy::Trained));
        let mut against_tables = |variant: &Variant| runner.score(variant, &trained, games);
        let solo = against_tables(&scenario.baseline())?;
        let bonus_only = self.bonus_only.as_ref().map(&mut against_tables).transpose()?;
        let tables = against_tables(&self.two_player)?;

        let pair = Pair::train(runner, &self.two_player.rules)?;
        runner.monitor.begin(Stage::Duel, None);
        let matchup = &pair.playing(&self.two_player.rules);
        let thinking = Score::play(runner, matchup, first_games(games))?;
        let luck = TrainingLuck::of(runner, Policy::Trained);
        let (pair_luck, confidence) = (luck.in_self_play(), scenario.fairness.confidence);
        let leg = |wins: Proportion, luck: TrainingLuck| {
            let win_rate = luck.range(wins.rate(), wins.trials, confidence);
            Leg { wins, win_rate }
        };
        // A side that gains nothing by training again plays as before.
        let reply = |side: Side| {
            let practice = scenario.training_games / REPLY_TRAINING_DIVISOR;
            let reply =
                runner.simulator(DiceSeries::BestReply).best_reply(matchup, side, practice)?;
            let after =
                reply.map(|reply| Score::play(runner, &reply, first_games(games))).transpose()?;
            let gains =
                |one: &&Score| (one.against(&thinking).gain() > 0.0) == (side == Side::Griffon);
            Ok(leg(after.as_ref().filter(gains).unwrap_or(&thinking).wins(), pair_luck))
        };
        // The solo game keeps the range that the band's verdict gave it, so that it has only one.
        let wins = solo.wins();
        let judgement = Judgement::of_player(runner, Policy::Trained, wins.rate(), wins.trials);
        Ok(Duel {
            solo: Leg { wins, win_rate: judgement.best_rate },
            bonus_only: bonus_only.map(|score| leg(score.wins(), luck)),
            tables: leg(tables.wins(), luck),
            thinking: leg(thinking.wins(), pair_luck),
            difference: luck.apart(pair_luck, solo.against(&thinking)).estimate(confidence),
            best_replies: BySide::from_array([reply(Side::Griffon)?, reply(Side::Scorpion)?]),
            spread: None,
            pair,
        })
    }
}
