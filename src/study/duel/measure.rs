//! Plays the duel's games.

use super::{Duel, DuelRequest, Leg, Pair};
use crate::game::DiceSeries;
use crate::rules::{BySide, Side};
use crate::scenario::Variant;
use crate::sim::{Interrupted, Matchup, Stage};
use crate::study::compare::SkillLevel;
use crate::study::context::{Policy, Study, first_games};
use crate::study::runner::{Score, Scoreboard};
use crate::study::verdict::TrainingLuck;

/// A best reply trains for `training.games` divided by this.
const REPLY_TRAINING_DIVISOR: u64 = 5;

impl Duel {
    /// The solo game keeps the range that the band's verdict gave it, so that it has only one.
    pub(crate) fn play(
        study: &Study<'_>,
        DuelRequest { two_player, bonus_only }: &DuelRequest,
        SkillLevel { contender: trained, judgement, .. }: &SkillLevel,
        scoreboard: &mut Scoreboard,
    ) -> Result<Self, Interrupted> {
        let confidence = study.scenario.fairness.confidence;
        let luck = TrainingLuck::of(study, Policy::Trained);
        let pair_luck = luck.in_self_play();
        let leg = |score: &Score, luck: TrainingLuck| {
            let wins = score.wins();
            Leg { wins, win_rate: luck.range(wins.rate(), wins.trials, confidence) }
        };
        let mut against_tables = |rules: &Variant| {
            Ok(scoreboard.play(study, &[(rules, trained, study.games)])?.remove(0))
        };
        let solo = against_tables(&study.scenario.baseline())?;
        let bonus_only = bonus_only.as_ref().map(&mut against_tables).transpose()?;
        let tables = against_tables(two_player)?;

        let pair = Pair::train(study, &[&two_player.rules])?;
        study.monitor.begin(Stage::Duel, None);
        let matchup = &pair.playing(&two_player.rules);
        let thinking = Score::play(study, matchup, first_games(study.games))?;
        let reply = |side: Side| Ok(leg(&best_reply(study, matchup, &thinking, side)?, pair_luck));
        Ok(Self {
            solo: Leg { wins: solo.wins(), win_rate: judgement.best_rate },
            bonus_only: bonus_only.map(|score| leg(&score, luck)),
            tables: leg(&tables, luck),
            thinking: leg(&thinking, pair_luck),
            difference: luck.apart(pair_luck, solo.against(&thinking)).estimate(confidence),
            best_replies: BySide::from_array([reply(Side::Griffon)?, reply(Side::Scorpion)?]),
            spread: None,
            pair,
        })
    }
}

/// The games after one side has trained again against the other, which is held fixed. A side that
/// gains nothing by it plays as before.
fn best_reply(
    study: &Study<'_>,
    pair: &Matchup<'_>,
    before: &Score,
    side: Side,
) -> Result<Score, Interrupted> {
    let practice = study.scenario.training_games / REPLY_TRAINING_DIVISOR;
    let reply = study.simulator(DiceSeries::BestReply).best_reply(pair, side, practice)?;
    let after = reply.map(|reply| Score::play(study, &reply, first_games(study.games)));
    let gains = |after: &Score| (after.against(before).gain() > 0.0) == (side == Side::Griffon);
    Ok(after.transpose()?.filter(gains).unwrap_or_else(|| before.clone()))
}
