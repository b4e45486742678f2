//! Squares, and sets of them as bits.

mod grid;
mod set;
mod square;
mod steps;
mod strips;
mod window;

pub use grid::{Grid, columns};
pub(crate) use set::id;
pub use set::{Id, Set};
pub use square::{Base, MAX_SIDE, Size, Square};
pub(super) use square::{Rectangle, SQUARES, STEPS};
pub(super) use steps::Steps;
pub(super) use strips::{Strips, four_vectors};
pub(super) use window::{Window, Window16, Window32, Window64};
