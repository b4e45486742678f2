//! The languages that there are catalogues for.

use crate::rules::{Name, words};

words!(
    /// The language of the results.
    #[derive(serde::Deserialize)]
    #[cfg_attr(test, derive(ts_rs::TS))]
    Language is "language" { English = "en", French = "fr" }
);

impl Language {
    pub(crate) fn name(self, name: &Name) -> &str {
        name.french.as_ref().filter(|_| self == Self::French).unwrap_or(&name.plain)
    }
}
