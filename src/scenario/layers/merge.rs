//! One layer over another: table by table, later values winning, lists replaced whole.

use std::collections::HashSet;

use crate::scenario::toml::{Key, Node, Origin, Result, fault};

/// Far more than a file of the greatest size holds, unless wildcards multiply it.
const MAX_VALUES: usize = 300_000;

/// What a merge did, for the bookkeeping that follows it.
#[derive(Default)]
pub(crate) struct Merge {
    /// The values that were written, wildcards expanded.
    pub(crate) set: Vec<Key>,
    /// The effects and tasks that another kind has replaced whole, and the moments of triggers.
    pub(crate) replaced: Vec<Key>,
    /// A wildcard that stood for nothing.
    pub(crate) idle_wildcard: Option<(Key, Origin)>,
    visited: usize,
    inside_wildcard: bool,
}

impl Merge {
    pub(crate) fn of(base: &mut Node, layer: &Node) -> Result<Self> {
        let mut merge = Self::within_one_layer(base, layer)?;
        let own: HashSet<&Key> = merge.set.iter().collect();
        for key in merge.set.iter().flat_map(Key::displaces).filter(|key| !own.contains(key)) {
            if base.take(&key).is_some() && !key.is_label() && !key.is_in_variant() {
                merge.replaced.push(key);
            }
        }
        Ok(merge)
    }

    /// Joins two pieces of one layer, so neither displaces a key of the other.
    pub(super) fn within_one_layer(base: &mut Node, piece: &Node) -> Result<Self> {
        let mut merge = Self::default();
        merge.node(base, piece, &Key::default())?;
        Ok(merge)
    }

    fn node(&mut self, base: &mut Node, layer: &Node, key: &Key) -> Result<()> {
        self.visited += 1;
        if self.visited > MAX_VALUES {
            let fault = fault!("fault-many-values", limit = MAX_VALUES.to_string());
            return Err(fault.key(key).at(&layer.origin));
        }
        // Only a file vouches for a value. An override merely tries one out.
        let stand_in = layer.stand_in || (base.stand_in && !layer.origin.source.layer.is_file());
        let Some(entries) = layer.table() else {
            *base = Node { stand_in, ..layer.clone() };
            self.set.push(key.clone());
            return Ok(());
        };
        let is_variant = key.is_in_variant();
        if base.table().is_none() || changes_kind(base, layer, key) {
            self.replaced.extend((base.table().is_some() && !is_variant).then(|| key.clone()));
            *base = Node::empty_table(layer.origin.clone());
        }
        (base.origin, base.stand_in) = (layer.origin.clone(), stand_in);

        // A variant keeps its wildcards until it is itself laid over the scenario.
        let wildcard = entries.get(Key::WILDCARD).filter(|_| !is_variant);
        let named = || entries.iter().filter(|(name, _)| is_variant || *name != Key::WILDCARD);
        if let Some(wildcard) = wildcard {
            for (name, child) in named() {
                slot(base, name, child);
            }
            self.wildcard(base, wildcard, key)?;
        }
        for (name, child) in named() {
            self.node(slot(base, name, child), child, &key.child(name))?;
        }
        Ok(())
    }

    fn wildcard(&mut self, base: &mut Node, layer: &Node, key: &Key) -> Result<()> {
        let outer = std::mem::replace(&mut self.inside_wildcard, true);
        let before = self.set.len();
        for (name, child) in base.table_mut().into_iter().flatten() {
            // A French twin follows its name, which the wildcard sets.
            if !key.child(name).is_french_twin() {
                self.node(child, layer, &key.child(name))?;
            }
        }
        if !outer && self.set.len() == before {
            self.idle_wildcard = Some((key.child(Key::WILDCARD), layer.origin.clone()));
        }
        self.inside_wildcard = outer;
        Ok(())
    }
}

/// The child of a table that `layer` is to be merged into, made if there is none.
fn slot<'n>(table: &'n mut Node, name: &str, layer: &Node) -> &'n mut Node {
    let table = table.table_mut().expect("the caller has made this a table");
    table.entry(name.to_owned()).or_insert_with(|| Node::empty_table(layer.origin.clone()))
}

fn changes_kind(base: &Node, layer: &Node, key: &Key) -> bool {
    let kind = |table: &Node| Some(table.child("kind")?.text()?.trim().to_lowercase());
    key.has_kinds() && kind(base).zip(kind(layer)).is_some_and(|(old, new)| old != new)
}
