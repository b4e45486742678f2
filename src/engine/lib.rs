//! The games of `hybrid-balance`: all that runs millions of times. It is a crate of its own so that
//! it alone is optimised, and nothing in it is a promise.
//!
//! A generic function is compiled where it is called. So what plays many games must not be generic
//! over a type of the main crate.

// Each module imports only from those before it here: stats, board, rules, game, player, sim.
pub mod board;
pub mod game;
pub mod player;
pub mod rules;
pub mod sim;
pub mod stats;
