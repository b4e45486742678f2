//! What is drawn or marked on the map, and plays no part.

use super::warning::{Warning, warning};
use crate::rules::{Rules, Word};
use crate::scenario::compile::TaskWord;
use crate::scenario::compile::map::uses_exit;
use crate::scenario::toml::{Key, Node};

pub(super) fn idle(root: &Node, rules: &Rules) -> Vec<Warning> {
    let (layout, map) = (rules.map.layout(), Key::of(&["board", "map"]));
    let of_variants = root.child("variants").map(Node::leaves).unwrap_or_default();
    let a_variant_has = |count: &str, kind: TaskWord| {
        of_variants.iter().any(|(key, value)| {
            key.words().ends_with(&["mission", count])
                || value.text().and_then(TaskWord::from_word) == Some(kind)
        })
    };
    let mut found: Vec<Warning> = Vec::new();
    let is_taken = rules.mission.tasks.iter().any(|task| task.objectives() > 0);
    if let Some(&square) = layout.markers.first()
        && !(is_taken || a_variant_has("objectives", TaskWord::Take))
    {
        found.push(warning!("warn-idle-objective", square).key(map.clone()).on(Some(square)));
    }
    if let Some(square) = layout.exit.iter().next() {
        let drawing = root.find(&map).and_then(Node::text).unwrap_or_default();
        if !(uses_exit(rules) || a_variant_has("escape", TaskWord::Escape)) {
            found.push(warning!("warn-idle-exit", square).key(map).on(Some(square)));
        } else if drawing.contains('x') && drawing.contains('X') {
            found.push(warning!("warn-small-x").key(map));
        }
    }
    let empty = rules.map.locks.iter().zip(&layout.locks).filter(|(_, doors)| doors.is_empty());
    let keys = empty.map(|(name, _)| Key::of(&["locks", name]));
    found.extend(keys.map(|key| warning!("warn-empty-lock", key).key(key)));
    found
}
