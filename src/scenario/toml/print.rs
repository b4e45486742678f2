//! Values into TOML, laid out as a person would write them.
//!
//! The `toml` crate's own writer moves keys about, though their order is that of a report's
//! tables, and it may put triple quotes where a key cannot have them.

use itertools::Itertools;
use toml::{Table, Value};
use toml_writer::{ToTomlKey, ToTomlValue, TomlKeyBuilder, TomlStringBuilder};

/// A whole file: its plain values first, then a `[section]` for each table or named entry.
pub(crate) fn file_text(file: &Table) -> String {
    let plain = file.iter().filter(|(_, value)| !value.is_table());
    let mut text: String = plain.map(|(name, value)| assignment(&[name], value)).collect();
    let mut section = |key: &[&String], table: &Table| {
        text += &format!("\n[{}]\n", dotted(key));
        text.extend(table.iter().map(|(name, value)| assignment(&[name], value)));
    };
    for (name, table) in tables(file) {
        if !table.is_empty() && table.values().all(Value::is_table) {
            tables(table).for_each(|(entry, keys)| section(&[name, entry], keys));
        } else {
            section(&[name], table);
        }
    }
    text
}

fn tables(table: &Table) -> impl Iterator<Item = (&String, &Table)> {
    table.iter().filter_map(|(name, value)| Some((name, value.as_table()?)))
}

/// `key = value`, with a line for each row of a map and for each item of a long list.
pub(crate) fn assignment(key: &[impl AsRef<str>], value: &Value) -> String {
    const WIDTH: usize = 60;
    let value = match (value, inline(value)) {
        (Value::String(text), line) if text.contains('\n') => {
            TomlStringBuilder::new(text).as_ml_literal().map_or(line, |rows| rows.to_toml_value())
        }
        (Value::Array(items), line) if line.len() > WIDTH => {
            let lines: String = items.iter().map(|item| format!("  {},\n", inline(item))).collect();
            format!("[\n{lines}]")
        }
        (_, line) => line,
    };
    format!("{} = {value}\n", dotted(key))
}

fn inline(value: &Value) -> String {
    match value {
        Value::String(text) => quoted(text),
        Value::Array(items) => {
            format!("[{}]", items.iter().map(inline).join(", "))
        }
        Value::Table(table) if !table.is_empty() => {
            let entry = |(name, value)| format!("{} = {}", dotted(&[name]), inline(value));
            format!("{{ {} }}", table.iter().map(entry).join(", "))
        }
        _ => value.to_string(),
    }
}

fn dotted(key: &[impl AsRef<str>]) -> String {
    let parts = key.iter().map(|part| TomlKeyBuilder::new(part.as_ref()));
    parts.map(|part| part.as_unquoted().unwrap_or(part.as_basic()).to_toml_key()).join(".")
}

/// A string on one line.
pub(crate) fn quoted(text: &str) -> String {
    TomlStringBuilder::new(text).as_basic().to_toml_value()
}
