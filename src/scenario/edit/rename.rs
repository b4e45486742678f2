//! Where the name of an entry is written: in keys, and in the values that refer to it.

use crate::scenario::compile::conditions::type_in;
use crate::scenario::schema::position_of;
use crate::scenario::toml::{Content, Key, Node};

pub(super) struct Renaming<'r> {
    table: &'r str,
    /// Those of the whole table, since a value may spell one in any letter case.
    names: Vec<String>,
    old: &'r str,
    new: &'r str,
}

impl<'r> Renaming<'r> {
    /// None if there is no such entry, or another has the new name.
    pub(super) fn new(root: &Node, table: &'r str, old: &'r str, new: &'r str) -> Option<Self> {
        let entries = root.child(table)?.table()?;
        let is_free = new == old || !(entries.contains_key(new) || new == Key::WILDCARD);
        let names = entries.keys().cloned().collect();
        (is_free && entries.contains_key(old)).then_some(Self { table, names, old, new })
    }

    pub(super) fn key(&self, key: &Key) -> Key {
        let mut words = key.words();
        if let Some(at) = key.part_naming(self.table).filter(|&at| words[at] == self.old) {
            words[at] = self.new;
        }
        Key::of(&words)
    }

    /// For a name in a table: the key that it stands for, and what it is to be called.
    pub(super) fn entry(&self, table: &Key, name: &str) -> (Key, String) {
        let dotted = Key::parse(name).filter(|_| table.takes_dotted_names());
        let key = dotted.as_ref().map_or_else(|| table.child(name), |tail| table.join(tail));
        let renamed = self.key(&key);
        let name = match dotted {
            _ if renamed == key => name.to_owned(),
            Some(_) => Key::of(&renamed.words()[table.parts().len()..]).to_string(),
            None => renamed.last().to_owned(),
        };
        (key, name)
    }

    /// The items of a list have the key of the list.
    pub(super) fn apply(&self, key: &Key, node: &mut Node) {
        match &mut node.content {
            Content::List(items) => items.iter_mut().for_each(|item| self.apply(key, item)),
            Content::Table(table) => {
                for (name, mut child) in std::mem::take(table) {
                    let (key, name) = self.entry(key, &name);
                    self.apply(&key, &mut child);
                    table.insert(name, child);
                }
            }
            Content::Scalar(value) => {
                if let Some(text) = value.as_str().and_then(|text| self.text(key, text)) {
                    *value = text.into();
                }
            }
        }
    }

    fn text(&self, key: &Key, text: &str) -> Option<String> {
        let name = if key.last() == "when" { type_in(text)? } else { text };
        let is_meant = key.refers_to()? == self.table
            && self.names[position_of(name, &self.names)?] == self.old;
        is_meant.then(|| format!("{}{}", &text[..text.len() - name.len()], self.new))
    }
}
