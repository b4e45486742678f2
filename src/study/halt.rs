//! Why work stops short.

use std::io;

use crate::scenario::ScenarioError;
use crate::sim::Interrupted;

/// Why a plan gave no findings.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unanswered {
    /// A record names a level that the ladder turns out not to have.
    #[error(transparent)]
    Invalid(#[from] ScenarioError),
    /// The games could not be written down.
    #[error(transparent)]
    Unrecorded(#[from] io::Error),
}

/// Why one step of a plan did not end.
#[derive(Debug)]
pub(crate) enum Halt {
    /// What was found before still stands.
    Interrupted,
    Failed(Unanswered),
}

impl From<Interrupted> for Halt {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}

impl From<ScenarioError> for Halt {
    fn from(error: ScenarioError) -> Self {
        Self::Failed(error.into())
    }
}

impl From<io::Error> for Halt {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.into())
    }
}
