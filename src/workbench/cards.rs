//! The person's cards, and a mission's own values.

use serde::Deserialize;

use super::protocol::{Answered, Ask, Listener, Sources};
use crate::scenario::{Key, OwnValue};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct ListOwnValues {
    sources: Sources,
}

impl Ask for ListOwnValues {
    type Answer = Vec<OwnValue>;

    fn answer(self, _: &dyn Listener) -> Answered<Vec<OwnValue>> {
        Ok(self.sources.own_values())
    }
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct GiveUp {
    sources: Sources,
    keys: Vec<Key>,
    adopt: bool,
}

impl Ask for GiveUp {
    type Answer = Option<Sources>;

    fn answer(self, _: &dyn Listener) -> Answered<Option<Sources>> {
        Ok(self.sources.giving_up(&self.keys, self.adopt))
    }
}

/// Gives the main file's text, with the cards written into it.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Save {
    sources: Sources,
}

impl Ask for Save {
    type Answer = Option<String>;

    fn answer(self, _: &dyn Listener) -> Answered<Option<String>> {
        Ok(self.sources.standing_alone())
    }
}
