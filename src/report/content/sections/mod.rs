//! Findings in words, charts and tables: a file for each thing that a report tells.
//!
//! Every sentence is derived from the results, and must hold for any of them.

mod bonuses;
mod curves;
mod duel;
mod endings;
mod grid;
mod ladder;
mod method;
mod players;
mod reinforcements;
mod stand_ins;
mod tension;
mod tuning;
mod variants;
mod wounds;
