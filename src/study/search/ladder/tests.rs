use statrs::distribution::{Binomial, Discrete};

use super::person::LevelOdds;
use super::spacing::Way;
use super::*;
use crate::scenario::{Band, Scenario};
use crate::sim::Unwatched;
use crate::stats::{Proportion, log_odds};
use crate::study::search::space::Combination;
use crate::study::testing::{find, request_for, skirmish, sweep};
use crate::study::{Plan, Request, Study};

/// A fight that lasts long enough for the thresholds to matter, spaced by the best script.
fn long_skirmish(set: &[&str]) -> Scenario {
    skirmish(&[&["mission.rounds=5", "training.games=0"], set].concat())
}

fn plan(scenario: &Scenario, vary: &[&str], records: &[&str]) -> Plan {
    let sweeps = vary.iter().flat_map(|typed| sweep(typed)).collect();
    let records = records.iter().map(|typed| typed.parse().unwrap()).collect();
    Plan::ladder(LadderRequest::new(scenario, sweeps, records).unwrap())
}

fn ladder(scenario: &Scenario, vary: &[&str], games: u64) -> Ladder {
    let request = request_for(&["lookahead-1"], 1, games);
    find(scenario, &request, plan(scenario, vary, &[])).ladder.unwrap()
}

/// A key's value at each level, easiest first.
fn numbers(ladder: &Ladder, key: &str) -> Vec<i64> {
    let number = |level: &Level| {
        let value = level.values.iter().find(|value| value.key.to_string() == key);
        value.unwrap().new.as_integer().unwrap()
    };
    ladder.levels.iter().map(number).collect()
}

fn spaced(effects: &[f64], values: usize, start: f64) -> (Vec<Combination>, Vec<f64>) {
    let way = Way { values: vec![(0..=values).collect(); effects.len()], sign: -1.0 };
    let odds = |at: &Combination| {
        start - at.iter().zip(effects).map(|(&value, effect)| value as f64 * effect).sum::<f64>()
    };
    let levels = way.levels(odds, |_| true);
    let odds = [start].into_iter().chain(levels.iter().map(odds)).collect();
    (levels, odds)
}

#[test]
fn the_keys_move_together_in_even_steps_to_their_ends() {
    let (levels, odds) = spaced(&[0.01, 0.06, 0.16, 0.17], 6, 0.0);
    assert!(odds.windows(2).all(|pair| (0.32..=0.48).contains(&(pair[0] - pair[1]))), "{odds:?}");
    assert!(levels.iter().all(|at| at.iter().max().unwrap() - at.iter().min().unwrap() <= 2));
    assert_eq!(levels.last().unwrap(), &[6; 4]);
}

#[test]
fn a_key_with_large_steps_waits_for_the_others() {
    let (_, odds) = spaced(&[1.0, 0.1, 0.1], 4, 0.0);
    assert!((odds[1] + 0.4).abs() < 0.05, "{odds:?}");
}

#[test]
fn no_level_but_the_scenarios_own_lies_outside_2_to_98_percent() {
    let (_, odds) = spaced(&[0.3, 0.1], 40, 6.0);
    assert!(odds[1..].iter().all(|odds| odds.abs() < log_odds(0.98)), "{odds:?}");
    assert!(odds[1] > 3.3 && odds[odds.len() - 1] < -3.3, "{odds:?}");
}

#[test]
fn fresh_games_show_even_steps_whatever_the_games_are() {
    let scenario = long_skirmish(&[]);
    let (close, rough) = (ladder(&scenario, &[], 10_000), ladder(&scenario, &[], 10));
    let odds = close.starters[0].results.values().map(|result| log_odds(result.win_rate.value));
    let odds: Vec<f64> = odds.collect();
    assert!(odds.len() >= 4, "{odds:?}");
    assert!(odds.windows(2).all(|pair| (0.27..=0.55).contains(&(pair[0] - pair[1]))), "{odds:?}");
    for key in ["reinforcements.hybrid", "reinforcements.pest", "bonus.threshold"] {
        assert!(numbers(&close, key).is_sorted(), "{key}");
        assert_eq!(numbers(&close, key), numbers(&rough, key));
    }
    assert_eq!(close.start, rough.start, "no reported game picks the start");
    assert!(close.level(0).unwrap().values.iter().all(|value| !value.is_real()));
}

#[test]
fn a_keys_direction_is_measured() {
    let over = long_skirmish(&["readings.reinforcement_roll=over"]);
    let pests = numbers(&ladder(&over, &[], 10), "reinforcements.pest");
    assert!(pests.is_sorted_by_key(|value| (11 - value) % 11), "{pests:?}");
    assert_ne!(pests.first(), pests.last());

    let rounds =
        numbers(&ladder(&long_skirmish(&[]), &["mission.rounds=2..4"], 10), "mission.rounds");
    assert_eq!(rounds.first(), Some(&5), "the scenario's own value is level 0, listed or not");
    assert!(rounds.len() > 2 && rounds.is_sorted_by(|a, b| a > b), "{rounds:?}");
}

#[test]
fn switches_and_wildcards_make_levels_too() {
    let vary = ["reinforcements.*=0..10", "deck.enabled=false"];
    let ladder = ladder(&long_skirmish(&[]), &vary, 10);
    assert!(ladder.levels.iter().all(|level| level.values.len() == 4));
    assert!(numbers(&ladder, "reinforcements.pest").is_sorted());
    assert!(
        ladder.levels[0].rules.events.is_empty()
            && !ladder.level(0).unwrap().rules.events.is_empty()
    );
}

#[test]
fn keys_that_change_nothing_leave_only_level_0() {
    let scenario = long_skirmish(&[]);
    let vary = ["movement.door_cost=1..5"];
    assert!(ladder(&scenario, &vary, 10).has_only_level_zero());

    let study = Study::new(&scenario, &request_for(&[], 1, 10), &Unwatched).unwrap();
    let refusal = plan(&scenario, &vary, &["2/5@+2"]).carry_out(&study);
    let error = refusal.unwrap_err();
    assert!(error.to_string().contains("has no level +2"), "{error}");
}

#[test]
fn only_the_ends_of_a_ladder_are_called_its_easiest_and_its_hardest() {
    let odds = LevelOdds { log_odds: vec![0.4, 0.0, -0.4], easiest: -1 };
    let fits = |rate| [-1, 0, 1].map(|at| odds.fit(at, rate, Band { low: 0.4, high: 0.6 }));
    assert_eq!(fits(1.0), [Fit::Nearest, Fit::Nearest, Fit::HardestTooEasy]);
    assert_eq!(fits(0.0), [Fit::EasiestTooHard, Fit::Nearest, Fit::Nearest]);
    assert_eq!(fits(0.5), [Fit::Nearest; 3]);
}

#[test]
fn a_short_run_of_wins_or_losses_moves_a_person_as_the_score_does() {
    for step in [0.4, 0.25] {
        let log_odds = (-8..=8).map(|level| -step * f64::from(level)).collect();
        let odds = LevelOdds { log_odds, easiest: -8 };
        for (games, won) in (1..=5).flat_map(|games| [(games, false), (games, true)]) {
            let mut stairs = Staircase::new(skirmish(&[]).fairness.band, odds.levels(), 1);
            (0..games).for_each(|_| stairs.note(stairs.level, won));
            let wins = Proportion::new(if won { games } else { 0 }, games);
            assert_eq!(advise(&odds, &[TrackRecord { wins, level: 1 }]).level, stairs.level);
        }
    }
}

fn advise(odds: &LevelOdds, records: &[TrackRecord]) -> Advice {
    odds.advise(records.to_vec(), skirmish(&[]).fairness)
}

#[test]
fn a_record_points_to_a_level_and_more_games_narrow_its_range() {
    let odds = LevelOdds {
        log_odds: (-5..=5).map(|level| -0.4 * f64::from(level)).collect(),
        easiest: -5,
    };
    let read = |typed: &[&str]| {
        let records: Vec<TrackRecord> = typed.iter().map(|one| one.parse().unwrap()).collect();
        let advice = advise(&odds, &records);
        [advice.level_low, advice.level, advice.level_high]
    };
    assert_eq!(read(&["7/12"]), [-2, 1, 5]);
    assert_eq!(read(&["500/1000@+2"]), [2, 2, 2]);
    assert_eq!(read(&["500000000/1000000000@-3"]), [-3, -3, -3]);
    assert_eq!(read(&["3/5", "4/7"]), read(&["7/12"]));
    assert_eq!(read(&["70/100", "30/100@+4"])[1], 2);
    assert_eq!((read(&["0/5"]), read(&["5/5"])), ([-5, -2, -1], [1, 2, 5]));
}

#[test]
fn a_near_certain_level_0_does_not_hold_a_good_record_back() {
    // The yardstick wins 100%, 90% … 10%, so it is even five levels on. Then the mirror image.
    for (certain, sign) in [(6.0, 1), (12.0, 1), (6.0, -1), (12.0, -1)] {
        let others = (1..10).map(|level| log_odds(1.0 - f64::from(level) / 10.0));
        let all = [certain].into_iter().chain(others);
        let odds = match sign {
            1 => LevelOdds { log_odds: all.collect(), easiest: 0 },
            _ => LevelOdds { log_odds: all.rev().map(|odds| -odds).collect(), easiest: -9 },
        };
        let read = |usual: u64, games: u64| {
            let wins = Proportion::new(if sign == 1 { usual } else { games - usual }, games);
            advise(&odds, &[TrackRecord { wins, level: 0 }])
        };
        let levels = [(5, 10), (9, 10), (100, 100)].map(|(n, games)| read(n, games).level);
        assert_eq!(levels, [0, 4 * sign, 5 * sign]);
        assert!((0..=10).map(|usual| sign * read(usual, 10).level).is_sorted());
        let Advice { level_low, level_high, .. } = read(1000, 1000);
        assert!(level_high - level_low >= 6, "{level_low} to {level_high}");
    }
}

#[test]
fn a_start_is_rough_where_few_games_have_placed_it() {
    let ladder = ladder(&long_skirmish(&[]), &[], 500);
    let rough = |one: &Starter| (one.contender.policy.looks_ahead(), one.is_rough);
    assert_eq!(Vec::from_iter(ladder.starters.iter().map(rough)), [(false, false), (true, true)]);
}

/// For each script that stands in for a person, and for three records, the chance that the range
/// holds its true even level. Each outcome of the games counts for its chance.
fn coverages(scenario: &Scenario, people: &[&str], seed: u64, games: u64) -> Vec<f64> {
    let request = Request { quick: true, ..request_for(people, seed, games) };
    let Ladder { levels, odds, starters, .. } =
        find(scenario, &request, plan(scenario, &[], &[])).ladder.unwrap();
    assert!(levels.len() >= 3, "{}", scenario.name());
    let mut coverages: Vec<f64> = Vec::new();
    for person in starters.iter().filter(|one| one.contender.policy.is_script()) {
        let truth = |level: &Level| person.results[&level.number].win_rate.value;
        let gap = |level: &&Level| (truth(level) - 0.5).abs();
        let even = levels.iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).unwrap().number;
        let own = &levels[-odds.easiest as usize];
        for (played, games) in [(own, 12), (&levels[0], 5), (&levels[levels.len() - 1], 40)] {
            let law = Binomial::new(truth(played), games).unwrap();
            let covers = |&wins: &u64| {
                let record =
                    TrackRecord { wins: Proportion::new(wins, games), level: played.number };
                let advice = odds.advise(vec![record], scenario.fairness);
                (advice.level_low..=advice.level_high).contains(&even)
            };
            let likely = (0..=games).filter(|&wins| law.pmf(wins) > 1e-4);
            coverages.push(likely.filter(covers).map(|wins| law.pmf(wins)).sum());
        }
    }
    coverages
}

/// No constant of the model was chosen on these missions or seeds.
#[test]
fn the_range_covers_a_players_true_even_level_as_often_as_it_claims() {
    let each = [("chapel", 41), ("last-stand", 42)].map(|(mission, seed)| {
        let scenario = Scenario::load(mission, &["training.games=300"]).unwrap();
        coverages(&scenario, &["aggressive", "cautious", "split"], seed, 400)
    });
    let all = each.concat();
    // A few games have few outcomes, so the coverage of any one rate swings around the level.
    let mean = all.iter().sum::<f64>() / all.len() as f64;
    assert!(mean >= 0.95 && all.iter().all(|&one| one >= 0.9), "{mean}: {all:?}");
}

#[test]
#[ignore = "takes a minute; docs/search.md gives its figures"]
fn the_range_covers_every_script_of_every_built_in_mission() {
    let mut all: Vec<f64> = Vec::new();
    for (mission, seed) in Scenario::built_in_names().zip(201..) {
        let scenario = Scenario::load(mission, &["training.games=5000"]).unwrap();
        // To name them all would single out none.
        let people = scenario.rules.scripts[1..].iter().map(|script| &*script.name);
        all.extend(coverages(&scenario, &Vec::from_iter(people), seed, 2000));
    }
    let mean = all.iter().sum::<f64>() / all.len() as f64;
    all.sort_by(f64::total_cmp);
    println!("{} cases, mean {mean:.3}, lowest {:.3?}", all.len(), &all[..10]);
    assert!(mean >= 0.95);
}

#[test]
fn a_type_with_no_threshold_stays_dead_and_one_typed_as_0_may_rise() {
    let keys = |set: &[&str]| {
        let text = include_str!("../../../../tests/data/leader-returns.toml");
        let scenario = Scenario::from_text(text, set).unwrap();
        let request = LadderRequest::new(&scenario, Vec::new(), Vec::new()).unwrap();
        request.space.sweeps.iter().any(|sweep| sweep.key.last() == "leader")
    };
    assert!(!keys(&[]) && !keys(&["reinforcements.*=0"]));
    assert!(keys(&["reinforcements.leader=0"]));
}

#[test]
fn a_type_that_never_returns_has_no_threshold_to_move() {
    let group =
        "groups.statue={ side = 'scorpion', figures = { aberration = 1 }, returns = false }";
    let scenario = skirmish(&[r#"board.map="G.....1\nG.....1\n......2\n......2""#, group]);
    let request = LadderRequest::new(&scenario, Vec::new(), Vec::new()).unwrap();
    let keys: Vec<&str> = request.space.sweeps.iter().map(|sweep| sweep.key.last()).collect();
    assert_eq!(keys, ["hybrid", "pest", "threshold"]);
}
