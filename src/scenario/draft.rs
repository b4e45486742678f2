//! A scenario that is being edited, and may not be playable yet.

use std::cell::RefCell;
use std::path::Path;

use super::compile;
use super::layers::{Document, File, Folder, Texts, built_in};
use super::pieces;
use super::schema::{Entry, Ledger, Titles};
use super::toml::{Key, Layer, Node, Result, Spot};
use super::validated::Scenario;
use crate::rules::Name;
use crate::wording::Language;

/// All that can be made of some texts.
pub(crate) struct Draft {
    /// The merged layers, unless the files do not even stack.
    pub(crate) root: Option<Node>,
    /// The values that could be read.
    pub(crate) ledger: Ledger,
    pub(crate) scenario: Result<Scenario>,
}

impl Draft {
    /// Touches no disk: `main` and its includes are paths among `texts`, or built-in scenarios.
    pub(crate) fn of(main: &str, texts: &Texts) -> Self {
        Self::with(main, texts, "")
    }

    /// The same, with one more text laid over them as `--with` does.
    pub(super) fn with(main: &str, texts: &Texts, over: &str) -> Self {
        let document = stacked(main, texts, over);
        let root = document.as_ref().ok().map(|document| document.root.clone());
        let scenario = document.and_then(|document| Scenario::of(document, &[]));
        let ledger = RefCell::new(scenario.as_ref().map_or(Ledger::new(), |it| it.ledger.clone()));
        if let (Some(root), Err(_)) = (&root, &scenario) {
            // The faults are those that `scenario` holds.
            let _ = compile::rules(&Entry::root(root, Some(&ledger)), &|_| None);
        }
        Self { root, ledger: ledger.take(), scenario }
    }

    pub(crate) fn titles(&self, language: Language) -> Option<Titles<'_>> {
        Some(Titles::new(self.root.as_ref()?, language))
    }

    /// As the forms hold them: with conditions and squares in pieces.
    pub(crate) fn values(&self) -> Option<toml::Value> {
        self.root.as_ref().map(pieces::taken_apart)
    }

    /// The squares of each door.
    pub(crate) fn doors(&self) -> Vec<Vec<Spot>> {
        let doors = self.root.iter().flat_map(|root| compile::map::doors(&Entry::root(root, None)));
        doors.map(|door| door.into_iter().map(Spot::from).collect()).collect()
    }

    /// The figure types that the file `main` alone knows, so that it may change their keys.
    pub(crate) fn own_types(&self, main: &str) -> Vec<String> {
        let types = self.root.iter().flat_map(|root| root.entries_of("figures"));
        let is_own = |(key, card): &(&str, &Node)| {
            !built_in::defines(&Key::of(&["figures", key]))
                && card.leaves().iter().all(|(_, value)| value.origin.source.name == main)
        };
        types.filter(is_own).map(|(key, _)| key.to_owned()).collect()
    }

    /// The built-in figure types that it lacks, by their keys.
    pub(crate) fn removed_types(&self) -> Vec<(&'static str, Name)> {
        let table = Key::of(&["figures"]);
        let types = built_in::find(&table).and_then(Node::table).into_iter().flatten();
        let lacks = |key: &str| self.root.iter().all(|root| root.find(&table.child(key)).is_none());
        let named = |(key, node): (&'static String, &Node)| {
            Some((key.as_str(), Entry::root(node, None).name(key).ok()?))
        };
        types.filter(|(key, _)| lacks(key)).filter_map(named).collect()
    }
}

/// The layers of a scenario, with the text `over` on top.
pub(super) fn stacked(main: &str, texts: &Texts, over: &str) -> Result<Document> {
    let folder = Folder::Memory(texts);
    let mut files = vec![folder.find(Path::new(""), Path::new(main), Layer::Scenario)?];
    files.extend((!over.is_empty()).then(|| File::in_memory("my cards", "", over, Layer::With)));
    Document::of(&files, folder)
}
