//! The search that `tune` and `ladder` share. It plays settings all over a space of keys, fits a
//! logistic regression, plays the settings that this points to, and fits again.

pub(super) mod ladder;
mod settings;
mod space;
mod survey;
pub(super) mod tune;

pub(super) use settings::Settings;
pub(super) use space::{Combination, KeySpace, KeyValue, KeyValues, steps_of, with_value};
pub(crate) use space::{mission_sweeps, searched_sweeps, threshold_sweeps};
pub(super) use survey::{CountWins, Survey};
