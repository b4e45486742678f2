//! One game of solo Hybrid. There is no I/O here, no string, no thread and no allocation.
//!
//! A [`Game`] is the state on the table, and holds nothing of the future. A [`Referee`] applies the
//! rules to it with some [`Dice`], tells an [`Observer`] what happens, and stops whenever a figure
//! of either side needs an [`Order`].

mod dice;
mod event;
mod orders;
mod referee;
mod table;
#[cfg(test)]
mod tests;

pub(crate) use dice::{Dice, DiceSeries, KeyedDice};
#[cfg(test)]
pub(crate) use dice::{Purpose, Stream};
pub(crate) use event::{Attack, Cause, DrawMoment, Event, Observer};
pub(crate) use orders::{Activation, Choice, Deed, LegalOrders, Order};
pub(crate) use referee::{Pause, Referee};
pub(crate) use table::{Defeat, EntryPoint, Game, Item, Outcome, Progress};
#[cfg(test)]
pub(crate) use tests::random_scenario;
