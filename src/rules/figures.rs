//! The types of figure, and the figures of a game.

use super::name::Name;
use super::rows::TableId;
use super::values::{DiceKey, Threshold};
use super::words::{AbilityLevel, Side};
use crate::board::{Base, Size, id};

id!(
    /// A figure type.
    ProfileId
);

/// A figure type's card.
#[derive(Clone, Debug)]
pub(crate) struct Profile {
    pub(crate) key: String,
    pub(crate) name: Name,
    pub(crate) rank: u8,
    pub(crate) nv: u8,
    pub(crate) movement: u8,
    pub(crate) range: u16,
    pub(crate) size: Size,
    pub(crate) charge: u8,
    pub(crate) opens_doors: bool,
    pub(crate) sacrifice: u8,
    /// By mode.
    pub(crate) bonus: [i8; 4],
    /// By mode.
    pub(crate) mastery: [AbilityLevel; 4],
    pub(crate) reactions: Option<TableId>,
    pub(crate) reinforcement: Threshold,
}

#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub(crate) profile: ProfileId,
    pub(crate) side: Side,
    /// Counts from 1 within the type.
    pub(crate) number: u8,
    pub(crate) dice_key: DiceKey,
    /// Where a Griffon is set up.
    pub(crate) start: Option<Base>,
}
