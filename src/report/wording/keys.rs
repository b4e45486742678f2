//! A scenario's keys and values, by the names that they have at the table.

use itertools::Itertools;
use toml::Value;

use super::{capitalise, say, spaced};
use crate::scenario::{Change, Key, Override, Scenario, Titles, Unplayable};
use crate::wording::Language;

/// What a key holds, to stand within a sentence: `Pest of Flesh movement`.
pub(crate) fn key(scenario: &Scenario, key: &Key) -> String {
    label(scenario.titles(), key)
}

/// The same, to begin a line.
pub(crate) fn title(scenario: &Scenario, of: &Key) -> String {
    capitalise(&key(scenario, of))
}

/// The same, in a scenario that may have errors.
pub(crate) fn label(titles: Titles<'_>, key: &Key) -> String {
    let language = titles.language;
    let figure = |kind: &str| figure_name(titles, kind);
    let mode = |mode: &str| say!(language, "key-mode", mode);
    match key.words()[..] {
        ["reinforcements", kind] => say!(language, "key-reinforcement", figure = figure(kind)),
        ["forces", side, kind] => say!(language, "key-force", side, figure = figure(kind)),
        ["mission", "destroy", kind] => say!(language, "key-destroy", figure = figure(kind)),
        ["figures", kind, field] => say!(language, "key-figure", figure = figure(kind), field),
        ["figures", kind, field, of] => {
            say!(language, "key-figure-mode", figure = figure(kind), field, mode = mode(of))
        }
        ["abilities", of, level, field] => {
            say!(language, "key-ability", mode = mode(of), level = word(language, level), field)
        }
        ["events", card, .., field] => {
            let card = titles.of("events", card).unwrap_or_else(|| spaced(card));
            say!(language, "key-event", card, field)
        }
        ["groups", group, "figures", kind] => {
            say!(language, "key-group-figures", group = spaced(group), figure = figure(kind))
        }
        [table @ ("groups" | "tasks" | "triggers" | "policies"), name, field] => {
            let part = say!(language, "key-part", table, name = spaced(name));
            say!(language, "key-of-part", part, field)
        }
        [table @ ("places" | "locks" | "reactions"), name] => {
            say!(language, "key-part", table, name = spaced(name))
        }
        ["deck", "enabled"] if titles.has_griffon_cards() => say!(language, "key-both-decks"),
        ref parts => say!(language, "key-rule", key = parts.join("-"), plain = parts.join(" ")),
    }
}

/// The same at the head of a narrow column, where a figure's name stands for its threshold.
pub(crate) fn short_key(scenario: &Scenario, of: &Key) -> String {
    match reinforced(of) {
        Some(kind) => figure_name(scenario.titles(), kind),
        None => key(scenario, of),
    }
}

/// The figure type whose reinforcement threshold a key holds.
pub(crate) fn reinforced(key: &Key) -> Option<&str> {
    match key.words()[..] {
        ["reinforcements", kind] => Some(kind),
        _ => None,
    }
}

pub(crate) fn value(language: Language, value: &Value) -> String {
    match value {
        Value::Integer(number) => language.show(number),
        Value::Boolean(holds) => say!(language, "value-switch", holds),
        Value::String(text) if !text.contains('\n') => word(language, text),
        _ => say!(language, "value-long"),
    }
}

/// What each key is set to: `reinforcement thresholds (Hybrid 5, Pest of Flesh 7), …`.
pub(crate) fn values(scenario: &Scenario, values: &[Change]) -> String {
    listed(scenario, values.iter(), |change| value(scenario.language, &change.new))
}

/// Which old value became which new one.
pub(crate) fn changes(scenario: &Scenario, changes: &[Change]) -> String {
    let language = scenario.language;
    let real = changes.iter().filter(|change| change.is_real());
    listed(scenario, real, |change| {
        let old = change.old.as_ref().map(|old| value(language, old));
        match (old, value(language, &change.new)) {
            (Some(old), new) if old == new => say!(language, "value-replaced"),
            (Some(old), new) => format!("{old} → {new}"),
            (None, new) => new,
        }
    })
}

/// Says that some values of `--vary` were left out, and why, if any were.
pub(crate) fn left_out(scenario: &Scenario, points: &[Unplayable]) -> Option<String> {
    const NAMED: usize = 3;
    let language = scenario.language;
    let name = |one: &Unplayable| {
        let set = |set: &Override| Change { key: set.key.clone(), old: None, new: set.value() };
        let values = capitalise(&values(scenario, &one.point.iter().map(set).collect_vec()));
        say!(language, "key-unplayable-point", values, fault = one.error.summary())
    };
    let (count, each) = (points.len(), points.iter().take(NAMED).map(name).join(" "));
    (count > 0).then(|| say!(language, "key-unplayable", count, cut = count > NAMED, each))
}

fn listed<'c>(
    scenario: &Scenario,
    changes: impl Iterator<Item = &'c Change>,
    tell: impl Fn(&Change) -> String,
) -> String {
    let language = scenario.language;
    let item = |change: &&Change| {
        let (key, number) = (short_key(scenario, &change.key), change.new.is_integer());
        say!(language, "key-with-value", key, value = tell(change), number)
    };
    let (mut thresholds, others): (Vec<&Change>, Vec<&Change>) =
        changes.partition(|change| reinforced(&change.key).is_some());
    // A variant for every mission also sets the thresholds of types that this one lacks.
    let is_in_play = |change: &&Change| {
        let kind = reinforced(&change.key);
        scenario.rules.scorpion_types().any(|fielded| Some(&*fielded.key) == kind)
            || others.iter().any(|other| other.key.fielded_type() == kind)
    };
    if thresholds.iter().any(is_in_play) {
        thresholds.retain(is_in_play);
    }
    let mut items: Vec<String> = others.iter().map(item).collect();
    if !thresholds.is_empty() {
        let each = thresholds.iter().map(item).join(", ");
        items.insert(0, say!(language, "key-thresholds", count = thresholds.len(), each));
    }
    if items.is_empty() { say!(language, "value-unchanged") } else { items.join(", ") }
}

fn figure_name(titles: Titles<'_>, kind: &str) -> String {
    titles.of("figures", kind).unwrap_or_else(|| spaced(kind))
}

fn word(language: Language, word: &str) -> String {
    say!(language, "value-word", word, plain = spaced(word))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn switching_the_cards_off_says_when_the_griffons_lose_theirs_too() {
        let told = |name: &str, variant: &str| {
            let scenario = Scenario::load(name, &[]).unwrap();
            let variant = scenario.variant(variant).unwrap();
            (changes(&scenario, &variant.changes), variant.rules.events.len())
        };
        let (both, cards) = told("last-stand", "No events");
        assert!(both.contains("the Griffons' own included") && cards == 0, "{both}");
        let (one, cards) = told("last-stand", "No Scorpion events");
        assert!(one.starts_with("Scorpions' event cards") && cards == 3, "{one}");
        assert!(!told("chapel", "No events").0.contains("Griffons"));
    }

    #[test]
    fn every_rule_of_the_built_in_scenario_has_a_name_of_its_own() {
        let scenario = Scenario::load("laboratory", &[]).unwrap();
        let studied = ["assumed", "duel", "fairness", "run", "training", "variants"];
        let rules = scenario.ledger.keys().filter(|key| key.parts().len() > 1);
        let rules: Vec<&Key> = rules.filter(|key| !studied.contains(&key.words()[0])).collect();
        for language in Language::ALL {
            let mut scenario = scenario.clone();
            scenario.language = language;
            let mut names: Vec<String> = Vec::new();
            for &rule in &rules {
                let name = key(&scenario, rule);
                assert!(!name.contains(['_', '.']) && name != rule.words().join(" "), "{name}");
                assert!(!names.contains(&name), "{rule} is also {name}");
                names.push(name);
            }
        }
    }
}
