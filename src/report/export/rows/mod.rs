//! Results as named fields. A field's name is its JSON key and its CSV column.
//!
//! A new field goes last in a row that CSV files have, so that no column moves.

pub(super) mod campaign;
pub(super) mod check;
mod common;
pub(super) mod comparison;
pub(super) mod duel;
pub(super) mod ladder;
pub(super) mod players;
pub(super) mod replay;
pub(super) mod sensitivity;
pub(super) mod tuning;
