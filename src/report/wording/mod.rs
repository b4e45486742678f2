//! Numbers and sentences, in each language.
//!
//! A sentence is a message of the Fluent catalogues in `en/` and `fr/`, and `say!` gives it.
//! A message holds a whole sentence, heading or label, so that each language orders its own
//! words. It may be wrapped over several lines, and French is typed with ordinary spaces.

pub(crate) mod cards;
pub(crate) mod catalogue;
pub(crate) mod figures;
pub(crate) mod keys;
pub(crate) mod mission;
pub(crate) mod places;
pub(crate) mod players;
pub(crate) mod provisions;
pub(crate) mod rows;
#[cfg(test)]
mod tests;
pub(crate) mod text;
pub(crate) mod values;

pub(crate) use catalogue::say;
