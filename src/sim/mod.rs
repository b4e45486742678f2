//! Many games in parallel, folded into tallies.
//!
//! Tallies are integers and merge in any order, so memory does not grow with the number of games
//! and the number of threads cannot change a result.

mod blame;
#[allow(dead_code)]
mod deeds;
mod detail;
mod monitor;
mod simulator;
mod tally;
#[cfg(test)]
mod tests;
mod training;

pub(crate) use blame::{Blame, Flaw};
#[allow(unused_imports)]
pub(crate) use deeds::{Contrast, Deed, Deeds};
pub(crate) use detail::{Detail, Harm};
pub(crate) use monitor::{Interrupted, Monitor, Unwatched};
pub(crate) use simulator::{Matchup, Simulator};
pub(crate) use tally::{Histogram, Record, Tally};
