//! What programs written against a release rely on. Additions pass; a removal or a renaming fails.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::desk::{Desk, text};

/// A line for each flag, JSON key and CSV column of a release.
const RELEASED: &str = include_str!("../data/contract.txt");

const MISSION: &str = include_str!("../data/every-task.toml");
const FEW: &str = "skirmish.toml --games 20";

fn flags(desk: &Desk, command: &str, surface: &mut BTreeSet<String>) {
    let help = desk.ok(&format!("{command} -h"));
    for line in help.lines().map(str::trim).filter(|line| line.starts_with('-')) {
        let names = line.split([' ', ',']).filter(|word| !word.is_empty());
        let names = names.take_while(|word| word.starts_with('-'));
        surface.extend(names.map(|flag| format!("{command} flag {flag}")));
    }
}

fn keys(path: &str, value: &Value, surface: &mut BTreeSet<String>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| keys(path, item, surface)),
        Value::Object(fields) => {
            for (key, value) in fields {
                surface.insert(format!("{path}{key}"));
                keys(&format!("{path}{key}/"), value, surface);
            }
        }
        _ => {}
    }
}

fn columns(prefix: &str, csv: &str, surface: &mut BTreeSet<String>) {
    let header = csv.lines().next().unwrap();
    surface.extend(header.split(',').map(|column| format!("{prefix} {column}")));
}

fn surface() -> BTreeSet<String> {
    let (desk, mut surface) = (Desk::new(), BTreeSet::new());
    desk.write("mission.toml", MISSION);
    for (command, arguments) in [
        ("report", FEW.to_owned()),
        ("run", format!("{FEW} --policy balanced --policy lookahead-1")),
        ("compare", format!("{FEW} --games-file games.csv")),
        ("ladder", format!("{FEW} --record 1/2")),
        ("tune", FEW.to_owned()),
        ("duel", FEW.to_owned()),
        ("campaign", FEW.to_owned()),
        ("sensitivity", FEW.to_owned()),
        ("replay", "skirmish.toml --game 2 --policy lookahead-2".to_owned()),
    ] {
        flags(&desk, command, &mut surface);
        let json = desk.json(&format!("{command} {arguments} --out {command}"));
        keys(&format!("{command} json "), &json, &mut surface);
        let files = desk.files(command);
        for name in files.keys().filter(|name| name.ends_with(".csv")) {
            columns(&format!("{command} {name}"), text(&files, name), &mut surface);
        }
    }
    columns("compare --games-file", &desk.read("games.csv"), &mut surface);
    for scenario in ["skirmish.toml", "mission.toml"] {
        keys("check json ", &desk.json(&format!("check {scenario}")), &mut surface);
    }
    keys("run json ", &desk.json("run mission.toml --policy rush --games 1"), &mut surface);
    ["check", "init"].iter().for_each(|command| flags(&desk, command, &mut surface));
    surface
}

#[test]
fn every_released_flag_key_and_column_is_still_there() {
    let surface = surface();
    let gone: Vec<&str> = RELEASED.lines().filter(|line| !surface.contains(*line)).collect();
    assert!(RELEASED.lines().count() > 500, "the list of what was released is cut short");
    assert!(gone.is_empty(), "released, and now missing:\n{}", gone.join("\n"));
}
