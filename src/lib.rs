//! Monte Carlo balance analysis of François Bruntz's solo rules for Rackham's *Hybrid*.
//!
//! Load a [`Scenario`], then ask a [`Simulation`] of it for a verdict or a report.
//!
//! ```
//! use hybrid_balance::{Scenario, Simulation, Verdict};
//!
//! let scenario = Scenario::load("laboratory", &["mission.objectives=3"])?;
//! let assessment = Simulation::new(&scenario).games(1000).run()?;
//!
//! assert_eq!(assessment.verdict, Verdict::TooHard);
//! // The built-in values are guesses, so this is no fact about the printed game.
//! assert!(assessment.rests_on_stand_ins);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each module imports only from those before it here: stats, board, rules, wording, scenario, game,
// player, sim, study, report, and then cli and simulation.
mod board;
mod cli;
mod game;
mod player;
mod report;
mod rules;
mod scenario;
mod sim;
mod simulation;
mod stats;
mod study;
mod wording;

pub use cli::run_cli;
pub use scenario::{Scenario, ScenarioError};
pub use simulation::{Assessment, Error, PolicyResult, Simulation};
pub use stats::Estimate;
pub use study::Verdict;
