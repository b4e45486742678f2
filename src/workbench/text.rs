//! A scenario's text: read from a file's bytes, and changed by the forms.

use serde::{Deserialize, Serialize};

use super::protocol::{Answered, Ask, Listener, Sources};
use crate::scenario::{self, Diagnostic, Edit};
use crate::wording::Language;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Decode {
    name: String,
    bytes: Vec<u8>,
    language: Language,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) enum Decoded {
    Text(String),
    Errors(Vec<Diagnostic>),
}

impl Ask for Decode {
    type Answer = Decoded;

    fn answer(self, _: &dyn Listener) -> Answered<Decoded> {
        Ok(match scenario::text_of(&self.name, &self.bytes) {
            Ok(text) => Decoded::Text(text),
            Err(error) => Decoded::Errors(error.diagnostics(self.language)),
        })
    }
}

/// Gives nothing if an edit cannot be made.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Rewrite {
    sources: Sources,
    edits: Vec<Edit>,
    #[serde(default)]
    to_cards: bool,
}

impl Ask for Rewrite {
    type Answer = Option<Sources>;

    fn answer(self, _: &dyn Listener) -> Answered<Option<Sources>> {
        Ok(self.sources.edited(self.edits, self.to_cards))
    }
}
