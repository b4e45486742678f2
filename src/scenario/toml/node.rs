//! A tree of TOML values, each with its origin.

use indexmap::IndexMap;
use toml::Value;

use super::key::Key;
use super::source::Origin;

pub(crate) type Table = IndexMap<String, Node>;

#[derive(Clone, Debug)]
pub(crate) enum Content {
    /// A number, a text or a boolean.
    Scalar(Value),
    List(Vec<Node>),
    Table(Table),
}

/// A value, and where it was last written.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) content: Content,
    pub(crate) origin: Origin,
    /// Whether the value is the tool's own, and not one that a user has vouched for.
    pub(crate) stand_in: bool,
}

impl Node {
    pub(crate) fn new(content: Content, origin: Origin) -> Self {
        Self { content, origin, stand_in: false }
    }

    pub(crate) fn scalar(value: impl Into<Value>, origin: &Origin) -> Self {
        Self::new(Content::Scalar(value.into()), origin.clone())
    }

    pub(crate) fn empty_table(origin: Origin) -> Self {
        Self::new(Content::Table(Table::new()), origin)
    }

    /// This value inside the tables that `key` names.
    pub(crate) fn nested_at(self, key: &Key) -> Self {
        key.parts().iter().rev().fold(self, |inner, part| {
            let origin = inner.origin.clone();
            Self::new(Content::Table(Table::from([(part.clone(), inner)])), origin)
        })
    }

    pub(crate) fn table(&self) -> Option<&Table> {
        if let Content::Table(table) = &self.content { Some(table) } else { None }
    }

    pub(crate) fn table_mut(&mut self) -> Option<&mut Table> {
        if let Content::Table(table) = &mut self.content { Some(table) } else { None }
    }

    pub(crate) fn text(&self) -> Option<&str> {
        if let Content::Scalar(value) = &self.content { value.as_str() } else { None }
    }

    pub(crate) fn child(&self, name: &str) -> Option<&Self> {
        self.table()?.get(name)
    }

    /// The entries of one of its tables, if it has that one.
    pub(crate) fn entries_of(&self, table: &str) -> impl Iterator<Item = (&str, &Self)> + use<'_> {
        let entries = self.child(table).and_then(Self::table).into_iter().flatten();
        entries.map(|(name, entry)| (name.as_str(), entry))
    }

    pub(crate) fn names_in(&self, table: &str) -> Vec<&str> {
        self.entries_of(table).map(|(name, _)| name).collect()
    }

    pub(crate) fn child_mut(&mut self, name: &str) -> Option<&mut Self> {
        self.table_mut()?.get_mut(name)
    }

    pub(crate) fn find(&self, key: &Key) -> Option<&Self> {
        key.parts().iter().try_fold(self, |node, part| node.child(part))
    }

    pub(crate) fn find_mut(&mut self, key: &Key) -> Option<&mut Self> {
        key.parts().iter().try_fold(self, |node, part| node.child_mut(part))
    }

    pub(crate) fn take(&mut self, key: &Key) -> Option<Self> {
        self.find_mut(&key.parent())?.table_mut()?.shift_remove(key.parts().last()?)
    }

    /// Every value below this one that is not a table, with its key from here.
    pub(crate) fn leaves(&self) -> Vec<(Key, &Self)> {
        self.leaves_under(&Key::default())
    }

    /// The same for one part of the tree, which may be absent.
    pub(crate) fn leaves_under(&self, key: &Key) -> Vec<(Key, &Self)> {
        fn gather(node: &Node, key: Key) -> Vec<(Key, &Node)> {
            let Some(table) = node.table() else { return vec![(key, node)] };
            table.iter().flat_map(|(name, child)| gather(child, key.child(name))).collect()
        }
        self.find(key).map_or(Vec::new(), |part| gather(part, key.clone()))
    }

    /// For each value that another tree lacks, the outermost key that it lacks.
    pub(crate) fn surplus_over(&self, other: &Self) -> impl Iterator<Item = Key> {
        let keys = self.leaves().into_iter().map(|(key, _)| key);
        keys.filter_map(|key| key.ancestry().find(|outer| other.find(outer).is_none()))
    }

    /// Drops the leaves that `keep` turns down, and the tables that this leaves empty.
    pub(crate) fn retain_leaves(&mut self, at: &Key, keep: &impl Fn(&Key) -> bool) -> bool {
        let Some(table) = self.table_mut() else { return keep(at) };
        table.retain(|name, child| child.retain_leaves(&at.child(name), keep));
        !table.is_empty()
    }

    pub(crate) fn mark_as_stand_in(&mut self) {
        self.stand_in = true;
        self.table_mut().into_iter().flat_map(Table::values_mut).for_each(Self::mark_as_stand_in);
    }

    /// The value without its origins.
    pub(crate) fn to_value(&self) -> Value {
        match &self.content {
            Content::Scalar(value) => value.clone(),
            Content::List(items) => Value::Array(items.iter().map(Self::to_value).collect()),
            Content::Table(table) => Value::Table(
                table.iter().map(|(name, child)| (name.clone(), child.to_value())).collect(),
            ),
        }
    }
}

/// Sets a value of a plain table or takes it out, and leaves no table empty.
pub(crate) fn put(table: &mut toml::Table, key: &[String], mut value: Option<Value>) {
    let Some((name, rest)) = key.split_first() else { return };
    if !rest.is_empty() {
        let inner = table.get_mut(name).and_then(Value::as_table_mut);
        let mut inner = inner.map(std::mem::take).unwrap_or_default();
        put(&mut inner, rest, value);
        value = (!inner.is_empty()).then_some(inner.into());
    }
    match value {
        Some(value) => drop(table.insert(name.clone(), value)),
        None => table.retain(|other, _| other != name),
    }
}
