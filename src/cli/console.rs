//! Standard output for results, standard error for all else, and the exit code.

use std::io::{self, BufWriter, Write};

use crate::disk::OutputError;
use crate::report::text::printable;
use crate::scenario::ScenarioError;
use crate::wording::{Language, say};

/// Why a command fails.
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
    Interrupted { exit_code: u8 },
}

pub(super) type Done = Result<(), Failure>;

impl Failure {
    pub(super) fn exit_code(&self) -> u8 {
        match *self {
            Self::Broken(_) => 1,
            Self::Scenario(_) | Self::Mission(..) | Self::Output(_) => 2,
            Self::Interrupted { exit_code } => exit_code,
        }
    }
}

/// Writes the results, which can be too large to hold.
pub(super) type Results<'r> = &'r dyn Fn(&mut dyn Write) -> io::Result<()>;

/// A reader that has stopped reading, as `head` does, is no failure.
pub(super) fn print(write: Results<'_>) -> Done {
    let mut output = BufWriter::new(io::stdout().lock());
    match write(&mut output).and_then(|()| output.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Failure::Broken(format!("cannot print the results: {error}")))
        }
        _ => Ok(()),
    }
}

pub(super) fn tell(message: &str) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

pub(super) fn warn(language: Language, warnings: &[String]) {
    warnings.iter().for_each(|warning| tell(&say!(language, "fault-warning", warning)));
}
