//! The mission as a whole: its tasks and triggers, its length, and who must live.

use super::Materials;
use super::figures::type_named;
use super::places::{check_drawn, place_named};
use super::tasks::Tasks;
use super::values::{AMOUNT, ROUNDS, threshold};
use crate::board::{Id, Set};
use crate::rules::{Cue, DiceKey, Group, GroupId, Mission, Roster, Trigger, TriggerId};
use crate::scenario::schema::{Entry, MOMENTS};
use crate::scenario::toml::{Result, all, both, fault, gather};
use crate::wording::phrase;

const KEYS: [&str; 6] = ["objectives", "destroy", "escape", "survivors", "rounds", "protect"];
/// What a trigger can do, be it a trap, an ambush, a lever or a timed wave.
const EFFECTS: [&str; 3] = ["unlock", "bring", "wounds"];

impl Materials<'_> {
    pub(super) fn mission(self, roster: &Roster, groups: Vec<Group>) -> Result<Mission> {
        let entry = self.root.get("mission").table(&KEYS)?;
        let (tasks, (survivors, rounds)) = both(Tasks::read(self, roster), numbers(&entry))?;
        let heads = tasks.check_heads(&entry.get("survivors"), survivors, tasks.griffons(|_| true));
        let protected = |item: &Entry<'_>| {
            let named = type_named(item, self.types)?;
            let fielded = tasks.griffons(|profile| profile == named);
            item.refuse_if(fielded.is_empty(), || fault!("fault-protects-nobody"))?;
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

    /// The groups that some trigger brings, which the roster needs before the triggers are read.
    pub(super) fn brought(&self) -> Result<Set<GroupId>> {
        let triggers = self.root.get("triggers").unnoted().named(TriggerId::LIMIT)?;
        let groups = all(triggers.iter().map(|entry| self.brought_by(entry)))?;
        Ok(groups.into_iter().flatten().collect())
    }

    fn brought_by(&self, trigger: &Entry<'_>) -> Result<Set<GroupId>> {
        let groups = self.root.get("groups");
        trigger.get("bring").choices("group", &groups.named(GroupId::LIMIT).and(groups.names())?)
    }

    /// `endings` has the moment at which each entry of `[tasks]` is done.
    fn triggers(&self, endings: &[Cue]) -> Result<Vec<Trigger>> {
        let entries = self.root.get("triggers").named(TriggerId::LIMIT)?;
        all(entries.into_iter().map(|entry| self.trigger(entry, endings)))
    }

    fn trigger(&self, entry: Entry<'_>, endings: &[Cue]) -> Result<Trigger> {
        let entry = entry.table(&[&MOMENTS[..], &["threshold"], &EFFECTS].concat())?;
        let (key, cue) = (entry.key.last(), self.cue(&entry, endings)?);
        let trigger = gather!(Trigger {
            key: Ok(key.to_owned()),
            dice_key: Ok(DiceKey::of(key)),
            cue: Ok(cue),
            threshold: threshold(&entry.get("threshold").or(10)),
            unlock: entry.get("unlock").choices("lock", &self.root.get("locks").names()?),
            bring: self.brought_by(&entry),
            wounds: wounds(&entry, cue),
        })?;
        // `wounds = 0` passes, so that a trap's wounds can be varied down to none.
        let is_trap = matches!(cue, Cue::Enters(_)) && entry.get("wounds").is_given();
        if trigger.unlock.is_empty() && trigger.bring.is_empty() && !is_trap {
            let remedy = entry.if_misspelt(phrase!("help-add-effect"));
            return Err(entry.error(fault!("fault-no-effect")).help(remedy));
        }
        Ok(trigger)
    }

    fn cue(&self, trigger: &Entry<'_>, endings: &[Cue]) -> Result<Cue> {
        let mut given = MOMENTS.iter().map(|name| trigger.get(name)).filter(Entry::is_given);
        let Some(moment) = given.next() else {
            let remedy = trigger.if_misspelt(phrase!("help-add-moment"));
            return Err(trigger.error(fault!("fault-no-moment")).help(remedy));
        };
        if let Some(second) = given.next() {
            return Err(second.error(fault!("fault-two-moments", other = moment.key.last())));
        }
        match moment.key.last() {
            "task" => Ok(endings[moment.choice("task", &self.root.get("tasks").names()?)?]),
            "enters" => {
                let place = place_named(&moment, self.map)?;
                check_drawn(&moment, place, self.map).map(|()| Cue::Enters(place))
            }
            _ => {
                let rounds = self.root.get("mission").get("rounds");
                let (round, last) = (moment.number(ROUNDS)?, rounds.number(ROUNDS)?);
                let late = || moment.clash(&rounds, fault!("fault-late-round", round, last));
                if round > last { Err(late()) } else { Ok(Cue::Round(round)) }
            }
        }
    }
}

fn wounds(trigger: &Entry<'_>, cue: Cue) -> Result<u8> {
    let entry = trigger.get("wounds");
    if matches!(cue, Cue::Enters(_)) {
        return entry.or(0).number(AMOUNT);
    }
    match entry.optional(|wounds| wounds.number(AMOUNT))? {
        None | Some(0) => Ok(0),
        Some(_) => Err(entry.clash(trigger, fault!("fault-nobody-to-wound"))),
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
