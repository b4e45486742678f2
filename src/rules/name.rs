//! What people call a thing, in each language.

use std::fmt;
use std::ops::Deref;

use super::words::Language;

/// A `name` or a `note`, with its `_fr` twin. As a string, it is the plain one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Name {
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

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.plain
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.plain)
    }
}

impl AsRef<str> for Name {
    fn as_ref(&self) -> &str {
        self
    }
}
