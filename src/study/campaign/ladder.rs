//! One ladder of thresholds for all the missions, and where each starts on it.

use std::cmp::Reverse;

use indexmap::IndexMap;
use itertools::{Itertools, iproduct};

use crate::player::Player;
use crate::rules::Reading;
use crate::scenario::{Change, Key, Scenario, ScenarioError, Sweep};
use crate::sim::Stage;
use crate::study::{
    Climb, Combination, Comparison, Contender, Findings, KeySpace, LevelResult, Lineup,
    MissionFault, Need, Runner, Settings, Starter, Stoppable, Study, searched_sweeps,
};

/// Each mission plays `games` divided by this at each level.
const DIVISOR: u64 = 2;
/// A mission is one-sided if one side wins all but so many of these games at each end of the keys.
const CORNER_GAMES: u64 = 200;
const UPSETS: u64 = 4;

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
    /// The level that a newcomer is advised to play.
    pub(crate) start: i32,
    /// No level changes who wins, so it has had no say in their spacing.
    pub(crate) is_one_sided: bool,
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
pub(super) struct Climber<'s> {
    runner: Runner<'s>,
    /// Who spaces the levels. Unlike the best of the comparison, it does not follow `--games`.
    yardstick: Player,
    contender: Contender,
    /// The best script, or the contender again if none was compared.
    routine: Contender,
}

impl<'s> Climber<'s> {
    /// Plays what `compare` would play for this mission alone.
    pub(super) fn compare(
        study: &Study<'s>,
        lineup: Lineup,
        found: &mut Findings<'_>,
    ) -> Stoppable<Self> {
        let mut runner = Runner::new(study.clone(), Need::Best)?;
        study.monitor.begin(Stage::Playing, None);
        found.mission_fault = MissionFault::find(study, &runner.contenders(&study.policies))?;
        let scores = lineup.play(&mut runner, None, &mut |_| ())?;
        study.monitor.check()?;
        runner.note(&lineup.variants[..1], &scores);
        let comparison = found.comparison.insert(Comparison::of(&runner, lineup, scores));
        // Look-ahead is too slow to play every level.
        let lead = runner.lead(&study.without_lookahead().policies);
        let (yardstick, best) = (lead.player.clone(), &comparison.best().contender);
        let contender = if best.policy.looks_ahead() { lead } else { best.clone() };
        let routine =
            comparison.best_of_kind(true).map_or(&contender, |cell| &cell.contender).clone();
        Ok(Self { runner, yardstick, contender, routine })
    }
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
        holders.sort_by_cached_key(|key, _| (key.words()[0] != "reinforcements", key.to_string()));
        let (mut keys, mut left_out) = (Vec::new(), vec![Vec::new(); scenarios.len()]);
        for (key, holders) in &holders {
            let narrowest = holders.iter().min_by_key(|(_, sweep)| sweep.points.len());
            let (_, sweep) = narrowest.expect("a key has a holder");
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
        scenario
            .varied(&self.space.overrides(&self.space.home(), &self.left_out[mission]))
            .map(drop)
    }

    pub(super) fn climb(self, climbers: Vec<Climber<'_>>) -> Stoppable<SharedLadder> {
        let Self { space, reading, left_out } = self;
        let settings: Vec<Settings<'_>> = (climbers.iter().zip(&left_out))
            .map(|(one, keys)| Settings::new(&one.runner, &space, keys))
            .collect();
        let players = climbers.iter().map(|one| one.yardstick.clone()).collect_vec();
        let yardsticks = settings.iter().zip(&players).collect_vec();
        let one_sided: Vec<bool> = yardsticks.iter().copied().map(is_one_sided).try_collect()?;
        let has_a_say = |&mission: &usize| !one_sided[mission] || !one_sided.contains(&false);
        // In an order that does not depend on the command line's.
        let spacing = (0..climbers.len()).filter(has_a_say).sorted_by_cached_key(|&mission| {
            let study = &settings[mission].study;
            study.scenario.to_standalone(study.seed, 1, &[])
        });
        let spacing = spacing.collect_vec();
        let climbs = Climb::search(&spacing.iter().map(|&one| yardsticks[one]).collect_vec())?;
        let mut ascents: Vec<Ascent> = Vec::new();
        for (mission, climber) in climbers.into_iter().enumerate() {
            let Climber { mut runner, contender, routine, .. } = climber;
            let place = spacing.iter().position(|&other| other == mission).unwrap_or(0);
            let climb = Climb { settings: &settings[mission], ..climbs[place].clone() };
            let games = runner.fraction(DIVISOR);
            let (starter, results) = climb.play(&mut runner, contender, games)?;
            let zero = climb.variant(0);
            ascents.push(Ascent {
                start: climb.probe(&mut runner, &routine)?.even.halfway_to(starter.even),
                is_one_sided: one_sided[mission],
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
        let levels = climbs[0].odds.levels().zip(&climbs[0].levels).map(level).collect();
        Ok(SharedLadder { levels, reading, ascents })
    }
}

/// The last key is the action-card test. Read as a minimum, a threshold is hardest at 1.
fn is_one_sided((settings, yardstick): (&Settings<'_>, &Player)) -> Stoppable<bool> {
    let (keys, mut winners) = (&settings.space.keys, Vec::<bool>::new());
    for (threshold, test) in iproduct!([usize::MAX, 0, 1], [usize::MAX, 0]) {
        let wanted = |index: usize| if index + 1 == keys.len() { test } else { threshold };
        let corner = keys.iter().enumerate().map(|(index, key)| wanted(index).min(key.last()));
        let Some(wins) = settings.wins(yardstick, &corner.collect(), 0..CORNER_GAMES)? else {
            continue;
        };
        if wins.min(CORNER_GAMES - wins) > UPSETS {
            return Ok(false);
        }
        winners.push(wins > UPSETS);
    }
    Ok(winners.iter().all_equal())
}

/// The least of those that come most often.
fn commonest<T: Ord + Copy>(items: impl Iterator<Item = T>) -> Option<T> {
    let counted = items.sorted().dedup_with_count();
    counted.max_by_key(|&(count, item)| (count, Reverse(item))).map(|(_, item)| item)
}
