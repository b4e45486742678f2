//! What people call a thing, in each language.

use derive_more::{Deref, Display};

use super::vocabulary::Language;

/// A `name` or a `note`, with its `_fr` twin. As a string, it is the plain one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deref, Display)]
#[display("{plain}")]
pub(crate) struct Name {
    #[deref(forward)]
    pub(crate) plain: String,
    pub(crate) french: Option<String>,
}

impl Name {
    pub(crate) fn in_language(&self, language: Language) -> &str {
        match (language, &self.french) {
            (Language::French, Some(french)) => french,
            _ => &self.plain,
        }
    }
}

impl From<String> for Name {
    fn from(plain: String) -> Self {
        Self { plain, french: None }
    }
}
