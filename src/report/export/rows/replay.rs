//! One game, step by step.

use serde::Serialize;

use super::common::PolicyColumns;
use crate::game::Outcome;
use crate::report::content::narration::{Line, WeighedOrder, narrate};
use crate::report::wording::figures::FigureNames;
use crate::rules::Language;
use crate::study::Replay;

/// What a replay adds to the JSON.
#[derive(Serialize)]
pub(crate) struct ReplayJson<'f> {
    game: u64,
    variant: &'f str,
    opponent: &'static str,
    #[serde(flatten)]
    policy: PolicyColumns<'f>,
    outcome: Outcome,
    rounds: u8,
    events: Vec<EventJson>,
}

#[derive(Serialize)]
struct EventJson {
    round: u8,
    kind: &'static str,
    figure: Option<String>,
    rolls: Vec<u8>,
    text: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    orders: Vec<WeighedOrder>,
}

impl<'f> ReplayJson<'f> {
    pub(crate) fn of(language: Language, replay: &'f Replay) -> Self {
        let rules = &replay.variant.rules;
        // A program may look a figure up by its name, so only the sentences follow the language.
        let names = FigureNames::new(Language::English, rules);
        let event = |line: Line<'_>| EventJson {
            round: line.moment.scene.round,
            kind: line.kind(),
            figure: line.figure.map(|figure| names.name(figure)),
            rolls: line.rolls,
            text: line.text,
            orders: line.orders,
        };
        Self {
            game: replay.game,
            variant: &replay.variant.name,
            opponent: if replay.is_duel() { "thinking" } else { "solo" },
            policy: PolicyColumns::of(&replay.contender, rules),
            outcome: replay.outcome,
            rounds: replay.rounds(),
            events: narrate(language, replay).into_iter().map(event).collect(),
        }
    }
}
