//! Where a game stands: its round, the cards in hand, and how far each task has got.

use serde::Serialize;

use crate::board::Set;
use crate::game::Item;
use crate::report::wording::figures::FigureNames;
use crate::report::wording::places::{lock_doors, lock_name};
use crate::report::wording::text::spaced;
use crate::report::wording::{mission, say};
use crate::rules::{Language, Rules, Side, TaskId, Word};
use crate::study::Scene;

#[derive(PartialEq, Eq, Hash, Serialize)]
pub(crate) struct Standing {
    status: String,
    tasks: Vec<TaskStanding>,
    /// What triggers have done so far.
    triggered: String,
}

#[derive(PartialEq, Eq, Hash, Serialize)]
struct TaskStanding {
    state: TaskState,
    progress: String,
}

#[derive(PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
enum TaskState {
    Done,
    Current,
    Later,
}

impl Standing {
    pub(crate) fn of(language: Language, rules: &Rules, scene: &Scene) -> Self {
        let (round, rounds) = (scene.round, rules.mission.rounds);
        let mut status = vec![
            say!(language, "replay-status-round", round = round, rounds = rounds),
            hands(language, rules, scene),
        ];
        if !scene.held_cards.is_empty() {
            let held = language.and(scene.held_cards.iter().map(|&card| &rules.card(card).name));
            status.push(say!(language, "replay-status-held", cards = held));
        }
        let current = scene.progress.current(rules);
        let is_met =
            |id: TaskId| scene.progress.steps_done(id, rules) == rules.mission.task(id).steps();
        let task = |id: TaskId| {
            let state = match current {
                Some(current) if current == id => TaskState::Current,
                Some(current) if current < id => TaskState::Later,
                _ => TaskState::Done,
            };
            let progress = match state {
                TaskState::Done => Some(say!(language, "replay-done")),
                TaskState::Later if is_met(id) => Some(say!(language, "replay-done-early")),
                _ => progress(language, rules, scene, id),
            };
            TaskStanding {
                state,
                progress: progress.map_or(String::new(), |text| format!("— {text}")),
            }
        };
        let tasks = Set::below(rules.mission.tasks.len()).iter().map(task).collect();
        Self { status: status.join(" "), tasks, triggered: triggered(language, rules, scene) }
    }
}

/// The action cards of each side that draws any.
pub(crate) fn hands(language: Language, rules: &Rules, scene: &Scene) -> String {
    let holds = |&side: &Side| side == Side::Griffon || rules.action_cards.scorpions;
    let tell = |side: Side| {
        let (hand, cards) = (language.and(&scene.hands[side]), scene.hands[side].len());
        say!(language, "replay-status-hand", side = side.word(), cards = cards, hand = hand)
    };
    Side::BOTH.into_iter().filter(holds).map(tell).collect::<Vec<String>>().join(" ")
}

/// The locks that have been opened, and the groups that have been called.
fn triggered(language: Language, rules: &Rules, scene: &Scene) -> String {
    let (map, called) = (&rules.map, rules.reserve() - scene.progress.reserve);
    let opened = (Set::below(map.locks.len()) - scene.locks).iter().map(|lock| {
        let (name, doors) = (lock_name(map, lock), language.and(lock_doors(map, lock)));
        say!(language, "replay-status-unlocked", name = name, doors = doors)
    });
    let groups = rules.mission.groups.iter().filter(|group| group.figures.meets(called));
    let groups =
        groups.map(|group| say!(language, "replay-status-called", name = spaced(&group.key)));
    opened.chain(groups).collect::<Vec<String>>().join(" ")
}

/// The task that the Griffons are at, and how far they have got with it.
pub(crate) fn current_task(language: Language, rules: &Rules, scene: &Scene) -> Option<String> {
    let id = scene.progress.current(rules)?;
    let task = mission::task(language, rules, id);
    Some(match progress(language, rules, scene, id) {
        Some(progress) => say!(language, "replay-task-so-far", task = task, progress = progress),
        None => task,
    })
}

fn progress(language: Language, rules: &Rules, scene: &Scene, id: TaskId) -> Option<String> {
    let progress = &scene.progress;
    match progress.item.filter(|_| progress.current(rules) == Some(id)) {
        Some(Item::Lies(square)) => Some(say!(language, "replay-item-lies", square = square)),
        Some(Item::CarriedBy(figure)) => {
            let who = FigureNames::new(language, rules).name(figure);
            Some(say!(language, "replay-item-carried", who = who))
        }
        None => mission::tally(language, rules, id, progress.steps_done(id, rules)),
    }
}
