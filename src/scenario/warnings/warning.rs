//! A warning, and what it is about.

use crate::board::Square;
use crate::scenario::toml::{Diagnostic, Key, Node, printable_line};
use crate::wording::{self, Argument, Language, Phrase, phrase};

/// Makes a warning of a message and its `.form`: `warning!("warn-idle-exit", square)`.
macro_rules! warning {
    ($id:literal $($given:tt)*) => {
        $crate::scenario::warnings::Warning::said($id, $crate::wording::given!($($given)*))
    };
}
pub(crate) use warning;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Warning {
    /// A whole sentence, with its remedy.
    text: Phrase,
    form: Option<Phrase>,
    /// Empty if it is about no key.
    key: Key,
    variant: Option<String>,
    square: Option<Square>,
}

impl Warning {
    /// What `warning!` calls.
    pub(crate) fn said(id: &str, given: &[(&str, &dyn Argument)]) -> Self {
        let text = Phrase::each(|language| wording::message(language, id, given));
        Self { text, form: Phrase::attribute(id, "form", given), ..Self::default() }
    }

    pub(super) fn key(self, key: Key) -> Self {
        Self { key, ..self }
    }

    pub(super) fn on(self, square: Option<Square>) -> Self {
        Self { square, ..self }
    }

    pub(crate) fn in_variant(self, name: &str) -> Self {
        let text = phrase!("warn-in-variant", name, warning = self.text);
        Self { text, form: None, variant: Some(name.to_owned()), ..self }
    }

    pub(crate) fn in_language(&self, language: Language) -> String {
        printable_line(self.text.in_language(language))
    }

    /// It points at the line of its variant, its key, or else the nearest table around that.
    pub(crate) fn diagnostic(&self, language: Language, root: &Node) -> Diagnostic {
        let variant = self.variant.as_ref().map(|name| Key::of(&["variants", name]));
        let written = variant.unwrap_or_default().join(&self.key);
        let nearest = written.ancestry().filter_map(|key| root.find(&key)).last();
        Diagnostic {
            message: self.in_language(language),
            form: self.form.as_ref().map(|form| printable_line(form.in_language(language))),
            key: Some(self.key.clone()).filter(|key| !key.parts().is_empty()),
            variant: self.variant.clone(),
            square: self.square,
            ..Diagnostic::at(nearest.map(|node| &node.origin))
        }
    }
}
