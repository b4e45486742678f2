//! A scenario with some values changed.

use std::cell::RefCell;
use std::fmt;

use indexmap::IndexSet;
use toml::Value;

use super::compile;
use super::layers::Merge;
use super::schema::{Entry, Ledger, RULE_TABLES, STUDY_KEYS, position_of};
use super::toml::{Key, Node, Result, ScenarioError, Table};
use super::{Override, Scenario};
use crate::rules::Rules;

/// A value that a variant sets.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Change {
    pub(crate) key: Key,
    /// None if the baseline has no such key.
    pub(crate) old: Option<Value>,
    pub(crate) new: Value,
}

impl Change {
    pub(crate) fn is_real(&self) -> bool {
        self.old.as_ref() != Some(&self.new)
    }
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let brief = |value: &Value| match value {
            Value::String(text) => (!text.contains('\n')).then(|| text.clone()),
            Value::Array(_) | Value::Table(_) => None,
            _ => Some(value.to_string()),
        };
        let old = self.old.as_ref().map_or(Some("none".to_owned()), brief);
        match old.zip(brief(&self.new)) {
            Some((old, new)) => write!(f, "{} {old} → {new}", self.key),
            None => write!(f, "{} replaced", self.key),
        }
    }
}

/// Named rules, with how they differ from the scenario's own.
#[derive(Clone, Debug)]
pub(crate) struct Variant {
    pub(crate) name: String,
    pub(crate) changes: Vec<Change>,
    pub(crate) rules: Rules,
}

impl Variant {
    pub(crate) const BASELINE: &str = "baseline";

    pub(crate) fn differs(&self) -> bool {
        self.changes.iter().any(Change::is_real)
    }
}

impl Scenario {
    pub(crate) fn baseline(&self) -> Variant {
        let name = Variant::BASELINE.to_owned();
        Variant { name, changes: Vec::new(), rules: self.rules.clone() }
    }

    /// The names under `[variants]`.
    pub(crate) fn variant_names(&self) -> Vec<&str> {
        let variants = self.document.root.child("variants").and_then(Node::table);
        variants.into_iter().flat_map(Table::keys).map(String::as_str).collect()
    }

    /// The baseline, or an entry of `[variants]`.
    pub(crate) fn variant(&self, name: &str) -> Result<Variant> {
        self.variant_with(name, &[])
    }

    /// The same, over a scenario in which other values have been changed first.
    pub(crate) fn variant_with(&self, name: &str, first: &[Override]) -> Result<Variant> {
        let names = [vec![Variant::BASELINE], self.variant_names()].concat();
        let unknown = || ScenarioError::unknown("variant", name, &names);
        let name = names[position_of(name, &names).ok_or_else(unknown)?];
        self.named_variant(name, first)
    }

    /// The same, for a name that is spelt as in the scenario.
    pub(super) fn named_variant(&self, name: &str, first: &[Override]) -> Result<Variant> {
        let own = self.document.root.find(&Key::of(&["variants", name])).cloned();
        let layers: Vec<Node> = first.iter().map(Override::to_layer).chain(own).collect();
        let (rules, mut set, ledger) = self.lay(&layers).map_err(|error| error.in_variant(name))?;
        // A file that the tool writes cannot keep the order in which the keys were typed.
        set.sort_by_cached_key(|key| ledger.get_index_of(key));
        Ok(Variant { name: name.to_owned(), changes: self.changes(set, &ledger), rules })
    }

    /// The variant that sets these values, named after them.
    pub(crate) fn varied(&self, overrides: &[Override]) -> Result<Variant> {
        let labels: Vec<String> =
            overrides.iter().map(|set| format!("{}={}", set.key, set.label())).collect();
        let layers: Vec<Node> = overrides.iter().map(Override::to_layer).collect();
        let (rules, set, ledger) = self.lay(&layers)?;
        let is_idle = |(given, _): &(&Override, &Node)| !set.iter().any(|key| key.fits(&given.key));
        if let Some((idle, layer)) = overrides.iter().zip(&layers).find(is_idle) {
            let error = ScenarioError::new("this sets no key").key(&idle.key).at(&layer.origin);
            return Err(error.help("`hybrid-balance check --keys` lists every key"));
        }
        Ok(Variant { name: labels.join(", "), changes: self.changes(set, &ledger), rules })
    }

    /// The rules with more layers on top, the keys that those set, and every value as it is played.
    fn lay(&self, layers: &[Node]) -> Result<(Rules, IndexSet<Key>, Ledger)> {
        let mut root = self.rule_tables.clone();
        let mut set: IndexSet<Key> = IndexSet::new();
        for layer in layers {
            check_tables(layer)?;
            set.extend(Merge::of(&mut root, layer)?.set);
        }
        let ledger = RefCell::new(Ledger::new());
        let mut rules = compile::rules(&Entry::root(&root, Some(&ledger)).table(&RULE_TABLES)?)?;
        self.share_untouched(&mut rules, layers);
        Ok((rules, set, ledger.into_inner()))
    }

    /// A comparison holds thousands of variants, so they keep no copy of what they leave alone.
    fn share_untouched(&self, rules: &mut Rules, layers: &[Node]) {
        let is_untouched = |tables: &[&str]| {
            let mut names = tables.iter().chain([&Key::WILDCARD]);
            names.all(|name| layers.iter().all(|layer| layer.child(name).is_none()))
        };
        if is_untouched(&["board"]) {
            rules.map = self.rules.map.clone();
        }
        if is_untouched(&["policies"]) {
            rules.scripts = self.rules.scripts.clone();
        }
        if is_untouched(&["reactions"]) {
            rules.tables = self.rules.tables.clone();
        }
        if is_untouched(&["events", "deck", "reactions"]) {
            rules.events = self.rules.events.clone();
        }
    }

    fn changes(&self, set: IndexSet<Key>, ledger: &Ledger) -> Vec<Change> {
        let change = |key: Key| {
            let old = self.ledger.get(&key).map(|setting| setting.value.clone());
            Some(Change { new: ledger.get(&key)?.value.clone(), old, key })
        };
        set.into_iter().filter_map(change).collect()
    }
}

/// Refuses the keys that are valid in a scenario but say how it is studied, not how it is played.
fn check_tables(layer: &Node) -> Result<()> {
    let layer = Entry::root(layer, None);
    match layer.names()?.into_iter().find(|name| STUDY_KEYS.contains(name)) {
        Some(name) => Err(layer
            .get(name)
            .error("a variant changes the rules of the game, and this is not one")
            .help("set it for the whole run, in the scenario or with --set")),
        None => Ok(()),
    }
}
