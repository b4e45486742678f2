//! Advice, followed to the letter.

use serde_json::Value;

use crate::desk::Desk;

/// Pastes every block that a command prints at the end of the user's file, and compares them there.
fn pasted(desk: &Desk, command: &str, flags: &str) -> Vec<Value> {
    let shown = desk.ok(&format!("{command} {flags}"));
    let blocks: Vec<&str> =
        shown.split("\n\n").filter(|text| text.contains("[variants.")).collect();
    desk.write("pasted.toml", format!("{}\n{}\n", desk.read("skirmish.toml"), blocks.join("\n")));
    let compared = desk.json(&format!("compare pasted.toml {flags}"));
    let variants = compared["variants"].as_array().unwrap();
    variants[variants.len() - blocks.len()..].to_vec()
}

const OVERRIDES: [&str; 3] = [
    "",
    "--variant \"No events\" --set figures.purifier.nv=5",
    "--set reinforcements.*=1 --set reactions.pest=[{when='always',move='stay',mode='moving'}]",
];

#[test]
fn a_tuned_block_gives_the_rate_that_was_promised_in_the_users_own_file() {
    let (desk, flags) = (Desk::for_reports(), "--policy rush --games 300");
    for overrides in OVERRIDES {
        let tune =
            format!("tune skirmish.toml --target 35% --vary mission.rounds=1..6 {overrides}");
        let promised = &desk.json(&format!("{tune} {flags}"))["targets"][0];
        let found = &pasted(&desk, &tune, flags)[0];
        assert_eq!(found["best_rate_low"], promised["griffon_win_rate_low"], "{overrides}");
    }
}

#[test]
fn the_one_level_to_paste_gives_its_rate_in_the_users_own_file() {
    let (desk, flags) = (Desk::for_reports(), "--policy rush --games 100");
    for (overrides, record) in OVERRIDES.into_iter().zip(["20/20", "0/20", "20/20"]) {
        let ladder = format!("ladder skirmish.toml --record {record} {overrides}");
        let promised = desk.json(&format!("{ladder} {flags}"));
        let mut levels = promised["levels"].as_array().unwrap().iter();
        let rush = |of: &Value| {
            let mut policies = of["policies"].as_array().unwrap().iter();
            policies.find(|one| one["policy"] == "rush").unwrap()["griffon_win_rate"].clone()
        };
        let advised = levels.find(|level| level["level"] == promised["record"]["level"]).unwrap();
        let found = pasted(&desk, &ladder, flags);
        assert_eq!(Vec::from_iter(found.iter().map(rush)), [rush(advised)], "{overrides}");
    }
}

#[test]
fn a_grid_is_a_table_a_heat_map_and_one_block_that_gives_its_cell() {
    let (desk, flags) = (Desk::for_reports(), "--policy rush --games 300");
    let vary =
        "--vary mission.rounds=2..4 --vary bonus.threshold=0,9 --vary reinforcements.pest=0,5,10";
    let compare = format!("compare skirmish.toml --set mission.rounds=1 {vary}");
    let shown = desk.ok(&format!("{compare} {flags} --out out"));
    let rows: Vec<&str> = shown.lines().filter(|line| line.matches('%').count() == 3).collect();
    assert!(rows.len() == 6 && !shown.contains("the win rate with"), "{shown}");
    assert!(desk.path("out/charts/heat-map.png").exists());
    let found = pasted(&desk, &compare, flags);
    let rate = 100.0 * found[0]["policies"][0]["griffon_win_rate"].as_f64().unwrap();
    assert!(found.len() == 1 && rows.concat().contains(&format!("{rate:.0}%")), "{rate}: {shown}");
}

#[test]
fn a_block_takes_no_name_that_the_file_has_already() {
    let desk = Desk::for_reports();
    let (tune, flags) = ("tune skirmish.toml --target 20", "--policy rush --games 20");
    let first = pasted(&desk, tune, flags);
    desk.write("skirmish.toml", desk.read("pasted.toml"));
    let name = first[0]["name"].as_str().unwrap();
    assert_eq!(pasted(&desk, tune, flags)[0]["name"], format!("{name} (2)"));
}

#[test]
fn a_report_on_a_variant_says_what_was_changed_and_gives_one_recipe() {
    let desk = Desk::for_reports();
    let club = include_str!("../data/hidden-variant.toml").replace("\"prison\"", "'skirmish.toml'");
    desk.write("club.toml", club);
    let results = desk.json("report club.toml --variant \"Club rules\" --games 40 --out out");
    for file in ["index.html", "README.md"] {
        let text = desk.read(&format!("out/{file}"));
        let changed = text.split("rules are changed to: ").nth(1).unwrap().lines().next().unwrap();
        assert!([" 1", " 6", "(no)"].iter().all(|value| changed.contains(value)), "{changed}");
        assert!(
            ["unchanged", "not reached", "[variants."].iter().all(|words| !text.contains(words))
        );
    }
    assert_eq!(results["targets"].as_array().unwrap().len(), 3);
}

#[test]
fn the_targets_of_a_report_are_levels_of_its_ladder() {
    let flags = "--set mission.rounds=5 --set training.games=300 --games 100";
    let results = Desk::for_reports().json(&format!("report skirmish.toml {flags}"));
    let targets = results["targets"].as_array().unwrap();
    let level_of = |tuned: &Value| {
        let is_same = |one: &Value| {
            ["policy", "games", "griffon_win_rate"].iter().all(|&key| one[key] == tuned[key])
        };
        results["levels"].as_array().unwrap().iter().position(|level| {
            let mut changes = tuned["changes"].as_object().unwrap().iter();
            changes.all(|(key, value)| level["values"][key] == *value)
                && level["policies"].as_array().unwrap().iter().any(is_same)
        })
    };
    let levels: Vec<usize> = targets.iter().map(|tuned| level_of(tuned).unwrap()).collect();
    assert!(levels.is_sorted() && levels[0] < levels[2], "{levels:?}");
}

#[test]
fn with_few_games_the_ladder_speaks_of_the_script_that_has_the_verdict() {
    let desk = Desk::for_reports();
    for seed in 1..=2 {
        let flags = "--set training.games=0 --games 5";
        let results = desk.json(&format!("report skirmish.toml {flags} --seed {seed}"));
        let best = results["variants"][0]["best_policy"].as_str().unwrap();
        assert_eq!(results["even"].as_object().unwrap().keys().next().unwrap(), best);
    }
}
