//! From bytes and command-line words to trees of values that remember where they were written.

mod accents;
mod encoding;
mod error;
mod key;
mod node;
mod paste;
mod print;
mod printable;
mod source;
mod syntax;

pub(crate) use accents::{Accents, both_spellings};
pub use error::ScenarioError;
pub(crate) use error::{BACKSLASH, Result, shorten, typing_slip};
pub(crate) use key::Key;
pub(crate) use node::{Content, Node, Table};
pub(crate) use paste::is_invisible;
pub(crate) use print::{assignment, file_text, quoted};
pub(crate) use printable::{printable, printable_line};
pub(crate) use source::{Layer, Origin, Source};
pub(crate) use syntax::whole_if_exact;
