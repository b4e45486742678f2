//! The steps of a mission, and what its triggers set off.

use super::narrator::Narrator;
use crate::board::{FigureId, Id, LockId};
use crate::report::wording::places::{lock_doors, lock_name};
use crate::report::wording::text::spaced;
use crate::report::wording::{mission, say};
use crate::rules::{GroupId, TaskId, TriggerId};

impl Narrator<'_> {
    pub(super) fn hold(&self, task: TaskId, manned: bool, contested: bool) -> String {
        let (language, rules) = (self.language, self.rules);
        let (done, steps) =
            (self.scene().progress.steps_done(task, rules), rules.mission.task(task).steps());
        let state = match (manned, contested) {
            (false, _) => "empty",
            (true, true) => "contested",
            (true, false) => "held",
        };
        say!(language, "replay-hold", state, done, steps)
    }

    pub(super) fn task_done(&self, id: TaskId) -> String {
        let (number, task) = (id.index() + 1, mission::task(self.language, self.rules, id));
        say!(self.language, "replay-task-done", number, task)
    }

    pub(super) fn trigger(
        &self,
        trigger: TriggerId,
        by: Option<FigureId>,
        roll: Option<u8>,
        success: bool,
    ) -> String {
        let (language, trigger) = (self.language, self.rules.mission.trigger(trigger));
        let name = spaced(&trigger.key);
        let cue = match by {
            Some(figure) => {
                say!(language, "replay-trigger-by", name, who = self.name(figure))
            }
            None => say!(language, "replay-trigger", name),
        };
        let Some(roll) = roll else { return cue };
        let threshold = trigger.threshold.0;
        say!(language, "replay-trigger-roll", cue, roll, threshold, success)
    }

    pub(super) fn unlocked(&self, lock: LockId) -> String {
        let (language, map) = (self.language, &self.rules.map);
        let (name, doors) = (lock_name(map, lock), lock_doors(map, lock));
        let (count, doors) = (doors.len(), language.and(doors));
        say!(language, "replay-unlocked", name, count, doors)
    }

    pub(super) fn brought(&self, group: GroupId) -> String {
        let group = self.rules.mission.group(group);
        let (name, who) = (spaced(&group.key), self.names(group.figures));
        say!(self.language, "replay-brought", name, who)
    }
}
