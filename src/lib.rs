//! x
mod board;
mod game;
mod player;
mod scenario;
mod sim;
mod stats;
pub use scenario::*;
