//! Many games in parallel, folded into tallies.
//!
//! Tallies are integers and merge in any order, so memory does not grow with the number of games
//! and the number of threads cannot change a result.

mod blame;
mod detail;
mod monitor;
mod score;
mod simulator;
mod sums;
mod tally;
mod team;
mod training;

pub use blame::{Blame, Flaw};
pub use detail::{Detail, Harm, Prospects};
pub use monitor::{Interrupted, Monitor, Stage, Unwatched};
pub use score::Score;
pub use simulator::{Matchup, Simulator};
pub use sums::{ByKey, Histogram};
pub use tally::{Record, Tally};
pub use team::Team;
pub use training::SelfPlay;
