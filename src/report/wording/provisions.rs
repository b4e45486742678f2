//! What a scenario provides beside its tasks: places, locks, groups, triggers and house rules.

use std::ops::RangeInclusive;

use super::{Rulebook, places, say, spaced, unless_empty};
use crate::board::{Id, Set};
use crate::rules::{
    Arrival, Cue, Group, Profile, ProfileId, Returns, Rules, Side, TaskId, Trigger,
};

/// The types that a reinforcement roll can bring back.
pub(crate) fn returning(rules: &Rules) -> impl Iterator<Item = &Profile> {
    let figures = rules.roster.iter().filter(|figure| figure.returns && rules.returns.limit > 0);
    let types: Set<ProfileId> = figures.map(|figure| figure.profile).collect();
    types.iter().map(|id| rules.profile(id)).filter(|kind| kind.reinforcement.0 > 0)
}

impl Rulebook<'_> {
    pub(crate) fn provisions(&self) -> Vec<String> {
        [self.mission_provisions(), self.rules_on_returns()].concat()
    }

    /// The places, then each lock, group and trigger, in a sentence or two.
    pub(crate) fn mission_provisions(&self) -> Vec<String> {
        let (map, mission) = (&self.rules.map, &self.rules.mission);
        let places = self.and(places::lettered(map).map(|(_, area)| self.located(area)));
        let places = unless_empty(places).map(|places| say!(self, "rule-places", places));
        let locks = Set::below(map.locks.len()).iter().map(|id| {
            let (name, count, doors) = self.lock(id);
            say!(self, "rule-lock", name, count, doors)
        });
        let groups = mission.groups.iter().filter_map(|one| self.group(one));
        let triggers = mission.triggers.iter().map(|one| self.trigger(one));
        places.into_iter().chain(locks).chain(groups).chain(triggers).collect()
    }

    /// Each task in order, with the locks that it opens and the groups that it calls.
    pub(crate) fn tasks_with_effects(&self) -> Vec<String> {
        let told = |id: TaskId| {
            let triggers = self.rules.mission.triggers.iter();
            let triggers = triggers.filter(|one| one.cue == Cue::Task(id) && one.threshold.0 > 0);
            let sure = triggers.clone().all(|one| one.threshold.0 == 10);
            let effects = self.and(triggers.flat_map(|one| self.effects(one)));
            let task = self.task(id);
            if effects.is_empty() {
                task
            } else {
                say!(self, "rule-task-opens", task, sure, effects)
            }
        };
        Set::below(self.rules.mission.tasks.len()).iter().map(told).collect()
    }

    /// The house rules on reinforcements.
    pub(crate) fn rules_on_returns(&self) -> Vec<String> {
        let Returns { rise, limit } = self.rules.returns;
        let rising = (rise != Returns::PLAIN.rise)
            .then(|| say!(self, "rule-rise", faces = rise.unsigned_abs(), more = rise > 0));
        let limited =
            (limit != Returns::PLAIN.limit).then(|| say!(self, "rule-limit", most = limit));
        rising.into_iter().chain(limited).collect()
    }

    /// Some faces of a die, as in `1 to 5`.
    pub(crate) fn faces(&self, faces: RangeInclusive<u8>) -> String {
        let (low, high) = faces.into_inner();
        if low == high { self.show(low) } else { say!(self, "range", low, high) }
    }

    /// None for a group without figures.
    fn group(&self, group: &Group) -> Option<String> {
        let first = self.rules.figure(group.figures.first()?);
        let (name, figures) = (spaced(&group.key), self.headcount(group.figures));
        let (griffons, later) = (group.side == Side::Griffon, first.arrival == Arrival::Brought);
        let who = say!(self, "rule-group", name, griffons, figures);
        let arrival = match group.way_in().map(|area| self.place(area)) {
            Some(place) => say!(self, "rule-group-in", group = who, later, place),
            None => say!(self, "rule-group-by-entrance", group = who, later),
        };
        Some(match griffons || first.returns {
            true => arrival,
            false => say!(self, "rule-group-never-returns", arrival),
        })
    }

    fn trigger(&self, trigger: &Trigger) -> String {
        let cue = match trigger.cue {
            Cue::Round(round) => say!(self, "rule-cue-round", round),
            Cue::Task(task) => say!(self, "rule-cue-task", number = task.index() + 1),
            Cue::Enters(area) => say!(self, "rule-cue-enters", place = self.place(area)),
        };
        let effects = self.and(self.effects(trigger));
        let threshold = if effects.is_empty() { 0 } else { trigger.threshold.0 };
        say!(self, "rule-trigger", name = spaced(&trigger.key), cue, threshold, effects)
    }

    fn effects(&self, trigger: &Trigger) -> Vec<String> {
        let locks = trigger.unlock.iter().map(|id| self.lock(id).0);
        let unlocks = locks.map(|name| say!(self, "rule-unlocks", name));
        let groups = trigger.bring.iter().map(|id| self.rules.mission.group(id));
        let names = groups.map(|group| say!(self, "rule-quoted", name = spaced(&group.key)));
        let (count, names) = (trigger.bring.len(), self.and(names));
        let brings = (count > 0).then(|| say!(self, "rule-brings", count, names));
        let wounds = (trigger.wounds > 0).then(|| say!(self, "rule-trap", wounds = trigger.wounds));
        unlocks.chain(brings).chain(wounds).collect()
    }
}
