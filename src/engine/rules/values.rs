//! The numbers of the rules: thresholds, cards, abilities and readings.

use std::ops::RangeInclusive;

use super::rows::Habits;
use super::vocabulary::Reading;
use crate::stats::BonusLaw;

/// The most action cards that a hand can hold.
pub const MAX_HAND: usize = 30;

/// A number from 0 to 10 that a d10 is held against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Threshold(pub u8);

impl Threshold {
    pub fn admits(self, roll: u8) -> bool {
        roll <= self.0
    }
}

/// House rules on reinforcements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Returns {
    /// How many more faces of the d10 succeed with each round after the second.
    pub rise: i8,
    /// The most reinforcements in one round.
    pub limit: u8,
}

impl Returns {
    /// As in the solo rules.
    pub const PLAIN: Self = Self { rise: 0, limit: 64 };

    /// The rolls that bring a figure back in a round. A threshold of 0 has none, however it is read.
    pub fn faces(
        self,
        Threshold(threshold): Threshold,
        reading: Reading,
        round: u8,
    ) -> RangeInclusive<u8> {
        let plain = if reading == Reading::Under { threshold } else { 11 - threshold };
        let risen = i32::from(plain) + (i32::from(round) - 2) * i32::from(self.rise);
        let faces = if threshold == 0 { 0 } else { risen.clamp(0, 10) as u8 };
        if reading == Reading::Under { 1..=faces } else { 11 - faces..=10 }
    }
}

/// The action cards, which each side that holds any draws alike.
#[derive(Clone, Copy, Debug)]
pub struct ActionCards {
    pub hand: u8,
    pub draw: u8,
    pub die: u8,
    /// The Scorpions hold a hand too, as in the two-player game.
    pub scorpions: bool,
    /// The reaction tables spend a card on an attack whose SR is below this.
    pub tables_boost_below: i8,
}

impl ActionCards {
    /// How the reaction tables play: with shuffled counters, and never an Entrave.
    pub(crate) fn habits_of_tables(self) -> Habits {
        let boost_below = [Some(self.tables_boost_below); _];
        Habits { order: None, boost_below, hinder_above: [None; _] }
    }
}

/// The Virtual Player's action-card test.
#[derive(Clone, Copy, Debug)]
pub struct CardTest {
    pub threshold: Threshold,
    pub die: u8,
    pub chain: bool,
}

impl CardTest {
    pub fn law(self) -> BonusLaw {
        let success = f64::from(self.threshold.0) / 10.0;
        BonusLaw { success, die: self.die.into(), chain: self.chain }
    }
}

/// The passages of the solo rules that can be read in two ways.
#[derive(Clone, Copy, Debug)]
pub struct Readings {
    pub reinforcement_roll: Reading,
    pub sacrificed_return: bool,
    pub fire_into_melee: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Ability {
    pub sr: i8,
    pub damage: u8,
    pub attacks: u8,
    pub riposte: u8,
    pub movement: u8,
}

/// Stands for a figure or a card in the keys of dice streams. It is made from names alone, so that
/// adding a figure or a card leaves the dice of all the others as they were.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DiceKey(pub u64);

impl DiceKey {
    /// FNV-1a: unlike the standard hasher, it is the same in every build.
    pub fn of(name: &str) -> Self {
        let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Self(name.bytes().fold(0xcbf2_9ce4_8422_2325, step))
    }
}
