//! How large each change counts, and which may not be made at all.

use crate::rules::Rules;
use crate::scenario::Change;
use crate::study::search::{Combination, KeySpace, KeyValue};

/// For each value of each key. One that is ruled out has none, and a key's home never is.
#[derive(Clone, Debug)]
pub(super) struct Costs(Vec<Vec<Option<u64>>>);

impl Costs {
    /// For a search that is to make the mission harder, or else easier.
    pub(super) fn new(space: &KeySpace, rules: &Rules, is_harder: bool) -> Self {
        // Time helps those who have tasks, and wears down those who must only last. Where it makes
        // little difference, luck could seem to say otherwise.
        let is_backwards = |Change { key, old, new }: &Change| {
            let rounds = old.as_ref().and_then(toml::Value::as_integer).zip(new.as_integer());
            let is_easier = |(old, new): (i64, i64)| (new > old) == rules.mission.has_tasks();
            key.words() == ["mission", "rounds"] && rounds.map(is_easier) == Some(is_harder)
        };
        // A mission without its Hybrids is another mission.
        let wipes_out = |change: &Change| {
            change.key.fielded_type().is_some() && change.new.as_integer() == Some(0)
        };
        let cost = |value: &KeyValue, is_home: bool| {
            let mut changes = value.changes.iter().filter(|change| change.is_real());
            let weight = if changes.clone().any(wipes_out) { 3 } else { 1 };
            (is_home || !changes.any(is_backwards)).then_some(weight * value.steps)
        };
        let keys = space.keys.iter().map(|key| {
            (0..).zip(&key.values).map(|(index, value)| cost(value, index == key.home)).collect()
        });
        Self(keys.collect())
    }

    pub(super) fn of_value(&self, key: usize, value: usize) -> Option<u64> {
        self.0[key][value]
    }

    pub(super) fn of(&self, at: &Combination) -> Option<u64> {
        at.iter().enumerate().map(|(key, &value)| self.of_value(key, value)).sum()
    }

    /// From now on, a key may go at most half as far from its home as to this value.
    pub(super) fn halve(&mut self, space: &KeySpace, key: usize, value: usize) {
        let own = &space.keys[key];
        let way = |value: usize| own.values[value].steps - own.values[own.home].steps;
        for (other, cost) in self.0[key].iter_mut().enumerate() {
            *cost = cost
                .filter(|_| other == own.home || (other != value && 2 * way(other) <= way(value)));
        }
    }
}
