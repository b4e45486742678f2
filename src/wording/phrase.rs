//! What is said before the reader's language is known.

use fluent_bundle::FluentValue;

use super::Language;
use super::catalogue::{Argument, attribute};
use crate::rules::Name;

/// Gives a message in every language: `phrase!("range", low = 3, high = 5)`.
macro_rules! phrase {
    ($id:literal $($given:tt)*) => {
        $crate::wording::Phrase::each(|language| {
            $crate::wording::message(language, $id, $crate::wording::given!($($given)*))
        })
    };
}
pub(crate) use phrase;

/// The same thing in each language.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Phrase([String; Language::ALL.len()]);

impl Phrase {
    pub(crate) fn each(say: impl Fn(Language) -> String) -> Self {
        Self(Language::ALL.map(say))
    }

    /// An attribute of a message, such as its `.help`, if it has that one.
    pub(crate) fn attribute(id: &str, name: &str, given: &[(&str, &dyn Argument)]) -> Option<Self> {
        let [english, french] = Language::ALL.map(|one| attribute(one, (id, name), given));
        Some(Self([english?, french?]))
    }

    pub(crate) fn in_language(&self, language: Language) -> &str {
        &self.0[language as usize]
    }
}

/// For text that no language changes.
impl<T: AsRef<str>> From<T> for Phrase {
    fn from(text: T) -> Self {
        Self::each(|_| text.as_ref().to_owned())
    }
}

impl From<Phrase> for Name {
    fn from(Phrase([plain, french]): Phrase) -> Self {
        Self { plain, french: Some(french) }
    }
}

impl Argument for Phrase {
    fn value(&self, language: Language) -> FluentValue<'_> {
        self.in_language(language).into()
    }
}
