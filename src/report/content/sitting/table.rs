//! What has happened since the person last looked.

use serde::Serialize;

use super::question::Question;
use crate::game::Event;
use crate::report::content::narration::{Line, current_task, narrate_part};
use crate::report::content::recording::Recording;
use crate::report::wording::{capitalise, mission, say};
use crate::rules::{Rules, Side};
use crate::study::{Chronicle, Host, Illegal, Scene, Sitting};
use crate::wording::Language;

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
    pub(crate) fn of(language: Language, host: &Host, sitting: &Sitting<'_>) -> Self {
        let (rules, moments) = (host.rules(), &sitting.moments[..]);
        let chronicle = Chronicle { rules, moments, is_duel: host.terms.is_duel, script: None };
        let lines = narrate_part(language, chronicle);
        let sentence = |line: &Line<'_>| Sentence { text: line.text.clone(), weight: weight(line) };
        let script = rules.script(host.habitual());
        let (boosts, below) = (script.boost_below.is_some(), script.boost_below.unwrap_or(0));
        let (hinders, above) = (script.hinder_above.is_some(), script.hinder_above.unwrap_or(0));
        Self {
            recording: Recording::of(language, rules, &lines, |at| status(language, rules, at)),
            lines: lines.iter().map(sentence).collect(),
            seen: sitting.seen,
            question: Question::of(language, chronicle, &sitting.prompt),
            by_habit: sitting.by_habit,
            habit: say!(language, "sitting-habit", boosts, below, hinders, above),
        }
    }
}

fn status(language: Language, rules: &Rules, scene: &Scene) -> Status {
    let task = match current_task(language, rules, scene) {
        Some(task) => capitalise(&task),
        None if rules.mission.has_tasks() => say!(language, "sitting-all-done"),
        None => mission::time(language, rules),
    };
    let round = say!(language, "sitting-round", round = scene.round, rounds = rules.mission.rounds);
    Status { round, task, hand: scene.hands[Side::Griffon].clone() }
}

fn weight(Line { moment, .. }: &Line<'_>) -> Weight {
    match moment.event() {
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

pub(crate) fn refusal(language: Language, illegal: Illegal) -> String {
    say!(language, "sitting-illegal", why = illegal.word())
}
