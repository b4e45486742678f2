//! Figure types, and the entries that name them.

use super::bounds::{AMOUNT, MODIFIER, POINTS, threshold};
use super::rows::table_named;
use crate::board::{Id, Set, Size};
use crate::rules::*;
use crate::scenario::schema::Entry;
use crate::scenario::toml::{Result, all, both, gather};

/// The keys of the figure types, by [`ProfileId`].
pub(super) fn keys<'d>(root: &Entry<'d>) -> Result<Vec<&'d str>> {
    let table = root.get("figures");
    table.named::<ProfileId>().and_then(|_| table.names())
}

pub(super) fn profiles(root: &Entry<'_>, tables: &[&str]) -> Result<Vec<Profile>> {
    let entries = root.get("figures").named::<ProfileId>()?;
    let profiles = all(entries.into_iter().map(|entry| profile(entry, tables)));
    let (types, table) = (keys(root)?, root.get("reinforcements"));
    let thresholds = keyed_by(&table, &types)
        .and_then(|_| all(types.iter().map(|key| threshold(&table.get(key).or(0)))));
    let (profiles, thresholds) = both(profiles, thresholds)?;
    let complete = |(profile, reinforcement)| Profile { reinforcement, ..profile };
    Ok(profiles.into_iter().zip(thresholds).map(complete).collect())
}

fn profile(entry: Entry<'_>, tables: &[&str]) -> Result<Profile> {
    let entry = entry.table(&[
        "name",
        "name_fr",
        "rank",
        "nv",
        "move",
        "range",
        "size",
        "charge",
        "opens_doors",
        "sacrifice",
        "bonus",
        "mastery",
        "reactions",
    ])?;
    let key = entry.key.last();
    let size = |side: u8| if side == 1 { Size::Small } else { Size::Large };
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
        bonus: by_mode(entry.get("bonus"), |mode| mode.or(0).number(MODIFIER)),
        mastery: by_mode(entry.get("mastery"), |mode| mode.or(AbilityLevel::Basic.word()).word()),
        reactions: entry.get("reactions").optional(|name| table_named(name, tables)),
        reinforcement: Ok(Threshold::default()),
    })
}

/// A value for each mode, from the keys that bear the modes' names.
fn by_mode<T: Copy>(entry: Entry<'_>, read: impl Fn(Entry<'_>) -> Result<T>) -> Result<[T; 4]> {
    let entry = entry.table(&Mode::all_words())?;
    let values = all(Mode::ALL.iter().map(|mode| read(entry.get(mode.word()))))?;
    Ok(std::array::from_fn(|mode| values[mode]))
}

fn keys_of(profiles: &[Profile]) -> Vec<&str> {
    profiles.iter().map(|profile| profile.key.as_str()).collect()
}

pub(super) fn type_named(entry: &Entry<'_>, profiles: &[Profile]) -> Result<ProfileId> {
    entry.choice("figure-type", &keys_of(profiles)).map(ProfileId::new)
}

pub(super) fn types_named(list: &Entry<'_>, profiles: &[Profile]) -> Result<Set<ProfileId>> {
    list.choices("figure-type", &keys_of(profiles))
}

/// The entries of a table whose keys are figure types.
pub(super) fn by_type<'d>(
    table: &Entry<'d>,
    profiles: &[Profile],
) -> Result<Vec<(ProfileId, Entry<'d>)>> {
    keyed_by(table, &keys_of(profiles))
}

fn keyed_by<'d>(table: &Entry<'d>, known: &[&str]) -> Result<Vec<(ProfileId, Entry<'d>)>> {
    let typed = |name: &str| match known.iter().position(|&key| key == name) {
        Some(index) => Ok((ProfileId::new(index), table.get(name))),
        None => Err(table.get(name).not_among("figure-type", name, known)),
    };
    all(table.names()?.into_iter().map(typed))
}
