use super::*;
use crate::board::Id;
use crate::game::DiceSeries;
use crate::player::Player;
use crate::rules::ScriptId;
use crate::scenario::Scenario;
use crate::sim::{Matchup, Unwatched};
use crate::study::context::{Study, first_games};
use crate::study::testing::request_for;

#[test]
fn games_are_decided_when_the_chance_stays_on_the_side_of_their_outcome() {
    let games: [&[f64]; 5] = [
        &[0.5, 0.95, 0.92, 1.0],
        &[0.5, 0.2, 0.95, 1.0],
        // Sure for a while, and lost all the same.
        &[0.5, 0.95, 0.95, 0.0],
        &[0.8, 0.05, 0.0],
        &[0.0],
    ];
    let tension = Tension::of(&games.map(|game| Chances(game.to_vec())), 4);
    assert_eq!(tension.decided_by_round, [0.6, 0.8, 1.0, 1.0]);
    assert_eq!([tension.comeback_share, tension.collapse_share], [0.2, 0.2]);
    let turning_points = games.map(|game| Chances(game.to_vec()).turning_point());
    assert_eq!(turning_points, [Some(1), Some(2), Some(3), Some(1), None]);
}

/// On other games than those of the calibration, for a player with a critic and one without.
#[test]
fn of_the_positions_given_a_chance_that_share_is_won() {
    for (name, is_trained) in [("relic", true), ("chapel", false)] {
        let scenario = Scenario::load(name, &["training.games=3000"]).unwrap();
        let study = Study::new(&scenario, &request_for(&[], 1, 2000), &Unwatched).unwrap();
        let script = ScriptId::new(3);
        let player = match is_trained {
            true => study
                .simulator(DiceSeries::Training)
                .train(&[&scenario.rules], script, 3000)
                .unwrap(),
            false => Player::scripted(script),
        };
        let matchup = &Matchup::solo(&scenario.rules, &player);
        let forecaster = Forecaster::fit(&study, matchup).unwrap().unwrap();
        let simulator = study.simulator(DiceSeries::Main);
        let watched = simulator.detail(matchup, Some(&forecaster.critic), first_games(study.games));
        let mut called: Vec<(f64, bool)> = Vec::new();
        for game in watched.unwrap().prospects.in_order() {
            let Chances(chances) = forecaster.chances(&game);
            called.extend(chances[1..chances.len() - 1].iter().map(|&one| (one, game.is_won)));
        }
        for middle in [0.1, 0.3, 0.5, 0.7, 0.9] {
            let near: Vec<_> = called.iter().filter(|one| (one.0 - middle).abs() <= 0.1).collect();
            let mean = |sum: f64| sum / near.len() as f64;
            let promised = mean(near.iter().map(|one| one.0).sum());
            let won = mean(near.iter().filter(|one| one.1).count() as f64);
            assert!(near.len() > 300, "{name}: only {} near {middle}", near.len());
            assert!((won - promised).abs() < 0.06, "{name}: {promised} was promised, {won} won");
        }
    }
}
