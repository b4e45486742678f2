//! What a figure can be told to do. Nothing here rolls dice or changes the table.

mod decide;
mod legal;

pub(crate) use legal::{Choice, Deed, LegalOrders};

use crate::board::{DoorId, FigureId, Move};
use crate::rules::{AbilityLevel, Action, Side};

/// A figure that has been activated, and needs an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Activation {
    pub(crate) figure: FigureId,
    pub(crate) side: Side,
    /// The d10 of a random reaction table, and otherwise 0.
    pub(crate) roll: u8,
}

/// What a figure is about to do, with its move worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    /// The index of the row that gave it, if one did.
    pub(crate) row: Option<u8>,
    pub(crate) action: Action,
    pub(crate) movement: Move,
    /// The door that it heads for.
    pub(crate) door: Option<DoorId>,
    /// An ability below the figure's best, in place of the action's. Only a person picks one.
    pub(crate) lesser: Option<AbilityLevel>,
}

impl Order {
    /// One that no row gave.
    #[inline(always)]
    pub(super) fn new(action: Action, movement: Move) -> Self {
        Self { row: None, action, movement, door: None, lesser: None }
    }
}
