//! The values that a file spells as one text, and a form shows in pieces: conditions and squares.
//! So the page holds no grammar.

use serde::{Deserialize, Serialize};
use toml::Value;

use super::compile::conditions::{self, ConditionPieces};
use super::compile::{map, places};
use super::schema::Entry;
use super::toml::{Content, Key, Node, Spot};
use crate::board::{MAX_SIDE, Square};

/// A rectangle by two opposite corners, or one square.
#[derive(Debug, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Corners {
    from: Spot,
    to: Spot,
}

impl Corners {
    fn text(self) -> Option<String> {
        let name = |Spot { x, y }: Spot| {
            (usize::from(x.max(y)) < MAX_SIDE).then(|| Square::new(x.into(), y.into()).to_string())
        };
        let (from, to) = (name(self.from)?, name(self.to)?);
        Some(if from == to { from } else { format!("{from}:{to}") })
    }
}

/// The values of a merged document. A text that cannot be taken apart stays as it is.
pub(super) fn taken_apart(root: &Node) -> Value {
    apart(&Key::default(), root, &root.names_in("figures"))
}

/// The items of a list have the key of the list.
fn apart(key: &Key, node: &Node, types: &[&str]) -> Value {
    let pieces = || match key.words()[..] {
        ["board", "map"] => Some(map::tidy(node.text()?).into()),
        ["places" | "locks", _] => {
            let [from, to] = places::corners(node.text()?)?.map(Spot::from);
            Value::try_from(Corners { from, to }).ok()
        }
        ["reactions", _, "when"] => {
            // Its type may have been removed, and the form must then offer another.
            let types = &[types, conditions::type_in(node.text()?).as_slice()].concat();
            let clause = conditions::clause(&Entry::root(node, None), types).ok()?;
            Value::try_from(ConditionPieces::of(clause, types)).ok()
        }
        _ => None,
    };
    match &node.content {
        Content::Scalar(value) => pieces().unwrap_or_else(|| value.clone()),
        Content::List(items) => {
            Value::Array(items.iter().map(|it| apart(key, it, types)).collect())
        }
        Content::Table(table) => {
            let entry =
                |(name, it): (&String, _)| (name.clone(), apart(&key.child(name), it, types));
            Value::Table(table.iter().map(entry).collect())
        }
    }
}

/// A value from a form, as a file spells it.
pub(super) fn joined(value: &Value) -> Value {
    match value {
        Value::Array(items) => Value::Array(items.iter().map(joined).collect()),
        Value::Table(table) => {
            let condition = value.clone().try_into().ok().map(ConditionPieces::text);
            let text = condition.or_else(|| Corners::text(value.clone().try_into().ok()?));
            let entries = table.iter().map(|(name, value)| (name.clone(), joined(value)));
            text.map_or_else(|| Value::Table(entries.collect()), Value::from)
        }
        _ => value.clone(),
    }
}
