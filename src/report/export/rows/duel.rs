//! The duel's games and its verdict.

use crate::report::fields::{Fields, fields, named};
use crate::rules::Side;
use crate::study::{Duel, DuelSpread, Ladder, Leg};

fn wins(Leg { wins, win_rate }: Leg) -> Fields {
    super::wins(wins, win_rate)
}

pub(crate) fn json(duel: &Duel, ladder: Option<&Ladder>) -> Fields {
    let spread = duel.spread.map(|DuelSpread { settings, weaker, stronger }| {
        let share = |count: usize| count as f64 / settings as f64;
        fields! { settings, weaker_share: share(weaker), stronger_share: share(stronger) }
    });
    fields! {
        solo: wins(duel.solo),
        tables: wins(duel.tables),
        thinking: wins(duel.thinking),
        bonus_only: duel.bonus_only.map(wins),
        difference: duel.difference,
        verdict: duel.standing(),
        opponent_has_learnt: duel.has_learnt(),
        par_level: ladder.filter(|_| duel.has_learnt()).and_then(|ladder| duel.par(ladder)),
        best_replies: named(Side::ALL.map(|side| (side, duel.best_replies[side].wins.rate()))),
        spread,
    }
}

pub(crate) fn games(duel: &Duel) -> impl Iterator<Item = Fields> {
    let games = [
        ("thinking", Some(duel.thinking)),
        ("tables", Some(duel.tables)),
        ("bonus_only", duel.bonus_only),
        ("solo", Some(duel.solo)),
        ("griffon_reply", Some(duel.best_replies[Side::Griffon])),
        ("scorpion_reply", Some(duel.best_replies[Side::Scorpion])),
    ];
    games.into_iter().filter_map(|(game, leg)| Some(fields! { game, ..wins(leg?) }))
}
