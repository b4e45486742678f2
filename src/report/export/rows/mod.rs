//! Results as typed rows. A field's name is its JSON key and its CSV column.
//!
//! A new field goes last in a row that CSV files have, so that no column moves.

pub(super) mod campaign;
pub(super) mod check;
pub(super) mod closeup;
pub(super) mod common;
pub(super) mod comparison;
pub(super) mod duel;
pub(super) mod ladder;
mod mission;
pub(super) mod mission_fault;
pub(super) mod replay;
pub(super) mod sensitivity;
pub(super) mod skill;
pub(super) mod tuning;
