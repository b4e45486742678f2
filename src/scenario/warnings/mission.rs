//! Missions that ask for more figures, rounds or room than there are, or for nothing.

use super::warning::{Warning, warning};
use crate::board::{FigureId, Grid, Set};
use crate::rules::{Cue, Group, Profile, ProfileId, Rules, Side, Task};
use crate::scenario::compile::{brings_back, key_of_task};
use crate::scenario::toml::Key;

pub(super) fn out_of_bounds(rules: &Rules) -> Vec<Warning> {
    let (tasks, groups) = (&rules.mission.tasks, &rules.mission.groups);
    let mut found: Vec<Warning> = Vec::new();
    for task in tasks {
        found.extend(task.quotas().iter().filter_map(|&quota| too_many_kills(rules, task, quota)));
    }
    found.extend(too_long_a_hold(rules));
    found.extend(too_many_escapes(rules));
    found.extend(too_few_at_first(rules));
    found.extend(cannot_lose(rules));
    found.extend(groups.iter().filter_map(|group| never_enters(rules, group)));
    found
}

/// More kills than there are figures need some of them to come back.
fn too_many_kills(rules: &Rules, task: &Task, (id, quota): (ProfileId, u8)) -> Option<Warning> {
    let (profile, wanted) =
        (rules.profile(id), rules.of_types(Set::only(id)) & rules.force(Side::Scorpion));
    let returns = wanted.iter().any(|figure| rules.figure(figure).returns);
    if usize::from(quota) <= wanted.len() || (returns && brings_back(rules, profile)) {
        return None;
    }
    let key = key_of_task(task);
    let key = if key.words()[0] == "mission" { key.child(&profile.key) } else { key };
    let warning = warning!("warn-many-kills", key, quota, count = wanted.len());
    Some(warning.key(key))
}

/// The first task by which those so far take more of something than there is, and their total.
fn first_over(rules: &Rules, takes: fn(&Task) -> u8, stock: usize) -> Option<(&Task, usize)> {
    let mut total: usize = 0;
    rules.mission.tasks.iter().find_map(|task| {
        total += usize::from(takes(task));
        (total > stock).then_some((task, total))
    })
}

fn too_long_a_hold(rules: &Rules) -> Option<Warning> {
    let last = rules.mission.rounds;
    let (task, total) = first_over(rules, Task::rounds, last.into())?;
    let (key, earlier) = (key_of_task(task), total > task.rounds().into());
    let warning = warning!("warn-long-hold", key, total, earlier, last);
    Some(warning.key(key))
}

fn too_many_escapes(rules: &Rules) -> Option<Warning> {
    let (tasks, griffons) = (&rules.mission.tasks, rules.force(Side::Griffon).len());
    // Every task needs a Griffon who has not left the board yet.
    let mut gone: usize = 0;
    let task = tasks.iter().find(|task| {
        let needed = gone + usize::from(task.escapes().max(1));
        gone += usize::from(task.escapes());
        needed > griffons && task.quotas().is_empty()
    })?;
    let key = key_of_task(task);
    Some(warning!("warn-many-escapes", key).key(key.clone()))
}

/// A Griffon that only a task or a place brings is no survivor until then.
fn too_few_at_first(rules: &Rules) -> Option<Warning> {
    let mission = &rules.mission;
    let timed = mission.triggers.iter().filter(|trigger| matches!(trigger.cue, Cue::Round(_)));
    let groups = timed.flat_map(|trigger| trigger.bring).map(|group| mission.group(group));
    let expected: Set<FigureId> = groups.flat_map(|group| group.figures).collect();
    let counted = (rules.force(Side::Griffon) - (rules.reserve() - expected)).len();
    (counted < mission.survivors.into()).then(|| {
        let warning = warning!("warn-few-at-first", needed = mission.survivors, count = counted);
        warning.key(Key::of(&["mission", "survivors"]))
    })
}

fn cannot_lose(rules: &Rules) -> Option<Warning> {
    let mission = &rules.mission;
    (!mission.has_tasks() && mission.survivors == 0 && mission.protect.is_empty())
        .then(|| warning!("warn-cannot-lose").key(Key::of(&["mission", "survivors"])))
}

fn never_enters(rules: &Rules, group: &Group) -> Option<Warning> {
    let layout = rules.map.layout();
    let squares = layout.area(group.way_in()?);
    let fits =
        |profile: &Profile, squares: &Grid| squares.bases_within(profile.size).next().is_some();
    let floor = squares.without(&layout.door_squares);
    let mut types = group.figures.iter().map(|figure| rules.profile_of(figure));
    let stuck = types.find(|profile| !fits(profile, &floor))?;
    let (key, name) = (Key::of(&["groups", &group.key]), &stuck.name);
    let warning = match fits(stuck, squares) {
        true => warning!("warn-door-start", key, name),
        false => warning!("warn-small-start", key, side = stuck.size.side(), name),
    };
    Some(warning.key(key).on(squares.iter().next()))
}
