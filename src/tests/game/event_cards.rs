//! The nine event cards: on whom each is played, and what it does.

use super::dice::*;
use super::table::Table;

/// A table where a card has been drawn and not yet played.
fn holding(card: &str, drawing: &str) -> Table {
    let mut table = Table::with_deck(drawing, &[card], &[]);
    assert_eq!(table.draw_event(&[]), format!("contact draws {card}"));
    table
}

#[test]
fn bloodlust_goes_to_a_random_scorpion_of_rank_2_or_less() {
    let drawing = "aa.h.f.P
                   aa......";
    let draw = |settings: &[&str], roll: &[Roll]| {
        Table::with_deck(drawing, &["bloodlust"], settings).draw_event(roll)
    };
    assert_eq!(draw(&[], &[d3(1)]), "contact draws bloodlust; bloodlust on a");
    assert_eq!(draw(&[], &[d3(3)]), "contact draws bloodlust; bloodlust on f");
    assert_eq!(
        draw(&["figures.aberration.rank=3"], &[d2(1)]),
        "contact draws bloodlust; bloodlust on h"
    );
}

#[test]
fn bloodlust_adds_2_to_blows_until_the_figure_falls() {
    let mut table = Table::with_deck("1hP", &["bloodlust"], &[]);
    table.draw_event(&[]);
    table.next_round(&[]);
    assert_eq!(table.activate("h", &[NO_BONUS, MISS]), "h misses P at SR 6");
    table.wound("h", 2, &[]);
    table.next_round(&[d10(1)]);
    assert_eq!(table.activate("h", &[NO_BONUS, MISS]), "h moves to B1; h misses P at SR 4");
}

#[test]
fn instability_strengthens_a_figure_of_either_side_on_a_5_or_less() {
    for (choice, figure, health) in [(1, "P", 4), (2, "h", 3)] {
        let mut table = Table::with_deck("P.h", &["instability"], &[]);
        assert_eq!(
            table.draw_event(&[d2(choice), d10(5)]),
            format!("contact draws instability; instability on {figure}")
        );
        assert_eq!(table.health(figure), health);
    }
}

#[test]
fn instability_wounds_on_a_6_or_more() {
    assert_eq!(
        Table::with_deck("P.h", &["instability"], &[]).draw_event(&[d2(1), d10(6)]),
        "contact draws instability; instability on P; P takes 1"
    );
}

#[test]
fn the_swarm_takes_2_from_griffon_shots_this_round_and_the_next() {
    let mut table = Table::with_deck("P.h", &["swarm"], &[]);
    assert_eq!(table.draw_event(&[]), "contact draws swarm; swarm is played");
    for sr in [3, 3, 5] {
        assert_eq!(table.order("P", "stay firing", &[MISS]), format!("P misses h at SR {sr}"));
        table.next_round(&[]);
    }
}

#[test]
fn the_swarm_spares_blows_and_scorpion_shots() {
    let mut table = Table::with_deck("h......P", &["swarm"], &[]);
    table.draw_event(&[]);
    assert_eq!(table.activate("h", &[NO_BONUS, MISS]), "h moves to F1; h misses P at SR 3");
    assert_eq!(table.order("P", "enemy offensive", &[MISS]), "P moves to G1; P misses h at SR 5");
}

#[test]
fn a_second_swarm_replaces_the_first() {
    let mut table = Table::with_deck("P.h", &["swarm", "swarm"], &[]);
    table.draw_event(&[]);
    assert_eq!(table.draw_event(&[]), "contact draws swarm; swarm is played");
    assert_eq!(table.order("P", "stay firing", &[MISS]), "P misses h at SR 3");
}

#[test]
fn secretions_wound_the_griffons_in_contact_with_the_fallen_figure() {
    let drawing = "ShP
                   Pf.";
    assert_eq!(
        holding("secretions", drawing).wound("h", 2, &[]),
        "h takes 2; h falls; secretions on h; S takes 1; P1 takes 1"
    );
}

#[test]
fn secretions_wait_for_a_figure_of_rank_1_or_more_on_either_side() {
    let mut table = holding("secretions", "fSPh");
    assert_eq!(table.wound("f", 1, &[]), "f takes 1; f falls");
    assert_eq!(table.wound("P", 3, &[]), "P takes 3; P falls; secretions on P; S takes 1");
    assert_eq!(table.wound("h", 2, &[]), "h takes 2; h falls");
}

#[test]
fn spores_wait_for_a_griffon_and_fail_on_a_6_or_more() {
    let mut table = holding("spores", "S.P.h");
    assert_eq!(table.wound("h", 2, &[]), "h takes 2; h falls");
    assert_eq!(table.wound("P", 3, &[d10(6)]), "P takes 3; P falls; spores on P");
}

#[test]
fn spores_turn_a_griffon_which_keeps_its_profile_and_reacts_as_a_hybrid() {
    let mut table = holding("spores", "S......P");
    assert_eq!(table.wound("P", 3, &[d10(5)]), "P takes 3; P falls; spores on P; P turns");
    assert!(!table.game().counters.contains(table.id("P")));
    assert_eq!(table.activate("P", &[NO_BONUS, MISS]), "P moves to D1; P misses S at SR 5");
    assert_eq!(
        table.activate("P", &[NO_BONUS, HIT]),
        "P moves to B1; P strikes S at SR 5; S takes 1"
    );
}

#[test]
fn a_turned_griffon_is_lost_once_and_never_returns() {
    let settings = ["reinforcements.purifier=10"];
    let mut table = Table::with_deck("S.P", &["spores"], &settings);
    table.draw_event(&[]);
    table.wound("P", 3, &[d10(1)]);
    assert_eq!(table.wound("P", 3, &[]), "P takes 3; P falls");
    assert_eq!(table.next_round(&[]), "");
}

#[test]
fn a_turned_griffon_counts_as_a_casualty() {
    let mut table = holding("spores", "P");
    table.wound("P", 3, &[d10(1)]);
    assert_eq!(table.play_out(&[]), "the end: casualties");
}

#[test]
fn fury_gives_one_reroll_at_the_same_sr_after_a_figure_of_rank_1_or_more_falls() {
    let mut table = holding("fury", "fSh#P");
    assert_eq!(table.wound("f", 1, &[]), "f takes 1; f falls");
    assert_eq!(table.wound("P", 3, &[]), "P takes 3; P falls; fury on P");
    assert_eq!(table.order("S", "stay offensive", &[MISS]), "S misses h at SR 6");
    assert_eq!(table.activate("h", &[NO_BONUS, HIT]), "h strikes S at SR 4; S takes 1");
    assert_eq!(
        table.activate("h", &[d10(1), d3(2), NO_BONUS, d10(7), d10(6)]),
        "h gains 2; h misses S at SR 6; re-roll; h strikes S at SR 6; S takes 1"
    );
    assert_eq!(table.activate("h", &[NO_BONUS, MISS]), "h misses S at SR 4");
}

#[test]
fn predator_and_regeneration_go_to_a_scorpion_of_rank_1_or_2_not_yet_activated() {
    let drawing = "aa#h#h#f#P
                   aa########";
    for card in ["predator", "regeneration"] {
        let mut table = Table::with_deck(drawing, &[card], &[]);
        table.activate("h1", &[]);
        assert_eq!(table.draw_event(&[d2(2)]), format!("contact draws {card}; {card} on h2"));
    }
}

#[test]
fn predator_adds_2_to_the_move_and_1_to_blows_for_the_round() {
    let mut table = Table::with_deck("h.......P", &["predator"], &[]);
    table.draw_event(&[]);
    assert_eq!(table.activate("h", &[NO_BONUS, MISS]), "h moves to H1; h misses P at SR 5");
    table.next_round(&[]);
    assert_eq!(table.activate("h", &[NO_BONUS, MISS]), "h misses P at SR 4");
}

#[test]
fn regeneration_heals_a_wound_at_each_activation_while_there_is_one() {
    let mut table = Table::with_deck("h#P", &["regeneration"], &["figures.hybrid.nv=3"]);
    table.draw_event(&[]);
    table.wound("h", 2, &[]);
    for health in [2, 3, 3] {
        table.activate("h", &[]);
        assert_eq!(table.health("h"), health);
        table.next_round(&[]);
    }
}

#[test]
fn the_vat_revives_a_lost_pest_when_a_scorpion_next_activates() {
    let mut table = holding("vat", "1.2.f.f.h#P");
    assert_eq!(table.activate("h", &[]), "h guards (basic)");
    table.wound("f2", 1, &[]);
    table.wound("f1", 1, &[]);
    assert_eq!(table.order("P", "stay moving", &[]), "");
    assert_eq!(
        table.activate("h", &[d2(2)]),
        "vat on f1; f1 waits at 2; f1 enters at C1; h guards (basic)"
    );
    assert!(!table.game().counters.contains(table.id("f1")));
    assert_eq!(table.activate("h", &[]), "h guards (basic)");
}

#[test]
fn the_vat_revives_no_figure_above_rank_0() {
    let mut table = holding("vat", "1.f.h#P");
    table.wound("h", 2, &[]);
    assert_eq!(table.activate("f", &[]), "f guards (basic)");
}

#[test]
fn a_revived_pest_waits_if_its_entrance_is_taken() {
    let mut table = holding("vat", "h1P#f");
    table.activate("h", &[NO_BONUS, MISS]);
    table.wound("f", 1, &[]);
    assert_eq!(
        table.activate("h", &[NO_BONUS, MISS]),
        "vat on f; f waits at 1; h misses P at SR 4"
    );
    table.wound("h", 2, &[]);
    assert_eq!(table.next_round(&[d10(10)]), "h stays lost; f enters at B1");
}
