//! Which small changes give this win rate?

mod candidates;
mod costs;
mod request;
mod search;
#[cfg(test)]
mod tests;
mod tuning;

pub(crate) use request::TuneRequest;
pub(crate) use tuning::{Reach, Tuned, Tuning};
