//! Values that TOML reads in one way, and their author may have meant in another.

use crate::scenario::schema::{Ledger, Setting, as_thousands};
use crate::scenario::toml::{Key, Node};

/// Indentation is no part of a map, so rooms drawn with a gap to their left slide over.
pub(super) fn slid_rows(root: &Node) -> Vec<String> {
    let maps = root.leaves().into_iter().filter(|(key, _)| key.is_map());
    maps.filter_map(|(key, node)| slid_rows_of(&key, node)).collect()
}

fn slid_rows_of(key: &Key, map: &Node) -> Option<String> {
    // A row on the line of the opening quotes cannot be indented like the others.
    let skipped = usize::from(map.origin.line_of_string(0).offset == map.origin.offset);
    let lines = map.text()?.lines().enumerate().filter(|(_, line)| !line.trim().is_empty());
    let rows = (1_usize..).zip(lines).filter(|(_, (index, _))| *index >= skipped);
    let indent = |line: &str| line.chars().take_while(|letter| letter.is_whitespace()).count();
    let indents: Vec<(usize, usize)> = rows.map(|(row, (_, line))| (row, indent(line))).collect();
    let least = indents.iter().map(|&(_, indent)| indent).min()?;
    let slid = indents.into_iter().filter(|&(_, indent)| indent > least);
    let slid: Vec<String> = slid.map(|(row, _)| row.to_string()).collect();
    let (rows, slide) = match &slid[..] {
        [] => return None,
        [row] => (format!("row {row} is"), "slides"),
        [rows @ .., last] => (format!("rows {} and {last} are", rows.join(", ")), "slide"),
    };
    Some(format!(
        "{key}: {rows} indented more than the rest, and {slide} left, since spaces are no squares; \
         fill the gap with # and pad the other rows to the same length, or indent all rows alike"
    ))
}

/// In much of Europe `10.000` is ten thousand. In TOML it is ten.
pub(super) fn thousands(ledger: &Ledger) -> Vec<String> {
    let warn = |(key, setting): (&Key, &Setting)| {
        let (played, bounds) = (setting.value.as_integer()?, setting.bounds.as_ref()?);
        let (written, meant) = as_thousands(setting.origin.as_ref()?, key)?;
        (meant != played && bounds.contains(&meant)).then(|| {
            format!(
                "{key} = {written} is read as {played}, not as {meant}, since the point is a \
                 decimal point; write {played} or {meant}"
            )
        })
    };
    ledger.iter().filter_map(warn).collect()
}
