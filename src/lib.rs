//! Monte Carlo balance analysis of François Bruntz's solo rules for Rackham's *Hybrid*.
//!
//! Load a [`Scenario`], then ask a [`Simulation`] of it for a verdict or a report.
//!
//! ```
//! use hybrid_balance::{Scenario, Simulation, Verdict};
//!
//! let scenario = Scenario::load("laboratory", &["mission.objectives=3"])?;
//! let assessment = Simulation::new(&scenario).policy("balanced").games(1000).run()?;
//!
//! assert_eq!(assessment.verdict, Verdict::TooHard);
//! // The built-in values are guesses, so this is no fact about the printed game.
//! assert!(assessment.rests_on_stand_ins);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]
// What only the command line calls is idle without it. The default build finds any dead code.
#![cfg_attr(not(feature = "native"), allow(dead_code, unused_imports))]

// Each module imports only from the engine and from those before it here: wording, scenario, study,
// report, disk, and then cli, simulation and workbench.
#[cfg(feature = "native")]
mod cli;
#[cfg(feature = "native")]
mod disk;
mod report;
mod scenario;
#[cfg(feature = "native")]
mod simulation;
mod study;
#[cfg(test)]
mod tests;
mod wording;
mod workbench;

use hybrid_balance_engine::{board, game, player, rules, sim, stats};

#[cfg(feature = "native")]
pub use cli::run_cli;
pub use scenario::{Scenario, ScenarioError};
#[cfg(feature = "native")]
pub use simulation::{Assessment, Error, PolicyResult, Simulation};
pub use stats::Estimate;
pub use study::Verdict;
