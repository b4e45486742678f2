//! Results as named fields. A field's name is its JSON key and its CSV column.
//!
//! A new field goes last in a row that CSV files have, so that no column moves.

pub(super) mod campaign;
pub(super) mod check;
pub(super) mod comparison;
pub(super) mod duel;
pub(super) mod ladder;
pub(super) mod players;
pub(super) mod replay;
pub(super) mod sensitivity;
pub(super) mod tuning;

use toml::Value;

use crate::report::fields::{Fields, fields, named};
use crate::rules::Rules;
use crate::scenario::{Change, Key};
use crate::stats::{Estimate, Proportion};
use crate::study::Contender;

/// Where a row goes. A cell of a CSV file cannot hold an object.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Csv,
    Json,
}

/// Dotted keys, and the values that they take.
fn new_values(changes: &[Change]) -> Fields {
    named(changes.iter().map(|change| (&change.key, &change.new)))
}

/// For a CSV file, in which a list is spelt as in a scenario.
fn one_cell(value: &Value) -> Value {
    match value {
        Value::Array(_) | Value::Table(_) => value.to_string().into(),
        _ => value.clone(),
    }
}

/// The column for a key of `--vary`. A whole table, such as `bonus`, must not take another's name.
fn varied_column(key: &Key) -> String {
    if key.parts().len() == 1 { format!("{key}.*") } else { key.to_string() }
}

/// Who gives the Griffons' orders. It is not for CSV, whose columns do not depend on who plays.
fn policy(contender: &Contender, rules: &Rules) -> Fields {
    let lookahead = contender.player.playouts.map(|_| playouts(contender, rules));
    fields! { policy: contender.name, ..lookahead }
}

/// How many playouts weigh an order, and the policy that they follow.
fn playouts(contender: &Contender, rules: &Rules) -> Fields {
    fields! { playouts: contender.player.playouts.unwrap_or(0), script: contender.followed(rules) }
}

fn win_rate(Estimate { value, low, high }: Estimate) -> Fields {
    fields! { griffon_win_rate: value, griffon_win_rate_low: low, griffon_win_rate_high: high }
}

/// A count of wins, and the rate that it gives.
fn wins(wins: Proportion, rate: Estimate) -> Fields {
    fields! { games: wins.trials, griffon_wins: wins.successes, ..win_rate(rate) }
}
