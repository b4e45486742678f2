//! Named values in order: an object of the JSON, or a row of a CSV file.

use serde::Serialize;
use serde_json::{Map, Value, json};

pub(super) type Fields = Map<String, Value>;

/// Written like a struct: `fields! { level, games: wins.trials, ..more }`. Each value is anything
/// that serde writes. `more` is other fields, or an `Option` of them. A name that comes again
/// keeps its place and takes the later value.
macro_rules! fields {
    (@ $all:ident) => {};
    (@ $all:ident ..$more:expr $(, $($rest:tt)*)?) => {
        $all.extend(Option::<$crate::report::fields::Fields>::from($more).into_iter().flatten());
        fields!(@ $all $($($rest)*)?);
    };
    (@ $all:ident $name:ident: $value:expr $(, $($rest:tt)*)?) => {
        $all.insert(stringify!($name).to_owned(), serde_json::json!($value));
        fields!(@ $all $($($rest)*)?);
    };
    (@ $all:ident $name:ident $(, $($rest:tt)*)?) => {
        fields!(@ $all $name: $name $(, $($rest)*)?);
    };
    ($($entries:tt)*) => {{
        let mut all = $crate::report::fields::Fields::new();
        fields!(@ all $($entries)*);
        all
    }};
}
pub(super) use fields;

/// Fields whose names come from a scenario.
pub(super) fn named(values: impl IntoIterator<Item = (impl ToString, impl Serialize)>) -> Fields {
    values.into_iter().map(|(name, value)| (name.to_string(), json!(value))).collect()
}
