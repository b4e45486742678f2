//! Levers that nobody pulls: players head for tasks, never for the place of a trigger.

use super::routes::{Prospect, describe};
use super::{scorpions_of, warning};
use crate::board::{Area, Base, Grid, Set, Square};
use crate::rules::{Cue, Rules, Side, Task, Trigger, TriggerId};
use crate::scenario::compile::key_of_task;
use crate::scenario::toml::{Key, Remark};

pub(super) fn never_pulled(rules: &Rules) -> Vec<Remark> {
    let mission = &rules.mission;
    let place_of = |id: TriggerId| lever_place(mission.trigger(id));
    let levers = Set::below(mission.triggers.len()).filter(|id| place_of(id).is_some());
    let (mut found, mut warned_of): (Vec<Remark>, Set<TriggerId>) = (Vec::new(), Set::EMPTY);
    for (index, task) in mission.tasks.iter().enumerate() {
        let so_far = &mission.tasks[..=index];
        let objectives: usize = so_far.iter().map(|task| usize::from(task.objectives())).sum();
        let is_open = |sought: Set<TriggerId>| {
            let mut prospect = Prospect::at_first(rules);
            prospect.widen(Set::below(index), |prospect, id| {
                sought.contains(id) || !is_passed_by(prospect, mission.trigger(id), so_far)
            });
            prospect.obstacles(task, objectives).is_empty()
        };
        // A task that no lever opens the way to has a warning of its own.
        if warned_of == levers || is_open(warned_of) || !is_open(levers) {
            continue;
        }
        let mut needed = levers;
        for id in levers - warned_of {
            if is_open(needed - Set::only(id)) {
                needed.remove(id);
            }
        }
        let warn = |id: TriggerId| Some(unsought(rules, task, mission.trigger(id), place_of(id)?));
        found.extend((needed - warned_of).iter().filter_map(warn));
        warned_of = needed;
    }
    found
}

/// Where a Griffon must end a move for the trigger to unlock something.
fn lever_place(trigger: &Trigger) -> Option<Area> {
    match trigger.cue {
        Cue::Enters(place) if !trigger.unlock.is_empty() => Some(place),
        _ => None,
    }
}

fn unsought(rules: &Rules, task: &Task, lever: &Trigger, place: Area) -> Remark {
    let (key, name) = (key_of_task(task), &lever.key);
    let lever = Key::of(&["triggers", name]);
    // No entry of `[tasks]` can come before `mission.objectives` or `mission.destroy`.
    let comes_first = key.first() == "mission" && task.escapes() == 0;
    let place = describe(rules, place);
    warning!("warn-lever", key, lever, name, place, first = comes_first).key(&key)
}

/// Whether this is a lever that no Griffon is led into, by these tasks or on the way to them.
fn is_passed_by(prospect: &Prospect<'_>, trigger: &Trigger, tasks: &[Task]) -> bool {
    let Some(place) = lever_place(trigger) else { return false };
    let (rules, terrain) = (prospect.rules, &prospect.rules.map.terrain);
    let doors = terrain.doors_of(prospect.locked()).iter();
    let shut: Grid = doors.flat_map(|door| terrain.door_squares(door)).copied().collect();
    let floor = terrain.layout.floor.without(&shut);
    let goals: Vec<Grid> = tasks.iter().flat_map(|task| goals(prospect, task)).collect();
    let is_led_in = |Base { place: from, size }: Base| {
        let room = floor.places_within(size);
        let lever = terrain.layout.area(place).places_covering(size);
        let (by_any_way, by_another) =
            (flood(from, &room, &Grid::EMPTY), flood(from, &room, &lever));
        let is_beyond = |goal: &Grid| {
            !goal.within(&by_any_way).is_empty() && goal.within(&by_another).is_empty()
        };
        let mut goals = goals.iter().map(|goal| goal.places_covering(size).within(&by_any_way));
        goals.any(|goal| is_beyond(&goal) || !goal.within(&lever).is_empty())
    };
    let waits_there = |from: Base| {
        let mut squares = goals.iter().filter_map(|goal| goal.iter().next());
        squares.any(|goal| terrain.layout.area(place).meets(prospect.last_stop(from, goal)))
    };
    let mut origins = rules.force(Side::Griffon).iter().flat_map(|figure| prospect.origins(figure));
    !origins.any(|from| is_led_in(from) || waits_there(from))
}

/// What a task may send a Griffon to: places, objectives, and where wanted Scorpions first stand.
fn goals(prospect: &Prospect<'_>, task: &Task) -> Vec<Grid> {
    let (rules, layout) = (prospect.rules, prospect.rules.map.layout());
    let markers = layout.markers.iter().copied().filter(|_| task.objectives() > 0);
    let wanted = task.quotas().iter().flat_map(|&(profile, _)| scorpions_of(rules, profile));
    let posts = wanted.flat_map(|figure| prospect.origins(figure)).map(|base| base.place);
    let squares = markers.chain(posts).map(|square| Grid::from_iter([square]));
    task.places().into_iter().map(|place| *layout.area(place)).chain(squares).collect()
}

/// The places of `room` that a base can walk to without ever standing on one that is `shunned`.
fn flood(from: Square, room: &Grid, shunned: &Grid) -> Grid {
    let (mut reached, mut pending) = (Grid::EMPTY, vec![from]);
    while let Some(place) = pending.pop() {
        if !room.contains(place) || shunned.contains(place) || reached.contains(place) {
            continue;
        }
        reached.insert(place);
        let around = (-1..=1).flat_map(|dx| (-1..=1).filter_map(move |dy| place.offset(dx, dy)));
        let is_open = |to: &Square| place.flanks_to(*to).into_iter().any(|it| room.contains(it));
        pending.extend(around.filter(is_open));
    }
    reached
}
