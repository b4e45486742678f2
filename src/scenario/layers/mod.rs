//! The built-in rules, the includes, the scenario and the overrides, laid one over another.

pub(super) mod built_in;
mod document;
mod files;
mod merge;
mod overrides;

pub(super) use document::Document;
pub(super) use files::{File, Stack};
pub(super) use merge::Merge;
pub(crate) use overrides::{MAX_VARIANTS, Override, Sweep};
