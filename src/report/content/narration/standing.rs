//! Where a game stands: its round, the cards in hand, and how far each task has got.

use std::cmp::Ordering;

use itertools::{Itertools, chain};

use crate::board::Set;
use crate::game::Item;
use crate::report::fields::{Fields, fields};
use crate::report::wording::{Rulebook, say, spaced, unless_empty};
use crate::rules::{Side, TaskId, TaskKind};
use crate::study::Scene;

impl Rulebook<'_> {
    /// As the script of a replay's page reads it.
    pub(crate) fn standing(&self, scene: &Scene) -> Fields {
        let (rules, current) = (self.rules, scene.progress.current(self.rules));
        let cards = self.and(scene.held_cards.iter().map(|&card| &rules.card(card).name));
        let held = unless_empty(cards).map(|cards| say!(self, "replay-status-held", cards));
        let (round, rounds) = (scene.round, rules.mission.rounds);
        let round = say!(self, "replay-status-round", round, rounds);
        let status = chain!([round, self.hands(scene)], held).join(" ");
        let task = |id: TaskId| {
            let is_met = scene.progress.steps_done(id, rules) == rules.mission.task(id).steps();
            let (state, progress) = match current.map(|current| id.cmp(&current)) {
                None | Some(Ordering::Less) => ("done", Some(say!(self, "replay-done"))),
                Some(Ordering::Equal) => ("current", self.progress(scene, id)),
                _ if is_met => ("later", Some(say!(self, "replay-done-early"))),
                _ => ("later", self.progress(scene, id)),
            };
            fields! { state, progress: progress.map_or(String::new(), |text| format!("— {text}")) }
        };
        let tasks = Set::below(rules.mission.tasks.len()).iter().map(task).collect_vec();
        fields! { status, tasks, triggered: self.triggered(scene) }
    }

    /// The action cards of each side that draws any.
    pub(crate) fn hands(&self, scene: &Scene) -> String {
        let holds = |&side: &Side| side == Side::Griffon || self.rules.action_cards.scorpions;
        let tell = |side: Side| {
            let (hand, cards) = (self.and(&scene.hands[side]), scene.hands[side].len());
            say!(self, "replay-status-hand", side, cards, hand)
        };
        Side::ALL.into_iter().filter(holds).map(tell).join(" ")
    }

    /// The locks that have been opened, and the groups that have been called.
    fn triggered(&self, scene: &Scene) -> String {
        let (rules, called) = (self.rules, self.rules.reserve() - scene.progress.reserve);
        let opened = (Set::below(rules.map.locks.len()) - scene.locks).iter().map(|lock| {
            let (name, _, doors) = self.lock(lock);
            say!(self, "replay-status-unlocked", name, doors)
        });
        let groups = rules.mission.groups.iter().filter(|group| group.figures.meets(called));
        let groups = groups.map(|one| say!(self, "replay-status-called", name = spaced(&one.key)));
        opened.chain(groups).join(" ")
    }

    /// The task that the Griffons are at, and how far they have got with it.
    pub(crate) fn current_task(&self, scene: &Scene) -> Option<String> {
        let id = scene.progress.current(self.rules)?;
        let task = self.task(id);
        Some(match self.progress(scene, id) {
            Some(progress) => say!(self, "replay-task-so-far", task, progress),
            None => task,
        })
    }

    /// As in `1 of 2`; none for a task that is not a matter of counting.
    fn progress(&self, Scene { progress, .. }: &Scene, id: TaskId) -> Option<String> {
        let task = self.rules.mission.task(id);
        let (done, steps) = (progress.steps_done(id, self.rules), task.steps());
        Some(match progress.item.filter(|_| progress.current(self.rules) == Some(id)) {
            Some(Item::Lies(square)) => say!(self, "replay-item-lies", square),
            Some(Item::CarriedBy(one)) => say!(self, "replay-item-carried", who = self.name(one)),
            None if steps <= 1 || matches!(task.kind, TaskKind::Carry { .. }) => return None,
            None => say!(self, "rule-tally", done, steps),
        })
    }
}
