//! A hint, and the lessons of a review.

use serde::Serialize;

use super::question::deed_text;
use crate::game::Deed;
use crate::report::content::recording::Recording;
use crate::report::wording::{Rulebook, say};
use crate::study::{Command, Hint, Mistake, Turn};

/// An order in words, and the chance of winning after it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Suggestion {
    command: Command,
    text: String,
    chance: f64,
}

/// An order that was given, beside a better one.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Lesson {
    title: String,
    /// It has a frame for each of the two.
    recording: Recording<()>,
    orders: [Suggestion; 2],
}

impl Suggestion {
    pub(crate) fn of(book: &Rulebook<'_>, turn: &Turn<'_>, hint: &Hint) -> Self {
        let (Turn { game, activation }, choice) = (turn, hint.choice);
        let mut deed = deed_text(book, game, &choice);
        if let &[_, .., best] = turn.abilities(choice.deed) {
            let ability = book.ability_name(choice.deed.mode(), hint.order.lesser.unwrap_or(best));
            deed = say!(book, "rule-with-ability", deed, ability);
        }
        let stays = game.board.base(activation.figure).place == choice.to;
        let text = match choice.deed {
            Deed::Run => say!(book, "sitting-run-to", square = choice.to),
            _ => say!(book, "sitting-order", stays, square = choice.to, deed),
        };
        Self { command: turn.command(choice), text, chance: hint.chance }
    }
}

impl Lesson {
    pub(crate) fn of(book: &Rulebook<'_>, mistake: &Mistake<'_>) -> Self {
        let (turn, orders) = (mistake.turn, [&mistake.given, &mistake.better]);
        let (round, who) = (turn.game.round, book.name(turn.activation.figure));
        // The difference of the two figures as they are shown.
        let [low, high] = orders.map(|hint| (100.0 * hint.chance).round() as i32);
        Self {
            title: say!(book, "sitting-lesson", round, who, points = high - low),
            recording: Recording::of_orders(book, turn, orders),
            orders: orders.map(|hint| Suggestion::of(book, turn, hint)),
        }
    }
}
