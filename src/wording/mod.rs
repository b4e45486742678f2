//! The catalogues of both languages, and how numbers and plurals are written.
//!
//! A sentence is a message of the Fluent catalogues in `en/` and `fr/`, and `say!` gives it.
//! A message holds a whole sentence, heading or label, so that each language orders its own
//! words. It may be wrapped over several lines, and French is typed with ordinary spaces.

mod catalogue;
mod phrase;
#[cfg(test)]
mod tests;
pub(crate) mod values;

pub(crate) use catalogue::{Argument, given, message, say};
pub(crate) use phrase::{Phrase, phrase};

use crate::rules::{Name, words};

words!(
    /// The language of the results.
    #[derive(serde::Deserialize)]
    #[cfg_attr(test, derive(ts_rs::TS))]
    Language is "language" { English = "en", French = "fr" }
);

impl Language {
    pub(crate) fn name(self, name: &Name) -> &str {
        name.french.as_ref().filter(|_| self == Self::French).unwrap_or(&name.plain)
    }
}
