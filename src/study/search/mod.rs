//! The search that `tune` and `ladder` share. It plays settings all over a space of keys, fits a
//! logistic regression, plays the settings that this points to, and fits again.

pub(super) mod ladder;
mod settings;
mod space;
mod survey;
pub(super) mod tune;

pub(super) use settings::Settings;
pub(crate) use space::threshold_sweeps;
pub(super) use space::{Combination, KeySpace, KeyValues, searched_sweeps, steps_of, with_value};
pub(super) use survey::{CountWins, Survey};
