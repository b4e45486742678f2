//! A player of either side who scores each open order by weights that are learnt for the scenario.

mod algebra;
mod context;
mod critic;
mod features;
mod habits;
mod learner;
mod outlook;
mod weights;

pub(super) use critic::reward;
pub(super) use learner::{Explorer, Learner, Statistics};
pub(crate) use weights::Weights;
