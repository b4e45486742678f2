//! The types of figure, and the figures of a game.

use derive_more::Deref;

use super::ids::{ProfileId, TableId};
use super::name::Name;
use super::values::{DiceKey, Threshold};
use super::vocabulary::{AbilityLevel, BySide, Side};
use crate::board::{Base, FigureId, Id, Set, Size};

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
    /// Counts from 1 within the type and the side.
    pub(crate) number: u8,
    pub(crate) dice_key: DiceKey,
    pub(crate) arrival: Arrival,
    /// Its group's table, or else its type's.
    pub(crate) reactions: Option<TableId>,
    /// Whether it is lost when removed, and not gone for good. Never so for a Griffon, nor
    /// on a map with no entrance.
    pub(crate) returns: bool,
}

/// How a figure first comes into the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    SetUp(Base),
    /// It rolls an entrance at set-up, and waits there.
    Entrance,
    /// It stays out of the game until a trigger brings its group.
    Brought,
}

/// The figures of a game, in roster order.
#[derive(Clone, Debug, Deref)]
pub(crate) struct Roster {
    #[deref]
    figures: Vec<Figure>,
    pub(super) forces: BySide<Set<FigureId>>,
    /// By figure type, as far as the last that is fielded.
    pub(super) by_type: Vec<Set<FigureId>>,
}

impl From<Vec<Figure>> for Roster {
    fn from(figures: Vec<Figure>) -> Self {
        let mut forces = BySide::<Set<FigureId>>::default();
        let types = figures.iter().map(|figure| figure.profile.index() + 1).max();
        let mut by_type = vec![Set::EMPTY; types.unwrap_or(0)];
        for (id, figure) in Set::below(figures.len()).iter().zip(&figures) {
            forces[figure.side].insert(id);
            by_type[figure.profile.index()].insert(id);
        }
        Self { figures, forces, by_type }
    }
}
