//! Who gives a side's orders: its rows, trained weights, or a player who looks ahead.

mod agent;
mod lookahead;
mod seat;
#[cfg(test)]
mod tests;
mod trained;
mod trainer;

#[cfg(test)]
pub(crate) use agent::{Rows, play};
pub(crate) use agent::{Spectator, Weighed};
pub(crate) use seat::{GameId, Player, Seat};
pub(crate) use trained::Weights;
pub(crate) use trainer::{Part, Trainer};
