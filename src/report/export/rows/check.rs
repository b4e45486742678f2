//! A scenario as it was read. The names are the keys of a scenario file.

use itertools::Itertools;

use crate::board::{Area, FigureId, Id, Set, Square};
use crate::report::fields::{Fields, fields, named};
use crate::rules::{Cue, Group, Rules, Side, Task, TaskKind, Trigger};
use crate::scenario::Scenario;

pub(crate) fn json(Scenario { rules, ledger, .. }: &Scenario, warnings: &[String]) -> Fields {
    let (map, mission) = (&rules.map, &rules.mission);
    let protect = mission.protect.iter().map(|kind| &rules.profile(kind).key).collect_vec();
    let places = map.layout().areas.iter().map(|place| names(place.iter()));
    let squares = |door| map.terrain.door_squares(door).iter().copied();
    let locks = map.layout().locks.iter().map(|doors| names(doors.iter().flat_map(squares)));
    let keys =
        ledger.iter().map(|(key, set)| fields! { key, value: set.value, layer: set.layer() });
    fields! {
        map: map.rows(),
        forces: named(Side::ALL.map(|side| (side, force(rules, rules.force(side))))),
        mission: fields! { rounds: mission.rounds, survivors: mission.survivors, protect },
        tasks: mission.tasks.iter().map(|one| task(one, rules)).collect_vec(),
        places: named(map.places.iter().zip(places)),
        locks: named(map.locks.iter().zip(locks)),
        groups: named(mission.groups.iter().map(|one| (&one.key, group(one, rules)))),
        triggers: named(mission.triggers.iter().map(|one| (&one.key, trigger(one, rules)))),
        warnings,
        keys: keys.collect_vec(),
    }
}

/// How many figures of each type.
fn force(rules: &Rules, figures: Set<FigureId>) -> Fields {
    let counts = rules.headcount(figures).into_iter();
    named(counts.map(|(kind, count)| (&rules.profile(kind).key, count)))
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

fn task(task: &Task, rules: &Rules) -> Fields {
    let name = |area: Area| place_name(rules, area);
    let quotas = task.quotas().iter().map(|&(kind, kills)| (&rules.profile(kind).key, kills));
    let kind = match task.kind {
        TaskKind::Take { count } => fields! { kind: "take", count },
        TaskKind::Destroy { .. } => fields! { kind: "destroy", figures: named(quotas) },
        TaskKind::Reach { place } => fields! { kind: "reach", place: name(place) },
        TaskKind::Carry { from, to, .. } => {
            fields! { kind: "carry", from: name(from), to: name(to) }
        }
        TaskKind::Hold { place, rounds } => fields! { kind: "hold", place: name(place), rounds },
        TaskKind::Escape { place, count } => fields! { kind: "escape", place: name(place), count },
    };
    fields! { name: task.key, ..kind, by: force(rules, task.by).keys().collect_vec() }
}

fn group(group: &Group, rules: &Rules) -> Fields {
    let start = group.start.map(|area| place_name(rules, area));
    fields! { side: group.side, figures: force(rules, group.figures), start }
}

fn trigger(trigger: &Trigger, rules: &Rules) -> Fields {
    let cue = match trigger.cue {
        Cue::Round(round) => fields! { round },
        Cue::Task(task) => fields! { task: rules.mission.task(task).key },
        Cue::Enters(area) => fields! { enters: place_name(rules, area) },
    };
    fields! {
        ..cue,
        threshold: trigger.threshold.0,
        unlock: trigger.unlock.iter().map(|lock| &rules.map.locks[lock.index()]).collect_vec(),
        bring: trigger.bring.iter().map(|group| &rules.mission.group(group).key).collect_vec(),
        wounds: trigger.wounds,
    }
}
