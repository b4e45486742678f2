//! Changes to a scenario's own text, which keep its comments and its order.

use indexmap::IndexMap;
use serde::Deserialize;
use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::draft::Draft;
use super::toml::{Accents, Key, assignment, without_paste_marks};

/// Marks a line to be left out. No valid file holds it.
const STRUCK: &str = "\0";
/// These need no header of their own.
const TABLES_OF_TABLES: [&str; 7] =
    ["abilities", "events", "figures", "forces", "groups", "tasks", "triggers"];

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
    /// Puts the entries of a table in this order.
    Order { key: Key, names: Vec<String> },
}

/// The text of the file `main` after these edits. None if it is not TOML.
pub(crate) fn edited(
    main: &str,
    texts: &IndexMap<String, String>,
    edits: &[Edit],
) -> Option<String> {
    let text = Accents::Composed.spell(&without_paste_marks(texts.get(main)?));
    let mut file = OwnFile(text.parse().ok()?);
    for edit in edits {
        match edit {
            Edit::Set { key, value } => {
                file.set(key, value)?;
                file.vouch_for(key);
            }
            Edit::Remove { key } => {
                file.delete(key.parts());
                file.vouch_for(key);
                let mut texts = texts.clone();
                texts.insert(main.to_owned(), file.text());
                if Draft::of(main, &texts).root.is_some_and(|root| root.find(key).is_some()) {
                    file.set_list("remove", [file.list("remove"), vec![key.clone()]].concat());
                }
            }
            Edit::Order { key, names } => file.order(key, names),
        }
        file = OwnFile(file.text().parse().ok()?);
    }
    Some(file.text())
}

struct OwnFile(DocumentMut);

impl OwnFile {
    fn text(&self) -> String {
        self.0.to_string().split_inclusive('\n').filter(|line| !line.contains(STRUCK)).collect()
    }

    fn find(&mut self, parts: &[String]) -> Option<&mut Item> {
        parts
            .iter()
            .try_fold(self.0.as_item_mut(), |item, part| item.as_table_like_mut()?.get_mut(part))
    }

    fn set(&mut self, key: &Key, value: &toml::Value) -> Option<()> {
        let (name, around) = key.parts().split_last()?;
        (1..=around.len()).try_for_each(|depth| self.make_table(&around[..depth]))?;
        let mut new: Value = assignment(&["_"], value).strip_prefix("_ = ")?.trim().parse().ok()?;
        let parent = self.find(around)?;
        if let Some(old) = parent.as_table_like_mut()?.get_mut(name).and_then(Item::as_value_mut) {
            *new.decor_mut() = old.decor().clone();
            *old = new;
            return Some(());
        }
        add(parent, name, Item::Value(new))
    }

    /// As a person would: `[groups.guards]` has a header, and its `figures` stand between braces.
    fn make_table(&mut self, parts: &[String]) -> Option<()> {
        if self.find(parts).is_some_and(|item| item.is_table_like()) {
            return Some(());
        }
        let (name, around) = parts.split_last()?;
        let holds_only_headers =
            |table: &Table| !table.is_dotted() && table.get_values().is_empty();
        let table = match around {
            [] => self.header(!TABLES_OF_TABLES.contains(&name.as_str())),
            [_] if self.find(around)?.as_table().is_some_and(holds_only_headers) => {
                self.header(true)
            }
            _ => Item::Value(InlineTable::new().into()),
        };
        add(self.find(around)?, name, table)
    }

    /// A table at the end of the file, below the comments there: they may be keys to bring back.
    fn header(&mut self, is_shown: bool) -> Item {
        let mut table = Table::new();
        table.set_implicit(!is_shown);
        if is_shown {
            let comments = self.0.trailing().as_str().unwrap_or_default().trim_end();
            let gap = if comments.is_empty() { "\n" } else { "\n\n" };
            table.decor_mut().set_prefix(format!("{comments}{gap}"));
            table.set_position(Some(isize::MAX));
            self.0.set_trailing("");
        }
        Item::Table(table)
    }

    /// Keeps the comments above, which may be about something else.
    fn delete(&mut self, parts: &[String]) {
        let Some((name, around)) = parts.split_last() else { return };
        match self.find(around) {
            Some(Item::Table(table)) => table.get_mut(name).into_iter().for_each(strike),
            Some(Item::Value(Value::InlineTable(table))) => {
                table.remove(name);
                table.fmt();
            }
            _ => {}
        }
    }

    fn order(&mut self, key: &Key, names: &[String]) {
        let rank = |name: &str| names.iter().position(|other| other == name);
        match self.find(key.parts()) {
            Some(Item::Table(table)) => {
                table.sort_values_by(|a, _, b, _| rank(a.get()).cmp(&rank(b.get())));
                let headers = table.iter_mut().filter_map(|(_, item)| item.as_table_mut());
                let headers: Vec<&mut Table> = headers.collect();
                let mut positions: Vec<_> = headers.iter().map(|one| one.position()).collect();
                positions.sort_unstable();
                headers.into_iter().zip(positions).for_each(|(one, at)| one.set_position(at));
            }
            Some(Item::Value(Value::InlineTable(table))) => {
                table.sort_values_by(|a, _, b, _| rank(a.get()).cmp(&rank(b.get())));
                table.fmt();
            }
            _ => {}
        }
    }

    /// Takes a key out of the file's own `[assumed]` and `stand_ins`. Those of other files yield.
    fn vouch_for(&mut self, key: &Key) {
        let assumed = Key::of(&["assumed"]);
        for entry in self.leaves(&assumed) {
            let words = entry.words();
            let head = words.get(1).and_then(|dotted| Key::parse(dotted));
            if head.is_some_and(|head| head.join(&Key::of(&words[2..])).is_under(key)) {
                self.delete(entry.parts());
            }
        }
        let listed = self.list("stand_ins");
        let mut left: Vec<Key> = Vec::new();
        for part in listed.iter().filter(|part| !part.is_under(key)) {
            // The other values of that part are still guesses.
            match key.is_under(part) && key.can_be_a_guess() {
                true => left.extend(
                    (self.leaves(part).into_iter())
                        .filter(|leaf| leaf.can_be_a_guess() && !leaf.is_under(key)),
                ),
                false => left.push(part.clone()),
            }
        }
        if left != listed {
            self.set_list("stand_ins", left);
        }
    }

    fn leaves(&mut self, under: &Key) -> Vec<Key> {
        fn gather(item: &Item, key: Key) -> Vec<Key> {
            match item.as_table_like().map(TableLike::iter) {
                Some(entries) => {
                    entries.flat_map(|(name, item)| gather(item, key.child(name))).collect()
                }
                None => vec![key],
            }
        }
        self.find(under.parts()).map(|item| gather(item, under.clone())).unwrap_or_default()
    }

    /// The keys that a directive lists.
    fn list(&self, directive: &str) -> Vec<Key> {
        let items: Vec<&Value> = match self.0.get(directive).and_then(Item::as_value) {
            Some(Value::Array(items)) => items.iter().collect(),
            one => one.into_iter().collect(),
        };
        items.into_iter().filter_map(|item| Key::parse(item.as_str()?)).collect()
    }

    fn set_list(&mut self, directive: &str, keys: Vec<Key>) {
        match keys.is_empty() {
            true => self.delete(&[directive.to_owned()]),
            false => {
                let names: Vec<String> = keys.iter().map(Key::to_string).collect();
                self.set(&Key::of(&[directive]), &names.into());
            }
        }
    }
}

fn add(table: &mut Item, name: &str, item: Item) -> Option<()> {
    table.as_table_like_mut()?.insert(name, item);
    table.as_inline_table_mut().map(InlineTable::fmt);
    Some(())
}

fn strike(item: &mut Item) {
    match item {
        Item::Table(table) => {
            table.decor_mut().set_suffix(STRUCK);
            table.iter_mut().for_each(|(_, item)| strike(item));
        }
        // One line in place of a value that may take several.
        _ => *item = Item::Value(Value::from(Array::new()).decorated("", STRUCK)),
    }
}
