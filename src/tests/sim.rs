//! Whole games against known figures.

use statrs::distribution::{ChiSquared, ContinuousCDF};

use crate::board::{Id, Set};
use crate::game::{DiceSeries, Outcome};
use crate::player::{GameId, Player};
use crate::rules::{ProfileId, Rules, ScriptId, Side};
use crate::scenario::Scenario;
use crate::sim::*;

fn simulator(seed: u64) -> Simulator<'static> {
    Simulator { seed, series: DiceSeries::Main, monitor: &Unwatched }
}

fn matchup<'s>(scenario: &'s Scenario, policy: &str) -> Matchup<'s> {
    let script = scenario.rules.scripts.iter().position(|script| script.name == policy).unwrap();
    Matchup::solo(&scenario.rules, &Player::scripted(ScriptId::new(script)))
}

fn mean(metric: &str, tally: &Tally, rules: &Rules) -> f64 {
    match metric {
        "griffon_win_rate" => tally.wins().rate(),
        "casualty_loss_rate" => tally.share(Outcome::Casualties).rate(),
        "rounds" => tally.per_game(tally.rounds),
        "activations" => tally.per_game(tally.activations),
        "griffons_lost" => tally.per_game(tally.griffons_lost),
        "doors_destroyed" => tally.per_game(tally.doors_destroyed),
        "card_tests" => tally.per_game(tally.bonuses.total()),
        _ => {
            let key = metric.strip_prefix("reinforcements.").unwrap();
            let mut profiles = Set::<ProfileId>::below(rules.profiles.len()).iter();
            tally.reinforcements(profiles.find(|&id| rules.profile(id).key == key).unwrap()).mean()
        }
    }
}

#[test]
fn means_agree_with_two_independent_simulators() {
    const GAMES: u64 = 20_000;
    let rows = include_str!("../../tests/data/expected.csv").lines().skip(1);
    let rows: Vec<Vec<&str>> = rows.map(|row| row.split(',').collect()).collect();
    let set_ups: Vec<_> = rows.chunk_by(|a, b| a[..3] == b[..3]).collect();
    assert_eq!(set_ups.len(), 15);
    let mut misses = Vec::new();
    for rows in set_ups {
        let overrides: Vec<_> = rows[0][2].split_whitespace().collect();
        let scenario = Scenario::load(rows[0][0], &overrides).unwrap();
        let tally =
            simulator(1).score(&matchup(&scenario, rows[0][1]), 1..GAMES + 1).unwrap().tally;
        for row in rows {
            let (expected, deviation): (f64, f64) =
                (row[4].parse().unwrap(), row[5].parse().unwrap());
            let found = mean(row[3], &tally, &scenario.rules);
            if (found - expected).abs() > 4.5 * deviation / (GAMES as f64).sqrt() + 0.002 {
                misses.push(format!("{:?}: {found}, not {expected}", &row[..4]));
            }
        }
    }
    assert!(misses.is_empty(), "{misses:#?}");
}

#[test]
fn the_bonus_fits_its_exact_law() {
    for overrides in [&[][..], &["bonus.threshold=6", "bonus.die=4"], &["bonus.chain=false"]] {
        let scenario = Scenario::load("laboratory", overrides).unwrap();
        let tally = simulator(2).score(&matchup(&scenario, "rush"), 1..10_001).unwrap().tally;
        let tests = tally.bonuses.total() as f64;
        let shares = scenario.rules.card_test.law().shares(100);
        let expected: Vec<_> =
            shares.iter().map(|s| s * tests).take_while(|&e| e >= 10.0).collect();
        let misfit =
            |(bonus, e): (usize, &f64)| (tally.bonuses.count(bonus) as f64 - e).powi(2) / e;
        let statistic: f64 = expected.iter().enumerate().map(misfit).sum();
        let p = ChiSquared::new(expected.len() as f64).unwrap().sf(statistic);
        assert!(expected.len() >= 4 && p > 0.001, "{overrides:?}: p = {p}");
    }
}

#[test]
fn reinforcement_rolls_succeed_as_often_as_their_thresholds_say() {
    for (reading, rates) in [("under", [0.3, 0.5, 0.7]), ("over", [0.8, 0.6, 0.4])] {
        let set = format!("readings.reinforcement_roll={reading}");
        let scenario = Scenario::load("laboratory", &[&set]).unwrap();
        let tally = simulator(3).score(&matchup(&scenario, "cautious"), 1..20_001).unwrap().tally;
        for ((profile, _), rate) in scenario.rules.fielded(Side::Scorpion).into_iter().zip(rates) {
            let rolls = tally.reinforcement_rolls.count(profile.index()) as f64;
            let found = tally.reinforcements(profile).mean() * 20_000.0 / rolls;
            let error = (rate * (1.0 - rate) / rolls).sqrt();
            assert!(rolls > 5000.0 && (found - rate).abs() < 4.0 * error, "{reading}: {found}");
        }
    }
}

#[test]
fn tallies_do_not_depend_on_how_the_games_are_split() {
    let scenario = Scenario::load("laboratory", &[]).unwrap();
    let play = |games| simulator(4).record(&matchup(&scenario, "split"), games).unwrap();
    let (mut late, early) = (play(334..1001), play(1..334));
    late.0.tally += early.0.tally;
    let whole = play(1..1001);
    assert_eq!((late.0.tally, [early.1, late.1].concat()), (whole.0.tally, whole.1));
}

#[test]
fn a_game_allocates_nothing_once_the_tables_are_filled() {
    let scenario = Scenario::load("laboratory", &[]).unwrap();
    for playouts in [None, Some(2)] {
        let seat = Player { playouts, ..matchup(&scenario, "split").player }.seat(&scenario.rules);
        let play = || {
            for number in 1..20 {
                seat.play(GameId { seed: 5, series: DiceSeries::Main, number }, &mut ());
            }
        };
        play();
        assert_eq!(allocation_counter::measure(play).count_total, 0);
    }
}
