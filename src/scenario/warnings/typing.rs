//! Values that TOML reads in one way, and their author may have meant in another.

use super::warning::{Warning, warning};
use crate::scenario::schema::{Ledger, Setting, as_thousands};
use crate::scenario::toml::{Key, Node};
use crate::wording::Phrase;

/// Indentation is no part of a map, so rooms drawn with a gap to their left slide over.
pub(super) fn slid_rows(root: &Node) -> Vec<Warning> {
    let maps = root.leaves().into_iter().filter(|(key, _)| key.is_map());
    maps.filter_map(|(key, node)| slid_rows_of(&key, node)).collect()
}

fn slid_rows_of(key: &Key, map: &Node) -> Option<Warning> {
    // A row on the line of the opening quotes cannot be indented like the others.
    let skipped = usize::from(map.origin.line_of_string(0).offset == map.origin.offset);
    let lines = map.text()?.lines().enumerate().filter(|(_, line)| !line.trim().is_empty());
    let rows = (1_usize..).zip(lines).filter(|(_, (index, _))| *index >= skipped);
    let indent = |line: &str| line.chars().take_while(|letter| letter.is_whitespace()).count();
    let indents: Vec<(usize, usize)> = rows.map(|(row, (_, line))| (row, indent(line))).collect();
    let least = indents.iter().map(|&(_, indent)| indent).min()?;
    let slid = indents.into_iter().filter(|&(_, indent)| indent > least);
    let slid: Vec<usize> = slid.map(|(row, _)| row).collect();
    (!slid.is_empty()).then(|| {
        let rows = Phrase::each(|language| language.and(&slid));
        let warning = warning!("warn-slid-rows", key, count = slid.len(), rows);
        warning.key(key.clone())
    })
}

/// In much of Europe `10.000` is ten thousand. In TOML it is ten.
pub(super) fn thousands(ledger: &Ledger) -> Vec<Warning> {
    let warn = |(key, setting): (&Key, &Setting)| {
        let (played, bounds) = (setting.value.as_integer()?, setting.bounds.as_ref()?);
        let (written, meant) = as_thousands(setting.origin.as_ref()?, key)?;
        (meant != played && bounds.contains(&meant)).then(|| {
            let [played, meant] = [played, meant].map(|number| number.to_string());
            let warning = warning!("warn-thousands", key, written, played, meant);
            warning.key(key.clone())
        })
    };
    ledger.iter().filter_map(warn).collect()
}
