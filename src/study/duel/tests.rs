use super::*;
use crate::scenario::Scenario;
use crate::sim::Unwatched;
use crate::study::context::Study;
use crate::study::testing::{SKIRMISH, request_for, skirmish};
use crate::study::{Findings, Plan};

const CORRIDOR: &str = include_str!("../../../tests/data/missions/corridor.toml");
const BYSTANDER: &str = include_str!("../../../tests/data/missions/bystander.toml");

fn duel_of(scenario: &Scenario, games: u64) -> Findings<'_> {
    let study = Study::new(scenario, &request_for(&[], 3, games), &Unwatched).unwrap();
    Plan::duel(&study).unwrap().carry_out(&study).unwrap()
}

fn mission(text: &str) -> Scenario {
    let text = format!("remove = ['assumed']\n{text}");
    Scenario::from_text(&text, &["training.games=10000"]).unwrap()
}

#[test]
fn the_thinking_opponent_blocks_a_corridor_that_the_tables_leave_open() {
    let scenario = mission(CORRIDOR);
    let found = duel_of(&scenario, 300);
    let duel = found.duel.as_ref().unwrap();
    assert_eq!([duel.solo, duel.tables, duel.thinking].map(|leg| leg.wins.rate()), [1.0, 1.0, 0.0]);
    assert_eq!(duel.standing(), Standing::Weaker);
    assert_eq!(duel.par(found.ladder.as_ref().unwrap()), None);
    assert!(duel.spread.is_none() && duel.is_settled() && !duel.is_one_sided());
}

#[test]
fn where_the_scorpions_can_change_nothing_the_difference_is_zero() {
    let scenario = mission(BYSTANDER);
    let found = duel_of(&scenario, 1000);
    let duel = found.duel.as_ref().unwrap();
    assert!((0.05..0.95).contains(&duel.solo.wins.rate()), "{:?}", duel.solo);
    assert_eq!((duel.difference.value, duel.standing()), (0.0, Standing::Undecided));
    assert!(!duel.has_learnt());
    assert_eq!(duel.par(found.ladder.as_ref().unwrap()), Some(0));
}

#[test]
fn no_value_of_the_solo_game_moves_the_games_against_the_thinking_opponent() {
    let thinking = |set: &str| {
        let scenario = skirmish(&["training.games=1000", set]);
        let duel = duel_of(&scenario, 200).duel.unwrap();
        let [griffon, scorpion] = Side::ALL.map(|side| duel.best_replies[side].wins.rate());
        assert!((scorpion..=griffon).contains(&duel.thinking.wins.rate()));
        duel.thinking.wins
    };
    assert_eq!(thinking("reinforcements.hybrid=1"), thinking("bonus.threshold=8"));
}

#[test]
fn par_is_the_nearest_level_unless_the_ladder_ends_more_than_a_step_short() {
    let scenario = skirmish(&["training.games=300"]);
    let found = duel_of(&scenario, 400);
    let (mut duel, mut ladder) = (found.duel.unwrap(), found.ladder.unwrap());
    let zero = ladder.levels.iter().position(|level| level.number == 0).unwrap();
    ladder.levels = ladder.levels.drain(zero.saturating_sub(1)..).take(2).collect();
    for (level, wins) in ladder.levels.iter().zip([60, 50]) {
        let results = ladder.starters.iter_mut().flat_map(|one| one.results.get_mut(&level.number));
        results.for_each(|one| one.wins = Proportion::new(wins, 100));
    }
    let [easier, harder] = [0, 1].map(|at| Some(ladder.levels[at].number));
    let cases = [(71, None), (68, easier), (56, easier), (54, harder), (41, harder), (39, None)];
    for (wins, par) in cases {
        duel.thinking.wins = Proportion::new(wins, 100);
        assert_eq!(duel.par(&ladder), par, "{wins}");
    }
}

#[test]
fn the_verdict_follows_the_range() {
    use Standing::{Even, Stronger, Undecided, Weaker};
    let of = |(low, high): (f64, f64)| Standing::of(Estimate { value: 0.0, low, high });
    let ranges = [(0.01, 0.3), (-0.05, -0.01), (0.0, 0.1), (-0.1, 0.1), (-0.11, 0.02), (0.0, 0.11)];
    assert_eq!(ranges.map(of), [Weaker, Stronger, Even, Even, Undecided, Undecided]);
}

#[test]
fn a_report_refuses_a_variant_that_clashes_with_the_two_player_game() {
    let text = format!(
        "{SKIRMISH}
        [duel]
        forces.griffon.purifier = 2
        [variants.Alone]
        forces.griffon.purifier = 1
        board.map = \"G.....1\\n...#..1\\n......2\""
    );
    let scenario = Scenario::from_text(&text, &[]).unwrap();
    let alone = scenario.with_variant_as_baseline("Alone").unwrap();
    let report = |scenario: &Scenario| {
        let study = Study::new(scenario, &request_for(&[], 1, 10), &Unwatched).unwrap();
        Plan::report(&study, None).is_ok()
    };
    assert_eq!([report(&scenario), report(&alone)], [true, false]);
}
