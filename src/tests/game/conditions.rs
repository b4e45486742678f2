//! What the conditions of a row ask.

use super::table::Table;
use crate::game::Activation;
use crate::rules::Side;

/// A table whose policy has one row, which heads for the goal.
fn with_row(when: &str, mode: &str, drawing: &str, settings: &[&str]) -> Table {
    let rows = format!("policies.test.rows=[{{ when = {when}, move = 'goal', mode = '{mode}' }}]");
    Table::new(drawing, &[&[rows.as_str()], settings].concat())
}

fn matches(table: &Table) -> bool {
    let activation = Activation { figure: table.id("P"), side: Side::Griffon, roll: 0 };
    table.game().order_by_rows(activation).is_some()
}

fn holds(condition: &str, drawing: &str) -> bool {
    matches(&with_row(&format!("'{condition}'"), "auto", drawing, &[]))
}

#[test]
fn engaged_needs_an_enemy_along_an_edge() {
    assert!(holds("engaged", "Ph"));
    assert!(holds("engaged", "aa. aaP"));
    assert!(!holds("engaged", "P. .h"));
    assert!(!holds("engaged", "PS"));
}

#[test]
fn not_negates_a_condition() {
    assert!(holds("not engaged", "P.h"));
    assert!(!holds("not engaged", "Ph"));
}

#[test]
fn a_list_needs_all_its_conditions() {
    let when = "['enemy_in_sight', 'not enemy_in_reach']";
    assert!(matches(&with_row(when, "auto", "P.....h", &[])));
    assert!(!matches(&with_row(when, "auto", "P....h", &[])));
    assert!(!matches(&with_row(when, "auto", "P..#..h", &[])));
}

#[test]
fn enemy_in_reach_counts_staying_put_and_needs_a_free_place() {
    assert!(matches(&with_row("'enemy_in_reach'", "auto", "Ph", &["figures.purifier.move=0"])));
    assert!(!holds("enemy_in_reach", "P.Sh"));
}

#[test]
fn goal_in_reach_counts_the_points_of_its_own_row() {
    let in_reach =
        |mode| matches(&with_row("'goal_in_reach'", mode, "P.....*", &["mission.objectives=1"]));
    assert!(in_reach("moving"));
    assert!(!in_reach("auto"));
}

#[test]
fn goal_in_reach_never_holds_in_a_mission_without_tasks() {
    assert!(!holds("goal_in_reach", "PG"));
}

#[test]
fn an_enemy_in_sight_may_be_too_far_or_too_covered_for_a_clear_shot() {
    for drawing in ["P...........h", "P.S.h"] {
        assert!(holds("enemy_in_sight", drawing));
        assert!(!holds("clear_shot", drawing));
    }
    assert!(holds("clear_shot", "P...h"));
}

#[test]
fn badly_wounded_needs_a_wound_and_health_1() {
    let mut table = with_row("'badly_wounded'", "auto", "P", &[]);
    table.wound("P", 1, &[]);
    assert!(!matches(&table));
    table.wound("P", 1, &[]);
    assert!(matches(&table));
    assert!(!matches(&with_row("'badly_wounded'", "auto", "P", &["figures.purifier.nv=1"])));
}

#[test]
fn a_figure_that_opens_doors_is_never_blocked_by_one() {
    assert!(!holds("blocked_by_door", "P.+.h"));
    let settings = ["figures.purifier.opens_doors=false"];
    assert!(matches(&with_row("'blocked_by_door'", "auto", "P.+.h", &settings)));
}
