//! A report's tension and loopholes.

use serde::Serialize;

use crate::study::{Loophole, Tension};

#[derive(Serialize)]
pub(crate) struct TensionJson {
    decided_by_round: Vec<f64>,
    comeback_share: f64,
    collapse_share: f64,
}

impl TensionJson {
    pub(crate) fn of(tension: &Tension, rounds: u8) -> Self {
        Self {
            decided_by_round: tension.decided_by_round(rounds),
            comeback_share: tension.comeback_share(),
            collapse_share: tension.collapse_share(),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct LoopholeJson<'f> {
    name: &'f str,
    games: u64,
    griffon_win_rate: f64,
    is_notable: bool,
}

impl<'f> LoopholeJson<'f> {
    pub(crate) fn of(plan: &'f Loophole) -> Self {
        Self {
            name: &plan.contender.name,
            games: plan.wins.trials,
            griffon_win_rate: plan.wins.rate(),
            is_notable: plan.is_notable(),
        }
    }
}
