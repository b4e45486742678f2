//! Where a figure can go, and where it does go when it heads for something.
//!
//! Each part imports only from those before it: flood, goal, bearing, doors, search, scout, choice,
//! reach.

mod bearing;
mod choice;
mod doors;
mod flood;
mod goal;
mod reach;
mod scout;
mod search;

pub(crate) use flood::Mover;
pub(crate) use goal::Goal;
pub(crate) use scout::Scout;
pub(crate) use search::Move;
