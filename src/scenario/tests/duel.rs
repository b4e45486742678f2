//! The `[duel]` layer.

use crate::scenario::{Scenario, Variant};

const SKIRMISH: &str = include_str!("../../../tests/data/skirmish.toml");

fn with(layer: &str) -> Scenario {
    Scenario::from_text(&format!("{SKIRMISH}\n{layer}"), &[]).unwrap()
}

fn changes(Variant { changes, .. }: Variant) -> Vec<String> {
    let mut told: Vec<_> = changes.iter().map(|one| format!("{}={}", one.key, one.new)).collect();
    told.sort();
    told
}

fn two_player(scenario: &Scenario) -> Vec<String> {
    changes(scenario.two_player_game(&[]).unwrap())
}

#[test]
fn an_author_changes_only_what_they_name_and_the_stored_file_keeps_it() {
    for layer in ["[duel]\nreinforcements.pest = 3", "[duel]\n'reinforcements.pest' = 3"] {
        let own = with(layer);
        let stored = Scenario::from_text(&own.to_standalone(1, 10, &[]), &[]).unwrap();
        for scenario in [own, stored] {
            let expected = [
                "bonus.threshold=0",
                "cards.scorpions=true",
                "reinforcements.aberration=0",
                "reinforcements.hybrid=0",
                "reinforcements.pest=3",
            ];
            assert_eq!(two_player(&scenario), expected);
            assert!(scenario.bonus_only_game().unwrap().is_none());
        }
    }
}

#[test]
fn the_built_in_layer_serves_a_stored_file_with_it_or_without() {
    let plain = with("");
    let mut file: toml::Table = plain.to_standalone(1, 10, &[]).parse().unwrap();
    let stored = Scenario::from_text(&file.to_string(), &[]).unwrap();
    assert!(file.remove("duel").is_some());
    let older = Scenario::from_text(&file.to_string(), &[]).unwrap();
    for scenario in [stored, older] {
        assert_eq!(two_player(&scenario), two_player(&plain));
        let bonus_only = changes(scenario.bonus_only_game().unwrap().unwrap());
        assert_eq!(bonus_only, two_player(&plain)[2..]);
    }
}

#[test]
fn a_bad_layer_is_refused_with_its_line() {
    for line in ["bonus.treshold = 1", "cards.hand = 99", "training.games = 5"] {
        let error = Scenario::from_text(&format!("{SKIRMISH}\n[duel]\n{line}"), &[]);
        let error = error.unwrap_err().to_string();
        assert!(error.contains(&format!(" | {line}")), "{error}");
    }
    assert!(Scenario::from_text(&format!("duel = 3\n{SKIRMISH}"), &[]).is_err());
}
