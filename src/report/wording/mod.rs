//! The game's things, in the words of each language.

pub(crate) mod cards;
pub(crate) mod figures;
pub(crate) mod keys;
pub(crate) mod mission;
pub(crate) mod places;
pub(crate) mod players;
pub(crate) mod provisions;
mod results;
pub(crate) mod rows;
pub(crate) mod text;

pub(crate) use text::{capitalise, signed, spaced, unless_empty};
pub(crate) use values::*;

pub(crate) use crate::wording::{Argument, say, values};
