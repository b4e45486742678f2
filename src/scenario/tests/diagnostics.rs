//! All the faults at once, in the user's language, each where it lies.

use indexmap::IndexMap;

use super::*;
use crate::wording::Language::{English, French};

fn draft(texts: &[(&str, &str)]) -> Draft {
    let owned = texts.iter().map(|&(name, text)| (name.to_owned(), text.to_owned()));
    Draft::of(texts[0].0, &IndexMap::from_iter(owned))
}

/// Each as `line key square`.
fn spots(diagnostics: &[Diagnostic]) -> Vec<String> {
    let spot = |Diagnostic { line, key, spot, .. }: &Diagnostic| {
        let (line, key) = (line.unwrap(), key.as_ref().unwrap());
        let square = spot.map(|Spot { x, y }| crate::board::Square::new(x.into(), y.into()));
        format!("{line} {key} {}", square.map_or(String::new(), |at| at.to_string()))
            .trim()
            .to_owned()
    };
    diagnostics.iter().map(spot).collect()
}

fn faults(text: &str) -> Vec<String> {
    spots(&try_over(text, &[]).unwrap_err().diagnostics(English))
}

#[test]
fn independent_faults_are_told_at_once() {
    let text = "figures.pest = { nv = 0, move = 'far' }
        figures.hybrid.rnak = 1
        mission.rounds = 0
        bonus.threshold = 11
        events.swarm.copies = -1
        fairness.confidence = 10
        places = { cell = ['A1', 'B2'], far = 'ZZ9' }
        locks.gate = 'B2'";
    let expected = [
        "8 places.cell.1 A1",
        "8 places.far",
        "9 locks.gate B2",
        "3 figures.hybrid.rnak",
        "2 figures.pest.nv",
        "2 figures.pest.move",
        "4 mission.rounds",
        "5 bonus.threshold",
        "6 events.swarm.copies",
        "7 fairness.confidence",
    ];
    assert_eq!(faults(text), expected);
    assert_eq!(faults("board.map = '''\nG?.?\n.1*!'''"), ["3 board.map B1", "4 board.map D2"]);
    let variants = "variants.a.bonus.die = 0\nvariants.b.cards.die = 0";
    assert_eq!(faults(variants), ["2 bonus.die", "3 cards.die"]);
}

#[test]
fn a_fault_brings_no_others_in_its_wake() {
    assert_eq!(faults("figures.pest.nv = 0"), ["2 figures.pest.nv"]);
    assert_eq!(faults("figures.rat = { rank = 0, nv = 1, moev = 1 }"), ["2 figures.rat.moev"]);
    let wave = "places.cell = 'A1'\ntriggers.trap = { enters = 'cell', wounds = 1 }";
    assert_eq!(faults(wave), ["2 places.cell A1"]);
    let junk: String = (0..500).map(|number| format!("key{number} = 1\n")).collect();
    assert_eq!(faults(&junk).len(), 20);
}

#[test]
fn a_scenario_that_asks_for_french_is_refused_in_french_but_displays_in_english() {
    let error = try_over("run.language = 'fr'\nbonus.treshold = 4", &[]).unwrap_err();
    assert!(matches(&error.to_string(), "bonus.treshold: unknown key ~ help: did you mean"));
    assert_eq!(
        error.in_full().replace('\u{a0}', " "),
        "erreur : bonus.treshold : clé inconnue : `treshold`\n  --> test.toml:3\n    \
         3 | bonus.treshold = 4\n  conseil : vouliez-vous écrire `threshold` ?"
    );
}

#[test]
fn a_warning_points_at_its_line_and_square() {
    let scenario = over(
        "places.door = 'H4'
        groups.ambush = { side = 'scorpion', figures.hybrid = 1, start = 'door' }
        triggers.spring = { round = 2, bring = 'ambush' }
        variants.tame.figures.pest.sacrifice = 0",
    );
    let found = scenario.diagnostics(French, &[loaded(scenario.variant("tame"))]);
    assert_eq!(spots(&found), ["3 groups.ambush H4", "5 figures.pest.sacrifice"]);
    assert!(matches(&found[1].message, "dans la variante ~ sans blesser personne"));
    assert!(matches(&scenario.warnings()[0], "groups.ambush ~ on a door"));
}

#[test]
fn a_draft_finds_its_includes_among_its_texts_and_names_those_that_it_lacks() {
    let main = ("main.toml", "include = ['chapel', 'club\\cards.toml']");
    let cards = ("club/cards.toml", "include = '../house.toml'\nfigures.pest.nv = 2");
    let lacking = draft(&[main, cards]).scenario.unwrap_err().diagnostics(English);
    assert_eq!(lacking[0].missing_file.as_deref(), Some("house.toml"));
    assert_eq!(lacking[0].file.as_deref(), Some("club/cards.toml"));

    let whole = loaded(draft(&[main, cards, ("house.toml", "bonus.die = 2")]).scenario);
    assert_eq!([number(&whole, "figures.pest.nv"), number(&whole, "bonus.die")], [Some(2); 2]);
    let circle = draft(&[main, cards, ("house.toml", "include = './main.toml'")]);
    assert_refused(circle.scenario, "include: main.toml includes itself");
    // The tests run beside this file.
    assert_refused(draft(&[("a.toml", "include = 'Cargo.toml'")]).scenario, "include ~ no such");
}

#[test]
fn a_draft_that_cannot_be_played_still_has_its_values() {
    let Draft { root, ledger, scenario } = draft(&[("new.toml", "figures.pest.nv = 2")]);
    assert_refused(scenario, "board.map: is missing");
    assert!(root.unwrap().find(&key("figures.hybrid.nv")).is_some());
    assert_eq!(ledger[&key("figures.pest.nv")].value.as_integer(), Some(2));
}
