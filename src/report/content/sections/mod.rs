//! Findings in words, charts and tables: a file for each thing that a report tells.
//!
//! Every sentence is derived from the results, and must hold for any of them.

pub(super) mod board;
pub(super) mod bonuses;
pub(super) mod curves;
pub(super) mod duel;
pub(super) mod endings;
mod grid;
pub(super) mod ladder;
pub(super) mod method;
pub(super) mod players;
pub(super) mod reinforcements;
pub(super) mod replays;
pub(super) mod robustness;
pub(super) mod stand_ins;
pub(super) mod tactics;
pub(super) mod tension;
pub(super) mod tuning;
pub(super) mod variants;
pub(super) mod wounds;
