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

pub use flood::Mover;
pub use goal::Goal;
pub use scout::Scout;
pub use search::Move;
