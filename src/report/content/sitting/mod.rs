//! A game that a person is playing, in words: what has happened, what is asked, and the advice.

mod advice;
mod question;

pub(crate) use advice::{Lesson, Suggestion};
use question::Question;
use serde::Serialize;

use super::narration::{Line, narrate};
use super::recording::Recording;
use crate::game::Event;
use crate::report::wording::{Rulebook, capitalise, say};
use crate::rules::Side;
use crate::study::{Host, Scene, Sitting};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct TableView {
    /// It has a frame for each of the lines.
    recording: Recording<Status>,
    lines: Vec<Sentence>,
    /// What to give as `seen` next time.
    seen: usize,
    question: Question,
    by_habit: bool,
    /// What the habit is.
    habit: String,
}

/// What is always in view.
#[derive(PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Status {
    round: String,
    task: String,
    hand: Vec<u8>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Sentence {
    text: String,
    weight: Weight,
}

/// How a line is set, and how long it deserves to be looked at.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum Weight {
    Round,
    /// It begins an activation.
    Griffon,
    Scorpion,
    Major,
    Minor,
}

impl TableView {
    /// What has happened since the person last looked.
    pub(crate) fn of(book: &Rulebook<'_>, host: &Host, sitting: &Sitting<'_>) -> Self {
        let lines = narrate(book, &sitting.moments, host.terms.is_duel, None);
        let sentence = |line: &Line<'_>| Sentence { text: line.text.clone(), weight: weight(line) };
        let script = book.rules.script(host.habitual());
        let (boosts, below) = (script.boost_below.is_some(), script.boost_below.unwrap_or(0));
        let (hinders, above) = (script.hinder_above.is_some(), script.hinder_above.unwrap_or(0));
        Self {
            recording: Recording::of(book, &lines, |at| status(book, at)),
            lines: lines.iter().map(sentence).collect(),
            seen: sitting.seen,
            question: Question::of(book, &sitting.prompt, &lines),
            by_habit: sitting.by_habit,
            habit: say!(book, "sitting-habit", boosts, below, hinders, above),
        }
    }
}

fn status(book: &Rulebook<'_>, scene: &Scene) -> Status {
    let mission = &book.rules.mission;
    let task = match book.current_task(scene) {
        Some(task) => capitalise(&task),
        None if mission.has_tasks() => say!(book, "sitting-all-done"),
        None => book.time(),
    };
    let round = say!(book, "sitting-round", round = scene.round, rounds = mission.rounds);
    Status { round, task, hand: scene.hands[Side::Griffon].clone() }
}

fn weight(Line { moment, .. }: &Line<'_>) -> Weight {
    match moment.event {
        Some(Event::RoundBegan) => Weight::Round,
        Some(Event::Activated { figure }) => match moment.scene.piece(figure) {
            Some(piece) if piece.side == Side::Griffon => Weight::Griffon,
            _ => Weight::Scorpion,
        },
        Some(
            Event::ActionCardDrawn { .. }
            | Event::ActionCardSpent { .. }
            | Event::ReinforcementRolled { .. }
            | Event::EntranceRolled { .. }
            | Event::Entered { .. }
            | Event::NoRoom { .. }
            | Event::Ordered { .. }
            | Event::NoVictim { .. }
            | Event::AbilityRolled { .. }
            | Event::StanceTaken { .. }
            | Event::BonusSettled { .. },
        ) => Weight::Minor,
        _ => Weight::Major,
    }
}
