//! Entries that nothing heeds, most often because a name is misspelt and so makes a new entry.

use std::collections::HashSet;

use indexmap::IndexSet;

use super::warning::{Warning, warning};
use crate::board::Id;
use crate::rules::{Rules, Side};
use crate::scenario::layers::{Document, built_in};
use crate::scenario::schema::{folded, is_slip_for, position_of};
use crate::scenario::toml::{Key, Node};

/// The tables in which a new name makes a whole entry.
const OPEN_TABLES: [&str; 4] = ["figures", "reactions", "policies", "events"];

pub(super) fn unheeded(document: &Document, rules: &Rules) -> Vec<Warning> {
    let leaves = document.root.leaves();
    let tables = unused(document, "reactions", document.tables_named.iter().map(String::as_str));
    let naming = leaves.iter().filter(|(key, _)| key.refers_to() == Some("places"));
    let places = unused(document, "places", naming.filter_map(|(_, node)| node.text()));
    let fielded: HashSet<&str> = leaves.iter().filter_map(|(key, _)| key.fielded_type()).collect();
    let mut found: Vec<Warning> = Vec::new();
    for table in OPEN_TABLES {
        for key in entries(document, table).into_iter().filter(|key| !built_in::defines(key)) {
            let is_unused_table = tables.contains(&key);
            // A type or a table that is asked for by its new name is played as it is written.
            let is_asked_for = match table {
                "figures" => fielded.contains(key.last()),
                _ => table == "reactions" && !is_unused_table,
            };
            let slip = slip(document, &key).filter(|_| !is_asked_for);
            found.extend(
                slip.or(
                    is_unused_table.then(|| warning!("warn-unused-table", key).key(key.clone()))
                ),
            );
        }
    }
    found.extend(idle_reactions(document, rules));
    found.extend(places.iter().map(|key| warning!("warn-unused-place", key).key(key.clone())));
    found
}

/// The slips among the entries that a variant adds, by these keys.
pub(super) fn slips_in_variant<'k>(
    document: &Document,
    keys: impl Iterator<Item = &'k Key> + Clone,
) -> Vec<Warning> {
    let fielded: HashSet<&str> = keys.clone().filter_map(Key::fielded_type).collect();
    let entries: IndexSet<Key> = keys.filter_map(|key| key.ancestry().nth(1)).collect();
    let added = entries.iter().filter(|key| document.root.find(key).is_none());
    added
        .filter(|key| !fielded.contains(key.last()))
        .filter_map(|key| slip(document, key))
        .collect()
}

fn entries(document: &Document, table: &str) -> Vec<Key> {
    let names = document.root.child(table).and_then(Node::table).into_iter().flatten();
    names.map(|(name, _)| Key::of(&[table, name])).collect()
}

/// The entries of a table that none of these names stands for.
fn unused<'n>(document: &Document, table: &str, uses: impl Iterator<Item = &'n str>) -> Vec<Key> {
    let keys = entries(document, table);
    let names: Vec<&str> = keys.iter().map(Key::last).collect();
    let used: HashSet<usize> = uses.filter_map(|name| position_of(name, &names)).collect();
    let unused = keys.iter().enumerate().filter(|(index, _)| !used.contains(index));
    unused.map(|(_, key)| key.clone()).collect()
}

/// The warning for a new entry whose name looks like a slip for an inherited one.
fn slip(document: &Document, new: &Key) -> Option<Warning> {
    let table = OPEN_TABLES.into_iter().find(|table| new.words()[0] == *table)?;
    let earlier = entries(document, table).into_iter().take_while(|old| old != new);
    // A stored scenario has the built-in entries and the user's own in one file.
    let mut inherited = earlier.filter(|old| {
        document.is_older(old, new)
            || built_in::defines(old)
            || folded(old.last()) == folded(new.last())
    });
    let meant = inherited.find(|old| {
        let label = |name: &str| document.root.find(&old.child(name))?.text();
        let mut names = [Some(old.last()), label("name"), label("name_fr")].into_iter().flatten();
        names.any(|name| is_slip_for(new.last(), name))
    })?;
    let warning = warning!("warn-slip", key = new, table, old = meant, name = meant.last());
    Some(warning.key(new.clone()))
}

/// Only the Virtual Player reads a type's `reactions`.
fn idle_reactions(document: &Document, rules: &Rules) -> Vec<Warning> {
    let scorpions = rules.fielded(Side::Scorpion);
    let warn = |(id, _)| {
        let profile = rules.profile(id);
        let key = Key::of(&["figures", &profile.key, "reactions"]);
        let table = &rules.tables[profile.reactions?.index()].name;
        let is_built_in = built_in::find(&key).and_then(Node::text) == Some(table);
        let variants = entries(document, "variants");
        let leaves =
            variants.iter().filter_map(|key| document.root.find(key)).flat_map(Node::leaves);
        let mut in_variants = leaves.map(|(key, _)| key);
        let may_be_scorpion = scorpions.iter().any(|&(other, _)| other == id)
            || in_variants.any(|key| key == Key::of(&["forces", "scorpion", &profile.key]));
        (!is_built_in && !may_be_scorpion)
            .then(|| warning!("warn-idle-reactions", key, name = profile.key).key(key.clone()))
    };
    rules.fielded(Side::Griffon).into_iter().filter_map(warn).collect()
}
