//! What a figure can be told to do. Nothing here rolls dice or changes the table.

mod decide;
mod legal;

pub use legal::{Choice, Deed, LegalOrders};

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
