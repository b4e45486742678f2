//! What people call a thing, in each language.

use derive_more::{Deref, Display};

/// A `name` or a `note`, with its `_fr` twin. As a string, it is the plain one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deref, Display)]
#[display("{plain}")]
pub struct Name {
    #[deref(forward)]
    pub plain: String,
    pub french: Option<String>,
}

impl From<String> for Name {
    fn from(plain: String) -> Self {
        Self { plain, french: None }
    }
}
