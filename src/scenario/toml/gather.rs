//! Reads on past a fault, so that all those which do not depend on each other are told at once.

use super::error::{Result, ScenarioError};

/// A struct whose fields are each a `Result`: `gather!(Band { low: read(a), high: read(b) })`.
macro_rules! gather {
    ($kind:ident { $($field:ident: $value:expr),+ $(, ..$rest:expr)? $(,)? }) => {
        match ($($value,)+) {
            ($(Ok($field),)+) => Ok($kind { $($field,)+ $(..$rest)? }),
            ($($field,)+) => Err($crate::scenario::toml::faults_of(vec![$($field.err()),+])),
        }
    };
}
pub(crate) use gather;

/// What `gather!` calls.
pub(crate) fn faults_of(errors: Vec<Option<ScenarioError>>) -> ScenarioError {
    ScenarioError::among(&mut errors.into_iter()).expect("one of them has failed")
}

/// Two values, or the faults of both.
pub(crate) fn both<A, B>(first: Result<A>, second: Result<B>) -> Result<(A, B)> {
    match (first, second) {
        (Ok(first), Ok(second)) => Ok((first, second)),
        (first, second) => Err(faults_of(vec![first.err(), second.err()])),
    }
}

/// All the values, or all the faults.
pub(crate) fn all<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut values: Vec<T> = Vec::new();
    let keep = |result: Result<T>| result.map(|value| values.push(value)).err();
    let error = ScenarioError::among(&mut results.into_iter().map(keep));
    error.map_or(Ok(values), Err)
}
