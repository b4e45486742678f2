//! Rows that are never played, or do nothing.

use super::warning;
use crate::board::Id;
use crate::rules::{Condition, Figure, Heading, Query, Row, Rules, Side};
use crate::scenario::toml::{Key, Remark};

pub(super) fn idle(rules: &Rules) -> Vec<Remark> {
    let tables = rules.tables.iter().map(|it| (Key::of(&["reactions", &it.name]), &it.rows));
    let scripts = rules.scripts.iter().map(|it| (Key::of(&["policies", &it.name]), &it.rows));
    let dead = tables.chain(scripts).filter_map(|(key, rows)| dead_row(key, rows));
    dead.chain(rules.roster.iter().filter_map(|it| harmless_sacrifice(rules, it))).collect()
}

fn dead_row(key: Key, rows: &[Row]) -> Option<Remark> {
    let always = |row: &Row| {
        row.when.iter().all(|c| c.query == Query::Holds(Condition::Always) && !c.negated)
    };
    let next = rows.iter().position(always)? + 2;
    (next <= rows.len()).then(|| warning!("warn-dead-row", key, row = next).key(&key))
}

/// A sacrifice at a door is spared: it blows the door up, whatever its wounds.
fn harmless_sacrifice(rules: &Rules, figure: &Figure) -> Option<Remark> {
    let sacrifices = |row @ Row { action, .. }: &Row| {
        action.sacrifice && action.heading != Heading::Door && row.is_open_to(figure.profile)
    };
    let profile = rules.profile(figure.profile);
    let rows = match figure.side {
        _ if profile.sacrifice > 0 => return None,
        Side::Scorpion => {
            let table = &rules.tables[figure.reactions?.index()];
            table.rows.iter().any(sacrifices).then(|| Key::of(&["reactions", &table.name]))?
        }
        Side::Griffon => {
            let script = rules.scripts.iter().find(|script| script.rows.iter().any(sacrifices))?;
            Key::of(&["policies", &script.name])
        }
    };
    let key = Key::of(&["figures", &profile.key, "sacrifice"]);
    Some(warning!("warn-harmless-sacrifice", key, rows).key(&key))
}
