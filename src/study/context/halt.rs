//! Why work stops short.

use derive_more::From;

use crate::scenario::ScenarioError;
use crate::sim::Interrupted;

#[derive(Debug, From)]
pub(crate) enum Halt {
    /// What was found before still stands.
    Interrupted(Interrupted),
    /// A record names a level that the ladder turns out not to have.
    Refused(ScenarioError),
}
