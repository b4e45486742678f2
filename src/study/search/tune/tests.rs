//! The search, on win rates that are known, and then on real games.

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::search::{Aim, Pick, survey_games};
use super::{Reach, TuneRequest, Tuned};
use crate::scenario::{Key, Scenario, Sweep};
use crate::study::search::space::{Combination, KeySpace};
use crate::study::search::survey::Survey;
use crate::study::testing::{find, request_for, skirmish, sweep};
use crate::study::{Judge, Plan, Request};

/// The first choice among three keys that go from 0 to 10 and stand at 5.
fn search(
    rate: impl Fn(&[usize], usize) -> f64 + Sync,
    target: f64,
    games: u64,
    seed: u64,
) -> Pick {
    let scenario = skirmish(&["reinforcements.*=5"]);
    let sweep = |kind: &str| Sweep::over(&Key::of(&["reinforcements", kind]), 0..=10);
    let aim = Aim { target, tolerance: 0.02, games };
    choices(&scenario, &["aberration", "hybrid", "pest"].map(sweep), rate, (aim, 0.0), seed)
        .remove(0)
}

/// With two policies, whose rates follow the indices of the values. The search's player has a
/// handicap against the one that will play a pick.
fn choices(
    scenario: &Scenario,
    sweeps: &[Sweep],
    rate: impl Fn(&[usize], usize) -> f64 + Sync,
    (aim, handicap): (Aim, f64),
    seed: u64,
) -> Vec<Pick> {
    let space = KeySpace::of(scenario, sweeps.to_vec()).unwrap();
    let rate = &rate;
    let counters = [0, 1].map(|policy| {
        move |at: &Combination, games: Range<u64>| {
            let mut dice = Xoshiro256PlusPlus::seed_from_u64(games.start ^ seed << 20);
            Ok(Some(games.filter(|_| dice.random_bool(rate(at, policy))).count() as u64))
        }
    });
    let start =
        |wins| Survey::start(&space, Arc::new(wins), survey_games(aim.games), seed).unwrap();
    let mut surveys = counters.map(start);
    aim.choices(&scenario.rules, &mut surveys, |pick| {
        Ok(Some(rate(&pick.at, 0) + handicap).filter(|_| handicap > 0.0))
    })
    .unwrap()
}

fn size(pick: &Pick) -> usize {
    pick.at.iter().map(|value| value.abs_diff(5)).sum()
}

#[test]
fn with_few_games_it_comes_within_a_step_or_two_of_the_smallest_setting() {
    let slope = |at: &[usize], policy| {
        0.7 - 0.04 * at[0] as f64
            - 0.02 * at[1] as f64
            - 0.005 * at[2] as f64
            - 0.04 * policy as f64
    };
    for seed in 1..=8 {
        // Four steps of the first key give 53.5%, and no three steps more than 49.5%.
        let pick = search(slope, 0.535, 1000, seed);
        assert!(size(&pick) <= 6 && (slope(&pick.at, 0) - 0.535).abs() < 0.025, "{seed}: {pick:?}");
    }
}

#[test]
fn it_finds_a_peak_that_lies_beyond_a_dip() {
    let bumpy = |at: &[usize], _| match at[1] {
        9 => 0.6,
        6..=8 => 0.1,
        _ => 0.3 + 0.005 * at[0] as f64,
    };
    assert_eq!(search(bumpy, 0.6, 10_000, 1).at, [5, 9, 5]);
}

#[test]
fn it_judges_each_setting_by_the_policy_that_is_best_there() {
    let rate = |at: &[usize], policy| if policy == 0 { 0.3 } else { 0.05 * at[2] as f64 };
    assert_eq!(search(rate, 0.45, 10_000, 1).at, [5, 5, 9]);
}

#[test]
fn a_target_out_of_reach_gets_the_smallest_of_the_nearest_settings() {
    let pick = search(|at, _| 0.05 * at[0] as f64, 0.9, 10_000, 1);
    assert_eq!((pick.at, pick.is_out_of_reach), (vec![10, 5, 5], true));
}

#[test]
fn where_no_key_matters_nothing_is_changed() {
    for seed in 1..=5 {
        assert_eq!(size(&search(|_, _| 0.9, 0.5, 2000, seed)), 0, "seed {seed}");
    }
}

#[test]
fn a_target_between_two_settings_is_missed_but_not_out_of_reach() {
    let pick = search(|at, _| if at[0] > 6 { 0.8 } else { 0.2 }, 0.7, 10_000, 1);
    assert_eq!((pick.at, pick.is_out_of_reach), (vec![7, 5, 5], false));
}

const FAIR: Aim = Aim { target: 0.5, tolerance: 0.05, games: 10_000 };

#[test]
fn the_choices_differ_clearly_and_wiping_out_a_type_is_not_the_first() {
    let scenario = Scenario::load("laboratory", &["forces.scorpion.hybrid=2"]).unwrap();
    let keys =
        ["forces.scorpion.hybrid=0..2", "forces.scorpion.pest=0..4", "mission.rounds=10..16"];
    let rate = |at: &[usize], _| {
        let gain = 0.15 * (2 - at[0]) as f64 + 0.075 * (4 - at[1]) as f64 + 0.06 * at[2] as f64;
        (0.2 + gain).min(0.95)
    };
    for seed in 1..=4 {
        let picks = choices(&scenario, &keys.map(sweep).concat(), rate, (FAIR, 0.0), seed);
        assert!(picks.len() >= 2 && picks[0].at[0] == 1, "{picks:?}");
        assert!(picks.iter().all(|pick| (rate(&pick.at, 0) - 0.5).abs() < 0.07), "{picks:?}");
        assert!(picks.iter().map(|pick| &pick.at).all_unique());
    }
}

#[test]
fn it_aims_off_where_its_own_player_is_weaker() {
    let scenario = Scenario::load("laboratory", &[]).unwrap();
    let rate = |at: &[usize], _| 0.7 - 0.1 * at[0] as f64;
    let picks = choices(&scenario, &sweep("forces.scorpion.pest=4..9"), rate, (FAIR, 0.2), 1);
    assert_eq!(picks[0].at, [4]);
}

#[test]
fn a_round_is_never_added_to_make_a_mission_harder() {
    // Luck, or a player that dawdles, can make it seem so.
    let rate = |at: &[usize], _| 0.7 - 0.1 * at[0] as f64;
    let rounds = |name: &str, values: &str| {
        let scenario = Scenario::load(name, &["mission.rounds=10"]).unwrap();
        choices(&scenario, &sweep(values), rate, (FAIR, 0.0), 1).remove(0).at
    };
    assert_eq!(rounds("laboratory", "mission.rounds=11..13"), [0]);
    assert_eq!(rounds("chapel", "mission.rounds=11..13"), [2], "a siege is harder if it is longer");
}

#[test]
fn a_value_that_cannot_be_played_is_left_out_and_a_slip_is_refused() {
    let scenario = Scenario::load("laboratory", &[]).unwrap();
    let request = |typed: &str| TuneRequest::new(&scenario, &[], None, sweep(typed));
    let KeySpace { unplayable, keys, .. } = request("forces.griffon.purifier=3..5").unwrap().space;
    assert_eq!((unplayable[0].point[0].label().as_str(), keys[0].values.len()), ("5", 2));
    assert!(
        request("bonus.threshold=9..11").is_err() && request("deck.enabled=true,flase").is_err()
    );
}

#[test]
fn a_range_that_holds_the_target_but_is_too_wide_asks_for_more_games() {
    let scenario = skirmish(&[]);
    let judge = |wins: u64, games: u64, is_out_of_reach: bool| {
        let aim = Aim { target: 0.5, tolerance: 0.02, games };
        let judge = Judge::of_dice(scenario.fairness);
        let rate = judge.range(wins as f64 / games as f64, games);
        (aim.reach(rate, is_out_of_reach), aim.games_to_settle(rate, judge))
    };
    assert_eq!(judge(55, 100, true), (Reach::Unsettled, Some(4900)));
    assert_eq!(judge(51, 100, false), (Reach::Reached, Some(4900)));
    assert_eq!(judge(2500, 4900, false), (Reach::Reached, None));
    assert_eq!(judge(545, 1000, true), (Reach::Missed, None), "its range meets the tolerance");
    assert_eq!(judge(600, 1000, true), (Reach::Beyond, None));
}

fn tune(scenario: &Scenario, request: &Request, target: f64) -> Tuned {
    let wanted = TuneRequest::new(scenario, &[target], Some(0.02), Vec::new()).unwrap();
    find(scenario, request, Plan::tune(wanted)).tuning.unwrap().targets.remove(0)
}

#[test]
fn a_rate_that_only_a_far_value_gives_is_not_out_of_reach() {
    let text = include_str!("../../../../tests/data/crypt.toml");
    let scenario = Scenario::from_text(text, &["training.games=0"]).unwrap();
    let request = |seed, games| request_for(&[], seed, games);
    // The best script wins 97%, and no less than 92% whatever the thresholds are.
    assert_ne!(tune(&scenario, &request(3, 1000), 0.91).reach, Reach::Beyond);
    let far = tune(&scenario, &request(1, 2000), 0.7);
    assert_eq!(far.reach, Reach::Beyond);
    assert!(far.rate.value < 0.95, "{far:?}");
}

#[test]
fn values_that_cannot_be_played_together_are_never_picked() {
    // A chained test that always succeeds is refused, and would be the hardest.
    let sweeps = [sweep("bonus.chain=true,false"), sweep("bonus.threshold=8..10")].concat();
    let unchained = skirmish(&["bonus.chain=false"]);
    let wanted = TuneRequest::new(&unchained, &[0.0], Some(0.02), sweeps).unwrap();
    let request = request_for(&["balanced"], 1, 1000);
    let tuned = find(&unchained, &request, Plan::tune(wanted)).tuning.unwrap().targets.remove(0);
    assert!(tuned.rules.card_test.chain && tuned.rules.card_test.threshold.0 < 10, "{tuned:?}");
}
