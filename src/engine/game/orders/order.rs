//! The question that a game stops at, and its answer.

use crate::board::{DoorId, FigureId, Move};
use crate::rules::{AbilityLevel, Action, Side};

/// A figure that has been activated, and needs an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Activation {
    pub figure: FigureId,
    pub side: Side,
    /// The d10 of a random reaction table, and otherwise 0.
    pub roll: u8,
}

/// What a figure is about to do, with its move worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// The index of the row that gave it, if one did.
    pub row: Option<u8>,
    pub action: Action,
    pub movement: Move,
    /// The door that it heads for.
    pub door: Option<DoorId>,
    /// An ability below the figure's best, in place of the action's. Only a person picks one.
    pub lesser: Option<AbilityLevel>,
}

impl Order {
    /// One that no row gave.
    #[inline(always)]
    pub(super) fn new(action: Action, movement: Move) -> Self {
        Self { row: None, action, movement, door: None, lesser: None }
    }
}
