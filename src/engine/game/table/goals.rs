//! Where the current task leads the Griffons, and the triggers that lie in wait.

use arrayvec::ArrayVec;

use super::Game;
use crate::board::{Area, Base, FigureId, Goal, Id, MarkerId, Set};
use crate::rules::{Cue, Side, Task, TaskId, TaskKind, TriggerId};

impl<'r> Game<'r> {
    /// The goal of the current task.
    pub fn goal(&self) -> Goal {
        self.on_the_board(self.progress.goal)
    }

    /// Whether a Griffon cannot work on the current task, and so keeps off its goal.
    pub fn escorts(&self, figure: FigureId) -> bool {
        (self.side(Side::Griffon) - self.progress.workers).contains(figure)
    }

    /// The objective that a Griffon gets when the closest pairs are matched first, else the goal.
    #[inline(never)]
    pub(crate) fn own_goal(&self, figure: FigureId) -> Goal {
        let takers = self.side(Side::Griffon) & self.progress.workers;
        let objectives = match self.progress.goal {
            Goal::Markers(objectives) if takers.contains(figure) => objectives,
            _ => return self.goal(),
        };
        let pair = |griffon: FigureId, objective: MarkerId| {
            let distance =
                self.board.route_distance(self.mover(griffon), Goal::Markers(Set::only(objective)));
            (distance.unwrap_or(u16::MAX), griffon, objective)
        };
        let mut pairs = ArrayVec::<_, { FigureId::LIMIT * MarkerId::LIMIT }>::new();
        for griffon in takers {
            pairs.extend(objectives.iter().map(|objective| pair(griffon, objective)));
        }
        while let Some(&(_, griffon, objective)) = pairs.iter().min() {
            if griffon == figure {
                return Goal::Markers(Set::only(objective));
            }
            pairs.retain(|pair| pair.1 != griffon && pair.2 != objective);
        }
        self.goal()
    }

    /// Whether Griffons can have different goals of their own.
    pub(crate) fn has_own_goals(&self) -> bool {
        matches!(self.progress.goal, Goal::Markers(objectives) if objectives.len() > 1)
    }

    /// Where the task after the current one will begin.
    pub(crate) fn next_goal(&self) -> Option<Goal> {
        self.progress.next_goal.map(|goal| self.on_the_board(goal))
    }

    fn on_the_board(&self, goal: Goal) -> Goal {
        match goal {
            Goal::Contact(wanted) => Goal::Contact(wanted & self.side(Side::Scorpion)),
            goal => goal,
        }
    }

    /// What [`Self::steps_left`] is before the game.
    pub fn steps(&self) -> u32 {
        let mission = &self.rules.mission;
        if mission.has_tasks() {
            mission.tasks.iter().map(Task::steps).sum::<u32>().max(1)
        } else {
            mission.rounds.into()
        }
    }

    /// The steps that lie between the Griffons and a win: those of the tasks or, with no task,
    /// the rounds still to be lasted.
    pub(crate) fn steps_left(&self) -> u32 {
        let (rules, progress) = (self.rules, &self.progress);
        if !rules.mission.has_tasks() {
            return (rules.mission.rounds - self.round).into();
        }
        progress.unfinished(rules).iter().map(|id| progress.steps_left(id, rules)).sum()
    }

    /// Whether time works for the Griffons, so that parrying and fleeing can win.
    pub(crate) fn holds_out(&self) -> bool {
        self.current_task().is_none_or(|(_, kind)| matches!(kind, TaskKind::Hold { .. }))
    }

    pub(in crate::game) fn current_task(&self) -> Option<(TaskId, &'r TaskKind)> {
        let id = self.progress.current(self.rules)?;
        Some((id, &self.rules.mission.task(id).kind))
    }

    pub(crate) fn is_in(&self, figure: FigureId, place: Area) -> bool {
        self.rules.map.layout().area(place).meets(self.board.base(figure))
    }

    /// The armed triggers whose cue has come.
    pub(in crate::game) fn due(&self, has_come: impl Fn(Cue) -> bool) -> Set<TriggerId> {
        self.progress.armed.filter(|id| has_come(self.rules.mission.trigger(id).cue))
    }

    /// The armed triggers that a Griffon sets off by ending its move on a base.
    pub(in crate::game) fn due_under(&self, base: Base) -> Set<TriggerId> {
        let layout = self.rules.map.layout();
        self.due(|cue| matches!(cue, Cue::Enters(place) if layout.area(place).meets(base)))
    }

    /// The wounds that a Griffon would take from traps, on average, by ending its move on a base.
    pub fn trap_wounds(&self, base: Base) -> f32 {
        let traps = self.due_under(base).iter().map(|id| self.rules.mission.trigger(id));
        traps.map(|trap| f32::from(trap.wounds) * f32::from(trap.threshold.0) / 10.0).sum()
    }
}
