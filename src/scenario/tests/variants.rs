//! Named variants, and those that `--vary` makes.

use super::*;

#[test]
fn the_built_in_variants_all_change_something() {
    for (name, _) in built_in::SCENARIOS {
        let scenario = loaded(Scenario::load(name, &[]));
        assert_eq!(scenario.variant_names().len(), if name == "last-stand" { 9 } else { 8 });
        for name in scenario.variant_names() {
            let variant = loaded(scenario.variant(name));
            assert!(
                variant.differs() && played(&variant.rules) != played(&scenario.rules),
                "{name}"
            );
        }
    }
}

#[test]
fn a_variant_plays_like_the_same_values_set_for_the_run() {
    let variant = loaded(set(&[]).variant("no REINFORCEMENTS"));
    assert_eq!(variant.name.plain, "No reinforcements");
    assert_eq!(played(&variant.rules), played(&set(&["reinforcements.*=0"]).rules));
}

#[test]
fn changes_are_listed_with_their_old_values() {
    for (text, expected) in [
        ("bonus.die = 4", &["bonus.die 3 → 4"][..]),
        ("'bonus.die' = 4.0", &["bonus.die 3 → 4"]),
        ("readings.reinforcement_roll = 'OVER'", &["readings.reinforcement_roll under → over"]),
        ("figures.pest.charge = 1", &["figures.pest.charge 0 → 1"]),
        ("policies.rush.boost_below = 5", &["policies.rush.boost_below none → 5"]),
        ("reactions.pest = []", &["reactions.pest replaced"]),
        ("events.swarm.effect.kind = 'reroll'", &["events.swarm.effect.kind swarm → reroll"]),
        (
            "forces.griffon.'*' = 2",
            &["forces.griffon.seneschal 1 → 2", "forces.griffon.purifier 4 → 2"],
        ),
    ] {
        assert_eq!(changes(over(&format!("[variants.v]\n{text}")).variant("v")), expected);
    }
}

#[test]
fn a_variant_that_equals_the_baseline_does_not_differ() {
    for text in [
        "",
        "bonus.threshold = 2.0",
        "figures.pest.charge = 0",
        "readings.reinforcement_roll = 'Under'",
        "reactions.aberration = [
           { mode = 'Offensive', when = ['enemy_in_reach'], move = 'enemy', ability = 'D6' },
           { when = 'always', move = 'enemy', mode = 'defensive', ability = 'd6', sacrifice = false },
         ]",
    ] {
        assert!(!loaded(over(&format!("[variants.v]\n{text}")).variant("v")).differs(), "{text}");
    }
    assert!(!loaded(set(&["bonus.threshold=0"]).variant("No action points")).differs());
    assert!(!loaded(set(&[]).variant("Baseline")).differs());
}

#[test]
fn a_wildcard_in_a_variant_reaches_types_that_later_layers_add() {
    let scenario = over("figures.rat = { rank = 0, nv = 1, move = 6 }\nreinforcements.rat = 9");
    let changes = changes(scenario.variant("No reinforcements"));
    assert_eq!(changes.last().unwrap(), "reinforcements.rat 9 → 0");
}

#[test]
fn a_later_file_adds_to_a_variant_of_the_same_name() {
    let scenario = over("variants.'No events'.bonus.die = 6");
    assert_eq!(
        changes(scenario.variant("No events")),
        ["bonus.die 3 → 6", "deck.enabled true → false"]
    );
}

#[test]
fn a_variant_wins_over_the_values_that_a_study_tries_first() {
    let first =
        [Override::number(&key("bonus.threshold"), 7), Override::number(&key("bonus.die"), 6)];
    let variant = set(&[]).variant_with("No action points", &first);
    assert_eq!(changes(variant), ["bonus.threshold 2 → 0", "bonus.die 3 → 6"]);
}

#[test]
fn a_point_of_a_grid_is_named_after_its_values() {
    let typed = ["readings.reinforcement_roll=over".to_owned(), "bonus.die=3".to_owned()];
    let sweeps = loaded(Sweep::parse_all(&typed));
    let point: Vec<Override> = sweeps.iter().map(|sweep| sweep.points[0].clone()).collect();
    let variant = loaded(set(&[]).varied(&point));
    assert_eq!(variant.name.plain, "readings.reinforcement_roll=over, bonus.die=3");
    assert_eq!(variant.changes.iter().map(Change::is_real).collect::<Vec<_>>(), [true, false]);
}

#[test]
fn a_varied_key_that_matches_nothing_is_refused_even_beside_one_that_does() {
    let point = ["bonus.die", "mission.destroy.*"].map(|name| Override::number(&key(name), 1));
    assert_eq!(changes(set(&[]).varied(&point)).len(), 2);
    let chapel = loaded(Scenario::load("chapel", &[]));
    assert_refused(chapel.varied(&point), "mission.destroy.*: this sets no key");
}

#[test]
fn an_unknown_variant_is_refused() {
    assert_refused(set(&[]).variant("No event"), "unknown variant ~ did you mean `No events`?");
    assert_refused(set(&[]).variant("?"), "unknown variant ~ choose from `baseline`, `No reinf");
    let scenario = over("variants.'L’assaut'.bonus.die = 4");
    assert_refused(scenario.variant("L’assau"), "unknown variant ~ did you mean `L’assaut`?");
}
