//! A merged document into validated [`Rules`].

pub(super) mod conditions;
mod events;
mod figures;
pub(super) mod map;
mod mission;
pub(super) mod places;
mod roster;
mod rows;
pub(super) mod study;
mod tasks;
mod values;

pub(crate) use places::DRAWN;
pub(super) use roster::{brings_back, check_way_back};
pub(crate) use rows::{AUTO, TARGETS};
pub(crate) use tasks::{TaskWord, key_of_task};

use crate::board::Id;
use crate::rules::{Map, Profile, ProfileId, Rules, TableId};
use crate::scenario::schema::Entry;
use crate::scenario::toml::{Result, both, gather};

/// What figures are made from, and what a mission is checked against.
#[derive(Clone, Copy)]
struct Materials<'r> {
    root: &'r Entry<'r>,
    map: &'r Map,
    profiles: &'r [Profile],
    /// The keys of the figure types, and those of the reaction tables.
    types: &'r [&'r str],
    tables: &'r [&'r str],
}

/// The rules from before some layers were laid, if these leave some tables alone.
pub(super) type Unchanged<'u> = &'u dyn Fn(&[&str]) -> Option<&'u Rules>;

/// A comparison has thousands of variants, so what they leave alone is neither read nor held again.
pub(super) fn rules(root: &Entry<'_>, unchanged: Unchanged<'_>) -> Result<Rules> {
    // Rows name figure types and figure types name tables, so each gets the other's bare keys.
    let keys = |table: &str, limit| root.get(table).named(limit).and(root.get(table).names());
    let (types, tables) =
        &both(keys("figures", ProfileId::LIMIT), keys("reactions", TableId::LIMIT))?;
    let map = match unchanged(&["board", "places", "locks"]) {
        Some(before) => Ok(before.map.clone()),
        None => map::read(root),
    };
    let reactions = match unchanged(&["reactions"]) {
        Some(before) => Ok(before.tables.clone()),
        None => rows::reaction_tables(&root.get("reactions"), types).map(Into::into),
    };
    let profiles = figures::profiles(root, types, tables);
    let cast = both(map.as_ref().map_err(Clone::clone), profiles.as_ref().map_err(Clone::clone));
    let cast = cast.and_then(|(map, profiles)| {
        let materials = Materials { root, map, profiles, types, tables };
        materials.roster().map(|(roster, groups)| (materials.mission(&roster, groups), roster))
    });
    let (mission, roster) = match cast {
        Ok((mission, roster)) => (mission, Ok(roster)),
        Err(error) => (mission::check_alone(root).and(Err(error.clone())), Err(error)),
    };
    gather!(Rules {
        map: map,
        tables: reactions,
        profiles: profiles,
        roster: roster,
        mission: mission,
        costs: values::costs(root.get("movement")),
        perfect_multiplier: values::perfect_multiplier(root.get("combat")),
        action_cards: values::action_cards(root.get("cards")),
        card_test: values::card_test(root.get("bonus")),
        readings: values::readings(root.get("readings")),
        returns: values::returns(root.get("returns")),
        abilities: match unchanged(&["abilities"]) {
            Some(before) => Ok(before.abilities),
            None => values::abilities(root.get("abilities")),
        },
        events: match unchanged(&["events", "deck", "reactions"]) {
            Some(before) => Ok(before.events.clone()),
            None => events::deck(root, tables).map(Into::into),
        },
        scripts: match unchanged(&["policies"]) {
            Some(before) => Ok(before.scripts.clone()),
            None => rows::scripts(&root.get("policies"), types).map(Into::into),
        },
    })
}
