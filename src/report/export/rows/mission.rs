//! A mission as it was read: its tasks, places, locks, groups and triggers.

use indexmap::IndexMap;
use serde::Serialize;

use crate::board::{Area, FigureId, Id, LockId, Set, Square};
use crate::rules::{Cue, Group, Rules, Side, Task, TaskKind, Trigger};

/// How many figures of each type.
pub(super) type Force<'r> = IndexMap<&'r str, usize>;

pub(super) fn force(rules: &Rules, figures: Set<FigureId>) -> Force<'_> {
    let mut force = Force::new();
    for figure in figures {
        *force.entry(&rules.profile_of(figure).key).or_default() += 1;
    }
    force
}

/// What a mission adds to the JSON of `check`. Its keys are those of a scenario file.
#[derive(Serialize)]
pub(super) struct MissionJson<'r> {
    mission: LimitsJson<'r>,
    tasks: Vec<TaskJson<'r>>,
    places: IndexMap<&'r str, Vec<String>>,
    locks: IndexMap<&'r str, Vec<String>>,
    groups: IndexMap<&'r str, GroupJson<'r>>,
    triggers: IndexMap<&'r str, TriggerJson<'r>>,
}

#[derive(Serialize)]
struct LimitsJson<'r> {
    rounds: u8,
    survivors: u8,
    protect: Vec<&'r str>,
}

impl<'r> MissionJson<'r> {
    pub(super) fn of(rules: &'r Rules) -> Self {
        let (map, mission) = (&rules.map, &rules.mission);
        let place = |area: Area| (place_name(rules, area), names(map.layout().area(area).iter()));
        let lock = |lock: LockId| {
            let doors = map.layout().locks[lock.index()].iter();
            let squares = doors.flat_map(|door| map.terrain.door_squares(door)).copied();
            (map.locks[lock.index()].as_str(), names(squares))
        };
        let group = |group: &'r Group| (group.key.as_str(), GroupJson::of(group, rules));
        let trigger = |one: &'r Trigger| (one.key.as_str(), TriggerJson::of(one, rules));
        let protect = mission.protect.iter().map(|kind| rules.profile(kind).key.as_str()).collect();
        Self {
            mission: LimitsJson { rounds: mission.rounds, survivors: mission.survivors, protect },
            tasks: mission.tasks.iter().map(|task| TaskJson::of(task, rules)).collect(),
            places: Set::below(map.places.len()).iter().map(Area::Named).map(place).collect(),
            locks: Set::below(map.locks.len()).iter().map(lock).collect(),
            groups: mission.groups.iter().map(group).collect(),
            triggers: mission.triggers.iter().map(trigger).collect(),
        }
    }
}

fn names(squares: impl Iterator<Item = Square>) -> Vec<String> {
    squares.map(|square| square.to_string()).collect()
}

fn place_name(rules: &Rules, area: Area) -> &str {
    match area {
        Area::Start => "start",
        Area::Exit => "exit",
        Area::Named(place) => &rules.map.places[place.index()],
    }
}

#[derive(Serialize)]
struct TaskJson<'r> {
    name: &'r str,
    #[serde(flatten)]
    kind: TaskKindJson<'r>,
    by: Vec<&'r str>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum TaskKindJson<'r> {
    Take { count: u8 },
    Destroy { figures: IndexMap<&'r str, u8> },
    Reach { place: &'r str },
    Carry { from: &'r str, to: &'r str },
    Hold { place: &'r str, rounds: u8 },
    Escape { place: &'r str, count: u8 },
}

impl<'r> TaskJson<'r> {
    fn of(task: &'r Task, rules: &'r Rules) -> Self {
        let name = |area: Area| place_name(rules, area);
        let quotas = task.quotas().iter().map(|&(kind, kills)| (&*rules.profile(kind).key, kills));
        let kind = match task.kind {
            TaskKind::Take { count } => TaskKindJson::Take { count },
            TaskKind::Destroy { .. } => TaskKindJson::Destroy { figures: quotas.collect() },
            TaskKind::Reach { place } => TaskKindJson::Reach { place: name(place) },
            TaskKind::Carry { from, to, .. } => {
                TaskKindJson::Carry { from: name(from), to: name(to) }
            }
            TaskKind::Hold { place, rounds } => TaskKindJson::Hold { place: name(place), rounds },
            TaskKind::Escape { place, count } => TaskKindJson::Escape { place: name(place), count },
        };
        Self { name: &task.key, kind, by: force(rules, task.by).into_keys().collect() }
    }
}

#[derive(Serialize)]
struct GroupJson<'r> {
    side: Side,
    figures: Force<'r>,
    start: Option<&'r str>,
}

impl<'r> GroupJson<'r> {
    fn of(group: &Group, rules: &'r Rules) -> Self {
        let start = group.start.map(|area| place_name(rules, area));
        Self { side: group.side, figures: force(rules, group.figures), start }
    }
}

#[derive(Serialize)]
struct TriggerJson<'r> {
    #[serde(flatten)]
    cue: CueJson<'r>,
    threshold: u8,
    unlock: Vec<&'r str>,
    bring: Vec<&'r str>,
    wounds: u8,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum CueJson<'r> {
    Round(u8),
    Task(&'r str),
    Enters(&'r str),
}

impl<'r> TriggerJson<'r> {
    fn of(trigger: &Trigger, rules: &'r Rules) -> Self {
        let mission = &rules.mission;
        Self {
            cue: match trigger.cue {
                Cue::Round(round) => CueJson::Round(round),
                Cue::Task(task) => CueJson::Task(&mission.task(task).key),
                Cue::Enters(area) => CueJson::Enters(place_name(rules, area)),
            },
            threshold: trigger.threshold.0,
            unlock: trigger.unlock.iter().map(|lock| &*rules.map.locks[lock.index()]).collect(),
            bring: trigger.bring.iter().map(|group| &*mission.group(group).key).collect(),
            wounds: trigger.wounds,
        }
    }
}
