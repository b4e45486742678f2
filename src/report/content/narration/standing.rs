//! Where a game stands: its round, the cards in hand, and how far each task has got.

use std::cmp::Ordering;

use itertools::{Itertools, chain};

use crate::board::Set;
use crate::game::Item;
use crate::report::fields::{Fields, fields};
use crate::report::wording::figures::FigureNames;
use crate::report::wording::{mission, places, say, spaced, unless_empty};
use crate::rules::{Rules, Side, TaskId};
use crate::study::Scene;
use crate::wording::Language;

/// As the script of a replay's page reads it.
pub(crate) fn standing(language: Language, rules: &Rules, scene: &Scene) -> Fields {
    let (round, rounds) = (scene.round, rules.mission.rounds);
    let cards = language.and(scene.held_cards.iter().map(|&card| &rules.card(card).name));
    let held = unless_empty(cards).map(|cards| say!(language, "replay-status-held", cards));
    let round = say!(language, "replay-status-round", round, rounds);
    let status = chain!([round, hands(language, rules, scene)], held).join(" ");
    let task = |id: TaskId| {
        let is_met = scene.progress.steps_done(id, rules) == rules.mission.task(id).steps();
        let (state, progress) = match scene.progress.current(rules).map(|current| id.cmp(&current))
        {
            None | Some(Ordering::Less) => ("done", Some(say!(language, "replay-done"))),
            Some(Ordering::Equal) => ("current", progress(language, rules, scene, id)),
            _ if is_met => ("later", Some(say!(language, "replay-done-early"))),
            _ => ("later", progress(language, rules, scene, id)),
        };
        fields! { state, progress: progress.map_or(String::new(), |text| format!("— {text}")) }
    };
    let tasks = Set::below(rules.mission.tasks.len()).iter().map(task).collect_vec();
    fields! { status, tasks, triggered: triggered(language, rules, scene) }
}

/// The action cards of each side that draws any.
pub(crate) fn hands(language: Language, rules: &Rules, scene: &Scene) -> String {
    let holds = |&side: &Side| side == Side::Griffon || rules.action_cards.scorpions;
    let tell = |side: Side| {
        let (hand, cards) = (language.and(&scene.hands[side]), scene.hands[side].len());
        say!(language, "replay-status-hand", side, cards, hand)
    };
    Side::ALL.into_iter().filter(holds).map(tell).join(" ")
}

/// The locks that have been opened, and the groups that have been called.
fn triggered(language: Language, rules: &Rules, scene: &Scene) -> String {
    let (map, called) = (&rules.map, rules.reserve() - scene.progress.reserve);
    let opened = (Set::below(map.locks.len()) - scene.locks).iter().map(|lock| {
        let (name, _, doors) = places::lock(language, map, lock);
        say!(language, "replay-status-unlocked", name, doors)
    });
    let groups = rules.mission.groups.iter().filter(|group| group.figures.meets(called));
    let groups =
        groups.map(|group| say!(language, "replay-status-called", name = spaced(&group.key)));
    opened.chain(groups).join(" ")
}

/// The task that the Griffons are at, and how far they have got with it.
pub(crate) fn current_task(language: Language, rules: &Rules, scene: &Scene) -> Option<String> {
    let id = scene.progress.current(rules)?;
    let task = mission::task(language, rules, id);
    Some(match progress(language, rules, scene, id) {
        Some(progress) => say!(language, "replay-task-so-far", task, progress),
        None => task,
    })
}

fn progress(language: Language, rules: &Rules, scene: &Scene, id: TaskId) -> Option<String> {
    let progress = &scene.progress;
    match progress.item.filter(|_| progress.current(rules) == Some(id)) {
        Some(Item::Lies(square)) => Some(say!(language, "replay-item-lies", square)),
        Some(Item::CarriedBy(figure)) => {
            let who = FigureNames::new(language, rules).name(figure);
            Some(say!(language, "replay-item-carried", who))
        }
        None => mission::tally(language, rules.mission.task(id), progress.steps_done(id, rules)),
    }
}
