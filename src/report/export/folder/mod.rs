//! Putting a set of files into a folder without harming anything that is there.
//!
//! A manifest lists the tool's own files. Only those are ever replaced or removed, only once the
//! whole new set has been written beside them, and one that was edited is kept under another name.

mod claim;
mod error;
mod manifest;
mod occupant;
mod stage;
mod swap;

pub(crate) use claim::Folder;
pub(crate) use error::OutputError;
pub(crate) use occupant::Occupant;
pub(super) use stage::{Stage, sync, try_replacing};
pub(crate) use swap::Filled;
