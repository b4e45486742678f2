//! Reads on past a fault, so that all those which do not depend on each other are told at once.

use super::error::{Result, ScenarioError};

/// A struct whose fields are each a `Result`: `gather!(Band { low: read(a), high: read(b) })`.
macro_rules! gather {
    ($kind:ident { $($field:ident: $value:expr),+ $(,)? }) => {
        match ($($value,)+) {
            ($(Ok($field),)+) => Ok($kind { $($field),+ }),
            ($($field,)+) => Err($crate::scenario::ScenarioError::among([$($field.err()),+])),
        }
    };
}
pub(crate) use gather;

impl ScenarioError {
    /// What `gather!` calls.
    pub(crate) fn among(errors: impl IntoIterator<Item = Option<Self>>) -> Self {
        errors.into_iter().flatten().reduce(Self::and).expect("one of them has failed")
    }
}

/// Two values, or the faults of both.
pub(crate) fn both<A, B>(first: Result<A>, second: Result<B>) -> Result<(A, B)> {
    match (first, second) {
        (Ok(first), Ok(second)) => Ok((first, second)),
        (first, second) => Err(ScenarioError::among([first.err(), second.err()])),
    }
}

/// All the values, or all the faults.
pub(crate) fn all<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut gathered: Result<Vec<T>> = Ok(Vec::new());
    for result in results {
        gathered = both(gathered, result).map(|(mut values, value)| {
            values.push(value);
            values
        });
        if gathered.as_ref().is_err_and(ScenarioError::is_full) {
            break;
        }
    }
    gathered
}
