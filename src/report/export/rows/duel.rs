//! The duel's games and its verdict.

use serde::Serialize;

use super::common::Wins;
use crate::rules::Side;
use crate::stats::Estimate;
use crate::study::{Duel, DuelSpread, Ladder, Leg};

#[derive(Serialize)]
pub(crate) struct DuelJson {
    solo: Wins,
    tables: Wins,
    thinking: Wins,
    bonus_only: Option<Wins>,
    difference: Estimate,
    verdict: &'static str,
    par_level: Option<i32>,
    best_replies: BestRepliesJson,
    spread: Option<SpreadJson>,
}

#[derive(Serialize)]
struct BestRepliesJson {
    griffon: f64,
    scorpion: f64,
}

#[derive(Serialize)]
struct SpreadJson {
    settings: usize,
    weaker_share: f64,
}

impl DuelJson {
    pub(crate) fn of(duel: &Duel, ladder: Option<&Ladder>) -> Self {
        let [griffon, scorpion] = Side::BOTH.map(|side| duel.best_replies[side].wins.rate());
        Self {
            solo: wins(duel.solo),
            tables: wins(duel.tables),
            thinking: wins(duel.thinking),
            bonus_only: duel.bonus_only.map(wins),
            difference: duel.difference,
            verdict: duel.standing().key(),
            par_level: ladder.and_then(|ladder| duel.par(ladder).level()),
            best_replies: BestRepliesJson { griffon, scorpion },
            spread: duel.spread.map(|DuelSpread { settings, weaker, .. }| SpreadJson {
                settings,
                weaker_share: weaker as f64 / settings as f64,
            }),
        }
    }
}

fn wins(Leg { wins, win_rate }: Leg) -> Wins {
    Wins::of(wins, win_rate)
}

#[cfg(feature = "native")]
#[derive(Default, Serialize)]
pub(crate) struct GameRow {
    game: &'static str,
    #[serde(flatten)]
    wins: Wins,
}

#[cfg(feature = "native")]
pub(crate) fn games(duel: &Duel) -> impl Iterator<Item = GameRow> {
    let games = [
        ("thinking", Some(duel.thinking)),
        ("tables", Some(duel.tables)),
        ("bonus_only", duel.bonus_only),
        ("solo", Some(duel.solo)),
        ("griffon_reply", Some(duel.best_replies[Side::Griffon])),
        ("scorpion_reply", Some(duel.best_replies[Side::Scorpion])),
    ];
    games.into_iter().filter_map(|(game, leg)| Some(GameRow { game, wins: wins(leg?) }))
}
