//! The mission as a whole: its tasks and triggers, its length, and who must live.

use super::bounds::{AMOUNT, ROUNDS};
use super::figures::type_named;
use super::roster::Materials;
use super::tasks::{Tasks, check_heads};
use super::triggers;
use crate::board::Set;
use crate::rules::{Group, Mission, Profile, ProfileId, Roster};
use crate::scenario::schema::Entry;
use crate::scenario::toml::{Result, all, both, fault, gather};

const KEYS: [&str; 6] = ["objectives", "destroy", "escape", "survivors", "rounds", "protect"];

pub(super) fn read(
    root: &Entry<'_>,
    Materials { map, profiles, .. }: Materials<'_>,
    roster: &Roster,
    groups: Vec<Group>,
) -> Result<Mission> {
    let entry = root.get("mission").table(&KEYS)?;
    let (tasks, (survivors, rounds)) =
        both(Tasks::read(root, map, profiles, roster), numbers(&entry))?;
    let heads = check_heads(root, &entry.get("survivors"), survivors, tasks.griffons(|_, _| true));
    gather!(Mission {
        survivors: heads.map(|()| survivors),
        rounds: Ok(rounds),
        protect: protected(&entry.get("protect"), profiles, &tasks),
        triggers: triggers::read(root, map, &tasks.endings),
        tasks: Ok(tasks.list),
        groups: Ok(groups),
    })
}

/// The survivors and the rounds.
fn numbers(mission: &Entry<'_>) -> Result<(u8, u8)> {
    both(mission.get("survivors").or(1).number(AMOUNT), mission.get("rounds").number(ROUNDS))
}

/// Checks what can be checked while the map or the forces are at fault.
pub(super) fn check_alone(root: &Entry<'_>) -> Result<()> {
    let entry = root.get("mission").table(&KEYS)?;
    let counts = ["objectives", "escape"].map(|name| entry.get(name).or(0).number(AMOUNT));
    both(all(counts), numbers(&entry)).map(drop)
}

fn protected(
    entry: &Entry<'_>,
    profiles: &[Profile],
    tasks: &Tasks<'_, '_>,
) -> Result<Set<ProfileId>> {
    let fielded = |item: Entry<'_>| {
        let named = type_named(&item, profiles)?;
        if tasks.griffons(|profile, _| profile == named).is_empty() {
            return Err(item.error(fault!("fault-protects-nobody")));
        }
        Ok(named)
    };
    let items = entry.optional(Entry::items)?.unwrap_or_default();
    all(items.into_iter().map(fielded)).map(Set::from_iter)
}
