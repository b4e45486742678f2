//! A mission in words: its tasks, and how it is lost.

use itertools::Itertools;

use super::{Rulebook, say};
use crate::board::{Area, Set};
use crate::rules::{ProfileId, Side, TaskId, TaskKind};

impl Rulebook<'_> {
    /// What the Griffons must do, in one sentence.
    pub(crate) fn aim(&self) -> String {
        let (mut tasks, rounds) = (self.tasks(), self.rules.mission.rounds);
        match tasks.pop() {
            None => self.time(),
            Some(task) if tasks.is_empty() => say!(self, "rule-mission-of-one", rounds, task),
            Some(last) => {
                say!(self, "rule-mission-of-many", rounds, first = tasks.join(", "), last)
            }
        }
    }

    /// Who starts on each side, and who comes later.
    pub(crate) fn forces(&self) -> String {
        let side = |side: Side| {
            let (all, reserve) = (self.rules.force(side), self.rules.reserve());
            let [first, later] = [all - reserve, all & reserve].map(|set| self.headcount(set));
            let (starts, comes) = (!first.is_empty(), !later.is_empty());
            (starts || comes).then(|| say!(self, "rule-force", side, first, later, starts, comes))
        };
        Side::ALL.into_iter().filter_map(side).join(" ")
    }

    /// The rounds allowed, as the sentence that goes before a list of the tasks.
    pub(crate) fn time(&self) -> String {
        let (rounds, tasks) = (self.rules.mission.rounds, self.rules.mission.tasks.len());
        match tasks {
            0 => say!(self, "rule-mission-to-last", rounds),
            _ => say!(self, "rule-mission-of-list", rounds, tasks),
        }
    }

    /// The losses that end the game, other than those that leave nobody for a task.
    pub(crate) fn casualties(&self) -> Vec<String> {
        let mission = &self.rules.mission;
        let goes_without_saying = u8::from(mission.has_tasks());
        let survivors = (mission.survivors > goes_without_saying)
            .then(|| say!(self, "rule-survivors", count = mission.survivors));
        let protected = self.rules.of_types(mission.protect) & self.rules.force(Side::Griffon);
        let who = self.or(protected.iter().map(|figure| self.name(figure)));
        let protected = (!protected.is_empty()).then(|| say!(self, "rule-protect", who));
        survivors.into_iter().chain(protected).collect()
    }

    /// Each task, in order.
    pub(crate) fn tasks(&self) -> Vec<String> {
        Set::below(self.rules.mission.tasks.len()).iter().map(|id| self.task(id)).collect()
    }

    /// What a task asks, as an infinitive: `take 2 objectives`.
    pub(crate) fn task(&self, id: TaskId) -> String {
        let (rules, at) = (self.rules, |area: Area| self.place(area));
        let task = rules.mission.task(id);
        let aim = match task.kind {
            TaskKind::Take { count } => say!(self, "rule-take", count),
            TaskKind::Destroy { ref quotas } => {
                let victims = self.and(quotas.iter().map(|&(profile, count)| {
                    say!(self, "rule-quota", count, name = rules.profile(profile).name)
                }));
                say!(self, "rule-destroy", victims)
            }
            TaskKind::Reach { place } => say!(self, "rule-reach", place = at(place)),
            TaskKind::Carry { from, to, .. } => {
                say!(self, "rule-carry", from = at(from), to = at(to))
            }
            TaskKind::Hold { place, rounds } => say!(self, "rule-hold", place = at(place), rounds),
            TaskKind::Escape { place, count } => {
                say!(self, "rule-escape", count, place = at(place))
            }
        };
        if task.by == rules.force(Side::Griffon) {
            return aim;
        }
        let types: Set<ProfileId> =
            task.by.iter().map(|figure| rules.figure(figure).profile).collect();
        let who = self.or(types.iter().map(|profile| &rules.profile(profile).name));
        say!(self, "rule-task-by", task = aim, who)
    }

    /// How the tasks are done at the table. Each kind is explained once.
    pub(crate) fn methods(&self) -> Vec<String> {
        let methods = self.rules.mission.tasks.iter().map(|task| match task.kind {
            TaskKind::Take { .. } => say!(self, "rule-take-method"),
            TaskKind::Destroy { .. } => say!(self, "rule-destroy-method"),
            TaskKind::Reach { .. } => say!(self, "rule-reach-method"),
            TaskKind::Carry { .. } => say!(self, "rule-carry-method"),
            TaskKind::Hold { .. } => say!(self, "rule-hold-method"),
            TaskKind::Escape { .. } => say!(self, "rule-escape-method"),
        });
        methods.unique().collect()
    }
}
