//! Who gives the Griffons' orders: a script, the trained player, or a player who looks ahead.

mod lookahead;
mod options;
mod seat;
#[cfg(test)]
mod tests;
mod trained;
mod weighed;

pub(crate) use seat::{GameId, Player, Seat, Spectator};
pub(crate) use trained::{Learner, Lesson, Weights};
pub(crate) use weighed::Weighed;
