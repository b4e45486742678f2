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
        let (last, parents) = key.parts().split_last()?;
        let parent = parents.iter().try_fold(self, |node, part| node.child_mut(part))?;
        parent.table_mut()?.shift_remove(last)
    }

    /// Every value below this one that is not a table, with its key from here.
    pub(crate) fn leaves(&self) -> Vec<(Key, &Self)> {
        fn gather<'n>(node: &'n Node, key: Key, found: &mut Vec<(Key, &'n Node)>) {
            match node.table() {
                Some(table) => {
                    table.iter().for_each(|(name, child)| gather(child, key.child(name), found));
                }
                None => found.push((key, node)),
            }
        }
        let mut found = Vec::new();
        gather(self, Key::default(), &mut found);
        found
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
