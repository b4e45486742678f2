//! A person's own cards and house rules, which the workbench lays on every mission.
//!
//! They replace what is built in and what is a guess. What a mission itself vouches for stays.

use indexmap::IndexMap;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::draft::{Draft, stacked};
use super::edit::{Edit, edited};
use super::layers::built_in;
use super::toml::{Key, Layer, Node, assignment, put};

/// The tables whose entries are cards: a part of one would be an error in other missions.
const DECKS: [&str; 2] = ["figures", "events"];
const RULES: [&str; 7] = ["abilities", "deck", "movement", "combat", "cards", "bonus", "readings"];
/// A person may have their own, but a mission that sets them means them for itself.
const BALANCE: [&[&str]; 3] = [&["reinforcements"], &["returns"], &["bonus", "threshold"]];

/// A scenario's file, those that it includes, and the person's cards.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Sources {
    pub(crate) main: String,
    pub(crate) texts: IndexMap<String, String>,
    #[serde(default)]
    #[cfg_attr(test, ts(type = "Table"))]
    cards: Table,
}

/// A value that could be a card's, and that the mission sets itself.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct OwnValue {
    #[cfg_attr(test, ts(as = "Key"))]
    key: Vec<String>,
    #[cfg_attr(test, ts(type = "Value"))]
    value: Value,
    /// What the person's cards say.
    #[cfg_attr(test, ts(type = "Value | null"))]
    card: Option<Value>,
    /// The mission can give it up.
    is_loose: bool,
    /// It was probably typed from a printed card.
    is_offered: bool,
}

impl Sources {
    pub(crate) fn draft(&self) -> Draft {
        let lines =
            self.cards_in_play().into_iter().map(|(key, value)| assignment(key.parts(), value));
        Draft::with(&self.main, &self.texts, &lines.collect::<String>())
    }

    /// The main file's text with the cards written into it. None if it is not TOML.
    pub(crate) fn standing_alone(&self) -> Option<String> {
        let set = |(key, value): (Key, &Value)| Edit::Set { key, value: value.clone() };
        match &self.cards_in_play().into_iter().map(set).collect_vec()[..] {
            [] => self.texts.get(&self.main).cloned(),
            edits => edited(&self.main, &self.texts, edits),
        }
    }

    /// With `to_cards`, an edit is made in the cards unless the mission has that value of its own.
    pub(crate) fn edited(mut self, edits: Vec<Edit>, to_cards: bool) -> Option<Self> {
        let is_portable = |edit: &Edit| match edit {
            Edit::Set { key, value } => is_portable(key, value),
            edit => matches!(edit, Edit::Remove { .. }),
        };
        let bare = (to_cards && edits.iter().all(is_portable)).then(|| self.bare()).flatten();
        let mut left: Vec<Edit> = Vec::new();
        for edit in edits {
            match (edit, &bare) {
                (Edit::Set { key, value }, Some(bare)) if self.takes(bare, &key) => {
                    put(&mut self.cards, key.parts(), Some(value));
                }
                (Edit::Remove { key }, Some(bare)) => {
                    if !built_in::defines(&key) {
                        put(&mut self.cards, key.parts(), None);
                    }
                    left.extend(bare.find(&key).map(|_| Edit::Remove { key }));
                }
                (edit, _) => left.push(edit),
            }
        }
        if !left.is_empty() {
            self.rewrite(&self.main.clone(), &left)?;
        }
        Some(self)
    }

    pub(crate) fn own_values(&self) -> Vec<OwnValue> {
        let Some(bare) = &self.bare() else { return Vec::new() };
        let is_loose = |key: &Key, node: &Node| {
            is_own(bare, key)
                && self.texts.contains_key(&node.origin.source.name)
                && is_portable(key, &node.to_value())
        };
        let own = bare.leaves().into_iter().filter(|(key, _)| is_card(key) && is_own(bare, key));
        let describe = |(key, node): (Key, &Node)| {
            let is_loose =
                self.going_with(bare, &key).iter().all(|(key, node)| is_loose(key, node));
            let card = self.card(&key).cloned();
            let is_offered = is_loose && card.is_none() && !is_balance(&key);
            let (key, value) = (key.parts().to_vec(), node.to_value());
            OwnValue { key, value, card, is_loose, is_offered }
        };
        own.map(describe).collect()
    }

    /// Takes values out of the mission's files. With `adopt`, they become the person's cards.
    pub(crate) fn giving_up(mut self, keys: &[Key], adopt: bool) -> Option<Self> {
        let bare = self.bare()?;
        let values: IndexMap<Key, &Node> =
            keys.iter().flat_map(|key| self.going_with(&bare, key)).collect();
        for (key, node) in values {
            if adopt {
                put(&mut self.cards, key.parts(), Some(node.to_value()));
            }
            self.rewrite(&node.origin.source.name, &[Edit::Unset { key }])?;
        }
        Some(self)
    }

    fn rewrite(&mut self, file: &str, edits: &[Edit]) -> Option<()> {
        self.texts.insert(file.to_owned(), edited(file, &self.texts, edits)?).map(drop)
    }

    /// The mission without the cards.
    fn bare(&self) -> Option<Node> {
        Some(stacked(&self.main, &self.texts, "").ok()?.root)
    }

    fn card(&self, key: &Key) -> Option<&Value> {
        let (first, rest) = key.parts().split_first()?;
        rest.iter().try_fold(self.cards.get(first)?, |value, part| value.get(part))
    }

    fn cards_in_play(&self) -> Vec<(Key, &Value)> {
        let Some(bare) = (!self.cards.is_empty()).then(|| self.bare()).flatten() else {
            return Vec::new();
        };
        let is_removed = |key: &Key| built_in::defines(key) && bare.find(key).is_none();
        let has_its_card = |key: &Key| {
            entry_of(key).is_none_or(|entry| {
                !is_removed(&entry) && (bare.find(&entry).is_some() || self.card(&entry).is_some())
            })
        };
        let mut cards = leaves(&self.cards, &Key::default());
        cards.retain(|(key, _)| !is_own(&bare, key) && !is_removed(key) && has_its_card(key));
        cards
    }

    /// The figure or the event of this key, if only the mission knows it.
    fn missions_entry(&self, bare: &Node, key: &Key) -> Option<Key> {
        entry_of(key).filter(|entry| {
            bare.find(entry).is_some() && !built_in::defines(entry) && self.card(entry).is_none()
        })
    }

    fn takes(&self, bare: &Node, key: &Key) -> bool {
        is_card(key) && !is_own(bare, key) && self.missions_entry(bare, key).is_none()
    }

    /// A value, and those without which it means nothing elsewhere.
    fn going_with<'n>(&self, bare: &'n Node, key: &Key) -> Vec<(Key, &'n Node)> {
        let parts = self.missions_entry(bare, key).into_iter().chain([key.clone()]);
        parts.flat_map(|part| bare.leaves_under(&part)).collect()
    }
}

fn is_balance(key: &Key) -> bool {
    BALANCE.iter().any(|part| key.is_under(&Key::of(part)))
}

fn is_card(key: &Key) -> bool {
    is_balance(key) || DECKS.contains(&key.first()) || RULES.contains(&key.first())
}

/// A reaction table that is not built in is one mission's.
fn is_portable(key: &Key, value: &Value) -> bool {
    let table = value.as_str().filter(|_| key.names_a_table());
    table.is_none_or(|name| built_in::defines(&Key::of(&["reactions", name])))
}

/// Whether one of the mission's files sets it, and not as a guess.
fn is_own(bare: &Node, key: &Key) -> bool {
    let is_assumed = bare.find(&Key::of(&["assumed", &key.to_string()])).is_some();
    let is_set = |node: &Node| node.origin.source.layer != Layer::BuiltIn && !node.stand_in;
    !is_assumed && bare.find(key).is_some_and(is_set)
}

fn entry_of(key: &Key) -> Option<Key> {
    match key.words()[..] {
        ["reinforcements", name] => Some(Key::of(&["figures", name])),
        [table, name, ..] if DECKS.contains(&table) => Some(Key::of(&[table, name])),
        _ => None,
    }
}

fn leaves<'t>(table: &'t Table, at: &Key) -> Vec<(Key, &'t Value)> {
    let below = |(name, value): (&String, &'t Value)| match value {
        Value::Table(inner) => leaves(inner, &at.child(name)),
        _ => vec![(at.child(name), value)],
    };
    table.iter().flat_map(below).collect()
}
