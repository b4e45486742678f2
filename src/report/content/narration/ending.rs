//! How a game ended, and why.

use itertools::Itertools;

use super::standing::current_task;
use crate::board::Set;
use crate::game::{Defeat, Event, Outcome};
use crate::report::wording::figures::FigureNames;
use crate::report::wording::{capitalise, mission, say, spaced};
use crate::rules::{Rules, Side};
use crate::study::{Chronicle, Scene};
use crate::wording::Language;

/// The outcome and its round, then the reason.
pub(crate) fn ending(language: Language, game: Chronicle<'_>) -> String {
    let last = game.moments.last().expect("a game at least ends");
    let (rules, scene) = (game.rules, &last.scene);
    let reason = match (scene.progress.defeat, current_task(language, rules, scene)) {
        (Some(defeat), _) => casualties(language, rules, scene, defeat),
        (None, Some(task)) => say!(language, "replay-out-of-time", task),
        (None, None) => match mission::tasks(language, rules).last() {
            Some(task) => {
                say!(language, "replay-tasks-done", task, tasks = rules.mission.tasks.len())
            }
            None => say!(language, "replay-held-out"),
        },
    };
    let (won, round) = (last.event() == Some(Event::Ended { outcome: Outcome::Win }), scene.round);
    let ending = say!(language, "replay-ending", won, round, reason);
    [ending].into_iter().chain(missed(language, rules, scene)).join(" ")
}

/// The groups that never came, of which the task that the game was lost on had need.
fn missed(language: Language, rules: &Rules, scene: &Scene) -> Vec<String> {
    let progress = &scene.progress;
    let needed = match (progress.defeat, progress.current(rules)) {
        (Some(Defeat::TooFew { task, .. }), _) => rules.mission.task(task).by,
        (None, Some(task)) if !rules.mission.task(task).quotas().is_empty() => progress.wanted,
        _ => Set::EMPTY,
    };
    let groups = rules.mission.groups.iter();
    let groups = groups.filter(|group| group.figures.meets(needed & progress.reserve));
    groups.map(|group| say!(language, "replay-never-came", name = spaced(&group.key))).collect()
}

fn casualties(language: Language, rules: &Rules, scene: &Scene, defeat: Defeat) -> String {
    let spelt = |number: u8| say!(language, "replay-number", number);
    let left_in_all = |left: u8| say!(language, "replay-left", left, spelt = spelt(left));
    let reason = match defeat {
        Defeat::Protected(figure) => {
            let who = FigureNames::new(language, rules).name(figure);
            return say!(language, "replay-protected-fell", who);
        }
        Defeat::Survivors { left } => {
            let (left, count) = (left_in_all(left), rules.mission.survivors);
            say!(language, "replay-too-few-survive", left, count, spelt = spelt(count))
        }
        Defeat::TooFew { task: id, left, needed } => {
            let (task, progress) = (rules.mission.task(id), &scene.progress);
            let others = rules.force(Side::Griffon) - task.by - progress.fallen - progress.escaped;
            let (done, aim) = (progress.steps_done(id, rules), mission::task(language, rules, id));
            // Only an escape needs more than one Griffon.
            match (left, others.is_empty()) {
                (0, true) if task.escapes() > 0 => {
                    say!(language, "replay-few-got-out", done, count = task.escapes())
                }
                (0, all) => say!(language, "replay-nobody-left", all, task = aim),
                (_, true) => {
                    let (left, needed) = (left_in_all(left), spelt(needed));
                    say!(language, "replay-too-few-escape", left, needed, more = done > 0)
                }
                (_, false) => say!(language, "replay-too-few-able", task = aim, left, needed),
            }
        }
    };
    capitalise(&reason)
}
