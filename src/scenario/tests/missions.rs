//! How the keys of a mission are read, layered, varied and stored.

use super::written_files::assert_round_trip;
use super::*;

fn prison(overrides: &[&str]) -> Scenario {
    loaded(Scenario::load("prison", overrides))
}

fn task_keys(rules: &Rules) -> Vec<&str> {
    rules.mission.tasks.iter().map(|task| task.key.as_str()).collect()
}

#[test]
fn squares_and_rectangles_are_read_in_any_case_and_from_either_corner() {
    let squares = |place: &str| {
        let scenario = over(&format!("places.p = {place}"));
        format!("{:?}", Vec::from_iter(scenario.rules.map.layout().areas[0].iter()))
    };
    assert_eq!(squares("'ac2'"), "[AC2]");
    assert_eq!(squares("['G3:I4', 'B2']"), "[B2, G3, G4, I4]");
    assert_eq!(squares("'i4 : g3'"), "[G3, G4, I4]");
    assert_eq!(squares("'H4'"), "[H4]");
}

#[test]
fn tasks_of_earlier_layers_come_first() {
    let scenario = prison(&["tasks.again={ kind = 'reach', place = 'exit' }", "mission.escape=1"]);
    assert_eq!(task_keys(&scenario.rules), ["sabotage", "extraction", "again", "mission.escape"]);
    assert_round_trip(&scenario);
}

#[test]
fn another_kind_replaces_a_task_whole_in_its_position() {
    let typed = "tasks.sabotage={ kind = 'destroy', type = 'pest' }";
    let own = prison(&[typed]).rules;
    assert_eq!(task_keys(&own), ["sabotage", "extraction"]);
    assert!(own.mission.tasks[0].places().is_empty());
    let variant = prison(&[&format!("variants.v.{typed}")]).variant("v");
    assert_eq!(played(&loaded(variant).rules), played(&own));
    assert_eq!(prison(&["tasks.extraction.kind=Escape"]).rules.mission.tasks[1].by.len(), 1);
}

#[test]
fn another_moment_replaces_the_old_one() {
    let own = prison(&["triggers.signal.round=2"]).rules;
    assert_eq!(own.mission.triggers[0].cue, Cue::Round(2));
    let varied = prison(&[]).varied(&[Override::number(&key("triggers.signal.round"), 2)]);
    assert_eq!(played(&loaded(varied).rules), played(&own));
}

#[test]
fn what_is_replaced_takes_its_assumptions_and_inherited_variant_changes_with_it() {
    let scenario = loaded(Scenario::load(
        "last-stand",
        &[
            "variants.v={ tasks.endurance.rounds = 2, triggers.offensive.round = 2, bonus.die = 4 }",
            "tasks.endurance={ kind = 'reach', place = 'bastion' }",
            "triggers.offensive.task=endurance",
        ],
    ));
    let gone = [key("tasks.endurance.rounds"), key("triggers.offensive.round")];
    assert!(scenario.assumed.iter().all(|assumption| !gone.contains(&assumption.key)));
    assert_eq!(changes(scenario.variant("v")), ["bonus.die 3 → 4"]);
}

#[test]
fn every_number_of_a_mission_can_be_set_varied_assumed_and_changed_by_a_variant() {
    for (name, typed, value) in [
        ("prison", "groups.horde.figures.pest", 1),
        ("prison", "triggers.mine.threshold", 8),
        ("prison", "triggers.mine.wounds", 0),
        ("prison", "triggers.signal.threshold", 5),
        ("prison", "tasks.extraction.count", 0),
        ("relic", "tasks.runes.count", 1),
        ("last-stand", "tasks.endurance.rounds", 1),
        ("last-stand", "triggers.charge.round", 1),
        ("laboratory", "returns.rise", -2),
        ("laboratory", "returns.limit", 0),
    ] {
        let extra =
            [format!("variants.v.{typed}={value}"), format!("assumed.{typed}=[{value}, 9]")];
        let scenario = loaded(Scenario::load(name, &[&extra[0], &extra[1]]));
        let set = loaded(Scenario::load(name, &[&format!("{typed}={value}")]));
        let varied = loaded(scenario.varied(&[Override::number(&key(typed), value)]));
        assert!(varied.differs() && played(&set.rules) != played(&scenario.rules), "{typed}");
        assert_eq!(played(&varied.rules), played(&set.rules), "{typed}");
        assert_eq!(played(&loaded(scenario.variant("v")).rules), played(&set.rules), "{typed}");
        assert!(scenario.open_assumptions().iter().any(|it| it.key == key(typed)), "{typed}");
    }
}

#[test]
fn a_variant_may_move_a_place_or_a_lock() {
    let scenario = prison(&["variants.v={ places.console = 'M2', locks.grilles = 'C4' }"]);
    let set = prison(&["places.console=M2", "locks.grilles=C4"]);
    assert_eq!(loaded(scenario.variant("v")).rules.map.layout(), set.rules.map.layout());
    assert_ne!(scenario.rules.map.layout(), set.rules.map.layout());
}

#[test]
fn conditions_are_read_with_any_spacing_and_stored_tidily() {
    let rows = "reactions.pest=[{ when = ['NOT Round>=4', ' d10  < 03 ', 'Is  Hybrid'], \
        target = 'Weakest', move = 'stay', mode = 'auto' }]";
    let text = stored(&set(&[rows]));
    let tidy = r#"when = ["not round >= 4", "d10 < 3", "is hybrid"], target = "weakest""#;
    assert!(text.contains(tidy), "{text}");
}

#[test]
fn a_type_that_only_a_group_fields_is_in_play() {
    let scenario = prison(&[]);
    assert!(scenario.built_in_parts_in_play().contains(&key("figures.inquisitor")));
    let is_open = |name: &str| scenario.open_assumptions().iter().any(|it| it.key == key(name));
    assert!(is_open("figures.inquisitor.nv") && !is_open("figures.aberration.nv"));
}

#[test]
fn a_file_may_mark_a_trigger_as_a_stand_in() {
    let scenario = over("stand_ins = 'triggers.t'\ntriggers.t = { enters = 'exit', wounds = 1 }");
    assert!(scenario.built_in_parts_in_play().contains(&key("triggers.t")));
    assert_round_trip(&scenario);
}

#[test]
fn the_built_in_missions_use_every_feature_between_them() {
    let names = ["prison", "relic", "last-stand"];
    let text = names.map(|name| stored(&loaded(Scenario::load(name, &[])))).concat();
    let kinds = TaskWord::all_words().into_iter().map(|kind| format!("kind = \"{kind}\""));
    let quantities = Quantity::all_words().into_iter().map(|quantity| format!("\"{quantity} "));
    let others = "[locks] | by = | protect = | start = | returns = false | round = | task = | \
        enters = | unlock = | bring = | wounds = | rise = | limit = | deck = \"griffon\" | \
        alerted\" | \"is  | \"carrying\" | \"weakest\" | \"carrier\" | target = \"inquisitor\"";
    let features = kinds.chain(quantities).chain(others.split(" | ").map(str::to_owned));
    assert_eq!(Vec::from_iter(features.filter(|feature| !text.contains(feature))), [""; 0]);
}
