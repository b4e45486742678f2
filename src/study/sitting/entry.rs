//! What a person says at the table. Browsers store entries, so every later release must read them.

use serde::{Deserialize, Serialize};

use crate::game::Deed;
use crate::rules::{AbilityLevel, words};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) enum Entry {
    Order(Command),
    /// The card to spend on the attack that is about to be rolled, if any.
    Card {
        points: Option<u8>,
    },
    /// From now on the cards are left to a habit, or no longer are.
    Habit {
        on: bool,
    },
}

/// Which Griffon is activated, and what it does. Figures go by their place in the roster.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Command {
    pub(crate) figure: usize,
    /// A column and a row.
    pub(crate) to: [usize; 2],
    #[cfg_attr(test, ts(type = "string"))]
    pub(crate) deed: Deed,
    pub(crate) victim: Option<usize>,
    /// None for its best.
    #[cfg_attr(test, ts(type = "string | null"))]
    pub(crate) ability: Option<AbilityLevel>,
}

words!(
    /// Why an entry is refused.
    Illegal {
        Over = "over",
        OrderAwaited = "order-awaited",
        CardAwaited = "card-awaited",
        NoCounter = "no-counter",
        OutOfReach = "out-of-reach",
        NotFromThere = "not-from-there",
        NoSuchAbility = "no-such-ability",
        NoSuchCard = "no-such-card",
    }
);
