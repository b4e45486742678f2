//! From bytes and command-line words to trees of values that remember where they were written.

mod encoding;
mod error;
mod key;
mod node;
mod paste;
mod print;
mod printable;
mod slips;
mod source;
mod syntax;

pub(crate) use encoding::{MAX_FILE_BYTES, composed, text_of};
pub use error::ScenarioError;
pub(crate) use error::{Diagnostic, Remark, Result, all, both, fault, faults_of, gather};
pub(crate) use key::Key;
pub(crate) use node::{Content, Node, Table, put};
pub(crate) use paste::{clean as without_paste_marks, is_invisible, without_markup};
pub(crate) use print::{assignment, file_text, quoted};
pub(crate) use printable::{printable, shorten};
pub(crate) use slips::typing_slip;
pub(crate) use source::{Layer, Origin, Source, Spot};
pub(crate) use syntax::whole_if_exact;
