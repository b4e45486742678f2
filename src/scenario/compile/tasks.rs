//! The tasks of a mission, from `[mission]` and `[tasks]`, checked against the map and the roster.

use super::bounds::{AMOUNT, ROUNDS};
use super::figures::{by_type, type_named, types_named};
use super::places::{check_drawn, place_named};
use crate::board::{Area, FigureId, Id, Set};
use crate::rules::*;
use crate::scenario::schema::Entry;
use crate::scenario::toml::{Key, Result, all, fault};

const MAX_TASKS: usize = 16;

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

    /// The least rank of a Griffon that can do such a task, unless the task says who can.
    fn least_rank(self) -> u8 {
        matches!(self, Self::Take | Self::Reach | Self::Carry).into()
    }
}

/// The tasks read so far, and what they are checked against.
pub(super) struct Tasks<'r, 'd> {
    root: &'r Entry<'d>,
    map: &'r Map,
    profiles: &'r [Profile],
    roster: &'r Roster,
    /// In order, without those that a count of 0 drops.
    pub(super) list: Vec<Task>,
    /// For each entry of `[tasks]`, the moment at which it is done. A dropped task is done as soon
    /// as it would become current.
    pub(super) endings: Vec<Cue>,
}

impl<'r, 'd> Tasks<'r, 'd> {
    pub(super) fn read(
        root: &'r Entry<'d>,
        map: &'r Map,
        profiles: &'r [Profile],
        roster: &'r Roster,
    ) -> Result<Self> {
        let mut tasks = Self { root, map, profiles, roster, list: Vec::new(), endings: Vec::new() };
        let mission = root.get("mission");
        let mut added = vec![
            tasks.add_objectives(&mission.get("objectives").or(0)),
            tasks.add_kills(&mission.get("destroy")),
        ];
        for entry in root.get("tasks").named_up_to(MAX_TASKS)? {
            added.push(tasks.add_entry(entry));
            let last = tasks.list.len().checked_sub(1).map(TaskId::new);
            tasks.endings.push(last.map_or(Cue::Round(1), Cue::Task));
        }
        added.push(tasks.add_escape(&mission.get("escape").or(0)));
        all(added).map(|_| tasks)
    }

    fn add(&mut self, task: Task) {
        self.list.extend((task.steps() > 0).then_some(task));
    }

    fn add_objectives(&mut self, entry: &Entry<'_>) -> Result<()> {
        let (kind, by) = (self.take(entry)?, self.of_rank(TaskWord::Take));
        let task = Task { key: entry.key.to_string(), kind, by };
        if task.steps() > 0 && by.is_empty() {
            return Err(entry.clash(&self.root.get("figures"), fault!("fault-no-taker")));
        }
        self.add(task);
        Ok(())
    }

    fn add_kills(&mut self, table: &Entry<'_>) -> Result<()> {
        let mut quotas: Vec<(ProfileId, u8)> = Vec::new();
        for (profile, count) in by_type(table, self.profiles)? {
            quotas.extend(self.quota(profile, &count, &count)?);
        }
        let (kind, by) = (TaskKind::Destroy { quotas }, self.of_rank(TaskWord::Destroy));
        self.add(Task { key: table.key.to_string(), kind, by });
        Ok(())
    }

    fn add_escape(&mut self, entry: &Entry<'_>) -> Result<()> {
        let (count, by) = (entry.number(AMOUNT)?, self.of_rank(TaskWord::Escape));
        if count > 0 && self.map.layout().exit.is_empty() {
            return Err(entry.clash(&self.root.get("board").get("map"), fault!("fault-no-exit")));
        }
        check_heads(self.root, entry, count, by)?;
        let kind = TaskKind::Escape { place: Area::Exit, count };
        self.add(Task { key: entry.key.to_string(), kind, by });
        Ok(())
    }

    fn add_entry(&mut self, entry: Entry<'_>) -> Result<()> {
        let kind: TaskWord = entry.kind(TaskWord::keys)?;
        let (count, named) = (entry.get("count").or(1), entry.get("by"));
        let task = Task {
            key: entry.key.last().to_owned(),
            kind: self.kind(kind, &entry)?,
            by: match named.optional(|types| types_named(types, self.profiles))? {
                Some(types) => self.griffons(|profile, _| types.contains(profile)),
                None => self.of_rank(kind),
            },
        };
        if task.steps() == 0 {
            return Ok(());
        }
        if task.by.is_empty() {
            return Err(named.error(fault!("fault-nobody-can", listed = named.node().is_some())));
        }
        task.places().into_iter().try_for_each(|place| check_drawn(&entry, place, self.map))?;
        check_heads(self.root, &count, task.escapes(), task.by)?;
        self.add(task);
        Ok(())
    }

    fn kind(&self, kind: TaskWord, entry: &Entry<'_>) -> Result<TaskKind> {
        let place = |name: &str| place_named(&entry.get(name), self.map);
        let count = entry.get("count").or(1);
        Ok(match kind {
            TaskWord::Take => self.take(&count)?,
            TaskWord::Destroy => {
                let named = entry.get("type");
                let quota = self.quota(type_named(&named, self.profiles)?, &named, &count)?;
                TaskKind::Destroy { quotas: quota.into_iter().collect() }
            }
            TaskWord::Reach => TaskKind::Reach { place: place("place")? },
            TaskWord::Carry => {
                let from = place("from")?;
                let squares = Vec::from_iter(self.map.layout().area(from).iter());
                let [item] = squares[..] else {
                    return Err(entry
                        .get("from")
                        .error(fault!("fault-item-place", count = squares.len())));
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
    fn quota(
        &self,
        profile: ProfileId,
        named: &Entry<'_>,
        count: &Entry<'_>,
    ) -> Result<Option<(ProfileId, u8)>> {
        let kills = count.number(AMOUNT)?;
        let fields =
            |side: Side| self.roster.iter().any(|f| f.profile == profile && f.side == side);
        if kills > 0 && !fields(Side::Scorpion) {
            let fault = fault!("fault-no-prey", griffon = fields(Side::Griffon), key = count.key);
            return Err(named.clash(&self.root.get("forces").get("scorpion"), fault));
        }
        Ok((kills > 0).then_some((profile, kills)))
    }

    fn of_rank(&self, kind: TaskWord) -> Set<FigureId> {
        self.griffons(|_, profile| profile.rank >= kind.least_rank())
    }

    pub(super) fn griffons(&self, is_meant: impl Fn(ProfileId, &Profile) -> bool) -> Set<FigureId> {
        let fits = |id: &FigureId| {
            let Figure { side, profile, .. } = self.roster[id.index()];
            side == Side::Griffon && is_meant(profile, &self.profiles[profile.index()])
        };
        Set::below(self.roster.len()).iter().filter(fits).collect()
    }
}

/// Refuses an entry that asks for more Griffons than there are who could answer.
pub(super) fn check_heads(
    root: &Entry<'_>,
    entry: &Entry<'_>,
    needed: u8,
    able: Set<FigureId>,
) -> Result<()> {
    if usize::from(needed) <= able.len() {
        return Ok(());
    }
    let fault = fault!("fault-few-griffons", needed, able = able.len());
    Err(entry.clash(&root.get("forces").get("griffon"), fault))
}

/// Where a task is written, for messages.
pub(crate) fn key_of_task(task: &Task) -> Key {
    match task.key.strip_prefix("mission.") {
        Some(name) => Key::of(&["mission", name]),
        None => Key::of(&["tasks", &task.key]),
    }
}
