//! The three tasks of `[mission]`, and the ways to win and lose.

use super::dice::*;
use super::table::Table;

#[test]
fn objectives_are_taken_one_by_one_and_the_last_needed_wins() {
    let mut table = Table::new("P.*.*.*", &["mission.objectives=2"]);
    assert_eq!(table.run("P"), "P moves to C1; P takes objective C1");
    assert_eq!(table.run("P"), "P moves to E1; P takes objective E1; the end: win");
}

#[test]
fn crossing_an_objective_does_not_take_it() {
    let mut table = Table::new("h.P*..", &["mission.objectives=1"]);
    assert_eq!(table.order("P", "away moving", &[]), "P moves to F1");
}

#[test]
fn neither_a_griffon_of_rank_0_nor_a_scorpion_takes_an_objective() {
    let mut table = Table::new("P*f#h*S", &["mission.objectives=1", "figures.purifier.rank=0"]);
    assert_eq!(table.order("P", "enemy moving", &[]), "P moves to B1");
    assert_eq!(table.activate("h", &[NO_BONUS, MISS]), "h moves to F1; h misses S at SR 4");
}

#[test]
fn a_large_griffon_takes_one_objective_an_activation() {
    let map = "GG*1
               GG*.";
    let settings = ["forces.griffon.purifier=1", "figures.purifier.size=2", "mission.objectives=2"];
    let mut table = Table::set_up(map, &settings);
    assert_eq!(table.run("P"), "P moves to B1; P takes objective C1");
    assert_eq!(table.run("P"), "P takes objective C2; the end: win");
}

#[test]
fn a_winning_move_ends_the_game_before_the_action() {
    assert_eq!(
        Table::new("P*h", &["mission.objectives=1"]).order("P", "goal offensive", &[]),
        "P moves to B1; P takes objective B1; the end: win"
    );
}

#[test]
fn the_destroy_task_heads_for_a_wanted_scorpion_and_is_won_by_its_fall() {
    let mut table = Table::new("f.P...h", &["mission.destroy.hybrid=1"]);
    assert_eq!(
        table.order("P", "goal offensive", &[PERFECT]),
        "P moves to F1; P strikes h at SR 5; h takes 2; h falls"
    );
    assert_eq!(table.play_out(&[]), "the end: win");
}

#[test]
fn one_figure_destroyed_twice_counts_twice() {
    let mut table = Table::new("1.h#P", &["mission.destroy.hybrid=2"]);
    table.wound("h", 2, &[]);
    assert_eq!(table.next_round(&[d10(1)]), "h returns; h waits at 1; h enters at A1");
    table.wound("h", 2, &[]);
    assert_eq!(table.play_out(&[]), "the end: win");
}

#[test]
fn a_sacrifice_does_not_count_as_destroyed() {
    let mut table = Table::new("fP", &["mission.destroy.pest=1", "mission.rounds=1"]);
    table.activate("f", &[]);
    assert_eq!(table.play_out(&[]), "the end: time");
}

#[test]
fn a_type_is_no_longer_wanted_once_its_quota_is_met() {
    let settings = ["mission.destroy.hybrid=1", "mission.objectives=1"];
    let mut table = Table::new("fPh#h*", &settings);
    assert_eq!(table.order("P", "stay offensive", &[MISS]), "P misses h1 at SR 5");
    table.wound("h2", 2, &[]);
    assert_eq!(table.order("P", "stay offensive", &[MISS]), "P misses f at SR 5");
}

#[test]
fn the_goal_is_the_objectives_then_the_wanted_then_the_exit() {
    let settings = ["mission={ objectives = 1, destroy = { hybrid = 1 }, escape = 1 }"];
    let mut table = Table::new("*.PX.h", &settings);
    assert_eq!(table.run("P"), "P moves to A1; P takes objective A1");
    assert_eq!(table.run("P"), "P moves to E1");
    table.wound("h", 2, &[]);
    assert_eq!(table.run("P"), "P moves to D1; P escapes; the end: win");
}

#[test]
fn nobody_escapes_while_another_task_is_undone() {
    let mut table = Table::new("PXh", &["mission.destroy.hybrid=1", "mission.escape=1"]);
    assert_eq!(table.run("P"), "P moves to B1");
    table.wound("h", 2, &[]);
    assert_eq!(table.order("P", "stay moving", &[]), "P escapes; the end: win");
}

#[test]
fn an_escaped_griffon_does_nothing_more_and_counts_as_a_survivor() {
    let mut table = Table::new("SPX", &["mission.escape=2", "mission.survivors=2"]);
    assert_eq!(table.order("P", "goal defensive", &[]), "P moves to C1; P escapes");
    assert_eq!(table.next_round(&[]), "");
    assert_eq!(table.run("S"), "S moves to C1; S escapes; the end: win");
}

#[test]
fn the_griffons_lose_when_too_few_are_left_to_survive_or_to_escape() {
    for need in ["mission.survivors=2", "mission.escape=2"] {
        let mut table = Table::new("SPP.X", &[need]);
        table.wound("P1", 3, &[]);
        assert_eq!(table.next_round(&[]), "");
        table.wound("P2", 3, &[]);
        assert_eq!(table.play_out(&[]), "the end: casualties");
    }
}

#[test]
fn casualties_come_before_a_win() {
    let mut table = Table::new("P.h", &["mission.destroy.hybrid=1"]);
    table.wound("h", 2, &[]);
    table.wound("P", 3, &[]);
    assert_eq!(table.play_out(&[]), "the end: casualties");
}

#[test]
fn the_griffons_lose_when_the_last_round_is_over_with_a_task_undone() {
    let mut table = Table::new("P.*", &["mission.objectives=1", "mission.rounds=3"]);
    assert_eq!(table.play_out(&[GRIFFONS_START; 2]), "the end: time");
    assert_eq!(table.game().round, 3);
}

#[test]
fn a_task_done_in_the_last_activation_is_in_time() {
    let mut table = Table::new("P.h", &["mission.destroy.hybrid=1", "mission.rounds=1"]);
    table.order("P", "stay firing", &[PERFECT]);
    assert_eq!(table.play_out(&[]), "the end: win");
}

#[test]
fn with_no_task_the_griffons_make_for_their_start_and_win_by_lasting() {
    let mut table = Table::new("G..P", &["mission.rounds=2"]);
    assert_eq!(table.run("P"), "P moves to A1");
    assert_eq!(table.play_out(&[GRIFFONS_START]), "the end: win");
}
