//! A Griffon player who scores each open order by weights that are learnt for the scenario.

mod critic;
mod features;
mod habits;
mod learner;
mod sums;
mod usage;
mod weights;

pub(crate) use learner::{Learner, Lesson};
pub(crate) use weights::Weights;
