//! Putting results on the disk without harming anything that is there.
//!
//! A manifest lists the tool's own files. Only those are ever replaced or removed, only once the
//! whole new set has been written beside them, and one that was edited is kept under another name.

mod claim;
mod games_file;
mod manifest;
mod stage;
mod swap;

use std::fmt::Display;
use std::path::Path;

pub(crate) use claim::Folder;
pub(crate) use games_file::GamesFile;

type Checked<T> = Result<T, OutputError>;

/// A place that results cannot go to. It is found before any game is played.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct OutputError(String);

impl OutputError {
    pub(crate) fn refused(path: &Path, problem: &str, help: &str) -> Self {
        Self(format!("{} {problem}\n  help: {help}", path.display()))
    }

    pub(crate) fn unwritable(path: &Path, cause: impl Display) -> Self {
        Self::refused(path, &format!("cannot be written: {cause}"), "choose another place")
    }

    fn held(path: &Path, cause: impl Display) -> Self {
        let help = "close the program that has it open, or lift its protection";
        Self::refused(path, &format!("cannot be replaced: {cause}"), help)
    }
}
