//! Lines of sight, cover, and the choice of a target.

use super::table::Table;
use super::transcript::name;
use crate::rules::Target;

/// Whether `P` sees an enemy.
fn sees(drawing: &str) -> bool {
    let table = Table::new(drawing, &[]);
    let (game, figure) = (table.game(), table.id("P"));
    game.board.sees_any(figure, game.enemies_of(figure))
}

/// The target of `P`.
fn target(drawing: &str, settings: &[&str]) -> String {
    let table = Table::new(drawing, settings);
    let target = table.game().target(table.id("P"), Target::Nearest);
    target.map_or("none".to_owned(), |figure| name(table.game().rules, figure))
}

#[test]
fn walls_and_closed_doors_block_sight_and_figures_do_not() {
    assert!(!sees("P.#.h"));
    assert!(!sees("P.+.h"));
    assert!(sees("P.S.h"));
}

#[test]
fn an_opened_door_blocks_nothing() {
    let mut table = Table::new("P.+f.h", &[]);
    assert_eq!(table.game().target(table.id("P"), Target::Nearest), None);
    table.activate("f", &[]);
    assert_eq!(table.game().target(table.id("P"), Target::Nearest), Some(table.id("h")));
}

#[test]
fn a_line_is_blocked_by_the_squares_that_it_crosses_and_no_others() {
    let crossed = "P#.
                   ..h";
    assert!(!sees(crossed));
    let skirted = "P.#
                   #.h";
    assert!(sees(skirted));
}

#[test]
fn a_corner_blocks_only_when_both_its_sides_are_solid() {
    let one_wall = "P#
                    .h";
    assert!(sees(one_wall));
    let two_walls = "P#
                     #h";
    assert!(!sees(two_walls));
    let wall_and_door = "P+
                         #h";
    assert!(!sees(wall_and_door));
}

#[test]
fn any_square_of_a_large_base_can_be_seen() {
    let drawing = "P.#aa
                   ...aa";
    assert!(sees(drawing));
}

#[test]
fn friends_and_enemies_both_give_cover() {
    assert_eq!(target("P.S.h", &[]), "none");
    assert_eq!(target("P.f.h", &["mission.destroy.hybrid=1"]), "f");
}

#[test]
fn a_figure_that_the_line_only_touches_gives_no_cover() {
    let drawing = "PS
                   .h";
    assert_eq!(target(drawing, &[]), "h");
}

#[test]
fn one_uncovered_line_to_a_large_base_is_enough() {
    let drawing = "P.Saa
                   ...aa";
    assert_eq!(target(drawing, &[]), "a");
}

#[test]
fn range_is_the_greater_of_the_column_and_row_differences() {
    let settings = ["figures.purifier.range=2"];
    let drawing = "P..
                   ...
                   ..h";
    assert_eq!(target(drawing, &settings), "h");
    assert_eq!(target("P..h", &settings), "none");
    assert_eq!(target("P.h", &["figures.purifier.range=0"]), "none");
}

#[test]
fn range_is_measured_to_the_nearest_square_of_a_large_base() {
    let drawing = "aa.P
                   aa..";
    assert_eq!(target(drawing, &["figures.purifier.range=2"]), "a");
}

#[test]
fn the_target_is_the_nearest_enemy_and_then_the_first_in_the_roster() {
    assert_eq!(target("h...P..f", &[]), "f");
    assert_eq!(target("f..P..h", &[]), "h");
}

#[test]
fn a_covered_enemy_is_passed_over_for_a_farther_one() {
    assert_eq!(target("f.....PS.h", &[]), "f");
}

#[test]
fn a_wanted_scorpion_comes_before_a_nearer_one() {
    assert_eq!(target("h......P.f", &["mission.destroy.hybrid=1"]), "h");
}

#[test]
fn an_engaged_figure_has_no_target() {
    assert_eq!(target("fP..h", &[]), "none");
}

#[test]
fn firing_into_a_melee_depends_on_the_reading() {
    let drawing = "f....P..hS";
    assert_eq!(target(drawing, &[]), "h");
    assert_eq!(target(drawing, &["readings.fire_into_melee=false"]), "f");
}
