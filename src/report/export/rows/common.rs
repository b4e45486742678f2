//! The groups of fields that many rows have.

use indexmap::IndexMap;
use serde::Serialize;
use toml::Value;

use crate::rules::Rules;
use crate::scenario::{Change, Key};
use crate::stats::{Estimate, Proportion};
use crate::study::Contender;

/// Dotted keys, and the values that they take.
pub(crate) type Values<'f> = IndexMap<&'f Key, &'f Value>;

pub(super) fn new_values(changes: &[Change]) -> Values<'_> {
    changes.iter().map(|change| (&change.key, &change.new)).collect()
}

/// For a CSV file, in which a list is spelt as in a scenario.
pub(super) fn one_cell(value: &Value) -> Value {
    match value {
        Value::Array(_) | Value::Table(_) => value.to_string().into(),
        _ => value.clone(),
    }
}

/// A CSV column for each key of `--vary`.
pub(super) type VariedColumns = IndexMap<String, Option<Value>>;

/// A whole table, such as `bonus`, must not take the name of another column.
pub(super) fn varied_column(key: &Key) -> String {
    if key.parts().len() == 1 { format!("{key}.*") } else { key.to_string() }
}

/// Who gives the Griffons' orders.
#[derive(Default, Serialize)]
pub(super) struct PolicyColumns<'f> {
    policy: &'f str,
    #[serde(flatten)]
    lookahead: Option<Playouts<'f>>,
}

/// How many playouts weigh an order, and the policy that they follow.
#[derive(Default, Serialize)]
pub(super) struct Playouts<'f> {
    playouts: u32,
    script: &'f str,
}

impl<'f> PolicyColumns<'f> {
    pub(super) fn of(contender: &'f Contender, rules: &'f Rules) -> Self {
        let playouts = Playouts::of(contender, rules);
        Self { policy: &contender.name, lookahead: (playouts.playouts > 0).then_some(playouts) }
    }

    /// The name alone, for a CSV file, whose columns do not depend on who plays.
    pub(super) fn named(contender: &'f Contender) -> Self {
        Self { policy: &contender.name, lookahead: None }
    }
}

impl<'f> Playouts<'f> {
    pub(super) fn of(contender: &'f Contender, rules: &'f Rules) -> Self {
        Self { playouts: contender.player.playouts.unwrap_or(0), script: contender.followed(rules) }
    }
}

#[derive(Default, Serialize)]
pub(super) struct WinRate {
    griffon_win_rate: f64,
    griffon_win_rate_low: f64,
    griffon_win_rate_high: f64,
}

impl From<Estimate> for WinRate {
    fn from(Estimate { value, low, high }: Estimate) -> Self {
        Self { griffon_win_rate: value, griffon_win_rate_low: low, griffon_win_rate_high: high }
    }
}

/// A count of wins, and the rate that it gives.
#[derive(Default, Serialize)]
pub(super) struct Wins {
    games: u64,
    griffon_wins: u64,
    #[serde(flatten)]
    rate: WinRate,
}

impl Wins {
    pub(super) fn of(wins: Proportion, rate: Estimate) -> Self {
        Self { games: wins.trials, griffon_wins: wins.successes, rate: rate.into() }
    }
}

/// An estimate that may be missing, and still has its three columns in a CSV file.
#[derive(Default, Serialize)]
pub(super) struct IntervalColumns {
    value: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
}

impl From<Estimate> for IntervalColumns {
    fn from(Estimate { value, low, high }: Estimate) -> Self {
        Self { value: Some(value), low: Some(low), high: Some(high) }
    }
}
