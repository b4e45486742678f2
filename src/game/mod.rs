//! One game of solo Hybrid. There is no I/O here, no string, no thread and no allocation.
//!
//! A [`Game`] is the state on the table, and holds nothing of the future. A [`Referee`] applies the
//! rules to it with some [`Dice`], tells an [`Observer`] what happens, and stops whenever a figure
//! of either side needs an [`Order`].

mod activation;
mod combat;
mod crew;
mod decide;
mod dice;
mod event;
mod event_cards;
#[allow(dead_code)]
mod legal;
mod mission;
mod progress;
mod queue;
mod referee;
mod round;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use activation::Activation;
pub(crate) use decide::{Decision, Order};
pub(crate) use dice::{Dice, DiceSeries, KeyedDice};
#[cfg(test)]
pub(crate) use dice::{Purpose, Stream};
pub(crate) use event::{Cause, DrawMoment, Event, Observer};
#[allow(unused_imports)]
pub(crate) use legal::{Choice, Deed, LegalOrders};
pub(crate) use progress::{Defeat, Item, Outcome, Progress};
pub(crate) use referee::Referee;
pub(crate) use round::Pause;
pub(crate) use state::{EntryPoint, Game};
