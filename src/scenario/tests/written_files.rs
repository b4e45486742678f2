//! What the tool writes, it reads back: stored scenarios, the template and variant entries.

use super::*;

/// Names that TOML, dotted keys or both need quotes for.
const ODD_NAMES: [&str; 9] = [
    "écorché",
    "two words",
    "a.b",
    " padded ",
    "q\"u'o\\te",
    "'''\"\"\"",
    "line\nbreak\r\t",
    "=1",
    "name",
];

/// All that a report says of a scenario, beside the results.
fn described(scenario: &Scenario) -> Vec<String> {
    let Scenario { name, note, fairness, assumed, .. } = scenario;
    let variants = scenario.variant_names().into_iter().map(|name| {
        let Variant { name, changes, rules } = loaded(scenario.variant(name));
        format!("{name:?} {changes:?} {}", played(&rules))
    });
    let own = [
        played(&scenario.rules),
        format!("{name:?} {note:?} {fairness:?} {assumed:?}"),
        format!("{:?}", scenario.built_in_parts_in_play()),
        format!("{:?}", scenario.warnings()),
    ];
    own.into_iter().chain(variants).collect()
}

#[track_caller]
pub(super) fn assert_round_trip(scenario: &Scenario) {
    let text = stored(scenario);
    let again = loaded(Scenario::from_text(&text, &[]));
    for (before, after) in described(scenario).iter().zip(described(&again)) {
        assert_same_lines(&before.replace(", ", "\n"), &after.replace(", ", "\n"));
    }
    assert_eq!(scenario.variant_names(), again.variant_names());
    assert_same_lines(&stored(&again), &text);
}

/// A scenario in which all the things that have names bear this name.
fn all_named(name: &str) -> Scenario {
    let escaped: String = name.chars().map(|letter| format!("\\u{:04x}", letter as u32)).collect();
    let text = "
        name = NAME
        remove = 'variants'
        reactions.NAME = [{ when = IS_NAME, target = NAME, move = 'enemy', mode = 'auto' }]
        figures.NAME = { rank = 1, nv = 2, move = 3, reactions = NAME }
        forces.scorpion.NAME = 1
        events.NAME = { play = 'at_once', effect = { kind = 'reroll' } }
        policies.NAME.rows = []
        places.NAME = 'B2'
        locks.NAME = 'H4'
        groups.NAME = { side = 'scorpion', figures.NAME = 1, start = NAME, reactions = NAME }
        tasks.NAME = { kind = 'reach', place = NAME }
        triggers.NAME = { task = NAME, unlock = NAME, bring = NAME }
        assumed.figures.NAME.nv = [1, 3]
        variants.NAME = { figures.NAME = { bonus.firing = 1, nv = 3, name = NAME } }";
    let text = text.replace("IS_NAME", &format!("\"is {escaped}\""));
    over(&text.replace("NAME", &format!("\"{escaped}\"")))
}

#[test]
fn a_stored_scenario_reads_back_the_same() {
    for scenario in [
        set(&[]),
        loaded(Scenario::load("chapel", &[])),
        loaded(Scenario::load("prison", &[])),
        loaded(Scenario::load("relic", &[])),
        loaded(Scenario::load("last-stand", &[])),
        set(&["cards.hand=9", "figures.*.move=6", "events.swarm.effect.kind=reroll", "note="]),
        set(&["fairness.confidence=99.9", "reactions.hybrid=[]"]),
        over("remove = ['figures.pest', 'forces.scorpion.pest', 'events.vat', 'policies.rush']"),
        over("remove = ['variants', 'assumed', 'events', 'abilities', 'reinforcements']"),
        over(
            "abilities.offensive.basic = {}\nfigures.pest.'*' = 1\n\
              figures.pest.opens_doors = true\nfigures.pest.name = ''\nfigures.pest.reactions = 'pest'",
        ),
    ] {
        assert_round_trip(&scenario);
    }
    ODD_NAMES.into_iter().for_each(|name| assert_round_trip(&all_named(name)));
}

#[test]
fn a_stored_scenario_holds_the_run_that_was_made() {
    let scenario = over("run = { seed = 5, games = 6, policies = ['rush'] }");
    let text = scenario.to_standalone(MAX_SEED, MAX_GAMES, &["split".to_owned()]);
    let run = loaded(Scenario::from_text(&text, &[])).run;
    assert_eq!((run.seed, run.games), (Some(MAX_SEED), Some(MAX_GAMES)));
    assert_eq!(run.policies.iter().map(|(name, _)| name).collect::<Vec<_>>(), ["split"]);
}

/// The files are frozen: reports that people keep must open in every later release.
#[track_caller]
fn opened_whole(text: &str) -> Scenario {
    let scenario = loaded(Scenario::from_text(text, &[]));
    let file = Node::parse_file(&toml::Source::new("", Layer::Scenario, text)).unwrap();
    let mut checked = 0;
    for (key, node) in file.leaves() {
        match key.words()[..] {
            ["format" | "standalone" | "stand_ins"] => continue,
            ["variants", name, ..] => assert!(loaded(scenario.variant(name)).differs(), "{key}"),
            _ => assert_eq!(scenario.ledger[&key].value, node.to_value(), "{key}"),
        }
        checked += 1;
    }
    assert!(checked > 200, "{checked}");
    scenario
}

#[test]
fn a_file_stored_in_format_1_opens_whole() {
    let scenario = opened_whole(include_str!("../../../tests/data/format-1.toml"));
    let rules = &scenario.rules;
    assert_eq!((rules.roster.len(), rules.events.len(), rules.scripts.len()), (13, 9, 5));
    assert_eq!((scenario.variant_names().len(), scenario.assumed.len()), (8, 37));
    assert_eq!((scenario.run.seed, scenario.run.games), (Some(7), Some(2000)));
    assert!(scenario.built_in_parts_in_play().contains(&key("figures.pest")));
}

#[test]
fn a_stored_mission_keeps_its_groups_locks_and_triggers() {
    let scenario = opened_whole(include_str!("../../../tests/data/format-1-prison.toml"));
    let (rules, mission) = (&scenario.rules, &scenario.rules.mission);
    let groups = mission.groups.iter().map(|group| (group.key.as_str(), group.figures.len()));
    assert_eq!(Vec::from_iter(groups), [("brigade", 2), ("innocents", 2), ("horde", 4)]);
    assert_eq!((rules.roster.len(), rules.reserve().len(), mission.protect.len()), (17, 6, 1));
    assert_eq!((mission.tasks.len(), rules.map.layout().locks[0].len()), (2, 2));
    let [signal, mine] = &mission.triggers[..] else { panic!("{:?}", mission.triggers) };
    assert_eq!(signal.cue, Cue::Task(TaskId::new(0)));
    assert_eq!((signal.unlock.len(), signal.bring.len()), (1, 2));
    assert!(matches!(mine.cue, Cue::Enters(_)) && (mine.threshold.0, mine.wounds) == (3, 1));
    assert!(scenario.built_in_parts_in_play().contains(&key("figures.inquisitor")));
    assert_eq!(scenario.warnings(), [""; 0]);
}

/// The template without the `#` of each line that holds a value and that `wanted` picks.
fn uncommented(wanted: impl Fn(&str) -> bool) -> String {
    let is_value = |line: &&str| {
        let is_assignment = line.split_once(" = ").is_some_and(|(name, _)| !name.contains(' '));
        is_assignment || line.starts_with(['[', ']', ' '])
    };
    let text = template("Crypt");
    let lines = text.lines().map(|line| {
        line.strip_prefix("# ").filter(is_value).filter(|line| wanted(line)).unwrap_or(line)
    });
    lines.collect::<Vec<&str>>().join("\n")
}

#[test]
fn the_template_plays_like_the_laboratory() {
    let name = format!("{{mission}} {}", ODD_NAMES.concat());
    let (scenario, laboratory) = (loaded(Scenario::from_text(&template(&name), &[])), set(&[]));
    assert_eq!(scenario.name(), name);
    assert_eq!(described(&scenario)[2..], described(&laboratory)[2..]);
    assert_eq!(played(&scenario.rules), played(&laboratory.rules));
    assert_eq!(scenario.assumed.len(), laboratory.assumed.len());
}

#[test]
fn the_template_shows_every_inherited_value_ready_to_uncomment() {
    let text = uncommented(|line| !line.starts_with("include") && !line.starts_with("remove"));
    let scenario = loaded(Scenario::from_text(&text, &[]));
    assert_eq!(played(&scenario.rules), played(&set(&[]).rules));
    assert_eq!((scenario.run.games, scenario.run.policies.len()), (Some(10_000), 2));
    assert!(loaded(scenario.variant("Fewer Pests return")).differs());
    assert!(scenario.built_in_parts().is_empty() && scenario.warnings().is_empty());
    let mut origins = scenario.ledger.values().filter_map(|setting| setting.origin.as_ref());
    assert!(origins.all(|origin| origin.source.layer == Layer::Scenario));
    assert_eq!(scenario.assumed.len(), 6);
}

#[test]
fn the_template_takes_its_own_remove_and_that_of_an_included_file() {
    let text = uncommented(|line| line.starts_with("include") || line.starts_with("remove"));
    let cards = "remove = ['events.swarm', 'events.vat', 'policies.rush']";
    let scenario = loaded(load_files(&[("crypt.toml", text.as_str()), ("my-cards.toml", cards)]));
    assert_eq!((scenario.rules.events.len(), scenario.rules.scripts.len()), (7, 4));
}

#[test]
fn a_variant_entry_pastes_at_the_end_of_a_file() {
    let typed = [
        "reinforcements.*=1",
        "readings.reinforcement_roll=over",
        "board.map='''GGGGG...\n1.*.X...\n.*......\n.......+'''",
        "reactions.pest=[{ when = ['engaged', 'not clear_shot'], move = 'away', mode = 'auto' }]",
        "events.swarm.effect={ kind = 'reroll' }",
    ];
    let sweeps = loaded(Sweep::parse_all(&typed.map(str::to_owned)));
    let point: Vec<Override> = sweeps.iter().map(|sweep| sweep.points[0].clone()).collect();
    for name in ODD_NAMES {
        let scenario = all_named(name);
        let own = Override::number(&Key::of(&["figures", name, "move"]), 9);
        let tuned = loaded(scenario.varied(&[&point[..], &[own]].concat()));
        let label = format!("{name} 50%");
        let text = stored(&scenario) + &scenario.variant_entry(&label, &tuned.changes);
        let again = loaded(Scenario::from_text(&text, &[]));
        assert_eq!(played(&loaded(again.variant(&label)).rules), played(&tuned.rules));
    }
}
