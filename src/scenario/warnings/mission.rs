//! Missions that ask for more figures, rounds or room than there are, or for nothing.

use super::{scorpions_of, warning};
use crate::board::{FigureId, Grid, Set};
use crate::rules::{Cue, Group, Profile, ProfileId, Rules, Side, Task};
use crate::scenario::compile::{brings_back, key_of_task};
use crate::scenario::toml::{Key, Remark};

pub(super) fn out_of_bounds(rules: &Rules) -> Vec<Remark> {
    let (tasks, groups) = (&rules.mission.tasks, &rules.mission.groups);
    let mut found: Vec<Remark> = Vec::new();
    for task in tasks {
        found.extend(task.quotas().iter().filter_map(|&quota| too_many_kills(rules, task, quota)));
    }
    let checks = [too_long_a_hold, too_many_escapes, too_few_at_first, cannot_lose];
    found.extend(checks.iter().filter_map(|check| check(rules)));
    found.extend(groups.iter().filter_map(|group| never_enters(rules, group)));
    found
}

/// More kills than there are figures need some of them to come back.
fn too_many_kills(rules: &Rules, task: &Task, (id, quota): (ProfileId, u8)) -> Option<Remark> {
    let (profile, wanted) = (rules.profile(id), scorpions_of(rules, id));
    let returns = wanted.iter().any(|figure| rules.figure(figure).returns);
    if usize::from(quota) <= wanted.len() || (returns && brings_back(rules, profile)) {
        return None;
    }
    let key = key_of_task(task);
    let key = if key.first() == "mission" { key.child(&profile.key) } else { key };
    Some(warning!("warn-many-kills", key, quota, count = wanted.len()).key(&key))
}

fn too_long_a_hold(rules: &Rules) -> Option<Remark> {
    let (last, mut total): (u8, usize) = (rules.mission.rounds, 0);
    let task = rules.mission.tasks.iter().find(|task| {
        total += usize::from(task.rounds());
        total > last.into()
    })?;
    let (key, earlier) = (key_of_task(task), total > task.rounds().into());
    Some(warning!("warn-long-hold", key, total, earlier, last).key(&key))
}

fn too_many_escapes(rules: &Rules) -> Option<Remark> {
    let (tasks, griffons) = (&rules.mission.tasks, rules.force(Side::Griffon).len());
    // Every task needs a Griffon who has not left the board yet.
    let mut gone: usize = 0;
    let task = tasks.iter().find(|task| {
        let needed = gone + usize::from(task.escapes().max(1));
        gone += usize::from(task.escapes());
        needed > griffons && task.quotas().is_empty()
    })?;
    let key = key_of_task(task);
    Some(warning!("warn-many-escapes", key).key(&key))
}

/// A Griffon that only a task or a place brings is no survivor until then.
fn too_few_at_first(rules: &Rules) -> Option<Remark> {
    let mission = &rules.mission;
    let timed = mission.triggers.iter().filter(|trigger| matches!(trigger.cue, Cue::Round(_)));
    let groups = timed.flat_map(|trigger| trigger.bring).map(|group| mission.group(group));
    let expected: Set<FigureId> = groups.flat_map(|group| group.figures).collect();
    let count = (rules.force(Side::Griffon) - (rules.reserve() - expected)).len();
    let (key, needed) = (Key::of(&["mission", "survivors"]), mission.survivors);
    (count < needed.into()).then(|| warning!("warn-few-at-first", needed, count).key(&key))
}

fn cannot_lose(rules: &Rules) -> Option<Remark> {
    let mission = &rules.mission;
    (!mission.has_tasks() && mission.survivors == 0 && mission.protect.is_empty())
        .then(|| warning!("warn-cannot-lose").key(&Key::of(&["mission", "survivors"])))
}

fn never_enters(rules: &Rules, group: &Group) -> Option<Remark> {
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
    Some(warning.key(&key).on(squares.iter().next()))
}
