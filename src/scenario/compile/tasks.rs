//! The tasks of a mission, from `[mission]` and `[tasks]`, checked against the map and the roster.

use derive_more::Deref;
use itertools::Itertools;

use super::Materials;
use super::figures::{by_type, type_named};
use super::places::{check_drawn, place_named};
use super::values::{AMOUNT, ROUNDS};
use crate::board::{Area, FigureId, Id, Set};
use crate::rules::*;
use crate::scenario::schema::Entry;
use crate::scenario::toml::{Key, Result, all, fault};

const MAX_TASKS: usize = 16;

/// A figure type, and how many of it must be killed.
type Quota = (ProfileId, u8);

words!(
    /// The `kind` of an entry of `[tasks]`.
    TaskWord is "kind-of-task" {
        Take = "take", Destroy = "destroy", Reach = "reach",
        Carry = "carry", Hold = "hold", Escape = "escape",
    }
);

impl TaskWord {
    pub(crate) fn keys(self) -> &'static [&'static str] {
        match self {
            Self::Take => &["kind", "count", "by"],
            Self::Destroy => &["kind", "type", "count"],
            Self::Reach => &["kind", "place", "by"],
            Self::Carry => &["kind", "from", "to", "by"],
            Self::Hold => &["kind", "place", "rounds"],
            Self::Escape => &["kind", "count", "place", "by"],
        }
    }
}

/// The tasks read so far, and what they are checked against.
#[derive(Deref)]
pub(super) struct Tasks<'r> {
    #[deref]
    materials: Materials<'r>,
    roster: &'r Roster,
    /// In order, without those that a count of 0 drops.
    pub(super) list: Vec<Task>,
    /// For each entry of `[tasks]`, the moment at which it is done. A dropped task is done as soon
    /// as it would become current.
    pub(super) endings: Vec<Cue>,
}

impl<'r> Tasks<'r> {
    pub(super) fn read(materials: Materials<'r>, roster: &'r Roster) -> Result<Self> {
        let mut tasks = Self { materials, roster, list: Vec::new(), endings: Vec::new() };
        let mission = materials.root.get("mission");
        let mut added = vec![
            tasks.add(tasks.objectives(&mission.get("objectives").or(0))),
            tasks.add(tasks.kills(&mission.get("destroy"))),
        ];
        for entry in materials.root.get("tasks").named(MAX_TASKS)? {
            added.push(tasks.add(tasks.task(&entry)));
            let last = tasks.list.len().checked_sub(1).map(TaskId::new);
            tasks.endings.push(last.map_or(Cue::Round(1), Cue::Task));
        }
        added.push(tasks.add(tasks.escape(&mission.get("escape").or(0))));
        all(added).map(|_| tasks)
    }

    fn add(&mut self, task: Result<Task>) -> Result<()> {
        task.map(|task| self.list.extend((task.steps() > 0).then_some(task)))
    }

    fn objectives(&self, entry: &Entry<'_>) -> Result<Task> {
        let (kind, by) = (self.take(entry)?, self.able_to(TaskWord::Take));
        let task = Task { key: entry.key.to_string(), kind, by };
        if task.steps() > 0 && by.is_empty() {
            return Err(entry.clash(&self.root.get("figures"), fault!("fault-no-taker")));
        }
        Ok(task)
    }

    fn kills(&self, table: &Entry<'_>) -> Result<Task> {
        let mut quotas: Vec<Quota> = Vec::new();
        for (profile, count) in by_type(table, self.types)? {
            quotas.extend(self.quota(profile, &count, &count)?);
        }
        let by = self.able_to(TaskWord::Destroy);
        Ok(Task { key: table.key.to_string(), kind: TaskKind::Destroy { quotas }, by })
    }

    fn escape(&self, entry: &Entry<'_>) -> Result<Task> {
        let (count, by) = (entry.number(AMOUNT)?, self.able_to(TaskWord::Escape));
        if count > 0 && self.map.layout().exit.is_empty() {
            return Err(entry.clash(&self.root.get("board").get("map"), fault!("fault-no-exit")));
        }
        self.check_heads(entry, count, by)?;
        let kind = TaskKind::Escape { place: Area::Exit, count };
        Ok(Task { key: entry.key.to_string(), kind, by })
    }

    /// An entry of `[tasks]`.
    fn task(&self, entry: &Entry<'_>) -> Result<Task> {
        let word: TaskWord = entry.kind(TaskWord::keys)?;
        let (kind, named) = (self.kind(word, entry)?, entry.get("by"));
        let by = match named.optional(|list| list.choices("figure-type", self.types))? {
            Some(types) => self.griffons(|profile| types.contains(profile)),
            None => self.able_to(word),
        };
        let task = Task { key: entry.key.last().to_owned(), kind, by };
        if task.steps() == 0 {
            return Ok(task);
        }
        named.refuse_if(by.is_empty(), || fault!("fault-nobody-can", listed = named.is_given()))?;
        task.places().into_iter().try_for_each(|place| check_drawn(entry, place, self.map))?;
        self.check_heads(&entry.get("count"), task.escapes(), by).map(|()| task)
    }

    fn kind(&self, kind: TaskWord, entry: &Entry<'_>) -> Result<TaskKind> {
        let place = |name: &str| place_named(&entry.get(name), self.map);
        let count = entry.get("count").or(1);
        Ok(match kind {
            TaskWord::Take => self.take(&count)?,
            TaskWord::Destroy => {
                let named = entry.get("type");
                let quota = self.quota(type_named(&named, self.types)?, &named, &count)?;
                TaskKind::Destroy { quotas: quota.into_iter().collect() }
            }
            TaskWord::Reach => TaskKind::Reach { place: place("place")? },
            TaskWord::Carry => {
                let from = place("from")?;
                let squares = Vec::from_iter(self.map.layout().area(from).iter());
                let [item] = squares[..] else {
                    let fault = fault!("fault-item-place", count = squares.len());
                    return Err(entry.get("from").error(fault));
                };
                TaskKind::Carry { from, item, to: place("to")? }
            }
            TaskWord::Hold => TaskKind::Hold {
                place: place("place")?,
                rounds: entry.get("rounds").number(0..=*ROUNDS.end())?,
            },
            TaskWord::Escape => TaskKind::Escape {
                count: count.number(AMOUNT)?,
                place: place_named(&entry.get("place").or("exit"), self.map)?,
            },
        })
    }

    /// All the tasks take their objectives from the same `*` squares.
    fn take(&self, entry: &Entry<'_>) -> Result<TaskKind> {
        let (count, marked) = (entry.number(AMOUNT)?, self.map.layout().markers.len());
        let taken: usize = self.list.iter().map(|task| usize::from(task.objectives())).sum();
        if taken + usize::from(count) > marked {
            let fault = fault!("fault-few-objectives", count, taken, marked);
            return Err(entry.clash(&self.root.get("board").get("map"), fault));
        }
        Ok(TaskKind::Take { count })
    }

    /// The kills asked for of a type, which is `named` by an entry; none for a count of 0.
    fn quota(&self, id: ProfileId, named: &Entry<'_>, count: &Entry<'_>) -> Result<Option<Quota>> {
        let kills = count.number(AMOUNT)?;
        let fields = |side: Side| self.roster.iter().any(|f| f.profile == id && f.side == side);
        if kills > 0 && !fields(Side::Scorpion) {
            let fault = fault!("fault-no-prey", griffon = fields(Side::Griffon), key = count.key);
            return Err(named.clash(&self.root.get("forces").get("scorpion"), fault));
        }
        Ok((kills > 0).then_some((id, kills)))
    }

    /// The Griffons that can do such a task, unless the task says who can.
    fn able_to(&self, kind: TaskWord) -> Set<FigureId> {
        let needs_rank = matches!(kind, TaskWord::Take | TaskWord::Reach | TaskWord::Carry);
        self.griffons(|profile| !needs_rank || self.profiles[profile.index()].rank > 0)
    }

    pub(super) fn griffons(&self, is_meant: impl Fn(ProfileId) -> bool) -> Set<FigureId> {
        let fits = |figure: &Figure| figure.side == Side::Griffon && is_meant(figure.profile);
        self.roster.iter().positions(fits).map(FigureId::new).collect()
    }

    /// Refuses an entry that asks for more Griffons than there are who could answer.
    pub(super) fn check_heads(
        &self,
        entry: &Entry<'_>,
        needed: u8,
        able: Set<FigureId>,
    ) -> Result<()> {
        if usize::from(needed) <= able.len() {
            return Ok(());
        }
        let fault = fault!("fault-few-griffons", needed, able = able.len());
        Err(entry.clash(&self.root.get("forces").get("griffon"), fault))
    }
}

/// Where a task is written, for messages.
pub(crate) fn key_of_task(task: &Task) -> Key {
    match task.key.strip_prefix("mission.") {
        Some(name) => Key::of(&["mission", name]),
        None => Key::of(&["tasks", &task.key]),
    }
}
