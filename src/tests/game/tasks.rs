//! The kinds of task under `[tasks]`, their order, and who can do them.

use super::dice::*;
use super::table::Table;

const REACH_D1: [&str; 2] = ["places.lever=D1", "tasks.pull={ kind = 'reach', place = 'lever' }"];
/// The item lies on C1, and must be brought to the `X`.
const FETCH: [&str; 2] =
    ["places.altar=C1", "tasks.fetch={ kind = 'carry', from = 'altar', to = 'exit' }"];

fn with<'s>(first: &[&'s str], more: &[&'s str]) -> Vec<&'s str> {
    [first, more].concat()
}

#[test]
fn objectives_and_kills_come_first_then_the_tasks_as_written_and_then_the_escape() {
    let settings = [
        "mission={ objectives = 1, destroy.hybrid = 1, escape = 1 }",
        "places={ west = 'A1', east = 'E1' }",
        "tasks.z={ kind = 'reach', place = 'east' }",
        "tasks.a={ kind = 'reach', place = 'west' }",
    ];
    let mut table = Table::new(".XP*..h", &settings);
    assert_eq!(table.run("P"), "P moves to D1; P takes objective D1");
    assert_eq!(table.run("P"), "P moves to F1");
    table.wound("h", 2, &[]);
    assert_eq!(table.run("P"), "P moves to E1; P reaches east; z is done");
    assert_eq!(table.run("P"), "P moves to A1; P reaches west; a is done");
    assert_eq!(table.run("P"), "P moves to B1; P escapes; the end: win");
}

#[test]
fn only_the_current_task_is_worked_on_and_by_one_step_an_activation() {
    let again = "tasks.again={ kind = 'reach', place = 'lever' }";
    let mut table = Table::new("P..*.*", &with(&REACH_D1, &[again, "tasks.last.kind=take"]));
    assert_eq!(table.run("P"), "P moves to D1; P reaches lever; pull is done");
    assert_eq!(table.order("P", "stay moving", &[]), "P reaches lever; again is done");
    assert_eq!(table.run("P"), "P takes objective D1; last is done; the end: win");
}

#[test]
fn a_figure_that_plays_no_row_ends_no_move() {
    let mut table = Table::new("...P", &REACH_D1);
    assert_eq!(table.activate("P", &[]), "");
    assert!(table.order("P", "stay defensive", &[]).starts_with("P reaches lever"));
}

#[test]
fn a_large_base_is_in_a_place_that_it_covers_in_part() {
    let settings = with(&REACH_D1, &["forces.griffon.purifier=1", "figures.purifier.size=2"]);
    let mut table = Table::set_up("GG.. GG..", &settings);
    assert_eq!(table.run("P"), "P moves to C1; P reaches lever; pull is done; the end: win");
}

#[test]
fn tasks_take_from_the_same_objectives() {
    let mut table = Table::new("P*.*", &["mission.objectives=1", "tasks.more.kind=take"]);
    assert_eq!(table.run("P"), "P moves to B1; P takes objective B1");
    assert!(table.run("P").starts_with("P moves to D1; P takes objective D1; more is done"));
}

#[test]
fn early_kills_count_for_every_task_that_names_the_type() {
    let kills = [
        "tasks.one={ kind = 'destroy', type = 'hybrid' }",
        "tasks.two={ kind = 'destroy', type = 'hybrid', count = 2 }",
    ];
    let mut table = Table::new("P...#hh", &with(&REACH_D1, &kills));
    assert_eq!(table.wound("h1", 2, &[]), "h1 takes 2; h1 falls");
    assert_eq!(table.run("P"), "P moves to D1; P reaches lever; pull is done; one is done");
    assert_eq!(table.wound("h2", 2, &[]), "h2 takes 2; h2 falls; two is done");
}

#[test]
fn a_type_is_wanted_before_its_task_is_current() {
    let kill = "tasks.kill={ kind = 'destroy', type = 'hybrid' }";
    let mut table = Table::new("fPh.", &with(&REACH_D1, &[kill]));
    assert_eq!(table.order("P", "stay offensive", &[MISS]), "P misses h at SR 5");
}

#[test]
fn a_count_of_0_drops_a_task() {
    let dropped = [
        "tasks.a={ kind = 'take', count = 0 }",
        "tasks.b={ kind = 'hold', place = 'lever', rounds = 0 }",
        "tasks.c={ kind = 'escape', count = 0 }",
        "tasks.d={ kind = 'destroy', type = 'pest', count = 0 }",
    ];
    let mut table = Table::new("P...", &with(&dropped, &REACH_D1));
    assert_eq!(table.run("P"), "P moves to D1; P reaches lever; pull is done; the end: win");
}

#[test]
fn an_item_is_picked_up_and_brought_in_two_moves() {
    let mut table = Table::new("P...X", &FETCH);
    assert_eq!(table.run("P"), "P moves to C1; P picks the item up");
    assert_eq!(table.run("P"), "P moves to E1; P delivers it; fetch is done; the end: win");
}

#[test]
fn only_the_carrier_delivers_and_the_others_keep_off_its_goal() {
    let mut table = Table::new("P..S.X", &FETCH);
    table.run("P");
    assert_eq!(table.run("S"), "S moves to E1");
    assert_eq!(table.run("P"), "P moves to F1; P delivers it; fetch is done; the end: win");
}

#[test]
fn a_carrier_that_falls_drops_the_item_for_another() {
    let mut table = Table::new("SP........X", &FETCH);
    table.run("P");
    assert_eq!(table.run("P"), "P moves to I1");
    assert_eq!(table.wound("P", 3, &[]), "P takes 3; P falls; the item drops on I1");
    assert_eq!(table.run("S"), "S moves to G1");
    assert_eq!(table.run("S"), "S moves to I1; S picks the item up");
}

#[test]
fn a_large_carrier_drops_the_item_on_its_top_left_square() {
    let forces = ["forces.griffon={ seneschal = 1, purifier = 1 }", "figures.seneschal.size=2"];
    let mut table = Table::set_up("GG...X GG...G", &with(&FETCH, &forces));
    assert_eq!(table.run("S"), "S moves to B1; S picks the item up");
    assert!(table.wound("S", 4, &[]).ends_with("the item drops on B1"));
}

#[test]
fn a_turned_carrier_drops_the_item() {
    let mut table = Table::with_deck("SP..X", &["spores"], &FETCH);
    table.draw_event(&[]);
    table.run("P");
    let story = table.wound("P", 3, &[d10(1)]);
    assert!(story.ends_with("the item drops on C1; spores on P; P turns"), "{story}");
}

const HOLD: [&str; 2] =
    ["places.hall=C1:D1", "tasks.stand={ kind = 'hold', place = 'hall', rounds = 2 }"];

#[test]
fn a_place_is_held_for_rounds_that_need_not_follow_each_other() {
    let mut table = Table::new("h.P.........", &with(&HOLD, &["reactions.hybrid=[]"]));
    assert_eq!(table.next_round(&[]), "the round counts");
    assert_eq!(table.order("P", "away moving", &[]), "P moves to I1");
    assert_eq!(table.next_round(&[]), "");
    assert_eq!(table.run("P"), "P moves to D1");
    assert_eq!(table.play_out(&[]), "the round counts; stand is done; the end: win");
}

#[test]
fn a_scorpion_in_the_place_spoils_the_round() {
    let mut table = Table::new("..Pf", &with(&HOLD, &["reinforcements.pest=0"]));
    assert_eq!(table.next_round(&[]), "");
    table.wound("f", 1, &[]);
    assert_eq!(table.next_round(&[d10(1)]), "the round counts; f stays lost");
}

#[test]
fn the_round_in_which_a_hold_becomes_current_counts_and_so_does_the_last() {
    let settings = [&REACH_D1[..], &HOLD, &["mission.rounds=2"]].concat();
    let mut table = Table::new("P...", &settings);
    table.run("P");
    assert_eq!(table.next_round(&[]), "the round counts");
    assert_eq!(table.play_out(&[]), "the round counts; stand is done; the end: win");
}

#[test]
fn each_escape_counts_for_one_task_and_towards_the_survivors() {
    let settings = [
        "places.hatch=A1",
        "tasks.first={ kind = 'escape', place = 'hatch' }",
        "mission={ escape = 1, survivors = 2 }",
    ];
    let mut table = Table::new(".PSX", &settings);
    assert_eq!(table.run("P"), "P moves to A1; P escapes; first is done");
    assert_eq!(table.run("S"), "S moves to D1; S escapes; the end: win");
}

#[test]
fn by_says_who_can_do_a_task_whatever_their_rank() {
    let settings = with(&REACH_D1, &["tasks.pull.by=purifier", "figures.purifier.rank=0"]);
    let mut table = Table::new("PS....", &settings);
    assert_eq!(table.run("S"), "S moves to C1");
    assert_eq!(table.run("P"), "P moves to D1; P reaches lever; pull is done; the end: win");
}

#[test]
fn rank_0_can_escape_and_hold_but_neither_reach_nor_carry() {
    let run =
        |task: &[&str]| Table::new("P...X#S", &with(task, &["figures.purifier.rank=0"])).run("P");
    assert_eq!(run(&REACH_D1), "P moves to C1");
    assert_eq!(run(&FETCH), "P moves to B1");
    assert_eq!(run(&HOLD), "P moves to C1");
    assert!(run(&["tasks.flee.kind=escape"]).starts_with("P moves to E1; P escapes"));
}

/// A table at which only the Seneschal can take the one objective.
fn escorted(drawing: &str, more: &[&str]) -> Table {
    Table::new(drawing, &with(&["mission.objectives=1", "figures.purifier.rank=0"], more))
}

#[test]
fn an_escort_crosses_the_goal_but_does_not_stop_on_it() {
    assert_eq!(escorted("PS*.", &[]).run("P"), "P moves to D1");
}

#[test]
fn an_escort_steps_off_the_goal_unless_it_has_no_other_choice() {
    let settings = with(&REACH_D1, &["tasks.pull.by=seneschal"]);
    assert_eq!(Table::new("S..P", &settings).run("P"), "P moves to C1");
    assert_eq!(Table::new("S.#P", &settings).run("P"), "");
}

#[test]
fn an_escort_may_stop_on_the_goal_when_it_heads_for_something_else() {
    assert_eq!(escorted("SP.*h", &[]).order("P", "enemy moving", &[]), "P moves to D1");
}

#[test]
fn the_goal_is_never_in_reach_of_an_escort() {
    let rows = "policies.test.rows=[{ when = 'goal_in_reach', move = 'stay', mode = 'defensive' }]";
    let mut table = escorted("P*S", &[rows]);
    assert_eq!(table.activate("P", &[]), "");
    assert_eq!(table.activate("S", &[]), "S guards (basic)");
}

#[test]
fn own_goal_pairs_only_those_who_can_do_the_task() {
    let task = "tasks.t={ kind = 'take', count = 2, by = 'seneschal' }";
    let mut table = Table::new("*.P.S......*", &[task]);
    assert_eq!(table.order("P", "own_goal moving", &[]), "P moves to B1");
    assert_eq!(table.order("S", "own_goal moving", &[]), "S moves to A1; S takes objective A1");
}

#[test]
fn the_fall_of_a_protected_griffon_loses_the_game() {
    let mut table = Table::new("SPP", &["mission.protect=purifier"]);
    table.wound("S", 4, &[]);
    assert_eq!(table.next_round(&[]), "");
    table.wound("P2", 3, &[]);
    assert_eq!(table.play_out(&[]), "the end: casualties");
}

#[test]
fn a_protected_griffon_may_escape() {
    let mut table = Table::new("SPX", &["mission={ protect = 'purifier', escape = 2 }"]);
    assert_eq!(table.run("P"), "P moves to C1; P escapes");
    assert_eq!(table.run("S"), "S moves to C1; S escapes; the end: win");
}

#[test]
fn the_griffons_lose_once_nobody_is_left_for_a_task_still_to_come() {
    let flee = "tasks.flee={ kind = 'escape', by = 'seneschal' }";
    let mut table = Table::new("SP..X", &with(&REACH_D1, &[flee]));
    table.wound("S", 4, &[]);
    assert_eq!(table.play_out(&[]), "the end: casualties");

    let mut table = escorted("SP*", &[]);
    table.wound("S", 4, &[]);
    assert_eq!(table.play_out(&[]), "the end: casualties");
}

#[test]
fn the_only_one_who_can_do_a_later_task_leaves_the_exit_to_another() {
    let settings =
        [&["tasks.flee.kind=escape"], &REACH_D1[..], &["tasks.pull.by=seneschal"]].concat();
    let mut table = Table::new("XSP.", &settings);
    assert_eq!(table.run("S"), "");
    assert_eq!(table.run("P"), "P moves to A1; P escapes; flee is done");
}
