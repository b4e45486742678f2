//! Entries that nothing heeds, most often because a name is misspelt and so makes a new entry.

use std::collections::HashSet;

use indexmap::IndexSet;
use unicode_normalization::is_nfc;

use super::{scorpions_of, warning};
use crate::board::Id;
use crate::rules::{Rules, Side};
use crate::scenario::Change;
use crate::scenario::layers::{Document, built_in};
use crate::scenario::schema::{folded, is_slip_for, position_of};
use crate::scenario::toml::{Key, Node, Remark};

/// The tables in which a new name makes a whole entry.
const OPEN_TABLES: [&str; 4] = ["figures", "reactions", "policies", "events"];

pub(super) fn unheeded(document: &Document, rules: &Rules) -> Vec<Remark> {
    let leaves = document.root.leaves();
    let tables = unused(document, "reactions", document.tables_named.iter().map(String::as_str));
    let naming = leaves.iter().filter(|(key, _)| key.refers_to() == Some("places"));
    let places = unused(document, "places", naming.filter_map(|(_, node)| node.text()));
    let fielded: HashSet<&str> = leaves.iter().filter_map(|(key, _)| key.fielded_type()).collect();
    let mut found: Vec<Remark> = Vec::new();
    for table in OPEN_TABLES {
        for key in entries(document, table).into_iter().filter(|key| !built_in::defines(key)) {
            let is_unused_table = tables.contains(&key);
            // A type or a table that is asked for by its new name is played as it is written.
            let is_asked_for = match table {
                "figures" => fielded.contains(key.last()),
                _ => table == "reactions" && !is_unused_table,
            };
            let unused = is_unused_table.then(|| warning!("warn-unused-table", key).key(&key));
            found.extend(slip(document, &key).filter(|_| !is_asked_for).or(unused));
        }
    }
    found.extend(idle_reactions(document, rules));
    found.extend(places.iter().map(|key| warning!("warn-unused-place", key).key(key)));
    // Only a file that means two things by the two ways to write an accent keeps the second way.
    let mut names = leaves.iter().flat_map(|(key, _)| key.parts());
    found.extend(
        names.any(|name| !name.is_ascii() && !is_nfc(name)).then(|| warning!("warn-two-spellings")),
    );
    found
}

/// The slips among the entries that a variant adds.
pub(super) fn slips_in_variant(document: &Document, changes: &[Change]) -> Vec<Remark> {
    let keys = || changes.iter().map(|change| &change.key);
    let fielded: HashSet<&str> = keys().filter_map(Key::fielded_type).collect();
    let entries: IndexSet<Key> = keys().filter_map(|key| key.ancestry().nth(1)).collect();
    let is_new = |key: &&Key| document.root.find(key).is_none() && !fielded.contains(key.last());
    entries.iter().filter(is_new).filter_map(|key| slip(document, key)).collect()
}

fn entries(document: &Document, table: &str) -> Vec<Key> {
    document.root.entries_of(table).map(|(name, _)| Key::of(&[table, name])).collect()
}

/// The entries of a table that none of these names stands for.
fn unused<'n>(document: &Document, table: &str, uses: impl Iterator<Item = &'n str>) -> Vec<Key> {
    let names = document.root.names_in(table);
    let used: HashSet<usize> = uses.filter_map(|name| position_of(name, &names)).collect();
    let unused = (0..names.len()).filter(|index| !used.contains(index));
    unused.map(|index| Key::of(&[table, names[index]])).collect()
}

/// The warning for a new entry whose name looks like a slip for an inherited one.
fn slip(document: &Document, new: &Key) -> Option<Remark> {
    let table = OPEN_TABLES.into_iter().find(|table| new.first() == *table)?;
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
    Some(warning!("warn-slip", key = new, table, old = meant, name = meant.last()).key(new))
}

/// Only the Virtual Player reads a type's `reactions`.
fn idle_reactions(document: &Document, rules: &Rules) -> Vec<Remark> {
    let warn = |(id, _)| {
        let profile = rules.profile(id);
        let key = Key::of(&["figures", &profile.key, "reactions"]);
        let table = &rules.tables[profile.reactions?.index()].name;
        let is_built_in = built_in::find(&key).and_then(Node::text) == Some(table);
        let as_scorpion = Key::of(&["forces", "scorpion", &profile.key]);
        let mut variants = document.root.entries_of("variants");
        let may_be_scorpion = !scorpions_of(rules, id).is_empty()
            || variants.any(|(_, variant)| variant.find(&as_scorpion).is_some());
        (!is_built_in && !may_be_scorpion)
            .then(|| warning!("warn-idle-reactions", key, name = profile.key).key(&key))
    };
    rules.fielded(Side::Griffon).into_iter().filter_map(warn).collect()
}
