//! What the Griffons must do, and what goes off on the way.

use super::ids::{GroupId, ProfileId, TaskId, TriggerId};
use super::values::{DiceKey, Threshold};
use super::vocabulary::Side;
use crate::board::{Area, FigureId, Id, LockId, Set, Square};

#[derive(Clone, Debug)]
pub struct Mission {
    /// In the order in which they are done. With none, the Griffons win by lasting.
    pub tasks: Vec<Task>,
    pub survivors: u8,
    pub rounds: u8,
    /// The Griffon types of which none may fall.
    pub protect: Set<ProfileId>,
    pub groups: Vec<Group>,
    pub triggers: Vec<Trigger>,
}

impl Mission {
    pub fn has_tasks(&self) -> bool {
        !self.tasks.is_empty()
    }

    pub fn task(&self, task: TaskId) -> &Task {
        &self.tasks[task.index()]
    }

    pub fn group(&self, group: GroupId) -> &Group {
        &self.groups[group.index()]
    }

    pub fn trigger(&self, trigger: TriggerId) -> &Trigger {
        &self.triggers[trigger.index()]
    }
}

#[derive(Clone, Debug)]
pub struct Task {
    /// Its name under `[tasks]`, or its dotted key if it comes from `[mission]`.
    pub key: String,
    pub kind: TaskKind,
    /// The Griffons who can do it.
    pub by: Set<FigureId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TaskKind {
    /// Some of the `*` squares, each by ending a move on it.
    Take { count: u8 },
    /// How many of each type, counted from the start of the game.
    Destroy { quotas: Vec<(ProfileId, u8)> },
    /// A Griffon ends a move in the place.
    Reach { place: Area },
    /// The item lies on `item`, the one square of `from`.
    Carry { from: Area, item: Square, to: Area },
    /// So many rounds end with a Griffon in the place, and no Scorpion.
    Hold { place: Area, rounds: u8 },
    /// So many Griffons leave the board by the place.
    Escape { place: Area, count: u8 },
}

impl Task {
    /// How many things must be done: objectives, kills, rounds, escapes, or fetching and bringing.
    pub fn steps(&self) -> u32 {
        match &self.kind {
            TaskKind::Take { count } | TaskKind::Escape { count, .. } => (*count).into(),
            TaskKind::Destroy { quotas } => quotas.iter().map(|&(_, kills)| u32::from(kills)).sum(),
            TaskKind::Reach { .. } => 1,
            TaskKind::Carry { .. } => 2,
            TaskKind::Hold { rounds, .. } => (*rounds).into(),
        }
    }

    /// The kills that it asks for, by type.
    pub fn quotas(&self) -> &[(ProfileId, u8)] {
        match &self.kind {
            TaskKind::Destroy { quotas } => quotas,
            _ => &[],
        }
    }

    /// The `*` squares that it uses up.
    pub fn objectives(&self) -> u8 {
        if let TaskKind::Take { count } = self.kind { count } else { 0 }
    }

    /// The Griffons that it takes off the board.
    pub fn escapes(&self) -> u8 {
        if let TaskKind::Escape { count, .. } = self.kind { count } else { 0 }
    }

    /// The rounds that must end while it is current.
    pub fn rounds(&self) -> u8 {
        if let TaskKind::Hold { rounds, .. } = self.kind { rounds } else { 0 }
    }

    /// The places that a Griffon must go to, in order.
    pub fn places(&self) -> Vec<Area> {
        match self.kind {
            TaskKind::Take { .. } | TaskKind::Destroy { .. } => Vec::new(),
            TaskKind::Carry { from, to, .. } => vec![from, to],
            TaskKind::Reach { place }
            | TaskKind::Hold { place, .. }
            | TaskKind::Escape { place, .. } => vec![place],
        }
    }
}

/// Figures that play beside those of the forces.
#[derive(Clone, Debug)]
pub struct Group {
    pub key: String,
    pub side: Side,
    pub figures: Set<FigureId>,
    /// Where they are set up or brought, unless they come as their side usually does.
    pub start: Option<Area>,
}

impl Group {
    /// The place where they come in; none if they roll entrances.
    pub fn way_in(&self) -> Option<Area> {
        self.start.or((self.side == Side::Griffon).then_some(Area::Start))
    }
}

/// Something that goes off once: a trap, an ambush, a lever or a timed wave.
#[derive(Clone, Debug)]
pub struct Trigger {
    pub key: String,
    pub dice_key: DiceKey,
    pub cue: Cue,
    pub threshold: Threshold,
    pub unlock: Set<LockId>,
    pub bring: Set<GroupId>,
    /// To the Griffon that enters.
    pub wounds: u8,
}

/// When a trigger goes off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// As this round begins.
    Round(u8),
    /// As this task is done. A trigger that names a dropped task has the task before it, or else
    /// round 1, so that dropping a task never leaves a door locked.
    Task(TaskId),
    /// As a Griffon first ends a move in the place.
    Enters(Area),
}
