//! Where a figure can go, and where it does go when it heads for something.

mod choice;
mod doors;
mod flood;
mod goal;
mod scout;
mod search;

pub(crate) use choice::Move;
pub(crate) use flood::Mover;
pub(crate) use goal::{Goal, Routes};
pub(crate) use scout::Scout;
