//! How files, directives and `--set` stack up.

use super::*;

/// The layer that set a key; none for a default.
fn layer_of(scenario: &Scenario, name: &str) -> Option<Layer> {
    scenario.ledger[&key(name)].origin.as_ref().map(|origin| origin.source.layer)
}

#[test]
fn later_layers_win_and_the_ledger_says_which() {
    let folder = TempDir::new().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    write("first.toml", "[figures.hybrid]\nnv = 11\nmove = 11\nrange = 11\ncharge = 11");
    write("second.toml", "[figures.hybrid]\nmove = 12\nrange = 12\ncharge = 12");
    write(
        "crypt.toml",
        "include = ['chapel', 'first.toml', 'second.toml']\n\
         figures.hybrid = { range = 13, charge = 13 }\n\
         variants.v.figures.hybrid.charge = 16",
    );
    let overrides = ["figures.hybrid.charge=14", "figures.hybrid.charge=15"];
    let scenario = loaded(Scenario::load(folder.path().join("crypt.toml"), &overrides));
    for (name, value, layer) in [
        ("sacrifice", 0, None),
        ("rank", 1, Some(Layer::BuiltIn)),
        ("nv", 11, Some(Layer::Include)),
        ("move", 12, Some(Layer::Include)),
        ("range", 13, Some(Layer::Scenario)),
        ("charge", 15, Some(Layer::Set)),
    ] {
        let name = format!("figures.hybrid.{name}");
        assert_eq!((number(&scenario, &name), layer_of(&scenario, &name)), (Some(value), layer));
    }
    assert_eq!(changes(scenario.variant("v")), ["figures.hybrid.charge 15 → 16"]);
    assert_eq!((scenario.document.stem.as_str(), scenario.document.inputs.len()), ("crypt", 3));
}

#[test]
fn tables_merge_and_lists_are_replaced_whole() {
    let scenario = over(
        "figures.purifier.bonus = { firing = 5 }
         reactions.pest = [{ when = 'always', move = 'stay', mode = 'auto' }]",
    );
    assert_eq!(number(&scenario, "figures.purifier.bonus.firing"), Some(5));
    assert_eq!(number(&scenario, "figures.purifier.bonus.offensive"), Some(2));
    assert_eq!(scenario.rules.tables[0].rows.len(), 1);
}

#[test]
fn an_include_is_relative_to_the_file_that_names_it() {
    let scenario = loaded(load_files(&[
        ("missions/crypt.toml", r"include = ['chapel', '..\cards\all.toml']"),
        ("cards/all.toml", "include = ['pest.toml']"),
        ("cards/pest.toml", "figures.pest.nv = 7"),
        ("missions/pest.toml", "figures.pest.nv = 8"),
    ]));
    assert_eq!(number(&scenario, "figures.pest.nv"), Some(7));
}

#[test]
fn a_file_comes_before_the_built_in_scenario_of_its_name() {
    let files = [("crypt.toml", "include = 'chapel'"), ("chapel", "include = 'laboratory'")];
    assert_eq!(loaded(load_files(&files)).name(), "Laboratory");
}

#[test]
fn a_file_that_removes_a_key_may_be_included_twice() {
    let scenario = loaded(load_files(&[
        ("crypt.toml", "include = ['chapel', 'a.toml', 'b.toml']\nremove = 'events.swarm'"),
        ("a.toml", "include = 'cards.toml'"),
        ("b.toml", "include = 'cards.toml'"),
        ("cards.toml", "remove = ['events.swarm']"),
    ]));
    assert_eq!(scenario.rules.events.len(), 8);
}

#[test]
fn remove_applies_before_the_layer_of_its_own_file() {
    let scenario = over(
        "remove = ['figures.hybrid']\nfigures.hybrid = { rank = 1, nv = 9, move = 1, reactions = 'pest' }",
    );
    assert_eq!(number(&scenario, "figures.hybrid.nv"), Some(9));
    assert_eq!(number(&scenario, "figures.hybrid.range"), Some(0));
    assert_eq!(number(&scenario, "reinforcements.hybrid"), Some(5));
}

#[test]
fn a_whole_deck_can_be_replaced() {
    let scenario = over(
        "remove = ['events']
         events.luck = { play = 'at_once', effect = { kind = 'reroll' } }
         [events.swarm]",
    );
    let cards: Vec<&str> = scenario.rules.events.iter().map(|card| card.key.as_str()).collect();
    assert_eq!(cards, ["luck"]);
    assert!(scenario.assumed.iter().all(|assumed| assumed.key.parts()[0] != "events"));
}

#[test]
fn removing_a_type_drops_its_threshold_assumptions_and_variant_changes() {
    let scenario = over("remove = ['figures.pest', 'forces.scorpion.pest']");
    assert_eq!(number(&scenario, "reinforcements.pest"), None);
    assert!(scenario.assumed.iter().all(|assumed| !assumed.key.words().contains(&"pest")));
    assert_eq!(
        changes(scenario.variant("Thresholds 1/3/5")),
        ["reinforcements.aberration 3 → 1", "reinforcements.hybrid 5 → 3"]
    );
}

#[test]
fn policies_variants_and_assumptions_can_be_removed() {
    let scenario = over(
        r#"remove = ["policies.rush", 'variants."No events"', "assumed.mission.rounds",
                     'assumed."cards.hand"']"#,
    );
    let whole = set(&[]);
    assert_eq!(scenario.rules.scripts.len(), whole.rules.scripts.len() - 1);
    assert_eq!(scenario.variant_names(), whole.variant_names()[..7]);
    assert_eq!(scenario.assumed.len(), whole.assumed.len() - 2);
}

#[test]
fn standalone_leaves_the_built_in_layer_out() {
    assert_refused(try_over("standalone = true", &[]), "forces.griffon.seneschal: unknown figure");
    let lean = stored(&over("remove = ['events', 'variants']"));
    let scenario = loaded(load_files(&[("a.toml", "include = 'b.toml'"), ("b.toml", &lean)]));
    assert!(scenario.rules.events.is_empty() && scenario.variant_names().is_empty());
}

#[test]
fn the_run_table_is_optional_key_by_key() {
    let run = set(&[]).run;
    assert_eq!((run.seed, run.games, run.policies.len()), (None, None, 0));
    let text = "[run]\nseed = 9007199254740991\ngames = 10_000\npolicies = ['rush', 'split']";
    let run = loaded(try_over(text, &["run.games=50"])).run;
    let policies: Vec<&str> = run.policies.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!((run.seed, run.games, policies), (Some(MAX_SEED), Some(50), vec!["rush", "split"]));
    assert_eq!(run.policies[0].1.to_string(), "test.toml:5");
}

#[test]
fn a_wildcard_stands_for_every_key_and_a_named_key_beats_it() {
    let thresholds = |scenario: Scenario| {
        ["aberration", "hybrid", "pest"]
            .map(|name| number(&scenario, &format!("reinforcements.{name}")).unwrap())
    };
    assert_eq!(thresholds(set(&["reinforcements.*=1"])), [1, 1, 1]);
    assert_eq!(thresholds(set(&[r#"reinforcements."*"=1"#, "reinforcements.pest=2"])), [1, 1, 2]);
    assert_eq!(thresholds(over("reinforcements = { hybrid = 9, '*' = 1 }")), [1, 9, 1]);
    let scenario = set(&["figures.*.bonus.firing=7", "abilities.*.*.sr=3"]);
    assert!(scenario.rules.profiles.iter().all(|type_| type_.bonus[Mode::Firing as usize] == 7));
    assert!(scenario.rules.abilities.as_flattened().iter().all(|ability| ability.sr == 3));
}

#[test]
fn an_effect_of_another_kind_replaces_the_inherited_one() {
    let same = over("events.swarm.effect = { kind = 'Swarm', rounds = 5 }");
    assert_eq!(number(&same, "events.swarm.effect.firing"), Some(-2));
    let in_a_file = over("events.swarm.effect = { kind = 'reroll' }");
    for other in [in_a_file, set(&["events.swarm.effect.kind=reroll"])] {
        assert!(matches!(other.rules.events[2].effect, Effect::Reroll));
        assert!(other.assumed.iter().all(|assumed| !assumed.key.is_under(&key("events.swarm"))));
    }
}

#[test]
fn a_replaced_effect_takes_the_inherited_changes_to_it_along() {
    let scenario = loaded(load_files(&[
        ("crypt.toml", "include = 'cards.toml'\nevents.bloodlust.effect = { kind = 'reroll' }"),
        (
            "cards.toml",
            "include = 'chapel'
             variants.stronger = { events.bloodlust.effect.offensive = 3, bonus.die = 4 }
             variants.other.events.bloodlust.effect = { kind = 'mutate', threshold = 3 }",
        ),
    ]));
    assert_eq!(changes(scenario.variant("stronger")), ["bonus.die 3 → 4"]);
    assert!(changes(scenario.variant("other")).is_empty());
}

#[test]
fn the_file_names_a_scenario_that_has_no_name() {
    let text = "remove = ['name', 'note']\ninclude = 'chapel'";
    for (file, name) in [("crypt.v2.toml", "crypt.v2"), ("...toml", "scenario")] {
        let scenario = loaded(load_files(&[(file, text)]));
        assert_eq!(
            (scenario.name(), scenario.document.stem.as_str(), &scenario.note),
            (name, name, &None)
        );
    }
}

#[test]
fn a_missing_file_or_a_cycle_is_refused_at_the_line_that_includes_it() {
    let cards = ("cards.toml", "\ninclude = ['crypt.toml']");
    for (text, pattern) in [
        ("include = ['crads.toml']", "include: ~ no such file ~ crypt.toml:1 ~ mean `cards.toml`?"),
        ("include = ['cards']", "include: ~ no such file ~ did you mean `cards.toml`?"),
        ("include = ['x']", "include: ~ no such file ~ laboratory, chapel, prison"),
        ("include = ['.']", "include: ~ is not a file"),
        (r#"include = ["cards\new.toml"]"#, "include: ~ no such file ~ a backslash is special"),
        ("include = ['crypt.toml']", "include: ~ in a cycle ~ crypt.toml:1"),
        ("include = ['cards.toml']", "include: ~ in a cycle ~ cards.toml:2 ~ ['crypt.toml']"),
    ] {
        assert_refused(load_files(&[("crypt.toml", text), cards]), pattern);
    }
    assert_refused(Scenario::load("labratory", &[]), "labratory: ~ did you mean `laboratory`?");
}

#[test]
fn a_fault_in_an_included_file_is_shown_there() {
    let files = [("a.toml", "include = ['chapel', 'b.toml']"), ("b.toml", "\nbonus.die = 0")];
    assert_refused(load_files(&files), "bonus.die: cannot be 0 ~ b.toml:2 ~ | bonus.die = 0");
}
