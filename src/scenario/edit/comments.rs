//! Keeps the comments inside `[ ]` and `{ }` with their items.
//!
//! `toml_edit` stores a comment that ends a line with the *next* item. So before a change each is
//! lifted onto the item that it stands beside, and after it each is put back behind the comma.

use toml_edit::visit_mut::{VisitMut, visit_value_mut};
use toml_edit::{Decor, InlineTable, RawString, Value};

/// Marks what is to be left out. No valid file holds it.
pub(super) const STRUCK: &str = "\0";

/// What is written before an item, unless it is new, and after it.
struct Margins {
    before: Option<String>,
    after: String,
}

pub(super) fn lift(value: &mut Value) {
    rewrite_margins(value, |items, closing, has_last_comma| {
        if let Some(last) = items.last_mut().filter(|_| !has_last_comma) {
            closing.insert_str(0, &std::mem::take(&mut last.after));
        }
        let mut next = closing;
        for item in items.iter_mut().rev() {
            let line_end = next.find('\n').filter(|&end| next[..end].contains('#'));
            item.after.extend(next.drain(..line_end.unwrap_or(0)));
            next = item.before.get_or_insert_default();
        }
    });
}

/// A struck item goes with the comment beside it. Those above it may be about something else.
pub(super) fn put_back(value: &mut Value) {
    let is_table = value.is_inline_table();
    rewrite_margins(value, |items, closing, _| {
        let (mut comments, mut indent) = (String::new(), " ".to_owned());
        for Margins { before, after } in items {
            if before.is_none() && closing.is_empty() && is_table {
                closing.push(' ');
            }
            let own = before.take().unwrap_or(indent);
            let line_start = own.rfind('\n');
            indent = line_start.map_or(" ", |start| &own[start..]).to_owned();
            if after == STRUCK {
                comments = joined(comments, &own[..line_start.unwrap_or(0)]);
                continue;
            }
            *before = Some(joined(std::mem::take(&mut comments), &own));
            let last_line = after.rfind('\n').map_or(0, |end| end + 1);
            if after[last_line..].contains('#') {
                comments = after.split_off(last_line);
            }
        }
        *closing = joined(comments, closing);
    });
    let stays = |item: &Value| text_of(item.decor().suffix()).as_deref() != Some(STRUCK);
    match value {
        Value::Array(list) => list.retain(stays),
        Value::InlineTable(table) => table.retain(|_, item| stays(item)),
        _ => {}
    }
}

/// Nothing may follow a comment on its line.
fn joined(comments: String, next: &str) -> String {
    let is_open = comments.contains('#') && !next.starts_with('\n');
    comments + if is_open { "\n" } else { "" } + next
}

/// Lends out the margins of the items of a list or a table, what stands before its closing
/// bracket, and whether its last item has a comma.
fn rewrite_margins(value: &mut Value, change: impl FnOnce(&mut [Margins], &mut String, bool)) {
    let (closing, has_last_comma) = match value {
        Value::Array(list) => (list.trailing(), list.trailing_comma()),
        Value::InlineTable(table) if !table.is_dotted() => {
            (table.trailing(), table.trailing_comma())
        }
        _ => return,
    };
    let (mut closing, mut items) = (text_of(Some(closing)).unwrap_or_default(), Vec::new());
    each_item(value, &mut |key, own| {
        let before = text_of(key.map_or(own.prefix(), |key| key.prefix()));
        items.push(Margins { before, after: text_of(own.suffix()).unwrap_or_default() });
    });
    change(&mut items, &mut closing, has_last_comma);
    let mut items = items.into_iter();
    each_item(value, &mut |key, own| {
        let Margins { before, after } = items.next().expect("they are the same items");
        own.set_suffix(after);
        key.unwrap_or(own).set_prefix(before.unwrap_or_default());
    });
    match value {
        Value::Array(list) => list.set_trailing(closing),
        Value::InlineTable(table) => table.set_trailing(closing),
        _ => {}
    }
}

type Visit<'v> = dyn FnMut(Option<&mut Decor>, &mut Decor) + 'v;

/// Visits the decor of each item's key, if it has one, and of its value.
fn each_item(value: &mut Value, visit: &mut Visit<'_>) {
    match value {
        Value::Array(list) => list.iter_mut().for_each(|item| visit(None, item.decor_mut())),
        Value::InlineTable(table) => {
            for (mut key, item) in table.iter_mut() {
                match item.as_inline_table().is_some_and(InlineTable::is_dotted) {
                    true => each_item(item, visit),
                    false => visit(Some(key.leaf_decor_mut()), item.decor_mut()),
                }
            }
        }
        _ => {}
    }
}

fn text_of(raw: Option<&RawString>) -> Option<String> {
    raw?.as_str().map(str::to_owned)
}

pub(super) struct EachValue(pub(super) fn(&mut Value));

impl VisitMut for EachValue {
    fn visit_value_mut(&mut self, value: &mut Value) {
        self.0(value);
        visit_value_mut(self, value);
    }
}
