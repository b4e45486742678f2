//! A merged document into validated [`Rules`].

mod events;
mod figures;
pub(super) mod map;
mod mission;
mod rows;
pub(super) mod study;

use std::ops::RangeInclusive;

use crate::board::Costs;
use crate::rules::*;
use crate::scenario::schema::Entry;
use crate::scenario::toml::Result;

// The bounds are far beyond any printed card, and keep every sum in a game from overflowing.
const AMOUNT: RangeInclusive<u8> = 0..=99;
const MODIFIER: RangeInclusive<i8> = -99..=99;
const DIE: RangeInclusive<u8> = 1..=100;
const ROUNDS: RangeInclusive<u8> = 1..=100;
/// A move adds up at most four of these, which stays within what the board can flood.
const POINTS: RangeInclusive<u8> = 0..=30;

pub(super) fn rules(root: &Entry<'_>) -> Result<Rules> {
    let drawing = root.get("board").table(&["map"])?.get("map");
    let map = map::read(&drawing)?;
    drawing.note(format!("{}\n", map.rows().join("\n")).into(), None);
    let tables = rows::reaction_tables(&root.get("reactions"))?;
    let profiles = figures::profiles(root, &tables)?;
    let roster = figures::roster(root, &profiles, &map)?;
    let combat = root.get("combat").table(&["perfect_multiplier"])?;
    Ok(Rules {
        mission: mission::read(root, &profiles, &roster, &map)?,
        costs: costs(root.get("movement"))?,
        perfect_multiplier: combat.get("perfect_multiplier").number(1..=99)?,
        action_cards: action_cards(root.get("cards"))?,
        card_test: card_test(root.get("bonus"))?,
        readings: readings(root.get("readings"))?,
        abilities: abilities(root.get("abilities"))?,
        events: events::deck(root, &tables)?.into(),
        scripts: rows::scripts(&root.get("policies"))?.into(),
        map,
        profiles,
        returns: Returns::PLAIN,
        roster: roster.into(),
        tables: tables.into(),
    })
}

fn threshold(entry: &Entry<'_>) -> Result<Threshold> {
    entry.number(0..=10).map(Threshold)
}

fn costs(entry: Entry<'_>) -> Result<Costs> {
    let entry = entry.table(&["door_cost", "squeeze_cost", "disengage_cost"])?;
    Ok(Costs {
        door: entry.get("door_cost").number(AMOUNT)?,
        squeeze: entry.get("squeeze_cost").number(AMOUNT)?,
        disengage: entry.get("disengage_cost").number(AMOUNT)?,
    })
}

fn action_cards(entry: Entry<'_>) -> Result<ActionCards> {
    let entry = entry.table(&["hand", "draw", "die"])?;
    Ok(ActionCards {
        hand: entry.get("hand").number(0..=MAX_HAND as u8)?,
        draw: entry.get("draw").number(0..=MAX_HAND as u8)?,
        die: entry.get("die").number(DIE)?,
    })
}

fn card_test(entry: Entry<'_>) -> Result<CardTest> {
    let entry = entry.table(&["threshold", "die", "chain"])?;
    let test = CardTest {
        threshold: threshold(&entry.get("threshold"))?,
        die: entry.get("die").number(DIE)?,
        chain: entry.get("chain").flag()?,
    };
    if test.chain && test.threshold.admits(10) {
        let problem = "10 with `chain` never ends: every roll succeeds and is rolled again";
        let error = entry.get("threshold").clash(&entry.get("chain"), problem);
        return Err(error.help("use 9 or less, or set `bonus.chain = false`"));
    }
    Ok(test)
}

fn readings(entry: Entry<'_>) -> Result<Readings> {
    let entry = entry.table(&["reinforcement_roll", "sacrificed_return", "fire_into_melee"])?;
    Ok(Readings {
        reinforcement_roll: entry.get("reinforcement_roll").word()?,
        sacrificed_return: entry.get("sacrificed_return").flag()?,
        fire_into_melee: entry.get("fire_into_melee").flag()?,
    })
}

fn abilities(entry: Entry<'_>) -> Result<[[Ability; 6]; 4]> {
    let entry = entry.table(&Mode::all_words())?;
    let mut abilities = [[Ability::default(); 6]; 4];
    for &mode in Mode::ALL {
        let levels = entry.get(mode.word()).table(&AbilityLevel::all_words())?;
        for &level in AbilityLevel::ALL {
            let entry = levels.get(level.word());
            let entry = entry.table(&["sr", "damage", "attacks", "riposte", "move"])?;
            abilities[mode as usize][level as usize] = Ability {
                sr: entry.get("sr").or(0).number(MODIFIER)?,
                damage: entry.get("damage").or(1).number(AMOUNT)?,
                attacks: entry.get("attacks").or(1).number(0..=20)?,
                riposte: entry.get("riposte").or(0).number(AMOUNT)?,
                movement: entry.get("move").or(0).number(POINTS)?,
            };
        }
    }
    Ok(abilities)
}

/// A value for each mode, from the keys that bear the modes' names.
fn by_mode<T>(entry: &Entry<'_>, read: impl Fn(Entry<'_>) -> Result<T>) -> Result<[T; 4]> {
    let [offensive, defensive, firing, moving] =
        [0, 1, 2, 3].map(|mode: usize| read(entry.get(Mode::ALL[mode].word())));
    Ok([offensive?, defensive?, firing?, moving?])
}
