//! `--lang`, and `--variant` as the baseline.

use serde_json::Value;

use crate::desk::{Desk, SKIRMISH};

/// Takes out the sentences of a replay, which are for people.
fn without_sentences(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|key, _| key != "text" && key != "order");
            fields.values_mut().for_each(without_sentences);
        }
        Value::Array(items) => items.iter_mut().for_each(without_sentences),
        _ => {}
    }
}

#[test]
fn the_language_changes_no_key_number_or_csv_file() {
    let desk = Desk::for_reports();
    for line in ["report skirmish.toml --games 10", "replay prison --game 1"] {
        let [english, french] = ["en", "fr"].map(|language| {
            let mut results = desk.json(&format!("{line} --lang {language} --out {language}"));
            without_sentences(&mut results);
            let mut files = desk.files(language);
            assert!(
                desk.read(&format!("{language}/index.html"))
                    .contains(&format!("lang=\"{language}\""))
            );
            files.retain(|name, _| name.ends_with(".csv"));
            (results, files)
        });
        assert!(english == french, "{line}");
    }
    assert_eq!(desk.json("check prison"), desk.json("check prison --lang fr"));
}

#[test]
fn the_flag_wins_over_the_scenario_and_the_locale_has_no_say() {
    let desk = Desk::new();
    desk.write("french.toml", format!("{SKIRMISH}[run]\nlanguage = 'fr'"));
    for command in ["check", "run --policy rush --games 5"] {
        let shown = |rest: &str| {
            let mut command = desk.command(&format!("{command} {rest}"));
            let locale = ["LANG", "LANGUAGE", "LC_ALL"].map(|name| (name, "fr_FR.UTF-8"));
            command.envs(locale).output().unwrap().stdout
        };
        assert!(shown("french.toml") != shown("skirmish.toml"), "{command}");
        assert!(shown("french.toml") == shown("skirmish.toml --lang FR"), "{command}");
        assert!(shown("french.toml --lang en") == shown("skirmish.toml"), "{command}");
    }
}

#[test]
fn a_variant_as_the_baseline_plays_and_trains_as_its_values_do() {
    let desk = Desk::for_reports();
    for (command, key) in
        [("run", "variants"), ("tune", "targets"), ("ladder", "levels"), ("sensitivity", "keys")]
    {
        let found = |flags: &str| desk.json(&format!("{command} skirmish.toml --games 40 {flags}"));
        let variant = found("--variant \"no events\"");
        assert_eq!(variant["scenario"], "Skirmish (No events)");
        assert_eq!(variant[key], found("--set deck.enabled=false")[key], "{command}");
    }
}

#[test]
fn each_variant_gets_a_report_folder_of_its_own() {
    let desk = Desk::new();
    let variants =
        "[variants]\n'Die +1'.bonus.die = 5\n'Die -1'.bonus.die = 3\n'Très dur'.mission.rounds = 2";
    desk.write("v.toml", format!("remove = ['variants', 'assumed']\n{SKIRMISH}{variants}"));
    for name in ["Die +1", "Die -1", "Très dur"] {
        let ran = desk.run(&format!("report v.toml --games 1 --quiet --variant \"{name}\""));
        assert_eq!((ran.code, ran.err.as_str()), (Some(0), ""));
    }
    assert_eq!(desk.path("reports").read_dir().unwrap().count(), 3);
    assert!(desk.read("reports/v-tres-dur/scenario.toml").contains("\nrounds = 2\n"));
}

#[test]
fn help_names_every_built_in_scenario_and_the_trained_player() {
    let (desk, help) = (Desk::new(), Desk::new().ok("run --help"));
    let said = desk.refused("check ?");
    let (_, names) = said.split_once("the built-in scenarios are ").unwrap();
    assert!(help.contains(names.trim()) && help.contains("trained"), "{help}");
}
