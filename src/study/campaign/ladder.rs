//! One ladder of thresholds for all the missions, and where each starts on it.

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};

use super::Mission;
use crate::player::Player;
use crate::rules::Reading;
use crate::scenario::{Key, Scenario, ScenarioError, Sweep};
use crate::sim::Stage;
use crate::study::search::ladder::Climb;
use crate::study::search::{KeySpace, Settings, searched_sweeps};
use crate::study::{Ladder, Runner, Stoppable};

/// Each mission plays `games` divided by this at each level.
const DIVISOR: u64 = 2;
/// A mission is one-sided if one side wins all but so many of these games at each end of the keys.
const CORNER_GAMES: u64 = 200;
const UPSETS: u64 = 4;

/// The thresholds that the levels move in a mission, if they are to have this `reading`.
fn movable(scenario: &Scenario, reading: Reading) -> impl Iterator<Item = Sweep> {
    // Read the other way, a harder level's thresholds would make the mission easier.
    let is_alike = scenario.rules.readings.reinforcement_roll == reading;
    let sweeps = searched_sweeps(scenario, Vec::new()).into_iter();
    sweeps.filter(move |sweep| is_alike || sweep.key.words()[0] != "reinforcements")
}

/// The keys of the ladder that a mission leaves alone.
pub(super) fn left_out(space: &KeySpace, scenario: &Scenario, reading: Reading) -> Vec<Key> {
    let own = movable(scenario, reading).map(|sweep| sweep.key).collect_vec();
    space.sweeps.iter().map(|sweep| sweep.key.clone()).filter(|key| !own.contains(key)).collect()
}

/// How most missions read their thresholds, and every threshold that the levels move in any. Level
/// 0 has, for each key, the value that most missions have.
pub(super) fn shared_keys(all: &[&Scenario]) -> Result<(Reading, KeySpace), ScenarioError> {
    let readings = all.iter().map(|one| one.rules.readings.reinforcement_roll);
    let reading = commonest(readings).expect("there is a mission");
    let held = all.iter().flat_map(|&one| movable(one, reading).map(move |sweep| (sweep, one)));
    let order = |key: &Key| (key.words()[0] != "reinforcements", key.to_string());
    let held = held.sorted_by_cached_key(|(sweep, _)| order(&sweep.key)).collect_vec();
    let mut space = KeySpace::default();
    for holders in held.chunk_by(|a, b| a.0.key == b.0.key) {
        let narrowest = holders.iter().min_by_key(|(sweep, _)| sweep.points.len());
        let (sweep @ Sweep { key, points }, _) = narrowest.expect("a key has a holder");
        let own = || holders.iter().map(|&(_, scenario)| scenario);
        let suits_all = |&own: &i64| points.iter().any(|one| one.value() == own.into());
        let home = commonest(own().filter_map(|one| one.number(key)).filter(suits_all));
        let model = own().find(|one| one.number(key) == home).expect("a holder has that value");
        space.keys.extend(KeySpace::around(model, vec![sweep.clone()])?.keys);
        space.sweeps.push(sweep.clone());
    }
    Ok((reading, space))
}

/// Gives all the missions their ladder, or none of them. Each has been compared by its runner.
pub(super) fn climb(
    space: &KeySpace,
    missions: &mut [Mission<'_>],
    runners: &mut [Runner<'_>],
) -> Stoppable<()> {
    runners[0].monitor.begin(Stage::Ladder, None);
    let each = runners.iter().zip(missions.iter().map(|mission| mission.left_out.clone()));
    let settings = each.map(|(runner, keys)| Settings::new(runner, space, keys)).collect_vec();
    // They space the levels. Unlike the best of a comparison, they do not follow `--games`.
    let leads = runners.iter().map(|one| one.lead(&one.without_lookahead().policies)).collect_vec();
    let yardsticks = settings.iter().zip(leads.iter().map(|lead| &lead.player)).collect_vec();
    let one_sided: Vec<bool> = yardsticks.iter().copied().map(is_one_sided).try_collect()?;
    let has_a_say = |&mission: &usize| !one_sided[mission] || !one_sided.contains(&false);
    // In an order that does not depend on the command line's.
    let text = |&at: &usize| runners[at].scenario.to_standalone(runners[at].seed, 1, &[]);
    let spacing = (0..missions.len()).filter(has_a_say).sorted_by_cached_key(text).collect_vec();
    let climbs = Climb::search(&spacing.iter().map(|&one| yardsticks[one]).collect_vec())?;
    let mut ladders: Vec<Ladder> = Vec::new();
    for (mission, runner) in runners.iter_mut().enumerate() {
        let place = spacing.iter().position(|&other| other == mission).unwrap_or(0);
        let climb = Climb { settings: &settings[mission], ..climbs[place].clone() };
        let compared = missions[mission].findings.comparison.as_ref().expect("it has played");
        // Look-ahead is too slow to play every level.
        let best = Some(&compared.best().contender).filter(|best| !best.policy.looks_ahead());
        let best = best.unwrap_or(&leads[mission]);
        let routine = compared.best_of_kind(true).map_or(best, |cell| &cell.contender);
        let starter = climb.play(runner, best.clone(), runner.fraction(DIVISOR))?;
        let between = [climb.probe(runner, routine)?.level, starter.even];
        ladders.push(climb.ladder(vec![starter], between));
    }
    for ((mission, ladder), is_one_sided) in missions.iter_mut().zip(ladders).zip(one_sided) {
        (mission.findings.ladder, mission.is_one_sided) = (Some(ladder), is_one_sided);
    }
    Ok(())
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
