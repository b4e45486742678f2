//! The reference manual keeps up with the format.

use super::*;

const MANUAL: &str = include_str!("../../../docs/scenario-format.md");

#[test]
fn its_examples_load_without_a_warning() {
    let blocks = MANUAL.split("```toml").skip(1);
    let examples: Vec<&str> = blocks.map(|rest| rest.split_once("```").unwrap().0).collect();
    let whole = loaded(Scenario::from_text(&examples.concat(), &[]));
    assert_eq!((examples.len(), whole.name(), whole.warnings()), (4, "Crypt", vec![]));
}

#[test]
fn the_example_of_a_mission_loads_without_a_warning() {
    let page = include_str!("../../../docs/missions.md");
    let (example, _) = page.split_once("```toml").unwrap().1.split_once("```").unwrap();
    let scenario = loaded(Scenario::from_text(example, &[]));
    assert_eq!((scenario.rules.mission.tasks.len(), scenario.warnings()), (2, vec![]));
}

#[test]
fn it_names_every_key_and_word() {
    let words: Vec<&str> = MANUAL.split('`').skip(1).step_by(2).collect();
    let words: Vec<&str> = words.iter().flat_map(|code| code.split(['.', '[', ']'])).collect();
    let run = ["run={ seed = 1, games = 1, policies = [] }"];
    let scenarios = built_in::SCENARIOS.map(|(name, _)| loaded(Scenario::load(name, &run)));
    let is_chosen_by_the_user = |key: &&Key| {
        matches!(
            key.words()[..],
            ["assumed" | "forces" | "reinforcements" | "reactions" | "places" | "locks", ..]
        ) || key.figure_type() == Some(key.last())
    };
    let keys = scenarios.iter().flat_map(|scenario| scenario.ledger.keys());
    let keys = keys.filter(|key| !is_chosen_by_the_user(key)).map(Key::last);
    let fixed = [
        top_keys(),
        Condition::all_words(),
        Quantity::all_words(),
        TaskWord::all_words(),
        Heading::all_words(),
        CounterOrder::all_words(),
        EffectKind::all_words(),
        Timing::all_words(),
    ];
    let missing: Vec<&str> = keys.chain(fixed.concat()).filter(|w| !words.contains(w)).collect();
    assert_eq!(missing, [""; 0]);
}
