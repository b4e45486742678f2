//! Putting results on the disk without harming anything that is there.
//!
//! A manifest lists the tool's own files. Only those are ever replaced or removed, only once the
//! whole new set has been written beside them, and one that was edited is kept under another name.

mod claim;
mod error;
mod games_file;
mod manifest;
mod occupant;
mod stage;
mod swap;

pub(crate) use claim::Folder;
pub(crate) use error::OutputError;
pub(crate) use games_file::GamesFile;
pub(crate) use occupant::Occupant;
pub(crate) use swap::Kept;
