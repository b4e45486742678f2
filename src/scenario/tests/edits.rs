//! Edits of a scenario's text, as the workbench's forms make them.

use indexmap::IndexMap;
use serde_json::{Value, json};

use crate::scenario::layers::built_in::SCENARIOS;
use crate::scenario::{Draft, Edit, Key, Scenario, edited, template};

fn texts(text: &str) -> IndexMap<String, String> {
    IndexMap::from([("test.toml".to_owned(), text.to_owned())])
}

fn after(text: &str, edits: &[Value]) -> String {
    let edits: Vec<Edit> = serde_json::from_value(edits.into()).unwrap();
    edited("test.toml", &texts(text), &edits).unwrap()
}

fn set(key: &str, value: impl Into<Value>) -> Value {
    json!({ "do": "set", "key": key.split('.').collect::<Vec<_>>(), "value": value.into() })
}

fn remove(key: &str) -> Value {
    json!({ "do": "remove", "key": key.split('.').collect::<Vec<_>>() })
}

fn marked(text: &str) -> Vec<String> {
    let draft = Draft::of("test.toml", &texts(text));
    draft.stand_ins().iter().map(|stand_in| stand_in.key.to_string()).collect()
}

fn prison() -> &'static str {
    SCENARIOS.iter().find(|(name, _)| *name == "prison").unwrap().1
}

#[test]
fn a_value_changes_where_it_stands() {
    let text = "# Mine\n[bonus]\n# Why\ndie  =  3 # or 4\nchain = true\n";
    assert_eq!(after(text, &[set("bonus.die", 6)]), text.replace("=  3", "=  6"));
    for (_, text) in SCENARIOS {
        assert_eq!(after(text, &[]), text);
    }
}

#[test]
fn new_keys_are_laid_out_as_a_person_would() {
    let edits = [
        set("groups.écorchés.side", "scorpion"),
        set("groups.écorchés.figures.pest", 2),
        set("groups.écorchés.figures.hybrid", 1),
        set("board.map", "#G\n#1\n"),
        set("name", "Crypt"),
    ];
    let expected = "name = \"Crypt\"\n[cards]\n# hand = 3\n\n[groups.\"écorchés\"]\n\
        side = \"scorpion\"\nfigures = { pest = 2, hybrid = 1 }\n\n[board]\nmap = '''\n#G\n#1\n'''\n";
    assert_eq!(after("[cards]\n# hand = 3\n", &edits), expected);
}

#[test]
fn a_removal_keeps_the_comments_around_it() {
    let text =
        "[places]\n# Mine\na = [\n  \"B2\",\n]\nb = \"C2\"\n\n# Old\n[tasks.x]\nkind = \"take\"\n";
    let left = after(text, &[remove("places.a"), remove("tasks.x")]);
    assert_eq!(left, "[places]\n# Mine\nb = \"C2\"\n\n# Old\n");
}

#[test]
fn an_inherited_key_is_removed_by_the_directive() {
    let text = after("include = 'prison'\n", &[remove("triggers.mine"), remove("places.corridor")]);
    assert_eq!(text, "include = 'prison'\nremove = [\"triggers.mine\", \"places.corridor\"]\n");
    assert_eq!(
        Scenario::from_text(&text, &[]).unwrap().number(&Key::of(&["triggers", "mine", "wounds"])),
        None
    );
}

#[test]
fn a_removal_takes_its_own_assumptions_along() {
    let text = after(prison(), &[remove("triggers.mine")]);
    assert!(!text.contains("mine") && Scenario::from_text(&text, &[]).is_ok(), "{text}");
}

#[test]
fn tasks_change_places_with_their_comments() {
    let order = [json!({ "do": "order", "key": ["tasks"], "names": ["b", "a"] })];
    let (a, b) = ("\n# First\n[tasks.a]\ncount = 1\n", "\n[tasks.b]\ncount = 2\n");
    assert_eq!(after(&format!("{a}\n[run]\n{b}"), &order), format!("{b}\n[run]\n{a}"));
    assert_eq!(after("tasks = { a = {}, b = {} }\n", &order), "tasks = { b = {}, a = {} }\n");
}

#[test]
fn a_value_that_is_set_loses_its_mark_and_no_other_does() {
    let before = marked(prison());
    for key in ["figures.pest.move", "mission.rounds", "figures.inquisitor.nv", "cards.hand"] {
        let mut expected = before.clone();
        expected.retain(|other| other != key);
        assert_eq!(expected.len() + 1, before.len(), "{key}");
        assert_eq!(marked(&after(prison(), &[set(key, 4)])), expected);
    }
    assert_eq!(marked(&after(prison(), &[set("figures.inquisitor.name", "Ann")])), before);
}

#[test]
fn with_every_mark_confirmed_nothing_rests_on_stand_ins() {
    let standalone = Scenario::from_text(prison(), &[]).unwrap().to_standalone(1, 10, &[]);
    for text in [prison(), &template("mine"), &standalone] {
        let draft = Draft::of("test.toml", &texts(text));
        let confirm = |one: crate::scenario::StandIn| Edit::Set { key: one.key, value: one.value };
        let edits: Vec<Edit> = draft.stand_ins().into_iter().map(confirm).collect();
        let confirmed = edited("test.toml", &texts(text), &edits).unwrap();

        let scenario = Scenario::from_text(&confirmed, &[]).unwrap();
        assert!(marked(&confirmed).is_empty() && !scenario.rests_on_stand_ins());
        assert!(scenario.has_the_rules_of(&draft.scenario.unwrap()));
    }
}

#[test]
fn a_paste_from_a_forum_can_be_edited_and_broken_toml_cannot() {
    assert_eq!(after("```toml\nname\u{a0}= 'A'\n```\n", &[set("name", "B")]), "\nname = \"B\"\n\n");
    assert_eq!(edited("test.toml", &texts("name = "), &[]), None);
}
