//! Set-ups that play but mislead.

use super::*;

/// A room with an entrance, objectives and an exit, all within reach of a large base.
const ROOM: &str = "
11..#....*
11..+.GGG.
....+.GG..
....#*...X
";

#[track_caller]
pub(super) fn assert_warns(text: &str, patterns: &[&str]) {
    println!("{text}");
    assert_warns_of(&over(text), patterns);
}

#[track_caller]
pub(super) fn assert_warns_of(scenario: &Scenario, patterns: &[&str]) {
    let warnings = scenario.warnings();
    let fits = warnings.iter().zip(patterns).all(|(warning, pattern)| matches(warning, pattern));
    assert!(fits && warnings.len() == patterns.len(), "{warnings:#?}");
}

/// The room, with some of it redrawn.
fn room(edits: &[(&str, &str)]) -> String {
    let map = edits.iter().fold(ROOM.to_owned(), |map, (old, new)| map.replace(old, new));
    format!("board.map = '''{map}'''\n")
}

#[test]
fn the_built_in_scenarios_give_none() {
    for (name, _) in built_in::SCENARIOS {
        let scenario = loaded(Scenario::load(name, &[]));
        let variants = scenario.variant_names().into_iter().map(|name| scenario.variant(name));
        let of_variants = scenario.variant_warnings(&Vec::from_iter(variants.map(loaded)));
        assert_eq!([scenario.warnings(), of_variants].concat(), [""; 0]);
    }
    assert_warns(&room(&[]), &[]);
}

#[test]
fn a_large_base_with_no_route_to_the_griffons() {
    let narrow = room(&[("....+", "....#")]);
    assert_warns(&narrow, &["Aberration (2×2 base) has no route from entrance 1 to the G squares"]);
    assert_warns(&(narrow + "figures.aberration.size = 1"), &[]);
}

#[test]
fn an_entrance_too_small_for_a_base() {
    let nook = room(&[("....+", "#...+"), ("....#*", "2...#*")]);
    assert_warns(&nook, &["entrance 2 is too small for the 2×2 base of Aberration"]);
}

#[test]
fn a_goal_that_no_griffon_can_reach() {
    let objective = room(&[(".*\n", "#*\n"), ("GGG.", "GG##"), ("+.GG..", "+GGG..")]);
    assert_warns(&objective, &["no Griffon can reach the objective at J1"]);
    assert_warns(&(objective + "mission.objectives = 0"), &["no task takes the objective at J1"]);
    let exit = room(&[("..X", ".#X"), ("+.GG..", "+.GG##")]);
    assert_warns(&exit, &["no Griffon can reach the exit"]);
    assert_warns(&(exit + "mission.escape = 0"), &["no task leads to the exit at J4"]);
    let behind_a_door = room(&[("....#*", "*...#.")]) + "figures.'*'.opens_doors = false";
    assert_warns(&behind_a_door, &["no Griffon can reach the objective at A4"]);
}

#[test]
fn more_kills_than_can_ever_be_made() {
    let two = "mission.destroy.aberration = 2\ndeck.enabled = false\n";
    assert_warns(two, &[]);
    let none_return = format!("{two}reinforcements.aberration = 0");
    assert_warns(&none_return, &["mission.destroy.aberration asks for 2, but the force has 1"]);
}

#[test]
fn a_row_after_an_always_row() {
    let rows = |first: &str| {
        let rest = "move = 'stay', mode = 'auto'";
        format!("[{{ when = '{first}', {rest} }}, {{ when = 'engaged', {rest} }}]")
    };
    assert_warns(&format!("reactions.pest = {}", rows("always")), &["reactions.pest: row 2 comes"]);
    assert_warns(&format!("policies.rush.rows = {}", rows("always")), &["policies.rush: row 2"]);
    assert_warns(&format!("reactions.pest = {}", rows("not always")), &[]);
}

#[test]
fn a_reaction_table_that_nothing_uses() {
    assert_warns("reactions.idle = []", &["reactions.idle: no figure type uses this table"]);
    assert_warns("reactions.idle = []\nfigures.pest.reactions = 'Idle'", &[]);
    assert_warns("reactions.idle = []\nvariants.v.figures.pest.reactions = 'idle'", &[]);
    let own = "reactions.idle = []\nfigures.pest.reactions = 'idle'";
    assert_warns_of(&loaded(try_over(own, &["figures.pest.reactions=pest"])), &[]);
    assert_warns("reactions.\"\\u001b\" = []", &["reactions.\"\\u{1b}\": no figure type"]);
}

#[test]
fn a_value_outside_its_assumed_range() {
    let text = "mission.rounds = 15\nassumed.mission.rounds = [6, 12]";
    assert_warns(text, &["mission.rounds is 15, outside its assumed range of 6 to 12"]);
    assert_eq!(set(&["mission.rounds=15"]).warnings(), [""; 0]);
}

#[test]
fn a_sacrifice_that_wounds_nobody() {
    let peste = "figures.peste = { rank = 0, nv = 1, move = 4, reactions = 'pest' }
        forces.scorpion.peste = 4\n";
    assert_warns(peste, &["figures.peste.sacrifice is 0, but reactions.pest makes this type"]);
    assert_warns(&peste.replace("rank", "sacrifice = 1, rank"), &[]);
    let only = |row: &str| {
        format!("{peste}reactions.pest = [{{ {row}, mode = 'moving', sacrifice = true }}]")
    };
    assert_warns(&only("when = 'is pest', move = 'enemy'"), &[]);
    assert_warns(&only("when = 'blocked_by_door', move = 'door'"), &[]);
    let martyr = "policies.martyr.rows = [
        { when = 'is purifier', move = 'enemy', mode = 'moving', sacrifice = true }]";
    assert_warns(martyr, &["figures.purifier.sacrifice is 0, but policies.martyr"]);
}

#[test]
fn a_siege_that_cannot_be_lost() {
    let siege = |sets: &[&str]| {
        loaded(Scenario::load("chapel", &[&["mission.survivors=0"], sets].concat()))
    };
    assert_warns_of(&siege(&[]), &["the Griffons cannot lose"]);
    assert_warns_of(&siege(&["mission.destroy.hybrid=1"]), &[]);
    assert_warns_of(&siege(&["mission.protect=seneschal"]), &[]);
}

#[test]
fn a_group_that_is_brought_onto_a_door() {
    let ambush = "groups.ambush = { side = 'scorpion', figures.hybrid = 1, start = 'sill' }
        triggers.spring = { round = 2, bring = 'ambush' }\n";
    assert_warns(&format!("{ambush}places.sill = 'H4'"), &["groups.ambush ~ but on a door"]);
    assert_warns(&format!("{ambush}places.sill = ['H4', 'G4']"), &[]);
}
