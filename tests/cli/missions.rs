//! Small missions whose results can be worked out by hand, and the built-in ones.

use std::fs;
use std::path::Path;

use crate::desk::Desk;

/// A desk that holds the files of `tests/data/missions`.
fn desk_with_missions() -> Desk {
    let (desk, folder) =
        (Desk::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/missions"));
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        desk.write(entry.file_name().to_str().unwrap(), fs::read(entry.path()).unwrap());
    }
    desk
}

#[test]
fn every_case_has_the_result_that_was_worked_out() {
    let desk = desk_with_missions();
    let cases = desk.read("cases.csv");
    let rows: Vec<Vec<&str>> = cases.lines().skip(1).map(|row| row.split(',').collect()).collect();
    assert_eq!(rows.len(), 22);
    for alike in rows.chunk_by(|a, b| a[..3] == b[..3]) {
        let [scenario, policy, set, ..] = alike[0][..] else { panic!("a row is too short") };
        let sets: String = set.split_whitespace().map(|set| format!(" --set {set}")).collect();
        let json = desk.json(&format!("run {scenario}.toml --policy {policy} --games 20000{sets}"));
        for row in alike {
            let result = &json["variants"][0]["policies"][0];
            let found = row[3].split('.').fold(result, |json, key| &json[key]).as_f64().unwrap();
            let expected: f64 = row[4].parse().unwrap();
            let tolerance = if expected.fract() == 0.0 { 0.0 } else { 0.03 };
            assert!((found - expected).abs() <= tolerance, "{row:?}: {found}");
        }
    }
}

#[test]
fn a_stored_scenario_repeats_the_results_of_each_built_in_mission() {
    for name in ["prison", "relic", "last-stand"] {
        let desk = Desk::new();
        let first = desk.json(&format!("run {name} --games 100 --seed 4 --out first"));
        assert_eq!(desk.json("run first/scenario.toml")["variants"], first["variants"], "{name}");
    }
}

#[test]
fn a_trigger_keeps_its_roll_when_other_things_change() {
    let desk = desk_with_missions();
    let wins = |sets: &str| {
        let line = "run lever.toml --policy run --games 2000 --set triggers.open.threshold=3";
        desk.json(&format!("{line} {sets}"))["variants"][0]["policies"][0]["griffon_wins"].clone()
    };
    let others = "--set \"triggers.other={ round = 1, threshold = 0, unlock = 'gate' }\"";
    assert_eq!(wins(&format!("{others} --set figures.purifier.move=9")), wins(""));
    assert_eq!(wins("--set triggers.open.round=2"), wins(""));
}

#[test]
fn tune_can_move_the_numbers_of_a_mission() {
    let line = "tune lever.toml --policy run --games 2000 --target 50 --vary triggers.open.threshold=0..10";
    let text = desk_with_missions().ok(line);
    assert!(text.contains("triggers.open.threshold = 5"), "{text}");
}

#[test]
fn a_servant_does_not_block_the_objective() {
    let json = desk_with_missions().json("run servant-on-objective.toml --games 20");
    let policies = json["variants"][0]["policies"].as_array().unwrap();
    assert!(
        policies.len() >= 5 && policies.iter().all(|policy| policy["griffon_wins"] == 20),
        "{json}"
    );
}

#[test]
fn a_blank_name_can_be_an_axis_of_a_grid() {
    let desk = Desk::new();
    desk.ok(
        "compare --policy rush --games 5 --vary figures.pest.name='' --vary bonus.die=2,3 --out p",
    );
    assert!(desk.path("p/index.html").exists());
}

#[test]
fn every_player_waits_at_a_gate_and_keeps_who_is_needed_later() {
    let desk = desk_with_missions();

    for scenario in ["timed-gate.toml", "needed-later.toml", "relay.toml"] {
        let json = desk.json(&format!("run {scenario} --games 20 --policy rush --policy trained"));
        for policy in json["variants"][0]["policies"].as_array().unwrap() {
            assert_eq!(policy["griffon_wins"], 20, "{scenario}: {}", policy["policy"]);
        }
    }
}
