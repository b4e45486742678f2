//! How far the Griffons have got with their tasks, and whether they can still do them.

use super::crew::Crew;
use crate::board::{Area, FigureId, Goal, Id, MarkerId, Set, Square};
use crate::rules::{Cue, ProfileId, Rules, Side, Task, TaskId, TaskKind, TriggerId, words};

words!(
    /// How a game ends, as the Griffons see it.
    #[derive(Default, serde::Deserialize)]
    Outcome { Win = "win", Casualties = "casualties", #[default] Time = "time" }
);

/// Why the Griffons lose by casualties.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defeat {
    /// This protected Griffon has been removed or turned.
    Protected(FigureId),
    /// Fewer than `mission.survivors` are left, those who have escaped included.
    Survivors { left: u8 },
    /// Fewer are left who can do an unfinished task than it still needs.
    TooFew { task: TaskId, left: u8, needed: u8 },
}

/// The item of the current task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Lies(Square),
    CarriedBy(FigureId),
}

/// The state of the mission.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub untaken: Set<MarkerId>,
    pub item: Option<Item>,
    pub escaped: Set<FigureId>,
    /// The Griffons that have been removed or turned.
    pub fallen: Set<FigureId>,
    /// The figures that no trigger has brought yet.
    pub reserve: Set<FigureId>,
    /// The triggers that have not gone off.
    pub(crate) armed: Set<TriggerId>,
    pub(in crate::game) tasks_done: u8,
    /// Of the current task. Kills are counted apart, as they count at any time.
    pub(in crate::game) steps_done: u8,
    /// By figure type: the Scorpions that wounds have removed.
    pub(in crate::game) kills: [u8; ProfileId::LIMIT],

    // The rest follows from the above. It is read at every turn, and kept by `review`.
    /// The Scorpions, on the board or not, of the types that must still be destroyed.
    pub wanted: Set<FigureId>,
    /// Where the current task is worked on. Scorpions in it may be off the board.
    pub(in crate::game) goal: Goal,
    pub(in crate::game) next_goal: Option<Goal>,
    /// The Griffons who can work on the current task now. The others escort them.
    pub workers: Set<FigureId>,
    /// The Griffons that the mission can least do without: protected ones, and the carrier.
    pub(crate) precious: Set<FigureId>,
    /// How many more Griffons can be lost without losing the game. Negative once it is lost.
    pub(crate) spare_griffons: i16,
    pub defeat: Option<Defeat>,
    /// How the game has ended, if the Griffons' losses or deeds have ended it.
    pub(in crate::game) decided: Option<Outcome>,
}

impl Progress {
    pub fn new(rules: &Rules) -> Self {
        let mut progress = Self {
            untaken: rules.map.terrain.markers(),
            item: None,
            escaped: Set::EMPTY,
            fallen: Set::EMPTY,
            reserve: rules.reserve(),
            armed: Set::below(rules.mission.triggers.len()),
            tasks_done: 0,
            steps_done: 0,
            kills: [0; _],
            wanted: Set::EMPTY,
            goal: Goal::Area(Area::Start),
            next_goal: None,
            workers: Set::EMPTY,
            precious: Set::EMPTY,
            spare_griffons: 0,
            defeat: None,
            decided: None,
        };
        progress.begin_task(rules);
        progress.review(rules);
        progress
    }

    /// The first task that is unfinished.
    pub fn current(&self, rules: &Rules) -> Option<TaskId> {
        self.unfinished(rules).first()
    }

    pub(super) fn unfinished(&self, rules: &Rules) -> Set<TaskId> {
        Set::below(rules.mission.tasks.len()) - Set::below(self.tasks_done.into())
    }

    /// How many of a task's [steps](Task::steps) are done.
    pub fn steps_done(&self, id: TaskId, rules: &Rules) -> u32 {
        let task = rules.mission.task(id);
        let killed = |&(profile, quota): &(ProfileId, u8)| self.kills[profile.index()].min(quota);
        let kills: u32 = task.quotas().iter().map(killed).map(u32::from).sum();
        match id.index().cmp(&self.tasks_done.into()) {
            std::cmp::Ordering::Less => task.steps(),
            std::cmp::Ordering::Equal => kills + u32::from(self.steps_done),
            std::cmp::Ordering::Greater => kills,
        }
    }

    pub(super) fn steps_left(&self, id: TaskId, rules: &Rules) -> u32 {
        rules.mission.task(id).steps() - self.steps_done(id, rules)
    }

    /// Moves on to the next task if the current one is met, and says which that was.
    pub(in crate::game) fn finish_task(&mut self, rules: &Rules) -> Option<TaskId> {
        let done = self.current(rules).filter(|&id| self.steps_left(id, rules) == 0)?;
        self.tasks_done += 1;
        self.begin_task(rules);
        Some(done)
    }

    fn begin_task(&mut self, rules: &Rules) {
        self.steps_done = 0;
        self.item = match self.current(rules).map(|id| &rules.mission.task(id).kind) {
            Some(&TaskKind::Carry { item, .. }) => Some(Item::Lies(item)),
            _ => None,
        };
    }

    pub fn carrier(&self) -> Set<FigureId> {
        match self.item {
            Some(Item::CarriedBy(figure)) => Set::only(figure),
            _ => Set::EMPTY,
        }
    }

    /// Brings up to date all that follows from the rest.
    #[inline(never)]
    pub(in crate::game) fn review(&mut self, rules: &Rules) {
        let mission = &rules.mission;
        let tasks = self.unfinished(rules).iter().map(|id| mission.task(id));
        self.wanted = tasks.fold(Set::EMPTY, |wanted, task| wanted | self.wanted_by(task, rules));
        let current = self.current(rules).map(|id| mission.task(id));
        let goal = current.map(|task| self.goal_of(task, self.item, rules));
        self.goal = goal.unwrap_or(Goal::Area(Area::Start));
        // Once an item is taken, its carrier alone can go on.
        let able = current.map_or(rules.force(Side::Griffon), |task| task.by);
        self.workers = able.preferring(self.carrier());
        if current.is_some_and(|task| task.escapes() > 0) {
            self.workers = self.workers - self.needed_later(rules);
        }
        let next = mission.tasks.get(usize::from(self.tasks_done) + 1);
        self.next_goal = next.map(|task| self.goal_of(task, None, rules));
        let protected = rules.of_types(mission.protect) & rules.force(Side::Griffon);
        self.precious = protected | self.carrier();
        (self.spare_griffons, self.defeat) = self.count_heads(rules);
        if let Some(figure) = (self.fallen & protected).first() {
            self.spare_griffons = self.spare_griffons.min(-1);
            self.defeat = Some(Defeat::Protected(figure));
        }
        let is_won = mission.has_tasks() && current.is_none();
        self.decided = self.defeat.map(|_| Outcome::Casualties).or(is_won.then_some(Outcome::Win));
    }

    fn wanted_by(&self, task: &Task, rules: &Rules) -> Set<FigureId> {
        let unmet =
            task.quotas().iter().filter(|&&(profile, quota)| self.kills[profile.index()] < quota);
        rules.of_types(unmet.map(|&(profile, _)| profile).collect()) & rules.force(Side::Scorpion)
    }

    /// Where a task is worked on. With no `item`, one that must be carried lies where it starts.
    fn goal_of(&self, task: &Task, item: Option<Item>, rules: &Rules) -> Goal {
        match task.kind {
            TaskKind::Take { .. } => Goal::Markers(self.untaken),
            TaskKind::Destroy { .. } => Goal::Contact(self.wanted_by(task, rules)),
            TaskKind::Carry { item: start, to, .. } => match item.unwrap_or(Item::Lies(start)) {
                Item::Lies(square) => Goal::Square(square),
                Item::CarriedBy(_) => Goal::Area(to),
            },
            TaskKind::Reach { place }
            | TaskKind::Hold { place, .. }
            | TaskKind::Escape { place, .. } => Goal::Area(place),
        }
    }

    /// The Griffons that have not fallen, less the reserve that no unspent trigger with a cue that
    /// `counts` can bring.
    fn standing(&self, rules: &Rules, counts: impl Fn(Cue) -> bool) -> Set<FigureId> {
        let triggers = self.armed.iter().map(|id| rules.mission.trigger(id));
        let groups = triggers.filter(|trigger| counts(trigger.cue)).flat_map(|one| one.bring);
        let absent = groups.fold(self.reserve, |out, id| out - rules.mission.group(id).figures);
        rules.force(Side::Griffon) - self.fallen - absent
    }

    /// The Griffons that are on the board, are waiting, or may yet be brought.
    fn available(&self, rules: &Rules) -> Set<FigureId> {
        self.standing(rules, |_| true) - self.escaped
    }

    /// How many Griffons a task still needs.
    fn needs(&self, id: TaskId, rules: &Rules) -> u8 {
        let steps = self.steps_left(id, rules);
        if rules.mission.task(id).escapes() > 0 { steps as u8 } else { steps.min(1) as u8 }
    }

    /// The Griffons whose escape, for the current task, would make a later one impossible.
    fn needed_later(&self, rules: &Rules) -> Set<FigureId> {
        let tasks = self.unfinished(rules);
        if tasks.len() < 2 {
            return Set::EMPTY;
        }
        let available = self.available(rules);
        (self.workers & available).filter(|leaver| {
            let mut crew = Crew::of(available - Set::only(leaver));
            !tasks.iter().enumerate().all(|(index, id)| {
                let (task, needs) = (rules.mission.task(id), self.needs(id, rules));
                match task.escapes() {
                    0 => needs == 0 || crew.clone().assign(task.by),
                    _ => (u8::from(index == 0)..needs).all(|_| crew.assign(task.by)),
                }
            })
        })
    }

    /// How many Griffons can be spared, and the demand that is not met if there are too few.
    fn count_heads(&self, rules: &Rules) -> (i16, Option<Defeat>) {
        let (mission, available) = (&rules.mission, self.available(rules));
        // Of the reserve, only those that wait for a round are sure to come.
        let left = self.standing(rules, |cue| matches!(cue, Cue::Round(_))).len() as u8;
        let mut spare = i16::from(left) - i16::from(mission.survivors);
        let mut defeat = (spare < 0).then_some(Defeat::Survivors { left });
        for id in self.unfinished(rules) {
            let (left, needed) =
                ((available & mission.task(id).by).len() as u8, self.needs(id, rules));
            if i16::from(left) - i16::from(needed) < spare {
                spare = i16::from(left) - i16::from(needed);
                defeat = (spare < 0).then_some(Defeat::TooFew { task: id, left, needed });
            }
        }
        (spare, defeat)
    }
}
