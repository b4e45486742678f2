//! One ladder of thresholds for all the missions, and where each starts on it.

use indexmap::IndexMap;

use crate::player::Player;
use crate::rules::Reading;
use crate::scenario::{Change, Key, Scenario, ScenarioError, Sweep};
use crate::sim::Interrupted;
use crate::study::context::{Contender, Study};
use crate::study::runner::Scoreboard;
use crate::study::search::ladder::{Climb, LevelResult, Outline, Starter};
use crate::study::search::{Combination, KeySpace, Settings, searched_sweeps};

/// Each mission plays `games` divided by this at each level.
const DIVISOR: u64 = 2;

#[derive(Debug)]
pub(crate) struct SharedLadder {
    /// Easiest first. Level 0 has, for each key, the value that most missions have.
    pub(crate) levels: Vec<SharedLevel>,
    /// How its reinforcement thresholds are read.
    pub(crate) reading: Reading,
    /// By mission.
    pub(crate) ascents: Vec<Ascent>,
}

#[derive(Debug)]
pub(crate) struct SharedLevel {
    pub(crate) number: i32,
    /// Every key of the ladder.
    pub(crate) values: Vec<Change>,
}

/// One mission on the ladder.
#[derive(Debug)]
pub(crate) struct Ascent {
    pub(crate) starter: Starter,
    /// By level.
    pub(crate) results: Vec<LevelResult>,
    /// The thresholds that the levels leave alone in this mission.
    pub(crate) left_out: Vec<Key>,
    /// How level 0 differs from the mission's own values.
    pub(crate) at_level_zero: Vec<Change>,
}

/// The keys of the ladder, and those that each mission leaves out.
pub(super) struct SharedKeys {
    space: KeySpace,
    reading: Reading,
    left_out: Vec<Vec<Key>>,
}

/// A mission that has been compared.
pub(super) struct Climber<'c> {
    pub(super) study: &'c Study<'c>,
    /// Who spaces the levels. Unlike the best of the comparison, it does not follow `--games`.
    pub(super) yardstick: Player,
    pub(super) contender: Contender,
    pub(super) scoreboard: Scoreboard,
}

impl SharedKeys {
    pub(super) fn of(scenarios: &[&Scenario]) -> Result<Self, ScenarioError> {
        let read = |scenario: &Scenario| scenario.rules.readings.reinforcement_roll;
        let reading = commonest(scenarios.iter().map(|one| read(one))).expect("there is a mission");
        let mut holders: IndexMap<Key, Vec<(usize, Sweep)>> = IndexMap::new();
        for (mission, scenario) in scenarios.iter().enumerate() {
            for sweep in searched_sweeps(scenario, Vec::new()) {
                // Read the other way, a harder level's thresholds would make the mission easier.
                if read(scenario) == reading || sweep.key.words()[0] != "reinforcements" {
                    holders.entry(sweep.key.clone()).or_default().push((mission, sweep));
                }
            }
        }
        holders.sort_by_key(|key, _| key.words()[0] != "reinforcements");
        let (mut keys, mut left_out) = (Vec::new(), vec![Vec::new(); scenarios.len()]);
        for (key, holders) in &holders {
            let narrowest =
                holders.iter().map(|(_, sweep)| sweep).min_by_key(|one| one.points.len());
            let sweep = narrowest.expect("a key has a holder");
            let own = || holders.iter().map(|&(mission, _)| scenarios[mission]);
            let suits_all = |&own: &i64| sweep.points.iter().any(|one| one.value() == own.into());
            let home = commonest(own().filter_map(|one| one.number(key)).filter(suits_all));
            let model = own().find(|one| one.number(key) == home).expect("a holder has that value");
            keys.extend(KeySpace::around_own_values(model, std::slice::from_ref(sweep))?.keys);
            for (mission, left_out) in left_out.iter_mut().enumerate() {
                left_out.extend(holders.iter().all(|one| one.0 != mission).then(|| key.clone()));
            }
        }
        Ok(Self { space: KeySpace { keys }, reading, left_out })
    }

    /// Checks that a mission can be played at level 0.
    pub(super) fn check(&self, mission: usize, scenario: &Scenario) -> Result<(), ScenarioError> {
        let mut values = self.space.overrides(&self.space.home());
        values.retain(|value| !self.left_out[mission].contains(&value.key));
        scenario.varied(&values).map(drop)
    }

    pub(super) fn climb(self, climbers: Vec<Climber<'_>>) -> Result<SharedLadder, Interrupted> {
        let Self { space, reading, left_out } = self;
        let settings: Vec<Settings<'_>> = (climbers.iter().zip(&left_out))
            .map(|(one, keys)| Settings::new(one.study, &space).without(keys))
            .collect();
        let yardsticks = settings.iter().zip(climbers.iter().map(|one| &one.yardstick));
        let Outline { levels, odds } = Outline::search(&Vec::from_iter(yardsticks))?;
        let mut ascents: Vec<Ascent> = Vec::new();
        for (mission, Climber { study, contender, mut scoreboard, .. }) in
            climbers.into_iter().enumerate()
        {
            let (settings, odds) = (&settings[mission], &odds[mission]);
            let mut climb = Climb { settings, levels: &levels, odds, scoreboard: &mut scoreboard };
            let (starter, results) = climb.play(contender, study.fraction(DIVISOR))?;
            let zero = climb.variant(0);
            ascents.push(Ascent {
                starter,
                results: results.into_iter().flatten().collect(),
                left_out: left_out[mission].clone(),
                at_level_zero: zero.changes.iter().filter(|one| one.is_real()).cloned().collect(),
            });
        }
        let level = |(number, at): (i32, &Combination)| {
            let values = space.values(at).flat_map(|value| value.changes.clone());
            SharedLevel { number, values: values.collect() }
        };
        let levels = odds[0].levels().zip(&levels).map(level).collect();
        Ok(SharedLadder { levels, reading, ascents })
    }
}

/// The first of those that come most often.
fn commonest<T: PartialEq + Copy>(items: impl Iterator<Item = T>) -> Option<T> {
    let items: Vec<T> = items.collect();
    let count = |item: &T| items.iter().filter(|other| *other == item).count();
    items.iter().rev().copied().max_by_key(count)
}
