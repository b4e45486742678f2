//! What `tune` and `ladder` share: the settings that they may try, and all their games at those
//! settings, pooled into one model of the log-odds.

pub(super) mod ladder;
mod settings;
mod space;
mod survey;
pub(super) mod tune;

pub(super) use settings::Settings;
pub(super) use space::{
    Combination, KeySpace, KeyValues, evenly, steps_of, threshold_sweeps, with_value,
};
pub(super) use survey::{CountWins, Survey};
