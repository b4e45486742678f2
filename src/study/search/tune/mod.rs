//! What is the smallest change that gives this win rate?

mod candidates;
mod request;
mod search;
#[cfg(test)]
mod tests;
mod tuning;

pub(crate) use request::TuneRequest;
pub(crate) use tuning::{Reach, Tuned, Tuning};
