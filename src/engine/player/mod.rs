//! Who gives a side's orders: its rows, trained weights, or a player who looks ahead.

mod agent;
mod lookahead;
mod seat;
mod trained;
mod trainer;

pub use agent::{Agent, Opponents, Rows, Spectator, Weighed, play};
pub use seat::{GameId, Player, Seat};
pub use trained::{Trained, Weights};
pub use trainer::{Part, Trainer};
