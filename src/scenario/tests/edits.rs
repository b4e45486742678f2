//! Edits of a scenario's text, as the workbench's forms make them.

use indexmap::IndexMap;
use itertools::Itertools;
use serde_json::{Value, json};

use crate::scenario::edit::edited;
use crate::scenario::layers::built_in::SCENARIOS;
use crate::scenario::{Draft, Edit, Key, Scenario, template};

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

#[test]
fn a_file_that_means_two_things_by_the_two_ways_to_write_an_accent_can_be_edited() {
    let text = "places = { 'é' = 'B2', 'e\u{301}' = 'C2' }\nbonus.die = 3\n";
    assert_eq!(after(text, &[set("bonus.die", 6)]), text.replace("= 3", "= 6"));
}

fn rename(key: &str, name: &str) -> Value {
    json!({ "do": "rename", "key": key.split('.').collect::<Vec<_>>(), "name": name })
}

fn form_values(text: &str) -> Value {
    json!(Draft::of("test.toml", &texts(text)).values())
}

#[test]
fn comments_stay_with_their_rows() {
    let [a, b, c] = ["engaged", "health <= 1", "not is pest"]
        .map(|when| format!("{{ when = \"{when}\", move = \"stay\", mode = \"auto\" }}"));
    let list = |rows: &str| format!("[reactions]\nmine = [\n{rows}] # Mine\n");
    let text = list(&format!("  # Above\n  {a}, # A\n  {b}, # B\n  {c} # C\n"));
    let rows = form_values(&text)["reactions"]["mine"].as_array().unwrap().clone();
    let with = |rows: &[&Value]| after(&text, &[set("reactions.mine", json!(rows))]);
    let [first, second, third] = [&rows[0], &rows[1], &rows[2]];
    let mut changed = second.clone();
    changed["when"]["number"] = 2.into();

    assert_eq!(with(&[first, &changed, third]), text.replace("<= 1", "<= 2"));
    assert_eq!(
        with(&[third, first, second]),
        list(&format!("  {c}, # C\n  # Above\n  {a}, # A\n  {b} # B\n"))
    );
    assert_eq!(with(&[second, third]), list(&format!("  # Above\n  {b}, # B\n  {c} # C\n")));
    assert_eq!(
        with(&[first, second, third, first]),
        text.replace(" # C\n", &format!(", # C\n  {a}\n"))
    );

    let header = |when: &str| format!("\n# {when}\n[[reactions.mine]]\nwhen = \"{when}\" # why\n");
    let swap = set("reactions.mine", json!([{ "when": "b" }, { "when": "a" }]));
    assert_eq!(after(&(header("a") + &header("b")), &[swap]), header("b") + &header("a"));
}

#[test]
fn comments_stay_with_their_keys_between_braces() {
    let braces = |keys: &str| format!("[forces]\nscorpion = {{{keys}}} # All\n");
    let (add, take) = (set("forces.scorpion.aberration", 1), remove("forces.scorpion.hybrid"));
    for comma in ["", ","] {
        let text = braces(&format!("\n  hybrid = 2, # Two\n  pest = 3{comma} # Three\n"));
        let added =
            format!("\n  hybrid = 2, # Two\n  pest = 3, # Three\n  aberration = 1{comma}\n");
        assert_eq!(after(&text, std::slice::from_ref(&add)), braces(&added));
        assert_eq!(
            after(&text, std::slice::from_ref(&take)),
            braces(&format!("\n  pest = 3{comma} # Three\n"))
        );
    }
    assert_eq!(after(&braces(" hybrid = 2 "), &[add, take]), braces(" aberration = 1 "));
}

#[test]
fn a_new_name_is_followed_by_every_use() {
    for (key, name) in [
        ("places.console", "pupitre"),
        ("locks.grilles", "bars"),
        ("groups.horde", "wave"),
        ("tasks.sabotage", "hack"),
        ("triggers.mine", "trap"),
        ("reactions.hunter", "stalker"),
        ("figures.inquisitor", "Judge"),
    ] {
        let old = key.split_once('.').unwrap().1;
        let code = |text: &str| text[text.find("stand_ins").unwrap()..].to_owned();
        let expected = code(prison())
            .replace(&format!("the {old}"), "\0")
            .replace(old, name)
            .replace('\0', &format!("the {old}"));
        assert_eq!(code(&after(prison(), &[rename(key, name)])), expected);
    }
    let uses = "variants.v.'places.Cell' = 'B2'\nreactions.x = [{ when = 'NOT is cell' }]
        places.Cell = 'A1' # Mine\ntasks.t = { place = 'cell' }\nfigures.cell.nv = 1\n";
    let renamed = after(uses, &[rename("places.Cell", "a b"), rename("figures.cell", "Rat")]);
    let values = form_values(&renamed);
    assert!(renamed.contains("places.\"a b\" = 'A1' # Mine"), "{renamed}");
    assert_eq!(values["variants"]["v"]["places"], json!({ "a b": "B2" }));
    assert_eq!(values["tasks"]["t"]["place"], "a b");
    assert_eq!(values["reactions"]["x"][0]["when"]["figure"], "Rat");
}

/// The guesses of a scenario that can be played.
fn guesses(text: &str) -> Vec<String> {
    assert!(Scenario::from_text(text, &[]).is_ok(), "{text}");
    marked(text).into_iter().sorted().collect()
}

#[test]
fn what_is_included_or_built_in_can_be_renamed_and_moved() {
    let included = "include = 'prison'\n";
    let order = json!({ "do": "order", "key": ["tasks"], "names": ["extraction", "sabotage"] });
    for edit in [
        rename("groups.brigade", "watch"),
        rename("tasks.sabotage", "hack"),
        rename("triggers.mine", "trap"),
        rename("places.cages", "cells"),
        rename("reactions.hybrid", "soldier"),
        rename("figures.inquisitor", "judge"),
        order,
    ] {
        let [own, inherited] =
            [prison(), included].map(|text| after(text, std::slice::from_ref(&edit)));
        assert_ne!(form_values(&inherited).to_string(), form_values(included).to_string());
        assert_eq!(form_values(&inherited), form_values(&own), "{inherited}");
        for table in ["groups", "tasks", "triggers"] {
            let names = |text| form_values(text)[table].as_object().unwrap().keys().join(" ");
            assert_eq!(names(&inherited), names(&own));
        }
        assert_eq!(guesses(&inherited), guesses(&own));
    }
}

#[test]
fn a_built_in_card_comes_back_as_it_was() {
    let standalone = Scenario::from_text(prison(), &[]).unwrap().to_standalone(1, 10, &[]);
    for text in [prison(), &standalone] {
        let gone =
            after(text, &[remove("reinforcements.aberration"), remove("figures.aberration")]);
        assert_eq!(Draft::of("test.toml", &texts(&gone)).removed_types()[0].0, "aberration");
        let back = after(&gone, &[json!({ "do": "restore", "key": ["figures", "aberration"] })]);
        assert_eq!(form_values(&back)["figures"], form_values(text)["figures"]);
        assert_eq!(form_values(&back)["reinforcements"], form_values(text)["reinforcements"]);
        assert_eq!(guesses(&back), guesses(text));
    }
}

#[test]
fn only_the_stand_ins_in_play_have_to_be_confirmed() {
    let text = after(prison(), &[set("deck.enabled", false)]);
    let in_play = Draft::of("test.toml", &texts(&text)).stand_ins().into_iter();
    let (keys, edits): (Vec<String>, Vec<Edit>) = (in_play.filter(|one| one.in_play))
        .map(|one| (one.key.to_string(), Edit::Set { key: one.key, value: one.value }))
        .unzip();
    assert!(!keys.iter().any(|key| key.contains("aberration") || key.contains("events")));
    let confirmed = edited("test.toml", &texts(&text), &edits).unwrap();
    assert!(!Scenario::from_text(&confirmed, &[]).unwrap().rests_on_stand_ins());
}
