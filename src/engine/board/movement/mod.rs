//! Where a figure can go, and where it does go when it heads for something.
//!
//! Each part imports only from those before it: flood, goal, bearing, doors, search, scout.

mod bearing;
mod doors;
mod flood;
mod goal;
mod scout;
mod search;

pub use flood::{Move, Mover};
pub use goal::Goal;
pub use scout::Scout;
