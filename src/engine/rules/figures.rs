//! The types of figure, and the figures of a game.

use derive_more::Deref;

use super::ids::{ProfileId, TableId};
use super::name::Name;
use super::values::{DiceKey, Threshold};
use super::vocabulary::{AbilityLevel, BySide, Side};
use crate::board::{Base, FigureId, Id, Set, Size};

/// A figure type's card.
#[derive(Clone, Debug)]
pub struct Profile {
    pub key: String,
    pub name: Name,
    pub rank: u8,
    pub nv: u8,
    pub movement: u8,
    pub range: u16,
    pub size: Size,
    pub charge: u8,
    pub opens_doors: bool,
    pub sacrifice: u8,
    /// By mode.
    pub bonus: [i8; 4],
    /// By mode.
    pub mastery: [AbilityLevel; 4],
    pub reactions: Option<TableId>,
    pub reinforcement: Threshold,
}

#[derive(Clone, Debug)]
pub struct Figure {
    pub profile: ProfileId,
    pub side: Side,
    /// Counts from 1 within the type and the side.
    pub number: u8,
    pub dice_key: DiceKey,
    pub arrival: Arrival,
    /// Its group's table, or else its type's.
    pub reactions: Option<TableId>,
    /// Whether it is lost when removed, and not gone for good. Never so for a Griffon, nor
    /// on a map with no entrance.
    pub returns: bool,
}

/// How a figure first comes into the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    SetUp(Base),
    /// It rolls an entrance at set-up, and waits there.
    Entrance,
    /// It stays out of the game until a trigger brings its group.
    Brought,
}

/// The figures of a game, in roster order.
#[derive(Clone, Debug, Deref)]
pub struct Roster {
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
