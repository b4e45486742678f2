//! Many games in parallel, folded into tallies.
//!
//! Tallies are integers and merge in any order, so memory does not grow with the number of games
//! and the number of threads cannot change a result.

mod blame;
mod detail;
mod monitor;
mod prospects;
mod simulator;
mod sums;
mod tally;
mod team;
#[cfg(test)]
mod tests;
mod training;

pub(crate) use blame::{Blame, Flaw};
pub(crate) use detail::{Detail, Harm};
pub(crate) use monitor::{Interrupted, Monitor, Stage, Unwatched};
pub(crate) use prospects::Prospects;
pub(crate) use simulator::{Matchup, Simulator};
pub(crate) use sums::{ByKey, Histogram};
pub(crate) use tally::{Record, Tally};
pub(crate) use team::Team;
pub(crate) use training::SelfPlay;
