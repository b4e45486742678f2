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

pub use dice::{Dice, DiceSeries, KeyedDice, Purpose, Stream};
pub use event::{Attack, Cause, DrawMoment, Event, Observer};
pub use orders::{Activation, Choice, Deed, LegalOrders, Order};
pub use referee::{Pause, Referee};
pub use table::{Defeat, EVENTS_DRAWN, EntryPoint, Game, Item, Outcome, Progress};
