//! Why a command fails, and the exit code for it.

use super::signals::Signal;
use crate::disk::OutputError;
use crate::scenario::ScenarioError;

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("{}", .0.in_full())]
    Scenario(#[from] ScenarioError),
    /// With the words that say which mission of a campaign it is in.
    #[error("{}\n  {}", .0.in_full(), .1)]
    Mission(ScenarioError, String),
    #[error("error: {0}")]
    Output(#[from] OutputError),
    #[error("error: {0}")]
    Broken(String),
    #[error("Interrupted: no file was written.")]
    Interrupted(Signal),
}

impl Failure {
    pub(super) fn exit_code(&self) -> u8 {
        match self {
            Self::Broken(_) => 1,
            Self::Scenario(_) | Self::Mission(..) | Self::Output(_) => 2,
            Self::Interrupted(signal) => signal.exit_code(),
        }
    }
}
