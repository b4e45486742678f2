//! A hint, and the lessons of a review.

use serde::Serialize;

use super::question::deed_text;
use crate::game::Deed;
use crate::report::content::recording::Recording;
use crate::report::wording::figures::FigureNames;
use crate::report::wording::rows::ability_name;
use crate::report::wording::say;
use crate::study::{Command, Hint, Mistake, Turn};
use crate::wording::Language;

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
    pub(crate) fn of(language: Language, turn: &Turn<'_>, hint: &Hint) -> Self {
        let (Turn { game, activation }, choice) = (turn, hint.choice);
        let deed = deed_text(language, &FigureNames::new(language, game.rules), game, &choice);
        let deed = match hint.ability.filter(|_| turn.abilities(choice.deed).len() > 1) {
            Some(level) => {
                let ability = ability_name(language, choice.deed.mode(), level);
                say!(language, "rule-with-ability", deed, ability)
            }
            None => deed,
        };
        let stays = game.board.base(activation.figure).place == choice.to;
        let text = match choice.deed {
            Deed::Run => say!(language, "sitting-run-to", square = choice.to),
            _ => say!(language, "sitting-order", stays, square = choice.to, deed),
        };
        Self { command: turn.command(choice), text, chance: hint.chance }
    }
}

impl Lesson {
    pub(crate) fn of(language: Language, mistake: &Mistake<'_>) -> Self {
        let Mistake { turn, scene, given, better } = mistake;
        let (rules, figure, orders) = (turn.game.rules, turn.activation.figure, [given, better]);
        let who = FigureNames::new(language, rules).name(figure);
        // The difference of the two figures as they are shown.
        let [low, high] = orders.map(|hint| (100.0 * hint.chance).round() as i32);
        Self {
            title: say!(language, "sitting-lesson", round = scene.round, who, points = high - low),
            recording: Recording::of_orders(language, rules, scene, figure, orders),
            orders: orders.map(|hint| Suggestion::of(language, turn, hint)),
        }
    }
}
