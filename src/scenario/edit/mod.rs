//! Changes to a scenario's own text, which keep its comments and its order.
//!
//! An edit is made where the file holds the key. What it inherits cannot be changed in place, so
//! the file takes a copy of that, and removes the original.

mod comments;
mod own_file;
mod rename;

use own_file::OwnFile;
use rename::Renaming;
use serde::Deserialize;

use super::draft::stacked;
use super::layers::{Texts, built_in};
use super::pieces;
use super::toml::{Key, Node, composed};

/// The order of their entries is part of the game.
const ORDERED: [&str; 3] = ["groups", "tasks", "triggers"];

#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Edit {
    /// Gives a key this value, which is then no stand-in any more.
    Set {
        key: Key,
        #[cfg_attr(test, ts(type = "Value"))]
        value: toml::Value,
    },
    /// Takes a key out of the scenario, whichever file set it.
    Remove { key: Key },
    /// Takes a key out of this file alone, so that what lies under it shows.
    Unset { key: Key },
    /// Puts the entries of a table in this order.
    Order { key: Key, names: Vec<String> },
    /// Gives an entry another name, in all its uses.
    Rename { key: Key, name: String },
    /// Brings back a built-in figure type.
    Restore { key: Key },
}

/// The text of the file `main` after these edits. None if it is not TOML, or one cannot be made.
pub(crate) fn edited(main: &str, texts: &Texts, edits: &[Edit]) -> Option<String> {
    let mut editor = Editor { main, texts, file: OwnFile::open(texts.get(main)?)? };
    edits.iter().try_for_each(|edit| editor.make(edit))?;
    Some(editor.file.text())
}

struct Editor<'t> {
    main: &'t str,
    texts: &'t Texts,
    file: OwnFile,
}

impl Editor<'_> {
    fn make(&mut self, edit: &Edit) -> Option<()> {
        match edit {
            Edit::Set { key, value } => {
                self.file.set(key, &pieces::joined(value))?;
                self.vouch_for(key)
            }
            Edit::Remove { key } => {
                self.file.delete(key)?;
                self.vouch_for(key)?;
                if self.has(key) { self.disinherit(key) } else { Some(()) }
            }
            Edit::Unset { key } => self.file.delete(key),
            Edit::Order { key, names } => {
                let mut wanted = self.merged()?;
                let rank = |name: &String| names.iter().position(|other| other == name);
                wanted.find_mut(key)?.table_mut()?.sort_by_cached_key(|name, _| rank(name));
                self.bring_about(&wanted, key.last())
            }
            Edit::Rename { key, name } => self.rename(key, &composed(name)),
            Edit::Restore { key } => self.restore(key),
        }
    }

    fn merged(&self) -> Option<Node> {
        let mut texts = self.texts.clone();
        texts.insert(self.main.to_owned(), self.file.text());
        Some(stacked(self.main, &texts, "").ok()?.root)
    }

    fn has(&self, key: &Key) -> bool {
        self.merged().is_some_and(|root| root.find(key).is_some())
    }

    /// None if the file removes it already.
    fn disinherit(&mut self, key: &Key) -> Option<()> {
        let listed = Some(self.file.list("remove")).filter(|listed| !listed.contains(key))?;
        self.file.set_list("remove", &[listed, vec![key.clone()]].concat())
    }

    fn rename(&mut self, key: &Key, name: &str) -> Option<()> {
        let [table, old] = key.words()[..] else { return None };
        let mut wanted = self.merged()?;
        let renaming = Renaming::new(&wanted, table, old, name)?;
        renaming.apply(&Key::default(), &mut wanted);
        self.file.rename(&renaming)?;
        let guesses = self.file.list("stand_ins");
        let guesses: Vec<Key> = guesses.iter().map(|key| renaming.key(key)).collect();
        self.file.set_list("stand_ins", &guesses)?;
        self.bring_about(&wanted, table)
    }

    fn restore(&mut self, profile: &Key) -> Option<()> {
        let keys = [profile.clone(), Key::of(&["reinforcements", profile.last()])];
        let mut removed = self.file.list("remove");
        removed.retain(|key| !keys.iter().any(|own| key.is_under(own)));
        self.file.set_list("remove", &removed)?;
        // A file that stands alone inherits nothing.
        for key in keys {
            if let Some(own) = built_in::find(&key).filter(|_| !self.has(&key)) {
                self.fill_in(&own.clone().nested_at(&key))?;
            }
        }
        Some(())
    }

    /// Makes the merged scenario the `wanted` one, with the entries of a table in their order.
    fn bring_about(&mut self, wanted: &Node, table: &str) -> Option<()> {
        // A rule goes first, since its ranges and variants go with it.
        while let Some(key) = self.merged()?.surplus_over(wanted).min_by_key(|key| !key.is_rule()) {
            self.disinherit(&key)?;
        }
        let (key, order) = (Key::of(&[table]), wanted.names_in(table));
        self.fill_in(wanted)?;
        self.file.order(&key, &order)?;
        if ORDERED.contains(&table) && self.merged()?.names_in(table) != order {
            self.disinherit(&key)?;
            self.fill_in(wanted)?;
            self.file.order(&key, &order)?;
        }
        Some(())
    }

    /// Writes the values that the scenario lacks. A stand-in among them stays one.
    fn fill_in(&mut self, wanted: &Node) -> Option<()> {
        let (now, mut guesses) = (self.merged()?, self.file.list("stand_ins"));
        for (key, leaf) in wanted.leaves() {
            if now.find(&key).map(Node::to_value) != Some(leaf.to_value()) {
                self.file.set(&key, &leaf.to_value())?;
                let is_listed = guesses.iter().any(|part| key.is_under(part));
                if leaf.stand_in && key.is_value_of_a_part() && !is_listed {
                    guesses.push(key);
                }
            }
        }
        self.file.set_list("stand_ins", &guesses)
    }

    /// Takes a key out of the file's own `[assumed]` and `stand_ins`. Those of other files yield.
    fn vouch_for(&mut self, key: &Key) -> Option<()> {
        for entry in self.file.leaves(&Key::of(&["assumed"])) {
            let words = entry.words();
            let head = words.get(1).and_then(|dotted| Key::parse(dotted));
            if head.is_some_and(|head| head.join(&Key::of(&words[2..])).is_under(key)) {
                self.file.delete(&entry)?;
            }
        }
        let mut left: Vec<Key> = Vec::new();
        for part in self.file.list("stand_ins").into_iter().filter(|part| !part.is_under(key)) {
            if key.is_under(&part) && key.can_be_a_guess() {
                // The other values of that part are still guesses.
                let leaves = self.file.leaves(&part).into_iter();
                left.extend(leaves.filter(|leaf| leaf.can_be_a_guess() && !leaf.is_under(key)));
            } else {
                left.push(part);
            }
        }
        self.file.set_list("stand_ins", &left)
    }
}
