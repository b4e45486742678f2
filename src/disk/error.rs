//! Why results cannot go to a place.

use std::fmt::Display;
use std::path::{Path, PathBuf};

/// A place that results cannot go to. It is found before any game is played.
#[derive(Debug, thiserror::Error)]
#[error("{} {problem}\n  help: {help}", path.display())]
pub(crate) struct OutputError {
    path: PathBuf,
    problem: String,
    help: String,
}

impl OutputError {
    pub(crate) fn refused(path: &Path, problem: &str, help: &str) -> Self {
        Self { path: path.to_owned(), problem: problem.to_owned(), help: help.to_owned() }
    }

    pub(crate) fn unwritable(path: &Path, cause: impl Display) -> Self {
        Self::refused(path, &format!("cannot be written: {cause}"), "choose another place")
    }

    pub(super) fn held(path: &Path, cause: impl Display) -> Self {
        let help = "close the program that has it open, or lift its protection";
        Self::refused(path, &format!("cannot be replaced: {cause}"), help)
    }
}
