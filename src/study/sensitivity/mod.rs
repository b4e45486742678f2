//! Which stand-in value matters most, and which conclusions hold whatever the values are?

mod robustness;
mod spread;
mod swings;

pub(crate) use robustness::{Robustness, Steadiness};
pub(crate) use spread::Spread;
#[cfg(test)]
pub(super) use spread::latin_hypercube;
pub(super) use swings::Thoroughness;
pub(crate) use swings::{Sensitivity, Swing};
