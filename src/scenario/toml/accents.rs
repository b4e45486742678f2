//! Unicode has two ways to write `é`: as one character, or as `e` and an accent, as macOS may.

use unicode_normalization::UnicodeNormalization;

/// How the names of a file are read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Accents {
    /// Both ways are one name.
    #[default]
    Composed,
    /// They are two names, for a file that has both and means two things by them.
    AsWritten,
}

impl Accents {
    pub(crate) fn spell(self, text: &str) -> String {
        match self {
            Self::Composed if !text.is_ascii() => text.nfc().collect(),
            _ => text.to_owned(),
        }
    }
}

/// A file's name in both ways, since most file systems tell them apart.
pub(crate) fn both_spellings(name: &str) -> [String; 2] {
    [name.nfc().collect(), name.nfd().collect()]
}
