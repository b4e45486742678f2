//! What a figure can be told to do. Nothing here rolls dice or changes the table.

mod decide;
mod legal;
mod order;

pub use legal::{Choice, Deed, LegalOrders};
pub use order::{Activation, Order};
