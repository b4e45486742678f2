//! The mission as a whole: its tasks and triggers, its length, and who must live.

use super::Materials;
use super::bounds::{AMOUNT, ROUNDS};
use super::figures::type_named;
use super::tasks::Tasks;
use crate::board::Set;
use crate::rules::{Group, Mission, Roster};
use crate::scenario::schema::Entry;
use crate::scenario::toml::{Result, all, both, fault, gather};

const KEYS: [&str; 6] = ["objectives", "destroy", "escape", "survivors", "rounds", "protect"];

impl Materials<'_> {
    pub(super) fn mission(self, roster: &Roster, groups: Vec<Group>) -> Result<Mission> {
        let entry = self.root.get("mission").table(&KEYS)?;
        let (tasks, (survivors, rounds)) = both(Tasks::read(self, roster), numbers(&entry))?;
        let heads = tasks.check_heads(&entry.get("survivors"), survivors, tasks.griffons(|_| true));
        let protected = |item: &Entry<'_>| {
            let named = type_named(item, self.types)?;
            if tasks.griffons(|profile| profile == named).is_empty() {
                return Err(item.error(fault!("fault-protects-nobody")));
            }
            Ok(named)
        };
        gather!(Mission {
            survivors: heads.map(|()| survivors),
            rounds: Ok(rounds),
            protect: entry.get("protect").each(protected).map(Set::from_iter),
            triggers: self.triggers(&tasks.endings),
            tasks: Ok(tasks.list),
            groups: Ok(groups),
        })
    }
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
