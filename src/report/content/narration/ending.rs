//! How a game ended, and why.

use itertools::{Itertools, chain};

use super::Narrator;
use crate::board::Set;
use crate::game::{Defeat, Outcome};
use crate::report::wording::{capitalise, say, spaced};
use crate::rules::Side;

impl Narrator<'_, '_> {
    /// The outcome and its round, then the reason.
    pub(super) fn ending(&self, outcome: Outcome) -> String {
        let (scene, tasks) = (&self.moment().scene, self.tasks());
        let reason = match (scene.progress.defeat, self.current_task(scene), tasks.last()) {
            (Some(defeat), ..) => self.defeat(defeat),
            (_, Some(task), _) => say!(self, "replay-out-of-time", task),
            (.., Some(task)) => say!(self, "replay-tasks-done", task, tasks = tasks.len()),
            _ => say!(self, "replay-held-out"),
        };
        let (won, round) = (outcome == Outcome::Win, scene.round);
        chain!([say!(self, "replay-ending", won, round, reason)], self.missed()).join(" ")
    }

    /// The groups that never came, of which the task that the game was lost on had need.
    fn missed(&self) -> Vec<String> {
        let (rules, progress) = (self.rules, &self.moment().scene.progress);
        let needed = match (progress.defeat, progress.current(rules)) {
            (Some(Defeat::TooFew { task, .. }), _) => rules.mission.task(task).by,
            (None, Some(task)) if !rules.mission.task(task).quotas().is_empty() => progress.wanted,
            _ => Set::EMPTY,
        };
        let groups = rules.mission.groups.iter();
        let groups = groups.filter(|group| group.figures.meets(needed & progress.reserve));
        groups.map(|group| say!(self, "replay-never-came", name = spaced(&group.key))).collect()
    }

    fn defeat(&self, defeat: Defeat) -> String {
        let (rules, progress) = (self.rules, &self.moment().scene.progress);
        let spelt = |number: u8| say!(self, "replay-number", number);
        let left_in_all = |left: u8| say!(self, "replay-left", left, spelt = spelt(left));
        let reason = match defeat {
            Defeat::Protected(one) => {
                return say!(self, "replay-protected-fell", who = self.name(one));
            }
            Defeat::Survivors { left } => {
                let (left, count) = (left_in_all(left), rules.mission.survivors);
                say!(self, "replay-too-few-survive", left, count, spelt = spelt(count))
            }
            Defeat::TooFew { task: id, left, needed } => {
                let task = rules.mission.task(id);
                let others =
                    rules.force(Side::Griffon) - task.by - progress.fallen - progress.escaped;
                let (done, aim) = (progress.steps_done(id, rules), self.task(id));
                // Only an escape needs more than one Griffon.
                match (left, others.is_empty()) {
                    (0, true) if task.escapes() > 0 => {
                        say!(self, "replay-few-got-out", done, count = task.escapes())
                    }
                    (0, all) => say!(self, "replay-nobody-left", all, task = aim),
                    (_, true) => {
                        let (left, needed) = (left_in_all(left), spelt(needed));
                        say!(self, "replay-too-few-escape", left, needed, more = done > 0)
                    }
                    (_, false) => say!(self, "replay-too-few-able", task = aim, left, needed),
                }
            }
        };
        capitalise(&reason)
    }
}
