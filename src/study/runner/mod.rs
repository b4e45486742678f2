//! Plays the reported games, and remembers their results.

mod scoreboard;
mod side_by_side;

pub(super) use scoreboard::Scoreboard;
pub(super) use side_by_side::{SideBySide, wins_by_game};
