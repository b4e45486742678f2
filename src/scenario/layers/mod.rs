//! The built-in rules, the includes, the scenario and the overrides, laid one over another.

pub(super) mod built_in;
mod document;
mod files;
mod merge;
mod overrides;
mod stack;

pub(super) use document::Document;
pub(super) use files::{File, Folder};
pub(super) use merge::Merge;
pub(crate) use overrides::{MAX_VARIANTS, Override, Sweep};
pub(super) use stack::Stack;
