//! Plain numbers: what they may be, and the tables that hold little else. The bounds are far beyond
//! any printed card, and keep every sum in a game from overflowing.

use std::ops::RangeInclusive;

use crate::board::Costs;
use crate::rules::*;
use crate::scenario::schema::Entry;
use crate::scenario::toml::{Result, fault, gather};

pub(super) const AMOUNT: RangeInclusive<u8> = 0..=99;
pub(super) const MODIFIER: RangeInclusive<i8> = -99..=99;
const DIE: RangeInclusive<u8> = 1..=100;
pub(super) const ROUNDS: RangeInclusive<u8> = 1..=100;
/// A move adds up a few of these, and must stay within what the board can flood.
pub(super) const POINTS: RangeInclusive<u8> = 0..=30;

pub(super) fn threshold(entry: &Entry<'_>) -> Result<Threshold> {
    entry.number(0..=10).map(Threshold)
}

pub(super) fn costs(entry: Entry<'_>) -> Result<Costs> {
    let keys = ["door_cost", "squeeze_cost", "disengage_cost"];
    let [door, squeeze, disengage] = entry.by_word(keys, |cost| cost.number(AMOUNT))?;
    Ok(Costs { door, squeeze, disengage })
}

pub(super) fn perfect_multiplier(combat: Entry<'_>) -> Result<u8> {
    combat.table(&["perfect_multiplier"])?.get("perfect_multiplier").number(1..=99)
}

pub(super) fn action_cards(entry: Entry<'_>) -> Result<ActionCards> {
    let entry = entry.table(&["hand", "draw", "die", "scorpions", "tables_boost_below"])?;
    gather!(ActionCards {
        hand: entry.get("hand").number(0..=MAX_HAND as u8),
        draw: entry.get("draw").number(0..=MAX_HAND as u8),
        die: entry.get("die").number(DIE),
        scorpions: entry.get("scorpions").or(false).flag(),
        tables_boost_below: entry.get("tables_boost_below").or(8).number(MODIFIER),
    })
}

pub(super) fn card_test(entry: Entry<'_>) -> Result<CardTest> {
    let entry = entry.table(&["threshold", "die", "chain"])?;
    let test = gather!(CardTest {
        threshold: threshold(&entry.get("threshold")),
        die: entry.get("die").number(DIE),
        chain: entry.get("chain").flag(),
    })?;
    if test.chain && test.threshold.admits(10) {
        let fault = fault!("fault-endless-chain");
        return Err(entry.get("threshold").clash(&entry.get("chain"), fault));
    }
    Ok(test)
}

pub(super) fn readings(entry: Entry<'_>) -> Result<Readings> {
    let entry = entry.table(&["reinforcement_roll", "sacrificed_return", "fire_into_melee"])?;
    gather!(Readings {
        reinforcement_roll: entry.get("reinforcement_roll").word(),
        sacrificed_return: entry.get("sacrificed_return").flag(),
        fire_into_melee: entry.get("fire_into_melee").flag(),
    })
}

pub(super) fn returns(entry: Entry<'_>) -> Result<Returns> {
    let (entry, plain) = (entry.table(&["rise", "limit"])?, Returns::PLAIN);
    gather!(Returns {
        rise: entry.get("rise").or(plain.rise).number(-10..=10),
        limit: entry.get("limit").or(plain.limit).number(0..=plain.limit),
    })
}

pub(super) fn abilities(entry: Entry<'_>) -> Result<[[Ability; 6]; 4]> {
    let levels = AbilityLevel::ALL.map(AbilityLevel::word);
    entry.by_word(Mode::ALL.map(Mode::word), |mode| mode.by_word(levels, ability))
}

fn ability(entry: Entry<'_>) -> Result<Ability> {
    let entry = entry.table(&["sr", "damage", "attacks", "riposte", "move"])?;
    gather!(Ability {
        sr: entry.get("sr").or(0).number(MODIFIER),
        damage: entry.get("damage").or(1).number(AMOUNT),
        attacks: entry.get("attacks").or(1).number(0..=20),
        riposte: entry.get("riposte").or(0).number(AMOUNT),
        movement: entry.get("move").or(0).number(POINTS),
    })
}
