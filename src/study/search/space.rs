//! The keys that a search may change, and the values that each may take.

use std::collections::BTreeSet;

use itertools::Itertools;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::rules::Reading;
use crate::scenario::{Change, Key, Override, Scenario, ScenarioError, Setting, Sweep, Unplayable};

/// The settings that a survey draws.
const SAMPLE: usize = 60;

/// For each key, the index of one of its values.
pub(crate) type Combination = Vec<usize>;

#[derive(Debug, Default)]
pub(crate) struct KeySpace {
    /// The keys as they were asked for, and the values that each was allowed.
    pub(crate) sweeps: Vec<Sweep>,
    pub(crate) keys: Vec<KeyValues>,
    pub(crate) unplayable: Vec<Unplayable>,
}

#[derive(Debug)]
pub(crate) struct KeyValues {
    /// If they are numbers, in their order.
    pub(crate) values: Vec<KeyValue>,
    pub(crate) are_numbers: bool,
    /// The index of the value nearest to the scenario's own.
    pub(crate) home: usize,
}

#[derive(Debug, Default)]
pub(crate) struct KeyValue {
    /// None leaves the scenario as it is.
    pub(crate) set: Option<Override>,
    /// What it sets: several keys, for a wildcard or a table.
    pub(crate) changes: Vec<Change>,
    /// From the scenario's own value.
    pub(crate) steps: u64,
}

impl KeySpace {
    /// The values of the sweeps that can be played, and the others. A number may stay as it is.
    pub(crate) fn of(scenario: &Scenario, sweeps: Vec<Sweep>) -> Result<Self, ScenarioError> {
        let mut space = Self { sweeps, ..Self::default() };
        for Sweep { key, points } in &space.sweeps {
            let own = scenario.number(key).map(|own| Override::number(key, own));
            let points = points.iter().cloned().chain(own).unique_by(Override::label).collect_vec();
            let (variants, others) =
                scenario.playable(points.iter().map(|set| vec![set.clone()]))?;
            let played = (0..).filter(|&index| others.iter().all(|one| one.index != index));
            let values = played.zip(variants).map(|(index, variant)| {
                let (set, changes) = (Some(points[index].clone()), variant.changes);
                KeyValue { set, steps: steps_of(&changes), changes }
            });
            space.keys.push(KeyValues::arrange(scenario, key, values.collect()));
            space.unplayable.extend(others);
        }
        Ok(space)
    }

    /// The same for a ladder: any key may stay as it is, each number under a wildcard is a key of
    /// its own, and a value that cannot be played is refused.
    pub(crate) fn around(scenario: &Scenario, sweeps: Vec<Sweep>) -> Result<Self, ScenarioError> {
        let apart = sweeps.iter().map(|sweep| without_wildcard(scenario, sweep)).flatten_ok();
        let mut space = Self::of(scenario, apart.try_collect()?)?;
        for key in space.keys.iter_mut().filter(|key| key.values[key.home].steps > 0) {
            (key.home, key.are_numbers) = (key.values.len(), false);
            key.values.push(KeyValue::default());
        }
        match space.unplayable.first() {
            Some(point) => Err(point.error.clone()),
            None => Ok(Self { sweeps, ..space }),
        }
    }

    /// A search starts from its home, which must therefore be playable.
    pub(crate) fn check(&self, scenario: &Scenario, left_out: &[Key]) -> Result<(), ScenarioError> {
        scenario.varied(&self.overrides(&self.home(), left_out)).map(drop)
    }

    /// The smallest change that there is.
    pub(crate) fn home(&self) -> Combination {
        self.keys.iter().map(|key| key.home).collect()
    }

    /// The home and a Latin hypercube. Each key has a third of its draws at home, since small
    /// changes are wanted; a third at its ends, which show its direction best; and a third spread
    /// over all its values.
    pub(crate) fn sample(&self, seed: u64) -> BTreeSet<Combination> {
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
        let column = |key: &KeyValues| {
            let third = |index: usize| {
                [key.home, index % 2 * key.last(), index * key.last() / (SAMPLE / 3 - 1)]
            };
            let mut column: Vec<usize> = (0..SAMPLE / 3).flat_map(third).collect();
            column.shuffle(&mut generator);
            column
        };
        let columns: Vec<Vec<usize>> = self.keys.iter().map(column).collect();
        let drawn = (0..SAMPLE).map(|row| columns.iter().map(|column| column[row]).collect());
        drawn.chain([self.home()]).collect()
    }

    /// Sets the values of a combination, but for those of some keys.
    pub(super) fn overrides(&self, at: &Combination, left_out: &[Key]) -> Vec<Override> {
        let set = self.values(at).filter_map(|value| value.set.clone());
        set.filter(|value| !left_out.contains(&value.key)).collect()
    }

    pub(crate) fn values(&self, at: &Combination) -> impl Iterator<Item = &KeyValue> {
        self.keys.iter().zip(at).map(|(key, &index)| &key.values[index])
    }
}

impl KeyValues {
    fn arrange(scenario: &Scenario, key: &Key, mut values: Vec<KeyValue>) -> Self {
        let rank =
            |of: &KeyValue| Some(rank(scenario, key, of.set.as_ref()?.value().as_integer()?));
        let are_numbers = values.iter().all(|value| rank(value).is_some());
        if are_numbers {
            values.sort_by_key(rank);
        }
        let home = (0..values.len()).min_by_key(|&index| values[index].steps).unwrap_or(0);
        Self { values, are_numbers, home }
    }

    /// The index of its last value.
    pub(crate) fn last(&self) -> usize {
        self.values.len() - 1
    }
}

/// Where a number stands among its key's values. A threshold that is read as a minimum stands by
/// the faces that pass it, so 0, which is never, lies next to 10. Which way is harder is not said.
fn rank(scenario: &Scenario, key: &Key, number: i64) -> i64 {
    match (key.words()[0], scenario.rules.readings.reinforcement_roll) {
        ("reinforcements", Reading::Over) => (11 - number) % 11,
        _ => number,
    }
}

fn without_wildcard(scenario: &Scenario, sweep: &Sweep) -> Result<Vec<Sweep>, ScenarioError> {
    let numbers: Option<Vec<i64>> =
        sweep.points.iter().map(|set| set.value().as_integer()).collect();
    let Some(numbers) = numbers.filter(|_| sweep.key.words().contains(&Key::WILDCARD)) else {
        return Ok(vec![sweep.clone()]);
    };
    let changes = scenario.varied(&sweep.points[..1])?.changes;
    Ok(changes.iter().map(|change| Sweep::over(&change.key, numbers.iter().copied())).collect())
}

/// Every value of the action-card test's threshold, and of those of the types that can return.
pub(crate) fn threshold_sweeps(scenario: &Scenario) -> Vec<Sweep> {
    let rules = &scenario.rules;
    let returning = || rules.roster.iter().filter(|figure| figure.returns);
    let types = rules
        .scorpion_types()
        .filter(|kind| returning().any(|one| rules.profile(one.profile).key == kind.key));
    let reinforcements =
        types.map(|kind| Sweep::over(&Key::of(&["reinforcements", &kind.key]), 0..=10));
    // A chained test that always succeeds would never end.
    let most = if rules.card_test.chain { 9 } else { 10 };
    reinforcements.chain([Sweep::over(&Key::of(&["bonus", "threshold"]), 0..=most)]).collect()
}

/// What a mission's author changes: the rounds by up to 3, and each number of figures by up to 2.
pub(crate) fn mission_sweeps(scenario: &Scenario) -> Vec<Sweep> {
    let sweep = |(key, setting): (&Key, &Setting)| {
        let reach =
            if key.words() == ["mission", "rounds"] { 3 } else { key.fielded_type().map(|_| 2)? };
        let (own, bounds) = (setting.value.as_integer()?, setting.bounds.as_ref()?);
        Some(Sweep::over(key, (own - reach..=own + reach).filter(|value| bounds.contains(value))))
    };
    let mut sweeps: Vec<Sweep> = scenario.ledger.iter().filter_map(sweep).collect();
    sweeps.sort_by_key(|sweep| sweep.key.fielded_type().is_some());
    sweeps
}

/// What a search varies: the sweeps of `--vary`, or else the thresholds. A type that was given no
/// threshold is meant to stay dead, while one whose threshold is typed as 0 may rise.
pub(crate) fn searched_sweeps(scenario: &Scenario, varied: Vec<Sweep>) -> Vec<Sweep> {
    if !varied.is_empty() {
        return varied;
    }
    let is_typed = |key: &Key| scenario.ledger.get(key).is_some_and(|set| set.origin.is_some());
    let may_move = |sweep: &Sweep| sweep.key.words()[0] != "reinforcements" || is_typed(&sweep.key);
    threshold_sweeps(scenario).into_iter().filter(may_move).collect()
}

/// The sum of the steps that the changes make. Any change to a word or a switch is one step.
pub(crate) fn steps_of(changes: &[Change]) -> u64 {
    let steps = |change: &Change| {
        let old = change.old.as_ref().map_or(Some(0), toml::Value::as_integer);
        old.zip(change.new.as_integer())
            .map_or(change.is_real().into(), |(old, new)| old.abs_diff(new))
    };
    changes.iter().map(steps).sum()
}

pub(crate) fn with_value(at: &Combination, key: usize, value: usize) -> Combination {
    let mut changed = at.clone();
    changed[key] = value;
    changed
}
