//! The `ladder` command, as a program reads it.

use serde_json::{Value, json};

use crate::desk::Desk;

const LADDER: &str = "ladder skirmish.toml --games 200";

fn levels(results: &Value) -> &[Value] {
    results["levels"].as_array().unwrap()
}

/// Each level's number and values, without what its games gave.
fn steps(results: &Value) -> Vec<Value> {
    levels(results).iter().map(|level| json!([level["level"], level["values"]])).collect()
}

#[test]
fn the_levels_run_from_the_easiest_and_the_csv_file_says_the_same() {
    let desk = Desk::new();
    let results = desk.json(&format!("{LADDER} --out out"));
    let numbers: Vec<i64> =
        levels(&results).iter().map(|one| one["level"].as_i64().unwrap()).collect();
    assert!(numbers.len() > 1 && numbers.windows(2).all(|pair| pair[1] == pair[0] + 1));
    let own = json!({ "reinforcements.hybrid": 5, "reinforcements.pest": 7, "bonus.threshold": 2 });
    assert!(steps(&results).contains(&json!([0, own])), "{results}");
    assert!(numbers.contains(&results["even"]["trained"].as_i64().unwrap()));
    assert!(results.get("record").is_none());

    let csv = desk.read("out/ladder.csv");
    let mut rows = csv.lines().map(|row| row.split(','));
    let header = rows.next().unwrap();
    for level in levels(&results) {
        for policy in level["policies"].as_array().unwrap() {
            for (column, cell) in header.clone().zip(rows.next().unwrap()) {
                let holders = [policy, level, &level["values"]];
                let value = holders.iter().find_map(|object| object.get(column)).unwrap();
                assert_eq!(*value, cell.parse::<Value>().unwrap_or(cell.into()), "{column}");
            }
        }
    }
    assert!(rows.next().is_none());
}

#[test]
fn more_wins_give_a_harder_level_within_its_range() {
    let desk = Desk::new();
    let [lost, won] = ["--record 0/5", "--record 5/5 --record 9/9@0"].map(|records| {
        let results = desk.json(&format!("{LADDER} {records}"));
        let range = ["level_low", "level", "level_high"].map(|key| results["record"][key].as_i64());
        assert!(range[0].is_some() && range.is_sorted(), "{range:?}");
        range[1]
    });
    assert!(lost < won);
}

#[test]
fn only_the_keys_of_vary_move() {
    let results = Desk::new().json(&format!("{LADDER} --vary mission.rounds=1..6"));
    assert!(steps(&results).contains(&json!([0, { "mission.rounds": 3 }])));
    let rounds = levels(&results).iter().map(|level| level["values"]["mission.rounds"].as_i64());
    assert!(rounds.len() > 1 && rounds.is_sorted_by(|easier, harder| easier > harder));
}

#[test]
fn a_report_has_the_levels_of_the_command() {
    let desk = Desk::for_reports();
    let report = desk.json("report skirmish.toml --games 20");
    assert_eq!(steps(&report), steps(&desk.json(LADDER)));
    assert!(desk.read("reports/skirmish/ladder.csv").starts_with("level,policy,games,"));
}
