//! Missions that ask for more figures, rounds or room than there are.

use crate::board::{FigureId, Set};
use crate::rules::{Cue, Group, ProfileId, Rules, Side, Task};
use crate::scenario::compile::{brings_back, key_of_task};
use crate::scenario::toml::Key;

pub(super) fn out_of_bounds(rules: &Rules) -> Vec<String> {
    let (tasks, groups) = (&rules.mission.tasks, &rules.mission.groups);
    let mut found: Vec<String> = Vec::new();
    for task in tasks {
        found.extend(task.quotas().iter().filter_map(|&quota| too_many_kills(rules, task, quota)));
    }
    found.extend(too_long_a_hold(rules));
    found.extend(too_many_escapes(rules));
    found.extend(too_few_at_first(rules));
    found.extend(groups.iter().filter_map(|group| never_enters(rules, group)));
    found
}

/// More kills than there are figures need some of them to come back.
fn too_many_kills(rules: &Rules, task: &Task, (id, quota): (ProfileId, u8)) -> Option<String> {
    let (profile, wanted) =
        (rules.profile(id), rules.of_types(Set::only(id)) & rules.force(Side::Scorpion));
    let returns = wanted.iter().any(|figure| rules.figure(figure).returns);
    if usize::from(quota) <= wanted.len() || (returns && brings_back(rules, profile)) {
        return None;
    }
    let key = key_of_task(task);
    let key = if key.words()[0] == "mission" { key.child(&profile.key) } else { key };
    Some(format!(
        "{key} asks for {quota}, but the force has {} and none ever returns; field more, or let \
         them return, with a threshold under [reinforcements]",
        wanted.len()
    ))
}

/// The first task by which those so far take more of something than there is, and their total.
fn first_over(rules: &Rules, takes: fn(&Task) -> u8, stock: usize) -> Option<(&Task, usize)> {
    let mut total: usize = 0;
    rules.mission.tasks.iter().find_map(|task| {
        total += usize::from(takes(task));
        (total > stock).then_some((task, total))
    })
}

fn too_long_a_hold(rules: &Rules) -> Option<String> {
    let last = rules.mission.rounds;
    let (task, total) = first_over(rules, Task::rounds, last.into())?;
    let with = if total > task.rounds().into() { ", earlier holds included" } else { "" };
    Some(format!(
        "{} takes {total} rounds{with}, but the game has {last}; shorten the hold, or raise \
         `mission.rounds`",
        key_of_task(task)
    ))
}

fn too_many_escapes(rules: &Rules) -> Option<String> {
    let (tasks, griffons) = (&rules.mission.tasks, rules.force(Side::Griffon).len());
    // Every task needs a Griffon who has not left the board yet.
    let mut gone: usize = 0;
    let task = tasks.iter().find(|task| {
        let needed = gone + usize::from(task.escapes().max(1));
        gone += usize::from(task.escapes());
        needed > griffons && task.quotas().is_empty()
    })?;
    Some(format!(
        "{} has too few Griffons left, once those of the earlier tasks have escaped; field more, \
         or let fewer escape",
        key_of_task(task)
    ))
}

/// A Griffon that only a task or a place brings is no survivor until then.
fn too_few_at_first(rules: &Rules) -> Option<String> {
    let mission = &rules.mission;
    let timed = mission.triggers.iter().filter(|trigger| matches!(trigger.cue, Cue::Round(_)));
    let groups = timed.flat_map(|trigger| trigger.bring).map(|group| mission.group(group));
    let expected: Set<FigureId> = groups.flat_map(|group| group.figures).collect();
    let counted = (rules.force(Side::Griffon) - (rules.reserve() - expected)).len();
    (counted < mission.survivors.into()).then(|| {
        format!(
            "mission.survivors asks for {}, but only {counted} count until a trigger brings the \
             others, so every game is lost at once; ask for fewer",
            mission.survivors
        )
    })
}

fn never_enters(rules: &Rules, group: &Group) -> Option<String> {
    let place = group.way_in()?;
    let squares = rules.map.layout().area(place);
    let mut types = group.figures.iter().map(|figure| rules.profile_of(figure));
    let too_large = types.find(|profile| squares.bases_within(profile.size).next().is_none())?;
    let (key, side) = (Key::of(&["groups", &group.key]), too_large.size.side());
    Some(format!(
        "{key} starts in a place too small for the {side}×{side} base of {}, which would wait \
         there for ever; make the place larger",
        too_large.name
    ))
}
