//! What a move costs, and where it ends.

use super::table::Table;
use crate::board::{Goal, Scout};

/// The fewest points with which a figure can end its move on a `*`.
fn cost(figure: &str, drawing: &str, settings: &[&str]) -> Option<usize> {
    let table = Table::new(drawing, settings);
    let (game, figure) = (table.game(), table.id(figure));
    let goal = Goal::Markers(game.progress.untaken);
    (0..30).find(|&points| {
        Scout::new(&game.board, game.mover(figure)).aim(goal).arrive(points).is_some()
    })
}

/// What `P` does when it heads somewhere with 4 points, and one objective is needed.
fn head(heading: &str, drawing: &str) -> String {
    let objectives = format!("mission.objectives={}", u8::from(drawing.contains('*')));
    Table::new(drawing, &[&objectives]).order("P", &format!("{heading} offensive"), &[])
}

const FREE_SQUEEZE: &[&str] = &["movement.squeeze_cost=0"];

#[test]
fn straight_and_diagonal_steps_cost_1() {
    assert_eq!(cost("P", "P..*", &[]), Some(3));
    let drawing = "P..
                   ...
                   ..*";
    assert_eq!(cost("P", drawing, &[]), Some(2));
}

#[test]
fn walls_and_enemies_bar_the_way() {
    assert_eq!(cost("P", "P.#*", &[]), None);
    assert_eq!(cost("P", "P.h*", &[]), None);
}

#[test]
fn a_friend_can_be_crossed_unless_it_is_engaged() {
    assert_eq!(cost("P", "PS*", &[]), Some(2));
    let drawing = "PS*
                   #h#";
    assert_eq!(cost("P", drawing, &[]), None);
}

#[test]
fn passing_an_enemy_costs_nothing() {
    let drawing = "P...*
                   ##h##";
    assert_eq!(cost("P", drawing, &[]), Some(4));
}

#[test]
fn disengaging_is_paid_once() {
    assert_eq!(cost("P", "hP.*", &[]), Some(2 + 2));
    let drawing = "hP.*
                   #h##";
    assert_eq!(cost("P", drawing, &["movement.disengage_cost=5"]), Some(2 + 5));
}

#[test]
fn an_enemy_at_a_corner_does_not_engage() {
    let drawing = "h###
                   #P.*";
    assert_eq!(cost("P", drawing, &[]), Some(2));
}

#[test]
fn a_squeeze_from_one_door_to_the_next_pays_for_no_second_door() {
    let drawing = "P+##
                   #.+*";
    assert_eq!(cost("P", drawing, &["movement.door_cost=3"]), Some((1 + 3) + 2 + 1));
}

#[test]
fn each_door_is_paid_once_however_deep() {
    let settings = ["movement.door_cost=3"];
    assert_eq!(cost("P", "P+*", &settings), Some(2 + 3));
    assert_eq!(cost("P", "P++*", &settings), Some(3 + 3));
    assert_eq!(cost("P", "P+.+*", &settings), Some(4 + 3 + 3));
}

#[test]
fn a_closed_door_is_a_wall_to_a_figure_that_cannot_open_it() {
    assert_eq!(cost("f", "f+*", &[]), None);
}

#[test]
fn a_door_opens_whole_and_stays_open() {
    let drawing = "P+.....*
                   #+######";
    let mut table = Table::new(drawing, &["mission.objectives=1"]);
    assert_eq!(table.order("P", "goal offensive", &[]), "P moves to D1, opening B1");
    table.next_round(&[]);
    assert!(table.game().board.closed_doors().is_empty());
}

#[test]
fn only_the_doors_passed_over_open() {
    assert_eq!(head("goal", "+P+.+*"), "P moves to D1, opening C1");
}

#[test]
fn cutting_a_corner_is_a_squeeze() {
    let drawing = "P#
                   .*";
    assert_eq!(cost("P", drawing, &[]), Some(2));
    assert_eq!(cost("P", drawing, FREE_SQUEEZE), Some(1));
}

#[test]
fn a_step_between_two_solid_flanks_is_not_allowed() {
    let walls = "P#
                 #*";
    assert_eq!(cost("P", walls, FREE_SQUEEZE), None);
    let wall_and_door = "f+
                         #*";
    assert_eq!(cost("f", wall_and_door, FREE_SQUEEZE), None);
}

#[test]
fn a_step_between_figures_is_one_squeeze() {
    let settings = ["movement.squeeze_cost=3"];
    let two_enemies = "P.h
                       #h*";
    assert_eq!(cost("P", two_enemies, &settings), Some(2 + 3));
    let wall_and_enemy = "P.#
                          #h*";
    assert_eq!(cost("P", wall_and_enemy, &settings), Some(2 + 3));
    let friend = "PS
                  .*";
    assert_eq!(cost("P", friend, &[]), Some(2));
}

#[test]
fn a_large_base_arrives_with_any_of_its_squares() {
    let drawing = "aa..
                   aa.*";
    assert_eq!(cost("a", drawing, &[]), Some(2));
}

#[test]
fn a_large_base_needs_a_gap_two_squares_wide() {
    let narrow = "aa#.*
                  aa...";
    assert_eq!(cost("a", narrow, &[]), None);
    let wide_door = "aa+.*
                     aa+..";
    assert_eq!(cost("a", wide_door, &[]), Some(3 + 1));
}

#[test]
fn the_flanks_of_a_large_base_are_large_too() {
    let drawing = "aa#
                   aa.
                   ..*";
    assert_eq!(cost("a", drawing, &[]), Some(2));
    assert_eq!(cost("a", drawing, FREE_SQUEEZE), Some(1));
}

#[test]
fn moving_mode_adds_the_points_of_its_ability() {
    let settings = [
        "mission.objectives=1",
        "figures.purifier.mastery.moving=skilled",
        "figures.purifier.bonus.moving=3",
    ];
    let run = |order| Table::new("P............*", &settings).order("P", order, &[]);
    assert_eq!(run("goal offensive"), "P moves to E1");
    assert_eq!(run("goal moving"), "P moves to G1");
    assert_eq!(run("goal moving best"), "P moves to I1");
}

#[test]
fn a_figure_takes_the_cheapest_place_and_then_the_first_in_reading_order() {
    assert!(head("goal", "*+P.*").starts_with("P moves to E1;"));
    assert!(head("goal", "*.P.*").starts_with("P moves to A1;"));
}

#[test]
fn a_move_cannot_end_on_a_friend() {
    assert_eq!(head("goal", "P...S...*"), "P moves to D1");
}

#[test]
fn a_far_goal_is_approached_by_route_and_not_as_the_crow_flies() {
    let drawing = "....P.
                   .#####
                   .....*";
    assert_eq!(head("goal", drawing), "P moves to A1");
}

#[test]
fn route_distance_ignores_the_cost_of_doors() {
    assert_eq!(head("goal", "*+.+.....P.........*"), "P moves to F1");
}

#[test]
fn route_distance_ignores_figures() {
    assert_eq!(head("goal", "P.....h..*"), "P moves to E1");
}

#[test]
fn a_figure_with_no_route_or_nothing_to_head_for_stays() {
    assert_eq!(head("goal", "P..#*"), "");
    assert_eq!(head("enemy", "P...."), "");
}

#[test]
fn away_goes_as_far_from_the_enemy_as_it_can() {
    assert_eq!(head("away", "h.P......."), "P moves to G1");
    assert_eq!(head("away", "hP........"), "P moves to D1");
    assert_eq!(head("away", "h.P......h"), "P moves to E1");
}

#[test]
fn own_goal_leaves_an_objective_to_the_griffon_who_is_closer() {
    let drawing = "*.....SP.......*";
    assert_eq!(head("goal", drawing), "P moves to D1");
    assert_eq!(head("own_goal", drawing), "P moves to L1");
}

#[test]
fn a_griffon_left_unpaired_heads_for_the_common_goal() {
    assert_eq!(head("own_goal", "*.....SP........"), "P moves to D1");
}
