//! A merged document into validated [`Rules`].

mod bounds;
mod conditions;
mod events;
mod figures;
pub(super) mod map;
mod mission;
mod places;
mod roster;
mod rows;
pub(super) mod study;
mod tasks;
mod triggers;
mod values;

use roster::Materials;
pub(super) use roster::{brings_back, check_way_back};
pub(super) use tasks::key_of_task;

use crate::rules::Rules;
use crate::scenario::schema::Entry;
use crate::scenario::toml::Result;

pub(super) fn rules(root: &Entry<'_>) -> Result<Rules> {
    let map = map::read(root)?;
    // Rows name figure types and figure types name tables, so the rows get the bare keys.
    let types = figures::keys(root)?;
    let tables = rows::reaction_tables(&root.get("reactions"), &types)?;
    let profiles = figures::profiles(root, &tables)?;
    let materials = Materials { map: &map, profiles: &profiles, tables: &tables };
    let (roster, groups) = roster::read(root, materials, triggers::brought(root)?)?;
    let combat = root.get("combat").table(&["perfect_multiplier"])?;
    Ok(Rules {
        mission: mission::read(root, materials, &roster, groups)?,
        costs: values::costs(root.get("movement"))?,
        perfect_multiplier: combat.get("perfect_multiplier").number(1..=99)?,
        action_cards: values::action_cards(root.get("cards"))?,
        card_test: values::card_test(root.get("bonus"))?,
        readings: values::readings(root.get("readings"))?,
        returns: values::returns(root.get("returns"))?,
        abilities: values::abilities(root.get("abilities"))?,
        events: events::deck(root, &tables)?.into(),
        scripts: rows::scripts(&root.get("policies"), &types)?.into(),
        map,
        profiles,
        roster,
        tables: tables.into(),
    })
}
