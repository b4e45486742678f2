//! The Virtual Player's action-card test, and the Griffon player's hand.

use super::dice::*;
use super::table::Table;
use crate::rules::Side;

/// A table where the Griffon player holds a 3 and a 1.
fn holding_cards(drawing: &str, policy: &str) -> Table {
    let policy = format!("policies.test.{policy}");
    let mut table = Table::new(drawing, &["cards.hand=2", "cards.draw=2", &policy]);
    table.next_round(&[d3(3), d3(1)]);
    table
}

#[test]
fn a_1_or_a_2_adds_a_d3_and_tests_again() {
    let rolls = [d10(2), d3(3), d10(1), d3(2), d10(3), d10(9)];
    assert_eq!(
        Table::new("Ph", &[]).activate("h", &rolls),
        "h gains 5; h strikes P at SR 9; P takes 1"
    );
}

#[test]
fn without_chaining_the_test_is_taken_once() {
    let mut table = Table::new("Ph", &["bonus.chain=false", "bonus.threshold=4", "bonus.die=6"]);
    assert_eq!(table.activate("h", &[d10(4), d6(5), MISS]), "h gains 5; h misses P at SR 9");
}

#[test]
fn a_threshold_of_0_never_gives_points_even_on_a_1() {
    let mut table = Table::new("Ph", &["bonus.threshold=0"]);
    assert_eq!(table.activate("h", &[d10(1), MISS]), "h misses P at SR 4");
}

#[test]
fn each_attack_has_a_bonus_of_its_own() {
    let mut table = Table::new("Ph", &["abilities.offensive.basic.attacks=2"]);
    assert_eq!(
        table.activate("h", &[d10(1), d3(2), NO_BONUS, MISS, NO_BONUS, MISS]),
        "h gains 2; h misses P at SR 6; h misses P at SR 4"
    );
}

#[test]
fn a_scorpions_parry_takes_the_test_and_is_never_hindered() {
    let mut table = holding_cards("P.......f", "hinder_above=0");
    table.activate("f", &[]);
    assert_eq!(
        table.order("P", "enemy offensive", &[HIT, d10(2), d3(3), NO_BONUS, d10(4)]),
        "P moves to D1; P strikes f at SR 5; f gains 3; f parries P at SR 4"
    );
}

#[test]
fn the_entrave_comes_after_the_bonus_and_is_not_answered() {
    let mut table = holding_cards("Ph", "hinder_above=4");
    assert_eq!(table.activate("h", &[NO_BONUS, MISS]), "h misses P at SR 4");
    assert_eq!(
        table.activate("h", &[d10(1), d3(1), NO_BONUS, d10(3)]),
        "h gains 1; a 3 is spent on h; h misses P at SR 2"
    );
}

#[test]
fn shots_are_hindered_too() {
    assert_eq!(
        holding_cards("h......P", "hinder_above=2").activate("h", &[NO_BONUS, HIT]),
        "h moves to F1; a 3 is spent on h; h misses P at SR 0"
    );
}

#[test]
fn a_griffon_is_boosted_with_one_card_a_test_from_the_highest_down() {
    let mut table = holding_cards("P.h", "boost_below=9");
    let mut fire = || table.order("P", "stay firing", &[MISS]);
    assert_eq!(fire(), "a 3 is spent on P; P misses h at SR 8");
    assert_eq!(fire(), "a 1 is spent on P; P misses h at SR 6");
    assert_eq!(fire(), "P misses h at SR 5");
}

#[test]
fn no_card_is_spent_at_the_policys_level_or_on_a_parry() {
    let mut table = holding_cards("Ph", "boost_below=5");
    assert_eq!(table.order("P", "stay offensive", &[MISS]), "P misses h at SR 5");
    let mut table = holding_cards("Ph", "boost_below=9");
    table.order("P", "stay defensive", &[]);
    assert_eq!(
        table.activate("h", &[NO_BONUS, HIT, HIT]),
        "h strikes P at SR 4; P parries h at SR 5"
    );
}

#[test]
fn the_hand_is_dealt_whole_and_then_topped_up_to_its_limit() {
    let settings = [
        "forces.griffon.purifier=1",
        "forces.scorpion.hybrid=1",
        "cards.hand=3",
        "policies.test.boost_below=9",
    ];
    let mut table = Table::set_up("G.1", &settings);
    table.next_round(&[d3(2), d3(3), d3(1)]);
    table.next_round(&[]);
    assert_eq!(table.game().hand(Side::Griffon)[..], [1, 2, 3]);
    table.order("P", "stay firing", &[MISS]);
    table.order("P", "stay firing", &[MISS]);
    table.next_round(&[d3(3)]);
    assert_eq!(table.game().hand(Side::Griffon)[..], [1, 3]);
}

/// The Griffons hold a 3 and the Scorpions a 2, and there is no action-card test to speak of.
fn both_holding_cards(policy: &str) -> Table {
    let policy = format!("policies.test.{policy}");
    let mut table = Table::new("Ph", &["cards.hand=1", "cards.scorpions=true", &policy]);
    table.next_round(&[d3(3), d3(2)]);
    table
}

#[test]
fn the_tables_spend_a_card_of_their_own_and_the_griffons_may_answer_it() {
    assert_eq!(
        both_holding_cards("hinder_above=5").activate("h", &[NO_BONUS, MISS]),
        "a 2 is spent on h; a 3 is spent on h; h misses P at SR 3"
    );
}

#[test]
fn the_tables_never_hinder() {
    let mut table = both_holding_cards("boost_below=9");
    table.order("P", "stay offensive", &[MISS]);
    assert_eq!(
        (&table.game().hand(Side::Griffon)[..], &table.game().hand(Side::Scorpion)[..]),
        (&[][..], &[2][..])
    );
}

#[test]
fn a_scorpion_under_other_orders_keeps_the_abilities_of_its_table() {
    let mut table = Table::new("Ph", &["figures.hybrid.mastery.offensive=skilled"]);
    assert_eq!(table.order("h", "stay auto best", &[NO_BONUS, MISS]), "h misses P at SR 4");
}
