//! What a document calls its figures and its cards, even while it cannot be played.

use super::reader::Entry;
use crate::rules::{Side, Word};
use crate::scenario::toml::Node;
use crate::wording::Language;

#[derive(Clone, Copy)]
pub(crate) struct Titles<'d> {
    root: &'d Node,
    pub(crate) language: Language,
}

impl<'d> Titles<'d> {
    pub(crate) fn new(root: &'d Node, language: Language) -> Self {
        Self { root, language }
    }

    /// The name of an entry of `figures` or `events`, if there is that entry.
    pub(crate) fn of(self, table: &str, key: &str) -> Option<String> {
        let entry = Entry::root(self.root, None).get(table).get(key);
        let name = entry.optional(|entry| entry.name(key)).ok()??;
        Some(self.language.name(&name).to_owned())
    }

    /// Whether some event card is the Griffons', be the decks in play or not.
    pub(crate) fn has_griffon_cards(self) -> bool {
        let mut decks = self.root.entries_of("events").filter_map(|(_, card)| card.child("deck"));
        decks.any(|deck| deck.text().and_then(Side::from_word) == Some(Side::Griffon))
    }
}
