//! `[triggers]`: traps, ambushes, levers and timed waves.

use super::bounds::{AMOUNT, ROUNDS, threshold};
use super::places::{check_drawn, place_named};
use crate::board::Set;
use crate::rules::{Cue, DiceKey, GroupId, Map, Trigger, TriggerId};
use crate::scenario::schema::{Entry, MOMENTS};
use crate::scenario::toml::{Result, all, fault, gather};
use crate::wording::phrase;

const EFFECTS: [&str; 3] = ["unlock", "bring", "wounds"];

/// The groups that some trigger brings, which the roster must know before the triggers are read.
pub(super) fn brought(root: &Entry<'_>) -> Result<Set<GroupId>> {
    let triggers = root.get("triggers").unnoted().named::<TriggerId>()?;
    Ok(all(triggers.iter().map(|entry| groups(root, entry)))?.into_iter().flatten().collect())
}

fn groups(root: &Entry<'_>, trigger: &Entry<'_>) -> Result<Set<GroupId>> {
    let groups = root.get("groups").named::<GroupId>()?;
    let names: Vec<&str> = groups.iter().map(|group| group.key.last()).collect();
    trigger.get("bring").choices("group", &names)
}

/// `endings` has the moment at which each entry of `[tasks]` is done.
pub(super) fn read(root: &Entry<'_>, map: &Map, endings: &[Cue]) -> Result<Vec<Trigger>> {
    let locks: Vec<&str> = map.locks.iter().map(String::as_str).collect();
    let trigger = |entry: Entry<'_>| {
        let entry = entry.table(&[&MOMENTS[..], &["threshold"], &EFFECTS].concat())?;
        let (key, cue) = (entry.key.last(), cue(root, &entry, map, endings)?);
        let trigger = gather!(Trigger {
            key: Ok(key.to_owned()),
            dice_key: Ok(DiceKey::of(key)),
            cue: Ok(cue),
            threshold: threshold(&entry.get("threshold").or(10)),
            unlock: entry.get("unlock").choices("lock", &locks),
            bring: groups(root, &entry),
            wounds: wounds(&entry, cue),
        })?;
        // `wounds = 0` passes, so that a trap's wounds can be varied down to none.
        let is_trap = matches!(cue, Cue::Enters(_)) && entry.get("wounds").node().is_some();
        if trigger.unlock.is_empty() && trigger.bring.is_empty() && !is_trap {
            let remedy = entry.if_misspelt(phrase!("help-add-effect"));
            return Err(entry.error(fault!("fault-no-effect")).help(remedy));
        }
        Ok(trigger)
    };
    all(root.get("triggers").named::<TriggerId>()?.into_iter().map(trigger))
}

fn cue(root: &Entry<'_>, trigger: &Entry<'_>, map: &Map, endings: &[Cue]) -> Result<Cue> {
    let [round, task, enters] = MOMENTS.map(|name| trigger.get(name));
    let given: Vec<&Entry<'_>> =
        [&round, &task, &enters].into_iter().filter(|moment| moment.node().is_some()).collect();
    match given[..] {
        [] => Err(trigger
            .error(fault!("fault-no-moment"))
            .help(trigger.if_misspelt(phrase!("help-add-moment")))),
        [first, second, ..] => {
            Err(second.error(fault!("fault-two-moments", other = first.key.last())))
        }
        _ if task.node().is_some() => {
            Ok(endings[task.choice("task", &root.get("tasks").names()?)?])
        }
        _ if enters.node().is_some() => {
            let place = place_named(&enters, map)?;
            check_drawn(&enters, place, map).map(|()| Cue::Enters(place))
        }
        _ => {
            let rounds = root.get("mission").get("rounds");
            let (number, last) = (round.number(ROUNDS)?, rounds.number(ROUNDS)?);
            if number > last {
                return Err(round.clash(&rounds, fault!("fault-late-round", round = number, last)));
            }
            Ok(Cue::Round(number))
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
