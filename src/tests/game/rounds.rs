//! The set-up, entrances, reinforcements and the order of activation.

use super::dice::*;
use super::table::Table;

const ONE_GRIFFON: &str = "forces.griffon.purifier=1";
const OVER: &str = "readings.reinforcement_roll=over";

/// The rolls of a d10 that bring a lost figure back.
fn returns_on(figure: &str, settings: &[&str]) -> Vec<u8> {
    let drawing = "1.aa.h.f#P
                   ..aa....##";
    let returns = |&roll: &u8| {
        let mut table = Table::new(drawing, settings);
        table.wound(figure, 9, &[]);
        table.next_round(&[d10(roll)]).starts_with(&format!("{figure} returns"))
    };
    (1..=10).filter(returns).collect()
}

/// A game whose second round is its last.
fn last_round(drawing: &str, settings: &[&str]) -> Table {
    Table::new(drawing, &[&["mission.rounds=2", "reactions.hybrid=[]"], settings].concat())
}

#[test]
fn griffons_fill_the_start_squares_in_roster_and_reading_order() {
    let map = "1.GG
               GG..";
    let table = Table::set_up(map, &["forces.griffon={ purifier = 2, seneschal = 1 }"]);
    let place = |figure| table.game().board.base(table.id(figure)).place.to_string();
    assert_eq!(["S", "P1", "P2"].map(place), ["C1", "D1", "A2"]);
}

#[test]
fn each_scorpion_rolls_its_entrance_and_enters_in_roster_order() {
    let forces = "forces.scorpion={ pest = 1, hybrid = 2 }";
    let mut table = Table::set_up("33.G.1.2", &[ONE_GRIFFON, forces]);
    assert_eq!(
        table.next_round(&[d3(3), d3(1), d3(3)]),
        "h1 waits at 3; h2 waits at 1; f waits at 3; \
         h1 enters at A1; h2 enters at F1; f enters at B1"
    );
}

#[test]
fn a_figure_that_finds_no_room_keeps_its_entrance_for_the_next_round() {
    let mut table = Table::set_up("1.......G.2", &[ONE_GRIFFON, "forces.scorpion.pest=2"]);
    assert_eq!(table.next_round(&[d2(1), d2(1)]), "f1 waits at 1; f2 waits at 1; f1 enters at A1");
    table.activate("f1", &[]);
    assert_eq!(table.next_round(&[]), "f2 enters at A1");
}

#[test]
fn a_large_base_enters_on_the_first_place_that_covers_the_entrance_and_nothing_solid() {
    let map = "+...G
               .1...";
    let mut table = Table::set_up(map, &[ONE_GRIFFON, "forces.scorpion.aberration=1"]);
    assert_eq!(table.next_round(&[]), "a waits at 1; a enters at B1");
}

#[test]
fn reinforcements_return_at_or_under_3_5_and_7() {
    assert_eq!(returns_on("a", &[]), [1, 2, 3]);
    assert_eq!(returns_on("h", &[]), [1, 2, 3, 4, 5]);
    assert_eq!(returns_on("f", &[]), [1, 2, 3, 4, 5, 6, 7]);
}

#[test]
fn read_as_minimums_they_return_at_or_over() {
    assert_eq!(returns_on("a", &[OVER]), [3, 4, 5, 6, 7, 8, 9, 10]);
    assert_eq!(returns_on("h", &[OVER]), [5, 6, 7, 8, 9, 10]);
    assert_eq!(returns_on("f", &[OVER]), [7, 8, 9, 10]);
}

#[test]
fn a_threshold_of_0_never_succeeds_and_one_of_10_never_fails() {
    assert!(returns_on("h", &["reinforcements.hybrid=0"]).is_empty());
    assert!(returns_on("h", &["reinforcements.hybrid=0", OVER]).is_empty());
    assert_eq!(returns_on("h", &["reinforcements.hybrid=10"]).len(), 10);
}

#[test]
fn a_lost_scorpion_rolls_each_round_and_comes_back_fresh_by_a_new_entrance() {
    let mut table = Table::new("1.2.h#P", &[]);
    table.activate("h", &[]);
    table.wound("h", 2, &[]);
    assert_eq!(table.next_round(&[d10(6)]), "h stays lost");
    assert_eq!(table.next_round(&[d10(5), d2(2)]), "h returns; h waits at 2; h enters at C1");
    let (game, hybrid) = (table.game(), table.id("h"));
    assert_eq!((game.health(hybrid), game.stance(hybrid)), (2, None));
    assert!(game.counters.contains(hybrid));
}

#[test]
fn a_fallen_griffon_does_not_roll() {
    let mut table = Table::new("SP", &["reinforcements.purifier=10"]);
    table.wound("P", 3, &[]);
    assert_eq!(table.next_round(&[]), "");
}

#[test]
fn whether_a_sacrificed_pest_returns_depends_on_the_reading() {
    let next_round = |settings: &[&str], rolls: &[Roll]| {
        let mut table = Table::new("1.fP", settings);
        table.activate("f", &[]);
        table.next_round(rolls)
    };
    assert_eq!(next_round(&[], &[d10(7)]), "f returns; f waits at 1; f enters at A1");
    assert_eq!(next_round(&["readings.sacrificed_return=false"], &[]), "");
}

#[test]
fn a_slain_pest_returns_under_either_reading_of_sacrifice() {
    assert_eq!(returns_on("f", &["readings.sacrificed_return=false"]).len(), 7);
}

#[test]
fn a_coin_picks_who_starts_and_the_sides_alternate_until_one_runs_out() {
    for (coin, order) in [(GRIFFONS_START, "S h3 P h1 h4 h2"), (SCORPIONS_START, "h3 S h1 P h4 h2")]
    {
        let mut table = last_round("PS#hhhh", &[]);
        table.shuffle_into(&["h3", "h1", "h4", "h2"]);
        table.play_out(&[coin]);
        assert_eq!(table.activated(), order);
    }
}

#[test]
fn the_policy_orders_the_griffons() {
    for (order, expected) in
        [("engaged_first", "P2 h S P1"), ("weakest_first", "P1 h P2 S"), ("roster", "S h P1 P2")]
    {
        let mut table = last_round("SPPh", &[&format!("policies.test.order={order}")]);
        table.play_out(&[GRIFFONS_START]);
        assert_eq!(table.activated(), expected);
    }
}

#[test]
fn a_figure_removed_before_its_turn_gives_the_turn_to_the_next_of_its_side() {
    let rows = "policies.test.rows=[{ when = 'engaged', move = 'stay', mode = 'offensive' }]";
    let mut table = last_round("Sh#P#h", &[rows]);
    table.shuffle_into(&["h1", "h2"]);
    table.play_out(&[GRIFFONS_START, PERFECT]);
    assert_eq!(table.activated(), "S h2 P");
}
