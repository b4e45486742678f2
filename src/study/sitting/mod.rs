//! A game in which a person plays the Griffons.
//!
//! It is no more than its rules, its dice and the person's entries. Each answer plays it again from
//! the start, so nothing is kept between two, and a game can stop even in the middle of an attack.

mod coach;
mod entry;
mod host;
mod person;
#[cfg(test)]
mod tests;
mod turn;

pub(crate) use coach::{Hint, Mistake};
pub(crate) use entry::{Command, Entry, Illegal};
pub(crate) use host::{Host, Terms};
pub(crate) use person::{CardOffer, Prompt, Sitting};
pub(crate) use turn::Turn;
