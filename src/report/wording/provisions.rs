//! What a scenario provides beside its tasks: places, locks, groups, triggers and house rules.

use std::ops::RangeInclusive;

use super::figures::headcount;
use super::places::{self, lock_name, place};
use super::{mission, say, spaced, unless_empty};
use crate::board::{Id, Set};
use crate::rules::{
    Arrival, Cue, Group, Profile, ProfileId, Returns, Rules, Side, TaskId, Trigger,
};
use crate::wording::Language;

pub(crate) fn all(language: Language, rules: &Rules) -> Vec<String> {
    [of_mission(language, rules), of_returns(language, rules)].concat()
}

/// The places, then each lock, group and trigger, in a sentence or two.
pub(crate) fn of_mission(language: Language, rules: &Rules) -> Vec<String> {
    let (map, mission) = (&rules.map, &rules.mission);
    let places = language.and(places::named(map).map(|area| places::located(language, map, area)));
    let places = unless_empty(places).map(|places| say!(language, "rule-places", places));
    let locks = Set::below(map.locks.len()).iter().map(|id| {
        let (name, count, doors) = places::lock(language, map, id);
        say!(language, "rule-lock", name, count, doors)
    });
    let groups = mission.groups.iter().filter_map(|one| group(language, rules, one));
    let triggers = mission.triggers.iter().map(|one| trigger(language, rules, one));
    places.into_iter().chain(locks).chain(groups).chain(triggers).collect()
}

/// The types that a reinforcement roll can bring back.
pub(crate) fn returning(rules: &Rules) -> impl Iterator<Item = &Profile> {
    let figures = rules.roster.iter().filter(|figure| figure.returns && rules.returns.limit > 0);
    let types: Set<ProfileId> = figures.map(|figure| figure.profile).collect();
    types.iter().map(|id| rules.profile(id)).filter(|kind| kind.reinforcement.0 > 0)
}

/// Each task in order, with the locks that it opens and the groups that it calls.
pub(crate) fn tasks(language: Language, rules: &Rules) -> Vec<String> {
    let told = |id: TaskId| {
        let triggers = rules.mission.triggers.iter();
        let triggers = triggers.filter(|one| one.cue == Cue::Task(id) && one.threshold.0 > 0);
        let sure = triggers.clone().all(|one| one.threshold.0 == 10);
        let effects = language.and(triggers.flat_map(|one| effects(language, rules, one)));
        let task = mission::task(language, rules, id);
        if effects.is_empty() {
            task
        } else {
            say!(language, "rule-task-opens", task, sure, effects)
        }
    };
    Set::below(rules.mission.tasks.len()).iter().map(told).collect()
}

/// The house rules on reinforcements.
pub(crate) fn of_returns(language: Language, rules: &Rules) -> Vec<String> {
    let Returns { rise, limit } = rules.returns;
    let rising = (rise != Returns::PLAIN.rise)
        .then(|| say!(language, "rule-rise", faces = rise.unsigned_abs(), more = rise > 0));
    let limited =
        (limit != Returns::PLAIN.limit).then(|| say!(language, "rule-limit", most = limit));
    rising.into_iter().chain(limited).collect()
}

/// Some faces of a die, as in `1 to 5`.
pub(crate) fn faces(language: Language, faces: RangeInclusive<u8>) -> String {
    let (low, high) = faces.into_inner();
    if low == high { language.show(low) } else { say!(language, "range", low, high) }
}

/// None for a group without figures.
fn group(language: Language, rules: &Rules, group: &Group) -> Option<String> {
    let first = rules.figure(group.figures.first()?);
    let (name, figures) = (spaced(&group.key), headcount(language, rules, group.figures));
    let (griffons, later) = (group.side == Side::Griffon, first.arrival == Arrival::Brought);
    let who = say!(language, "rule-group", name, griffons, figures);
    let arrival = match group.way_in().map(|area| place(language, &rules.map, area)) {
        Some(place) => say!(language, "rule-group-in", group = who, later, place),
        None => say!(language, "rule-group-by-entrance", group = who, later),
    };
    Some(match griffons || first.returns {
        true => arrival,
        false => say!(language, "rule-group-never-returns", arrival),
    })
}

fn trigger(language: Language, rules: &Rules, trigger: &Trigger) -> String {
    let cue = match trigger.cue {
        Cue::Round(round) => say!(language, "rule-cue-round", round),
        Cue::Task(task) => say!(language, "rule-cue-task", number = task.index() + 1),
        Cue::Enters(area) => {
            say!(language, "rule-cue-enters", place = place(language, &rules.map, area))
        }
    };
    let effects = language.and(effects(language, rules, trigger));
    let threshold = if effects.is_empty() { 0 } else { trigger.threshold.0 };
    say!(language, "rule-trigger", name = spaced(&trigger.key), cue, threshold, effects)
}

fn effects(language: Language, rules: &Rules, trigger: &Trigger) -> Vec<String> {
    let locks = trigger.unlock.iter().map(|id| lock_name(&rules.map, id));
    let unlocks = locks.map(|name| say!(language, "rule-unlocks", name));
    let groups = trigger.bring.iter().map(|id| rules.mission.group(id));
    let names = groups.map(|group| say!(language, "rule-quoted", name = spaced(&group.key)));
    let (count, names) = (trigger.bring.len(), language.and(names));
    let brings = (count > 0).then(|| say!(language, "rule-brings", count, names));
    let wounds = (trigger.wounds > 0).then(|| say!(language, "rule-trap", wounds = trigger.wounds));
    unlocks.chain(brings).chain(wounds).collect()
}
