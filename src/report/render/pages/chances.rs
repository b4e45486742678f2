//! The chance of winning as a column for each round, each a link to that round.

use crate::game::Event;
use crate::report::content::narration::{Line, decisive};
use crate::report::wording::say;
use crate::report::wording::values::RoundPercent;
use crate::study::{Chances, Replay};
use crate::wording::Language;

pub(super) struct ChanceChart {
    pub(super) about: String,
    /// The set-up first.
    pub(super) columns: Vec<Column>,
    /// The step that did most for the winner, and what to say of it.
    pub(super) turning_point: Option<(usize, String)>,
}

pub(super) struct Column {
    /// At which its round begins, counting from 1.
    pub(super) step: usize,
    pub(super) percent: f64,
    pub(super) label: String,
}

impl ChanceChart {
    pub(super) fn of(language: Language, replay: &Replay, lines: &[Line<'_>]) -> Option<Self> {
        let chances @ Chances(by_round) = replay.chances.as_ref()?;
        let begins =
            |(_, line): &(usize, &Line<'_>)| line.moment.event() == Some(Event::RoundBegan);
        let steps = [1].into_iter().chain((1..).zip(lines).filter(begins).map(|(step, _)| step));
        let column = |(round, (step, &chance)): (usize, (usize, &f64))| {
            // Only the outcome is certain.
            let margin = if round + 1 == by_round.len() { 0.0 } else { 1.0 };
            let percent = (100.0 * chance).round().clamp(margin, 100.0 - margin);
            let chance = RoundPercent(percent / 100.0);
            Column { step, percent, label: say!(language, "replay-chance", round, chance) }
        };
        let columns: Vec<Column> = steps.zip(by_round).enumerate().map(column).collect();
        let turning_point = chances.turning_point().and_then(|round| {
            let [before, after] =
                [round - 1, round].map(|at| RoundPercent(columns[at].percent / 100.0));
            let index = decisive(replay, lines, round)?;
            let what = &lines[index].text;
            Some((index + 1, say!(language, "replay-turning-point", round, what, before, after)))
        });
        let ahead = replay.contender.player.playouts.is_some();
        Some(Self { about: say!(language, "replay-chances", ahead), columns, turning_point })
    }
}
