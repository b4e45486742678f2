//! The Virtual Player's reaction tables, row by row.

use super::dice::*;
use super::table::Table;

fn react(figure: &str, drawing: &str, rolls: &[Roll]) -> String {
    Table::new(drawing, &[]).activate(figure, rolls)
}

#[test]
fn a_pest_runs_to_an_enemy_in_reach_and_sacrifices_itself() {
    assert_eq!(
        react("f", "f......P", &[]),
        "f moves to G1; f sacrifices itself; f falls; P takes 1"
    );
}

#[test]
fn a_sacrifice_wounds_every_enemy_in_contact_and_no_one_else() {
    let drawing = "PfS
                   Ph.";
    assert_eq!(react("f", drawing, &[]), "f sacrifices itself; f falls; S takes 1; P1 takes 1");
}

#[test]
fn a_sacrifice_cannot_be_parried() {
    let mut table = Table::new("fP", &["figures.pest.sacrifice=2"]);
    table.order("P", "stay defensive", &[]);
    assert_eq!(table.activate("f", &[]), "f sacrifices itself; f falls; P takes 2");
}

#[test]
fn a_pest_out_of_reach_walks_and_guards() {
    assert_eq!(react("f", "f.......P", &[]), "f moves to E1; f guards (basic)");
}

#[test]
fn a_pest_blows_up_the_door_in_its_way_and_so_opens_it() {
    let mut table = Table::new("f.f.+.P", &[]);
    assert_eq!(
        table.activate("f2", &[]),
        "f2 moves to D1; f2 sacrifices itself; door E1 is destroyed; f2 falls"
    );
    assert_eq!(
        table.activate("f1", &[]),
        "f1 moves to F1; f1 sacrifices itself; f1 falls; P takes 1"
    );
}

#[test]
fn a_blown_door_spares_the_enemy_behind_it() {
    assert_eq!(react("f", "f+P", &[]), "f sacrifices itself; door B1 is destroyed; f falls");
}

#[test]
fn a_pest_picks_the_first_door_on_the_shortest_route_and_not_the_nearest() {
    assert_eq!(
        react("f", ".+f..+.+.P", &[]),
        "f moves to E1; f sacrifices itself; door F1 is destroyed; f falls"
    );
}

#[test]
fn a_pest_that_falls_short_of_the_door_has_run_and_does_not_guard() {
    assert_eq!(react("f", "f.......+.P", &[]), "f moves to G1");
}

#[test]
fn a_pest_goes_round_a_door_if_it_can() {
    let drawing = "f+..P
                   .###.
                   .....";
    assert_eq!(react("f", drawing, &[]), "f moves to C3; f guards (basic)");
}

#[test]
fn a_pest_that_no_door_would_help_guards_where_it_is() {
    assert_eq!(react("f", "f.+.#P", &[]), "f guards (basic)");
}

#[test]
fn an_aberration_in_reach_attacks_with_the_ability_that_a_d6_gives() {
    let drawing = "aa.....S
                   aa......";
    for (face, attacks, sr, damage) in
        [(1, 1, 6, 1), (2, 1, 7, 1), (3, 1, 8, 1), (4, 1, 6, 2), (5, 2, 6, 1), (6, 2, 6, 2)]
    {
        let rolls = [vec![d6(face)], [NO_BONUS, HIT].repeat(attacks)].concat();
        let blows = format!("; a strikes S at SR {sr}; S takes {damage}").repeat(attacks);
        let mut table = Table::new(drawing, &["figures.seneschal.nv=9"]);
        assert_eq!(table.activate("a", &rolls), format!("a moves to F1{blows}"));
    }
}

#[test]
fn an_aberration_out_of_reach_walks_and_guards_with_the_ability_that_a_d6_gives() {
    let drawing = "aa......P
                   aa.......";
    for (face, level) in (1..).zip(["basic", "novice", "skilled", "expert", "master", "heroic"]) {
        assert_eq!(react("a", drawing, &[d6(face)]), format!("a moves to F1; a guards ({level})"));
    }
}

#[test]
fn a_charge_lengthens_the_move_into_contact_and_no_other() {
    let settings = ["figures.aberration.charge=2"];
    let mut near = Table::new("aa.......P aa........", &settings);
    assert_eq!(near.activate("a", &[d6(1), NO_BONUS, MISS]), "a moves to H1; a misses P at SR 6");
    let mut far = Table::new("aa........P aa.........", &settings);
    assert_eq!(far.activate("a", &[d6(1)]), "a moves to F1; a guards (basic)");
}

#[test]
fn a_hybrid_in_reach_strikes_the_nearest_enemy() {
    assert_eq!(
        react("h", "S......h.....P", &[NO_BONUS, HIT]),
        "h moves to M1; h strikes P at SR 4; P takes 1"
    );
}

#[test]
fn a_hybrid_that_sees_an_enemy_out_of_reach_walks_and_fires() {
    assert_eq!(
        react("h", "h......P", &[NO_BONUS, HIT]),
        "h moves to F1; h shoots P at SR 3; P takes 1"
    );
}

#[test]
fn a_hybrid_that_walks_up_and_has_no_shot_does_not_guard() {
    assert_eq!(react("h", "h...........P", &[]), "h moves to F1");
}

#[test]
fn a_hybrid_that_saw_no_enemy_guards_even_if_its_move_brings_one_into_sight() {
    let drawing = "h....
                   ####.
                   ####.
                   ####.
                   ####P";
    assert_eq!(react("h", drawing, &[]), "h moves to E2; h guards (basic)");
}

#[test]
fn a_figure_with_no_matching_row_does_nothing() {
    let table = r#"reactions.hybrid=[{ when = "engaged", move = "enemy", mode = "defensive" }]"#;
    assert_eq!(Table::new("h..P", &[table]).activate("h", &[]), "");
}
