//! How often do the Griffons win, and what does a change of the rules do to that?

mod comparison;
pub(super) mod curves;
mod lineup;
mod mission_fault;
mod play;
pub(super) mod skill;

pub(crate) use comparison::{Cell, Comparison, Difference, VariantResult};
pub(crate) use lineup::{Lineup, grid_size};
pub(crate) use mission_fault::{FaultCause, MissionFault};
pub(crate) use play::Played;
pub(super) use play::{Length, cells, play, race};
pub(crate) use skill::SkillLevel;
