//! Which values count as guesses, and when they stop.

use std::ops::RangeInclusive;

use super::*;

fn range_of(scenario: &Scenario, name: &str) -> Option<RangeInclusive<i64>> {
    let mut assumed = scenario.assumed.iter();
    assumed.find(|assumed| assumed.key == key(name)).map(|assumed| assumed.range.clone())
}

fn is_open(scenario: &Scenario, name: &str) -> bool {
    scenario.open_assumptions().iter().any(|assumed| assumed.key == key(name))
}

fn is_built_in(scenario: &Scenario, part: &str) -> bool {
    scenario.built_in_parts_in_play().contains(&key(part))
}

#[test]
fn a_file_that_sets_a_key_clears_its_assumption_unless_it_lists_it_again() {
    assert_eq!(range_of(&set(&[]), "cards.hand"), Some(2..=5));
    for (text, range) in [
        ("cards.draw = 2", Some(2..=5)),
        ("cards.hand = 3", None),
        ("cards.'*' = 3", None),
        ("cards.hand = 4\nassumed.'cards.hand' = [4, 6]", Some(4..=6)),
        ("[assumed]\ncards.hand = [4, 6]\n[cards]\nhand = 4", Some(4..=6)),
    ] {
        assert_eq!(range_of(&over(text), "cards.hand"), range, "{text}");
    }
}

#[test]
fn set_pins_an_assumption_and_does_not_clear_it() {
    let scenario = set(&["cards.hand=9"]);
    assert_eq!(range_of(&scenario, "cards.hand"), Some(9..=9));
    assert!(!is_open(&scenario, "cards.hand") && is_open(&scenario, "cards.draw"));
}

#[test]
fn a_variant_leaves_the_assumption_open() {
    let scenario = over("variants.big.cards.hand = 9");
    assert_eq!(changes(scenario.variant("big")), ["cards.hand 3 → 9"]);
    assert_eq!(range_of(&scenario, "cards.hand"), Some(2..=5));
}

#[test]
fn a_value_left_at_its_default_can_be_assumed() {
    let scenario = over("assumed.'figures.pest.charge' = [0, 2]");
    assert_eq!(range_of(&scenario, "figures.pest.charge"), Some(0..=2));
}

#[test]
fn a_type_that_is_not_fielded_is_not_worth_varying() {
    let scenario = over("forces.scorpion.pest = 0");
    assert!(range_of(&scenario, "figures.pest.move").is_some());
    assert!(!is_open(&scenario, "figures.pest.move") && !is_built_in(&scenario, "figures.pest"));
}

#[test]
fn a_profile_is_a_stand_in_until_a_file_gives_all_its_values() {
    let card = "figures.pest={ rank = 0, nv = 1, move = 4, opens_doors = false, sacrifice = 1 }";
    assert!(is_built_in(&over("figures.pest.move = 4"), "figures.pest"));
    assert!(is_built_in(&set(&[card]), "figures.pest"));
    assert!(!is_built_in(&over(card), "figures.pest"));
}

#[test]
fn only_abilities_and_cards_that_can_be_played_count() {
    assert!(is_built_in(&set(&[]), "abilities.firing.novice"));
    assert!(!is_built_in(&set(&[]), "abilities.firing.heroic"));
    assert!(is_built_in(&set(&[]), "events.swarm.effect"));
    assert!(!is_built_in(&set(&["events.swarm.copies=0"]), "events.swarm.effect"));
}

#[test]
fn results_rest_on_stand_ins_until_no_guess_is_left() {
    let vouched = |text: &str| {
        let own = format!(
            "remove = ['assumed', 'figures', 'abilities', 'forces', 'mission']
            deck.enabled = false
            mission.rounds = 3
            figures.knight = {{ rank = 1, nv = 3, move = 4 }}
            forces.griffon.knight = 1
            {text}"
        );
        over(&own)
    };
    assert!(set(&[]).rests_on_stand_ins() && !vouched("").rests_on_stand_ins());
    assert!(vouched("assumed.mission.rounds = [2, 4]").rests_on_stand_ins());
    assert!(vouched("stand_ins = ['figures.knight']").rests_on_stand_ins());
}
