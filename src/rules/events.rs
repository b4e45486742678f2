//! Event cards.

use super::ids::TableId;
use super::name::Name;
use super::values::{DiceKey, Threshold};
use super::vocabulary::{CardSide, Lasts, Side, Timing};

#[derive(Clone, Debug)]
pub(crate) struct EventCard {
    pub(crate) key: String,
    pub(crate) name: Name,
    pub(crate) dice_key: DiceKey,
    pub(crate) copies: u8,
    /// The side that draws it.
    pub(crate) deck: Side,
    pub(crate) play: Timing,
    pub(crate) on: Option<Selector>,
    pub(crate) effect: Effect,
}

/// The figures that a card can be played on.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Selector {
    pub(crate) side: CardSide,
    pub(crate) min_rank: u8,
    pub(crate) max_rank: Option<u8>,
    pub(crate) not_activated: bool,
}

impl Selector {
    pub(crate) fn admits(self, side: Side, rank: u8) -> bool {
        let other = if side == Side::Griffon { CardSide::Scorpion } else { CardSide::Griffon };
        self.side != other && (self.min_rank..=self.max_rank.unwrap_or(u8::MAX)).contains(&rank)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Effect {
    Boost(Boost),
    Mutate { threshold: Threshold },
    Swarm { firing: i8, rounds: u8 },
    Burst { damage: u8 },
    Infect { threshold: Threshold, reactions: TableId },
    Reroll,
    Revive,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Boost {
    /// By mode.
    pub(crate) sr: [i8; 4],
    pub(crate) movement: u8,
    pub(crate) heal: u8,
    pub(crate) lasts: Lasts,
}
