//! The verdict at each level of play.

use serde::Serialize;

use super::common::{Playouts, Wins};
use crate::rules::Rules;
use crate::study::SkillLevel;

#[derive(Default, Serialize)]
pub(crate) struct SkillRow<'f> {
    policy: &'f str,
    #[serde(flatten)]
    playouts: Playouts<'f>,
    #[serde(flatten)]
    wins: Wins,
    verdict: &'static str,
    games_to_settle: Option<u64>,
}

impl<'f> SkillRow<'f> {
    pub(crate) fn of(level: &'f SkillLevel, rules: &'f Rules) -> Self {
        Self {
            policy: &level.contender.name,
            playouts: Playouts::of(&level.contender, rules),
            wins: Wins::of(level.wins, level.judgement.best_rate),
            verdict: level.judgement.verdict.key(),
            games_to_settle: level.judgement.games_to_settle,
        }
    }
}
