//! Figure types, and the entries that name them.

use super::rows::table_named;
use super::values::{AMOUNT, MODIFIER, POINTS, threshold};
use crate::board::{Id, Size};
use crate::rules::*;
use crate::scenario::schema::Entry;
use crate::scenario::toml::{Result, all, both, gather};

pub(super) fn profiles(root: &Entry<'_>, types: &[&str], tables: &[&str]) -> Result<Vec<Profile>> {
    let entries = root.get("figures").named(ProfileId::LIMIT)?;
    let profiles = all(entries.into_iter().map(|entry| profile(entry, tables)));
    let table = root.get("reinforcements");
    let thresholds = by_type(&table, types)
        .and_then(|_| all(types.iter().map(|key| threshold(&table.get(key).or(0)))));
    let (profiles, thresholds) = both(profiles, thresholds)?;
    let complete = |(profile, reinforcement)| Profile { reinforcement, ..profile };
    Ok(profiles.into_iter().zip(thresholds).map(complete).collect())
}

fn profile(entry: Entry<'_>, tables: &[&str]) -> Result<Profile> {
    let numbers = ["rank", "nv", "move", "range", "size", "charge"];
    let others = ["opens_doors", "sacrifice", "bonus", "mastery", "reactions"];
    let entry = entry.table(&[&["name", "name_fr"][..], &numbers, &others].concat())?;
    let (key, modes) = (entry.key.last(), Mode::ALL.map(Mode::word));
    let size = |side: u8| if side == 1 { Size::Small } else { Size::Large };
    let level = |mode: Entry<'_>| mode.or(AbilityLevel::Basic.word()).word();
    gather!(Profile {
        key: Ok(key.to_owned()),
        name: entry.name(key),
        rank: entry.get("rank").number(AMOUNT),
        nv: entry.get("nv").number(1..=99),
        movement: entry.get("move").number(POINTS),
        range: entry.get("range").or(0).number(0..=999),
        size: entry.get("size").or(1).number(1..=2).map(size),
        charge: entry.get("charge").or(0).number(POINTS),
        opens_doors: entry.get("opens_doors").or(true).flag(),
        sacrifice: entry.get("sacrifice").or(0).number(AMOUNT),
        bonus: entry.get("bonus").by_word(modes, |mode| mode.or(0).number(MODIFIER)),
        mastery: entry.get("mastery").by_word(modes, level),
        reactions: entry.get("reactions").optional(|name| table_named(name, tables)),
        reinforcement: Ok(Threshold::default()),
    })
}

pub(super) fn type_named(entry: &Entry<'_>, types: &[&str]) -> Result<ProfileId> {
    entry.choice("figure-type", types).map(ProfileId::new)
}

/// The entries of a table whose keys are figure types.
pub(super) fn by_type<'d>(
    table: &Entry<'d>,
    known: &[&str],
) -> Result<Vec<(ProfileId, Entry<'d>)>> {
    let typed = |name: &str| match known.iter().position(|&key| key == name) {
        Some(index) => Ok((ProfileId::new(index), table.get(name))),
        None => Err(table.get(name).not_among("figure-type", name, known)),
    };
    all(table.names()?.into_iter().map(typed))
}
