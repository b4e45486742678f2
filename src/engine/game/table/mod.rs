//! What is on the table, and what can be read from it.

mod crew;
mod goals;
mod odds;
mod progress;
mod queue;
mod state;
mod victims;

pub(super) use odds::{PERFECT_ROLL, passing_faces};
pub use progress::{Defeat, Item, Outcome, Progress};
pub(super) use queue::Queue;
pub(super) use state::Swarm;
pub use state::{EVENTS_DRAWN, EntryPoint, Game};
