//! The mission as a whole: its tasks and triggers, its length, and who must live.

use super::bounds::{AMOUNT, ROUNDS};
use super::figures::type_named;
use super::roster::Materials;
use super::tasks::{Tasks, check_heads};
use super::triggers;
use crate::board::Set;
use crate::rules::{Group, Mission, Profile, ProfileId, Roster};
use crate::scenario::schema::Entry;
use crate::scenario::toml::Result;

pub(super) fn read(
    root: &Entry<'_>,
    Materials { map, profiles, .. }: Materials<'_>,
    roster: &Roster,
    groups: Vec<Group>,
) -> Result<Mission> {
    let keys = ["objectives", "destroy", "escape", "survivors", "rounds", "protect"];
    let entry = root.get("mission").table(&keys)?;
    let tasks = Tasks::read(root, map, profiles, roster)?;
    let survivors = entry.get("survivors").or(1).number(AMOUNT)?;
    check_heads(root, &entry.get("survivors"), survivors, tasks.griffons(|_, _| true))?;
    Ok(Mission {
        survivors,
        rounds: entry.get("rounds").number(ROUNDS)?,
        protect: protected(&entry.get("protect"), profiles, &tasks)?,
        triggers: triggers::read(root, map, &tasks.endings)?,
        tasks: tasks.list,
        groups,
    })
}

fn protected(
    entry: &Entry<'_>,
    profiles: &[Profile],
    tasks: &Tasks<'_, '_>,
) -> Result<Set<ProfileId>> {
    let fielded = |item: Entry<'_>| {
        let named = type_named(&item, profiles)?;
        if tasks.griffons(|profile, _| profile == named).is_empty() {
            let error = item.error("no Griffon of this type is fielded");
            return Err(
                error.help("field one in [forces.griffon] or a group, or take it off the list")
            );
        }
        Ok(named)
    };
    entry.optional(Entry::items)?.unwrap_or_default().into_iter().map(fielded).collect()
}
