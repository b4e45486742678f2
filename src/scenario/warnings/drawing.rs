//! What is drawn or marked on the map, and plays no part or another one than it seems to.

use super::warning;
use crate::rules::{Rules, Word};
use crate::scenario::compile::TaskWord;
use crate::scenario::compile::map::uses_exit;
use crate::scenario::toml::{Key, Node, Remark};
use crate::wording::Phrase;

pub(super) fn idle(root: &Node, rules: &Rules) -> Vec<Remark> {
    let (layout, map) = (rules.map.layout(), Key::of(&["board", "map"]));
    let of_variants = root.child("variants").map(Node::leaves).unwrap_or_default();
    let a_variant_has = |count: &str, kind: TaskWord| {
        of_variants.iter().any(|(key, value)| {
            key.words().ends_with(&["mission", count])
                || value.text().and_then(TaskWord::from_word) == Some(kind)
        })
    };
    let mut found: Vec<Remark> = Vec::new();
    let is_taken = rules.mission.tasks.iter().any(|task| task.objectives() > 0);
    if let Some(&square) = layout.markers.first()
        && !(is_taken || a_variant_has("objectives", TaskWord::Take))
    {
        found.push(warning!("warn-idle-objective", square).key(&map).on(Some(square)));
    }
    if let Some(square) = layout.exit.iter().next() {
        let drawing = root.find(&map).and_then(Node::text).unwrap_or_default();
        if !(uses_exit(rules) || a_variant_has("escape", TaskWord::Escape)) {
            found.push(warning!("warn-idle-exit", square).key(&map).on(Some(square)));
        } else if drawing.contains('x') && drawing.contains('X') {
            found.push(warning!("warn-small-x").key(&map));
        }
    }
    let empty = rules.map.locks.iter().zip(&layout.locks).filter(|(_, doors)| doors.is_empty());
    let keys = empty.map(|(name, _)| Key::of(&["locks", name]));
    found.extend(keys.map(|key| warning!("warn-empty-lock", key).key(&key)));
    found
}

/// Indentation is no part of a map, so rooms drawn with a gap to their left slide over.
pub(super) fn slid_rows(root: &Node) -> Vec<Remark> {
    let maps = root.leaves().into_iter().filter(|(key, _)| key.is_map());
    maps.filter_map(|(key, node)| slid_rows_of(&key, node)).collect()
}

fn slid_rows_of(key: &Key, map: &Node) -> Option<Remark> {
    // A row on the line of the opening quotes cannot be indented like the others.
    let skipped = usize::from(map.origin.line_of_string(0).offset == map.origin.offset);
    let lines = map.text()?.lines().enumerate().filter(|(_, line)| !line.trim().is_empty());
    let rows = (1_usize..).zip(lines).filter(|(_, (index, _))| *index >= skipped);
    let indent = |line: &str| line.chars().take_while(|letter| letter.is_whitespace()).count();
    let indents: Vec<(usize, usize)> = rows.map(|(row, (_, line))| (row, indent(line))).collect();
    let least = indents.iter().map(|&(_, indent)| indent).min()?;
    let slid = indents.into_iter().filter(|&(_, indent)| indent > least);
    let slid: Vec<usize> = slid.map(|(row, _)| row).collect();
    let rows = Phrase::each(|language| language.and(&slid));
    (!slid.is_empty()).then(|| warning!("warn-slid-rows", key, count = slid.len(), rows).key(key))
}
