//! Missions that play, but not as their author meant.

use super::warnings::assert_warns_of;
use super::*;

/// A corridor with a lever to the west, and a locked door before the exit.
const LEVER: &str = "
    mission = { rounds = 6, escape = 1 }
    forces.griffon.purifier = 2
    board.map = '..GG.+..*X'
    variants.plain.mission.objectives = 0
    places.lever = 'A1'
    locks.gate = 'F1'
    tasks.pull = { kind = 'reach', place = 'lever' }
    triggers.open = { task = 'pull', unlock = 'gate' }";

#[track_caller]
fn assert_warns(overrides: &[&str], patterns: &[&str]) {
    assert_warns_of(&loaded(Scenario::from_text(LEVER, overrides)), patterns);
}

#[test]
fn a_lock_that_nothing_unlocks() {
    assert_warns(&[], &[]);
    let patterns =
        ["locks.gate: nothing unlocks it", "mission.escape: ~ can reach the exit by then"];
    assert_warns(&["triggers.open={ unlock = [], enters = 'lever', wounds = 1 }"], &patterns);
    assert_warns(&["triggers.open.threshold=0"], &patterns);
}

#[test]
fn a_task_behind_a_lock_that_opens_too_late() {
    assert_warns(&["places.lever=H1"], &["tasks.pull: ~ can reach the place “lever” by then"]);
    assert_warns(&["mission.objectives=1"], &["mission.objectives: ~ the objective at I1 by then"]);
    assert_warns(&["places.lever=H1", "triggers.open.round=3"], &[]);
    let carry = "tasks.pull={ kind = 'carry', from = 'lever', to = 'exit' }";
    assert_warns(&[carry], &["tasks.pull: ~ can reach the exit by then"]);
}

#[test]
fn a_lever_that_no_task_leads_to() {
    let (enters, elsewhere) = ("triggers.open.enters=lever", "tasks.pull.place=start");
    let pattern =
        "mission.escape has to wait for triggers.open, ~ the place “lever”; add a `reach`";
    assert_warns(&[enters, elsewhere], &[pattern]);
    assert_warns(&[enters, "tasks.pull.place=exit"], &["tasks.pull has to wait ~ before it"]);
    assert_warns(&[enters, "mission.objectives=1"], &["mission.objectives has to ~ in [tasks]"]);
    assert_warns(
        &[enters, elsewhere, "triggers.spare={ enters = 'lever', unlock = 'gate' }"],
        &["mission.escape has to wait"],
    );
    assert_warns(&[enters, elsewhere, "triggers.timer={ round = 2, unlock = 'gate' }"], &[]);
}

#[test]
fn a_lever_that_a_task_leads_to_or_through() {
    let enters = "triggers.open.enters=lever";
    assert_warns(&[enters], &[]);
    assert_warns(&[enters, "tasks.pull={ kind = 'carry', from = 'lever', to = 'exit' }"], &[]);
    assert_warns(&[enters, "places.lever=B1", "places.end=A1", "tasks.pull.place=end"], &[]);
    assert_warns(&[enters, "board.map='*.GG.+...X'", "tasks.pull={ kind = 'take' }"], &[]);
}

#[test]
fn a_lever_before_its_door_is_pulled_only_where_the_griffons_wait() {
    let hall = r#"board.map="GG...+..*X\n.....#....""#;
    let set = ["triggers.open.enters=lever", "tasks.pull.place=start", hall];
    assert_warns(&[&set[..], &["places.lever=D1:D2"]].concat(), &["mission.escape has to wait"]);
    assert_warns(&[&set[..], &["places.lever=D2"]].concat(), &["mission.escape has to wait"]);
    assert_warns(&[&set[..], &["places.lever=E1"]].concat(), &[]);
}

#[test]
fn a_lock_whose_trigger_lies_behind_it() {
    let behind = ["places.far=H1", "triggers.open.enters=far"];
    assert_warns(&behind, &["mission.escape: ~ can reach the exit by then"]);
}

#[test]
fn a_task_for_a_figure_that_comes_only_after_it() {
    let late =
        ["groups.help={ side = 'griffon', figures.seneschal = 1 }", "triggers.open.bring=help"];
    assert_warns(&late, &[]);
    assert_warns(
        &[late[0], late[1], "tasks.pull.by=seneschal"],
        &["tasks.pull: no Griffon who can"],
    );
}

#[test]
fn a_wanted_scorpion_behind_a_lock_that_its_death_opens() {
    let kill = [
        "groups.boss={ side = 'scorpion', figures.hybrid = 1, start = 'lever', returns = false }",
        "tasks.pull={ kind = 'destroy', type = 'hybrid' }",
    ];
    assert_warns(&kill, &[]);
    assert_warns(&[kill[0], kill[1], "places.lever=H1"], &["tasks.pull: ~ can reach any Hybrid"]);
    assert_warns(&[kill[0], kill[1], "tasks.pull.count=2"], &["tasks.pull asks for 2 ~ none ever"]);
}

#[test]
fn a_hold_longer_than_the_game() {
    let hold = |name: &str, rounds: u8| {
        format!("tasks.{name}={{ kind = 'hold', place = 'lever', rounds = {rounds} }}")
    };
    assert_warns(&[&hold("a", 6)], &[]);
    assert_warns(&[&hold("a", 7)], &["tasks.a takes 7 rounds, but the game has 6"]);
    assert_warns(&[&hold("a", 4), &hold("b", 3)], &["tasks.b takes 7 rounds, earlier holds"]);
}

#[test]
fn a_place_that_nothing_uses() {
    assert_warns(&["places.spare=B1"], &["places.spare: nothing uses this place"]);
    assert_warns(&["places.spare=B1", "variants.v.tasks.pull.place=Spare"], &[]);
}

#[test]
fn more_escapes_than_there_are_griffons() {
    assert_warns(&["tasks.flee.kind=escape"], &[]);
    let both = "tasks.flee={ kind = 'escape', count = 2 }";
    assert_warns(&[both], &["mission.escape has too few Griffons left"]);
}

#[test]
fn survivors_that_do_not_count_yet() {
    let help = "groups.help={ side = 'griffon', figures.seneschal = 1 }";
    let late = [help, "triggers.open.bring=help", "mission.survivors=3"];
    assert_warns(&late, &["mission.survivors asks for 3, but only 2 count"]);
    assert_warns(&[&late[..], &["triggers.open.round=2"]].concat(), &[]);
}

#[test]
fn a_brought_group_that_can_never_enter() {
    let brute = "groups.brute={ side = 'scorpion', figures.aberration = 1, start = 'lever', returns = false }";
    let pattern = "groups.brute starts in a place too small for the 2×2 base of Aberration";
    assert_warns(&[brute, "triggers.open.bring=brute"], &[pattern]);
}
