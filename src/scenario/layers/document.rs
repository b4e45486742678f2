//! The merged layers of a scenario, with assumptions and variants kept in step with the values.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use super::merge::Merge;
use crate::scenario::schema::{DUEL, STUDY};
use crate::scenario::toml::{
    Content, Key, Layer, Node, Origin, Result, ScenarioError, Table, fault,
};

#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub(crate) root: Node,
    /// The name of the scenario's file, without its extension.
    pub(crate) stem: String,
    /// The files on disk that went into it, which no output may replace.
    pub(crate) inputs: Vec<PathBuf>,
    /// Every key that a layer has removed so far.
    removed: HashSet<Key>,
    /// For each entry of a table, how many entries there were before the layer that added it.
    ages: HashMap<Key, usize>,
    /// The reaction tables that any layer has named, even if a later one has named others.
    pub(crate) tables_named: HashSet<String>,
}

impl Document {
    pub(super) fn empty() -> Self {
        let root = Node::empty_table(Origin::argument(String::new(), Layer::BuiltIn));
        let (stem, inputs, removed, ages, tables_named) = Default::default();
        Self { root, stem, inputs, removed, ages, tables_named }
    }

    /// Deletes the inherited keys in `remove`, then lays a layer over the rest.
    pub(crate) fn lay(&mut self, mut layer: Node, remove: &[(Key, Origin)]) -> Result<()> {
        normalise(&mut layer)?;
        let mut gone = self.remove(remove)?;
        self.drop_bare_headers(&mut layer);
        // Merged last, so that only inherited entries are dropped.
        let own = ["assumed", "variants"].map(|name| Key::of(&[name]));
        let own = own.map(|key| layer.take(&key).map(|node| node.nested_at(&key)));
        let merge = Merge::of(&mut self.root, &layer)?;
        let kind = layer.origin.source.layer;
        // A variant may be inherited, so its wildcard may stand for nothing here.
        if let Some((key, origin)) = merge.idle_wildcard.filter(|_| kind != Layer::Variant) {
            return Err(fault!("fault-idle-wildcard").key(&key).at(&origin));
        }
        self.date_new_entries();
        gone.extend(merge.replaced);
        self.forget(gone, &merge.set);
        self.settle_assumptions(&merge.set, kind);
        own.iter().flatten().try_for_each(|own| Merge::of(&mut self.root, own).map(drop))?;
        let naming = self.root.leaves().into_iter().filter(|(key, _)| key.names_a_table());
        self.tables_named.extend(naming.filter_map(|(_, node)| node.text()).map(str::to_owned));
        Ok(())
    }

    /// The part that variants are laid over.
    pub(crate) fn rule_tables(&self) -> Node {
        let tables = self.root.table().into_iter().flatten();
        let rules = tables.filter(|(name, _)| !STUDY.contains(&name.as_str()));
        let rules = rules.map(|(name, table)| (name.clone(), table.clone())).collect();
        Node::new(Content::Table(rules), self.root.origin.clone())
    }

    fn date_new_entries(&mut self) {
        let before = self.ages.len();
        for (table, node) in self.root.table().into_iter().flatten() {
            for name in node.table().into_iter().flat_map(Table::keys) {
                self.ages.entry(Key::of(&[table, name])).or_insert(before);
            }
        }
    }

    /// Whether one entry of a table comes from an earlier layer than another, such as a variant's.
    pub(crate) fn is_older(&self, entry: &Key, other: &Key) -> bool {
        let age = |key: &Key| self.ages.get(key).copied().unwrap_or(usize::MAX);
        age(entry) < age(other)
    }

    fn remove(&mut self, remove: &[(Key, Origin)]) -> Result<Vec<Key>> {
        // An assumption is stored under one dotted name, however it is spelt in `remove`.
        let stored = |key: &Key| match key.words()[..] {
            ["assumed", ref rest @ ..] if rest.len() > 1 => {
                Key::of(&["assumed", &Key::of(rest).to_string()])
            }
            _ => key.clone(),
        };
        // Two files may remove the same key, and one file may be included twice.
        let exists = |key: Key| self.root.find(&key).is_some() || self.was_removed(&key);
        if let Some((key, origin)) = remove.iter().find(|(key, _)| !exists(stored(key))) {
            let parent = key.parent();
            let siblings = self.root.find(&parent).and_then(Node::table).into_iter().flatten();
            let mut known =
                Vec::from_iter(siblings.map(|(name, _)| parent.child(name).to_string()));
            if known.is_empty() {
                known = self.root.leaves().iter().map(|(key, _)| key.to_string()).collect();
            }
            let error = ScenarioError::unknown("inherited-key", &key.to_string(), &known);
            return Err(error.key(&Key::of(&["remove"])).at(origin));
        }
        let gone: Vec<Key> = remove.iter().map(|(key, _)| stored(key)).collect();
        let twins: Vec<Key> = gone.iter().filter_map(Key::french_twin).collect();
        gone.iter().chain(&twins).for_each(|key| drop(self.root.take(key)));
        self.removed.extend(gone.iter().cloned());
        Ok(gone)
    }

    fn was_removed(&self, key: &Key) -> bool {
        key.ancestry().any(|outer| self.removed.contains(&outer))
    }

    /// A bare `[events.swarm]`, as `init` writes them, does not bring back what has been removed.
    fn drop_bare_headers(&self, layer: &mut Node) {
        for (outer, node) in layer.table_mut().into_iter().flatten() {
            let Some(table) = node.table_mut() else { continue };
            table.retain(|name, entry| {
                !(self.was_removed(&Key::of(&[outer, name])) && entry.leaves().is_empty())
            });
        }
    }

    /// Drops the inherited assumptions, thresholds and variant changes that name what is gone.
    fn forget(&mut self, mut gone: Vec<Key>, just_set: &[Key]) {
        if gone.is_empty() {
            return;
        }
        if gone.iter().any(|key| key.first() == "figures") {
            gone.extend(self.orphaned_thresholds(&gone, just_set));
        }
        let gone: HashSet<Key> = gone.into_iter().collect();
        let is_gone = |key: &Key| key.ancestry().any(|outer| gone.contains(&outer));
        if let Some(assumed) = self.root.child_mut("assumed").and_then(Node::table_mut) {
            assumed.retain(|name, _| !Key::parse(name).is_some_and(|key| is_gone(&key)));
        }
        let Some(mut variants) = self.root.child("variants").cloned() else { return };
        let names_lost_type = |key: &Key| {
            let profile = key.figure_type().map(|name| Key::of(&["figures", name]));
            profile.is_some_and(|profile| {
                profile.last() != Key::WILDCARD
                    && is_gone(&profile)
                    && self.root.find(&profile).is_none()
            })
        };
        let keep =
            |key: &Key| !names_lost_type(key) && (!is_gone(key) || self.root.find(key).is_some());
        for variant in variants.table_mut().into_iter().flat_map(Table::values_mut) {
            // The keys of an effect or a task make sense only with the `kind` that they came with.
            let leaves = variant.leaves().into_iter().map(|(key, _)| key);
            let kinds = leaves.filter(|key| key.last() == "kind");
            let tables: Vec<Key> =
                kinds.filter_map(|key| key.ancestry().find(Key::has_kinds)).collect();
            tables.iter().filter(|key| is_gone(key)).for_each(|key| drop(variant.take(key)));
            variant.retain_leaves(&Key::default(), &keep);
        }
        self.root.table_mut().map(|root| root.insert("variants".to_owned(), variants));
    }

    /// Takes out the inherited thresholds of removed types that the layer did not define anew.
    fn orphaned_thresholds(&mut self, gone: &[Key], just_set: &[Key]) -> Vec<Key> {
        let names = self.root.names_in("reinforcements").into_iter();
        let is_lost = |name: &&str| {
            let profile = Key::of(&["figures", name]);
            self.root.find(&profile).is_none() && gone.iter().any(|key| profile.is_under(key))
        };
        let thresholds = names.filter(is_lost).map(|name| Key::of(&["reinforcements", name]));
        let orphans: Vec<Key> = thresholds.filter(|key| !just_set.contains(key)).collect();
        orphans.iter().for_each(|key| drop(self.root.take(key)));
        orphans
    }

    /// A file that sets an assumed key clears the assumption; `--set` narrows it to its value.
    fn settle_assumptions(&mut self, set: &[Key], layer: Layer) {
        for key in set {
            let assumption = Key::of(&["assumed", &key.to_string()]);
            if layer.is_file() {
                self.root.take(&assumption);
            } else if let Some(value) = self.root.find(key).cloned()
                && let Some(range) = self.root.find_mut(&assumption)
            {
                range.origin = value.origin.clone();
                range.content = Content::List(vec![value.clone(), value]);
            }
        }
    }
}

/// People write `"a.b" = 1` and `a.b = 1` alike. This stores assumptions in the first form and
/// the changes of a variant in the second.
fn normalise(layer: &mut Node) -> Result<()> {
    if let Some(assumed) = layer.child_mut("assumed").filter(|node| node.table().is_some()) {
        let flat = |(key, range): (Key, &Node)| {
            let key = spelt_out(&key);
            Node::check_depth(&key, &range.origin).map(|()| (key.to_string(), range.clone()))
        };
        let ranges = assumed.leaves().into_iter().map(flat).collect::<Result<_>>()?;
        assumed.content = Content::Table(ranges);
    }
    let variants = layer.child_mut("variants").and_then(Node::table_mut);
    for (name, variant) in variants.into_iter().flatten() {
        nest_changes(variant, &Key::of(&["variants", name]))?;
    }
    layer.child_mut(DUEL).map_or(Ok(()), |duel| nest_changes(duel, &Key::of(&[DUEL])))
}

fn nest_changes(variant: &mut Node, at: &Key) -> Result<()> {
    let Some(changes) = variant.table_mut().map(std::mem::take) else { return Ok(()) };
    let mut nested = variant.clone().nested_at(at);
    for (key, change) in changes {
        let key = at.join(&spelt_out(&Key::of(&[&key])));
        Node::check_depth(&key, &change.origin)?;
        Merge::within_one_layer(&mut nested, &change.nested_at(&key))?;
    }
    *variant = nested.take(at).expect("merging never removes a table");
    Ok(())
}

/// A key whose first part is itself a dotted key, split up.
fn spelt_out(key: &Key) -> Key {
    let words = key.words();
    Key::parse(words[0]).map_or_else(|| key.clone(), |head| head.join(&Key::of(&words[1..])))
}
