//! Dice that roll what a test tells them to.

use std::collections::VecDeque;

use crate::game::{Dice, Stream};
use crate::rules::DiceKey;

/// A die that the rules must ask for, and what it shows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Roll {
    sides: u8,
    shows: u8,
}

pub(super) const fn d2(shows: u8) -> Roll {
    Roll { sides: 2, shows }
}

pub(super) const fn d3(shows: u8) -> Roll {
    Roll { sides: 3, shows }
}

pub(super) const fn d6(shows: u8) -> Roll {
    Roll { sides: 6, shows }
}

pub(super) const fn d10(shows: u8) -> Roll {
    Roll { sides: 10, shows }
}

/// The lowest roll that fails an action-card test.
pub(super) const NO_BONUS: Roll = d10(3);
/// A plain success at any SR of 2 or more.
pub(super) const HIT: Roll = d10(2);
pub(super) const PERFECT: Roll = d10(1);
pub(super) const MISS: Roll = d10(10);
pub(super) const GRIFFONS_START: Roll = d2(1);
pub(super) const SCORPIONS_START: Roll = d2(2);

#[derive(Default)]
pub(super) struct ScriptedDice {
    pub(super) rolls: VecDeque<Roll>,
    /// The figures and cards that every shuffle puts first, in this order.
    pub(super) on_top: Vec<DiceKey>,
}

impl Dice for ScriptedDice {
    fn turn_to(&mut self, _: Stream) {}

    fn roll(&mut self, sides: u8) -> u8 {
        // A choice of one is left out of the scripts.
        if sides == 1 {
            return 1;
        }
        let roll = self.rolls.pop_front().unwrap_or_else(|| panic!("a d{sides} is missing"));
        assert_eq!(sides, roll.sides, "the rules ask for another die than {roll:?}");
        roll.shows
    }

    fn sort_key(&self, stream: Stream) -> u64 {
        self.on_top.iter().take_while(|&&key| key != stream.subject).count() as u64
    }
}
