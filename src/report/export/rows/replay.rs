//! One game, step by step.

use itertools::Itertools;

use super::policy;
use crate::report::content::narration::narrate;
use crate::report::fields::{Fields, fields};
use crate::report::wording::figures::FigureNames;
use crate::study::Replay;
use crate::wording::Language;

pub(crate) fn json(language: Language, replay: &Replay) -> Fields {
    // A program may look a figure up by its name, so only the sentences follow the language.
    let names = FigureNames::new(Language::English, &replay.variant.rules);
    let events = narrate(language, replay).into_iter().map(|line| {
        fields! {
            round: line.moment.scene.round,
            kind: line.kind(),
            figure: line.figure.map(|figure| names.name(figure)),
            rolls: line.rolls,
            text: line.text,
            ..(!line.orders.is_empty()).then(|| fields! { orders: line.orders }),
        }
    });
    fields! {
        game: replay.game,
        variant: replay.variant.name.plain,
        opponent: if replay.is_duel() { "thinking" } else { "solo" },
        ..policy(&replay.contender, &replay.variant.rules),
        outcome: replay.outcome,
        rounds: replay.rounds(),
        events: events.collect_vec(),
    }
}
