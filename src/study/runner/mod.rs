//! Plays the reported games, and remembers their results.

mod drawn;
mod score;
mod scoreboard;

pub(super) use drawn::{DrawnSetting, DrawnSettings};
pub(super) use score::Score;
pub(super) use scoreboard::{Glance, Scoreboard};
