//! Where a figure can go, and where it does go when it heads for something.
//!
//! Each part imports only from those before it: flood, goal, bearing, doors, search, scout.

mod bearing;
mod doors;
mod flood;
mod goal;
mod scout;
mod search;

pub(crate) use flood::{Move, Mover};
pub(crate) use goal::Goal;
pub(crate) use scout::Scout;
