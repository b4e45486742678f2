//! Who gives a side's orders: its rows, trained weights, or a player who looks ahead.

mod agent;
mod lookahead;
mod seat;
#[cfg(test)]
mod tests;
mod trained;
mod trainer;

pub(crate) use agent::{Agent, Opponents, Rows, Spectator, Weighed, play};
pub(crate) use seat::{GameId, Player, Seat};
pub(crate) use trained::{Trained, Weights};
pub(crate) use trainer::{Part, Trainer};
