//! The simulated players, named by what they do.

use itertools::Itertools;

use super::{Rulebook, arguments, say};
use crate::rules::{Action, Condition, Heading, Mode, Query, Row, Script};
use crate::scenario::Scenario;
use crate::study::{Contender, Policy};
use crate::wording::Language;

arguments! {
    // Within a sentence, with its article: `the trained player`. In French it must not follow `de`
    // or `à`, which would merge with the article.
    Contender => |contender, language| match contender.policy {
        Policy::Script(_) => say!(language, "player-script", name = contender.title),
        Policy::Trained => say!(language, "player-trained"),
        Policy::Lookahead { playouts } => say!(language, "player-ahead", tries = playouts),
    };
}

/// In a table or a chart: `Trained player`.
pub(crate) fn label(language: Language, contender: &Contender) -> String {
    match contender.policy {
        Policy::Script(_) => say!(language, "player-script-label", name = contender.title),
        Policy::Trained => say!(language, "player-trained-label"),
        Policy::Lookahead { playouts } => say!(language, "player-ahead-label", tries = playouts),
    }
}

/// Its name and what kind of player it is, as a clause.
pub(crate) fn manner(language: Language, contender: &Contender) -> String {
    let kind = match contender.policy {
        Policy::Script(_) => "script",
        Policy::Trained => "trained",
        Policy::Lookahead { .. } => "ahead",
    };
    say!(language, "player-manner", kind, player = contender)
}

/// Its name and what it does, in a line.
pub(crate) fn description(scenario: &Scenario, contender: &Contender) -> String {
    let (language, learnt) = (scenario.language, contender.player.weights.is_some());
    let does = match contender.policy {
        Policy::Script(script) => habits(scenario, scenario.rules.script(script)),
        Policy::Trained => say!(language, "player-trained-does", learnt),
        Policy::Lookahead { playouts } => say!(language, "player-ahead-does", tries = playouts),
    };
    say!(language, "player-described", label = label(language, contender), does)
}

/// A script's rows in short. Stepping onto a goal that is in reach is said once.
fn habits(scenario: &Scenario, script: &Script) -> String {
    let book = Rulebook::new(scenario.language, &scenario.rules);
    let takes_goal = |row: &Row| {
        let in_reach = Query::Holds(Condition::GoalInReach);
        row.action.heading == Heading::Goal
            && matches!(row.when[..], [only] if only.query == in_reach && !only.negated)
    };
    let habit = |(index, row): (usize, &Row)| {
        let Action { heading, mode, .. } = row.action;
        let manner = match mode {
            Some(Mode::Moving) => "running",
            Some(Mode::Firing) => "firing",
            Some(Mode::Defensive) => "guarding",
            Some(Mode::Offensive) | None => "fighting",
        };
        let habit = say!(book, "habit", heading = heading.to_string(), manner);
        let [when, _] = book.rows(None).row(row, index == 0);
        say!(book, "habit-when", habit, when)
    };
    let opening = script.rows.iter().take_while(|row| takes_goal(row)).count();
    let habits = script.rows.iter().enumerate().skip(opening).map(habit);
    let opening =
        (opening > 0 && book.rules.mission.has_tasks()).then(|| say!(book, "habit-takes-goal"));
    opening.into_iter().chain(habits).join(" ")
}
