//! When event cards are drawn, held and played.

use super::dice::*;
use super::table::Table;

#[test]
fn one_card_is_drawn_at_first_contact_and_one_at_first_blood() {
    let mut table = Table::with_deck("h.P.h", &["vat", "spores", "fury"], &[]);
    assert_eq!(
        table.activate("h1", &[NO_BONUS, HIT]),
        "h1 moves to B1; contact draws vat; h1 strikes P at SR 4; P takes 1; blood draws spores"
    );
    assert_eq!(
        table.activate("h2", &[NO_BONUS, HIT]),
        "h2 moves to D1; h2 strikes P at SR 4; P takes 1"
    );
}

#[test]
fn staying_put_in_contact_is_first_contact_and_passing_by_is_not() {
    assert_eq!(
        Table::with_deck("Ph", &["vat"], &[]).order("P", "stay moving", &[]),
        "contact draws vat"
    );
    let drawing = "P.....G
                   ##h####";
    assert_eq!(
        Table::with_deck(drawing, &["vat"], &[]).order("P", "goal moving", &[]),
        "P moves to G1"
    );
}

#[test]
fn entering_can_be_first_contact() {
    let mut table = Table::with_deck("P1#h", &["vat", "spores"], &[]);
    table.wound("h", 2, &[]);
    assert_eq!(
        table.next_round(&[d10(1)]),
        "h returns; h waits at 1; h enters at B1; contact draws spores"
    );
}

#[test]
fn the_first_blood_card_is_drawn_after_the_removal_and_so_misses_it() {
    assert_eq!(
        Table::with_deck("P.h", &["fury"], &[]).wound("h", 2, &[]),
        "h takes 2; h falls; blood draws fury"
    );
}

#[test]
fn neither_a_sacrifice_nor_a_harmless_hit_is_first_blood() {
    let mut door = Table::with_deck("f+P", &["fury"], &[]);
    assert_eq!(door.activate("f", &[]), "f sacrifices itself; door B1 is destroyed; f falls");
    let mut shot = Table::with_deck("P.h", &["fury"], &["abilities.firing.basic.damage=0"]);
    assert_eq!(shot.order("P", "stay firing", &[HIT]), "P shoots h at SR 5");
}

#[test]
fn a_figure_removed_by_the_first_contact_card_does_nothing_more() {
    assert_eq!(
        Table::with_deck("f.P", &["instability"], &[]).activate("f", &[d2(2), d10(6)]),
        "f moves to B1; contact draws instability; instability on f; f takes 1; f falls"
    );
}

#[test]
fn a_scorpion_removed_by_the_cards_of_its_own_activation_does_nothing_more() {
    let mut table = Table::with_deck("P1#f#f", &["vat", "instability"], &[]);
    assert_eq!(table.wound("f1", 1, &[]), "f1 takes 1; f1 falls; blood draws vat");
    assert_eq!(
        table.activate("f2", &[d3(3), d10(6)]),
        "vat on f1; f1 waits at 1; f1 enters at B1; \
         contact draws instability; instability on f2; f2 takes 1; f2 falls"
    );
}

#[test]
fn a_card_that_suits_no_figure_is_held_until_counters_are_next_dealt() {
    let mut table = Table::with_deck("h#P", &["predator"], &[]);
    table.activate("h", &[]);
    assert_eq!(table.draw_event(&[]), "contact draws predator");
    assert_eq!(table.next_round(&[]), "predator on h");
    assert_eq!(table.next_round(&[]), "");
}

#[test]
fn cards_claimed_by_one_removal_are_played_in_the_order_drawn() {
    let mut table = Table::with_deck("SP", &["spores", "secretions"], &[]);
    table.draw_event(&[]);
    table.draw_event(&[]);
    assert_eq!(
        table.wound("P", 3, &[d10(1)]),
        "P takes 3; P falls; spores on P; P turns; secretions on P; S takes 1"
    );
}

#[test]
fn second_spores_roll_only_if_the_first_have_failed() {
    let fall = |rolls: &[Roll]| {
        let mut table = Table::with_deck("S.P", &["spores", "spores"], &[]);
        table.draw_event(&[]);
        table.draw_event(&[]);
        table.wound("P", 3, rolls)
    };
    assert_eq!(fall(&[d10(5)]), "P takes 3; P falls; spores on P; P turns; spores on P");
    assert_eq!(fall(&[d10(6), d10(5)]), "P takes 3; P falls; spores on P; spores on P; P turns");
}

#[test]
fn standing_up_turned_is_not_first_contact() {
    let mut table = Table::with_deck("SP", &["spores", "vat"], &[]);
    assert_eq!(table.wound("P", 1, &[]), "P takes 1; blood draws spores");
    assert_eq!(table.wound("P", 2, &[d10(1)]), "P takes 2; P falls; spores on P; P turns");
}

#[test]
fn a_sacrifice_sets_off_an_on_death_card_and_an_escape_does_not() {
    let settings = ["figures.pest.rank=1", "mission.escape=2"];
    let mut table = Table::with_deck("XP#fS", &["fury"], &settings);
    table.draw_event(&[]);
    assert_eq!(table.order("P", "goal moving", &[]), "P moves to A1; P escapes");
    assert_eq!(table.activate("f", &[]), "f sacrifices itself; f falls; fury on f; S takes 1");
}
