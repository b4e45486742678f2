//! From bytes and command-line words to trees of values that remember where they were written.

mod key;
mod node;
mod source;
mod syntax;

pub(crate) use key::Key;
pub(crate) use node::{Content, Node, Table};
pub(crate) use source::{Layer, Origin, Source};
