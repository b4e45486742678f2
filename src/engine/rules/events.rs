//! Event cards.

use super::ids::TableId;
use super::name::Name;
use super::values::{DiceKey, Threshold};
use super::vocabulary::{CardSide, Lasts, Side, Timing};

#[derive(Clone, Debug)]
pub struct EventCard {
    pub key: String,
    pub name: Name,
    pub dice_key: DiceKey,
    pub copies: u8,
    /// The side that draws it.
    pub deck: Side,
    pub play: Timing,
    pub on: Option<Selector>,
    pub effect: Effect,
}

/// The figures that a card can be played on.
#[derive(Clone, Copy, Debug)]
pub struct Selector {
    pub side: CardSide,
    pub min_rank: u8,
    pub max_rank: Option<u8>,
    pub not_activated: bool,
}

impl Selector {
    pub fn admits(self, side: Side, rank: u8) -> bool {
        let other = if side == Side::Griffon { CardSide::Scorpion } else { CardSide::Griffon };
        self.side != other && (self.min_rank..=self.max_rank.unwrap_or(u8::MAX)).contains(&rank)
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Effect {
    Boost(Boost),
    Mutate { threshold: Threshold },
    Swarm { firing: i8, rounds: u8 },
    Burst { damage: u8 },
    Infect { threshold: Threshold, reactions: TableId },
    Reroll,
    Revive,
}

#[derive(Clone, Copy, Debug)]
pub struct Boost {
    /// By mode.
    pub sr: [i8; 4],
    pub movement: u8,
    pub heal: u8,
    pub lasts: Lasts,
}
