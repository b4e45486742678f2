//! The text of one file, changed no more than it must be.

use itertools::Itertools;
use toml_edit::visit_mut::VisitMut;
use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::comments::{self, EachValue, STRUCK};
use super::rename::Renaming;
use crate::scenario::toml::{Key, assignment, composed, without_paste_marks};

/// These need no header of their own.
const TABLES_OF_TABLES: [&str; 8] =
    ["abilities", "events", "figures", "forces", "groups", "tasks", "triggers", "variants"];

/// Each change gives none if it cannot be made.
pub(super) struct OwnFile(DocumentMut);

impl OwnFile {
    pub(super) fn open(text: &str) -> Option<Self> {
        let text = without_paste_marks(text).replace("\r\n", "\n");
        composed(&text).parse().or_else(|_| text.parse()).ok().map(Self)
    }

    pub(super) fn text(&self) -> String {
        self.0.to_string()
    }

    fn change(&mut self, change: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        EachValue(comments::lift).visit_document_mut(&mut self.0);
        change(self)?;
        EachValue(comments::put_back).visit_document_mut(&mut self.0);
        let text = self.0.to_string();
        let lines = text.split_inclusive('\n').filter(|line| !line.contains(STRUCK));
        self.0 = lines.collect::<String>().parse().ok()?;
        Some(())
    }

    fn find(&mut self, parts: &[String]) -> Option<&mut Item> {
        let root = self.0.as_item_mut();
        parts.iter().try_fold(root, |item, part| item.as_table_like_mut()?.get_mut(part))
    }

    pub(super) fn set(&mut self, key: &Key, value: &toml::Value) -> Option<()> {
        let (name, around) = key.parts().split_last()?;
        self.change(|file| {
            (1..=around.len()).try_for_each(|depth| file.make_table(&around[..depth]))?;
            put(file.find(around)?.as_table_like_mut()?, name, value)
        })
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
        self.find(around)?.as_table_like_mut()?.insert(name, table);
        Some(())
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
    pub(super) fn delete(&mut self, key: &Key) -> Option<()> {
        self.change(|file| {
            file.find(key.parts()).map(strike);
            Some(())
        })
    }

    pub(super) fn order(&mut self, key: &Key, names: &[&str]) -> Option<()> {
        let rank = |key: &toml_edit::Key| names.iter().position(|&name| name == key.get());
        self.change(|file| {
            match file.find(key.parts()) {
                Some(Item::Table(table)) => {
                    table.sort_values_by(|a, _, b, _| rank(a).cmp(&rank(b)));
                    keep_places(table.iter_mut().filter_map(|(_, item)| item.as_table_mut()));
                }
                Some(Item::Value(Value::InlineTable(table))) => {
                    table.sort_values_by(|a, _, b, _| rank(a).cmp(&rank(b)));
                }
                _ => {}
            }
            Some(())
        })
    }

    /// Its keys alone.
    pub(super) fn rename(&mut self, renaming: &Renaming<'_>) -> Option<()> {
        self.change(|file| rename_in(file.0.as_table_mut(), &Key::default(), renaming))
    }

    pub(super) fn leaves(&mut self, under: &Key) -> Vec<Key> {
        fn gather(item: &Item, key: Key) -> Vec<Key> {
            let Some(table) = item.as_table_like() else { return vec![key] };
            table.iter().flat_map(|(name, item)| gather(item, key.child(name))).collect()
        }
        self.find(under.parts()).map(|item| gather(item, under.clone())).unwrap_or_default()
    }

    /// The keys that a directive lists.
    pub(super) fn list(&self, directive: &str) -> Vec<Key> {
        let items: Vec<&Value> = match self.0.get(directive).and_then(Item::as_value) {
            Some(Value::Array(items)) => items.iter().collect(),
            one => one.into_iter().collect(),
        };
        items.into_iter().filter_map(|item| Key::parse(item.as_str()?)).collect()
    }

    pub(super) fn set_list(&mut self, directive: &str, keys: &[Key]) -> Option<()> {
        let (key, names) = (Key::of(&[directive]), keys.iter().map(Key::to_string).collect_vec());
        match keys {
            _ if keys == self.list(directive) => Some(()),
            [] => self.delete(&key),
            _ => self.set(&key, &names.into()),
        }
    }
}

fn put(table: &mut dyn TableLike, name: &str, value: &toml::Value) -> Option<()> {
    match table.get_mut(name) {
        Some(old) => rewrite(old, value),
        None => written(value).map(|new| drop(table.insert(name, new.into()))),
    }
}

fn written(value: &toml::Value) -> Option<Value> {
    let mut new: Value = assignment(&["_"], value).strip_prefix("_ = ")?.trim().parse().ok()?;
    new.decor_mut().clear();
    Some(new)
}

/// What takes several lines may hold comments, so it is rewritten part by part.
fn rewrite(old: &mut Item, new: &toml::Value) -> Option<()> {
    let is_long = old.as_value().is_none_or(|value| value.to_string().trim().contains('\n'));
    match (&mut *old, new) {
        (old, _) if is_same(old, new) => {}
        (old, toml::Value::Table(entries)) if is_long && old.is_table_like() => {
            let table = old.as_table_like_mut()?;
            let gone = table.iter_mut().filter(|(name, _)| !entries.contains_key(name.get()));
            gone.for_each(|(_, item)| strike(item));
            entries.iter().try_for_each(|(name, value)| put(table, name, value))?;
        }
        (Item::Value(Value::Array(list)), toml::Value::Array(new)) if is_long => {
            let items = follow(list.iter().cloned().map(Item::Value).collect(), new)?;
            list.clear();
            items.into_iter().flat_map(Item::into_value).for_each(|one| list.push_formatted(one));
        }
        (Item::ArrayOfTables(rows), toml::Value::Array(new)) if !new.is_empty() => {
            let items = follow(rows.iter().cloned().map(Item::Table).collect(), new)?;
            *rows = items.into_iter().flat_map(Item::into_table).collect();
            keep_places(rows.iter_mut());
        }
        (old, _) => {
            let mut new = written(new)?;
            *new.decor_mut() = old.as_value().map(Value::decor).cloned().unwrap_or_default();
            *old = new.into();
        }
    }
    Some(())
}

/// The items of a list that is to become `new`. One that stays the same may move, one that
/// changes stays in its turn, and one that goes is struck.
fn follow(old: Vec<Item>, new: &[toml::Value]) -> Option<Vec<Item>> {
    let mut left: Vec<(usize, Item)> = old.into_iter().enumerate().collect();
    let mut take_twin = |(place, value): (usize, &toml::Value), may_move: bool| {
        let fits = |(at, item): &(usize, Item)| (may_move || *at == place) && is_same(item, value);
        left.iter().position(fits).map(|index| left.remove(index).1)
    };
    let unmoved = new.iter().enumerate().map(|one| (take_twin(one, false), one)).collect_vec();
    let twins = unmoved.into_iter().map(|(twin, one)| twin.or_else(|| take_twin(one, true)));
    let (twins, mut left) = (twins.collect_vec(), left.into_iter());
    let mut items: Vec<Item> = Vec::new();
    for (twin, value) in twins.into_iter().zip(new) {
        let mut item = twin.or_else(|| Some(left.next()?.1)).or(written(value).map(Item::Value))?;
        rewrite(&mut item, value)?;
        items.push(item);
    }
    for (place, mut item) in left {
        strike(&mut item);
        items.insert(place.min(items.len()), item);
    }
    Some(items)
}

fn is_same(old: &Item, new: &toml::Value) -> bool {
    match new {
        toml::Value::Table(entries) => old.as_table_like().is_some_and(|table| {
            let holds =
                |(name, new): (&String, _)| table.get(name).is_some_and(|it| is_same(it, new));
            table.len() == entries.len() && entries.iter().all(holds)
        }),
        toml::Value::Array(items) => old.as_array().is_some_and(|list| {
            let mut pairs = list.iter().zip(items);
            list.len() == items.len() && pairs.all(|(old, new)| is_same(&old.into(), new))
        }),
        toml::Value::String(text) => old.as_str() == Some(text),
        toml::Value::Integer(number) => old.as_integer() == Some(*number),
        toml::Value::Boolean(holds) => old.as_bool() == Some(*holds),
        _ => false,
    }
}

/// Gives these headers the places in the file that they have between them, in this order.
fn keep_places<'t>(headers: impl Iterator<Item = &'t mut Table>) {
    let headers = headers.filter(|one| one.position().is_some()).collect_vec();
    let places = headers.iter().map(|one| one.position()).sorted().collect_vec();
    headers.into_iter().zip(places).for_each(|(one, place)| one.set_position(place));
}

fn rename_in(table: &mut dyn TableLike, at: &Key, renaming: &Renaming<'_>) -> Option<()> {
    let entry =
        |(name, _)| table.get_key_value(name).map(|(key, item)| (key.clone(), item.clone()));
    let entries: Vec<(toml_edit::Key, Item)> = table.iter().map(entry).collect::<Option<_>>()?;
    table.clear();
    for (mut written, mut item) in entries {
        let (key, name) = renaming.entry(at, written.get());
        if name != written.get() {
            written = toml_edit::Key::new(name)
                .with_leaf_decor(written.leaf_decor().clone())
                .with_dotted_decor(written.dotted_decor().clone());
        }
        item.as_table_like_mut().map_or(Some(()), |inner| rename_in(inner, &key, renaming))?;
        table.entry_format(&written).or_insert(item);
    }
    Some(())
}

fn strike(item: &mut Item) {
    let strike_table = |table: &mut Table| {
        table.decor_mut().set_suffix(STRUCK);
        table.iter_mut().for_each(|(_, item)| strike(item));
    };
    match item {
        Item::Table(table) => strike_table(table),
        Item::ArrayOfTables(rows) => rows.iter_mut().for_each(strike_table),
        // One line in place of a value that may take several.
        Item::Value(value) => {
            let above = value.decor().prefix().cloned().unwrap_or_default();
            *value = Value::from(Array::new()).decorated(above, STRUCK);
        }
        Item::None => {}
    }
}
