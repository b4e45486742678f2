//! Why work stops short.

use crate::scenario::ScenarioError;
use crate::sim::Interrupted;

#[derive(Debug)]
pub(crate) enum Halt {
    /// What was found before still stands.
    Interrupted,
    /// A record names a level that the ladder turns out not to have.
    Refused(ScenarioError),
}

impl From<Interrupted> for Halt {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}

impl From<ScenarioError> for Halt {
    fn from(error: ScenarioError) -> Self {
        Self::Refused(error)
    }
}
