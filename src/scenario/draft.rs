//! A scenario that is being edited, and may not be playable yet.

use std::cell::RefCell;
use std::path::Path;

use indexmap::IndexMap;

use super::compile;
use super::layers::{Folder, Stack};
use super::schema::{Entry, Ledger};
use super::toml::{Accents, Layer, Node, Result};
use super::validated::Scenario;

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
    pub(crate) fn of(main: &str, texts: &IndexMap<String, String>) -> Self {
        let folder = Folder::Memory(texts);
        let files = match folder.find(Path::new(""), Path::new(main), Layer::Scenario) {
            Ok(file) => [file],
            Err(error) => return Self { root: None, ledger: Ledger::new(), scenario: Err(error) },
        };
        let scenario = Scenario::from_files(&files, folder, &[]);
        let (root, ledger) = match &scenario {
            Ok(whole) => (Some(whole.document.root.clone()), whole.ledger.clone()),
            Err(_) => {
                let merged = Stack::merge(&files, folder, Accents::Composed).ok();
                let root = merged.map(|(document, _)| document.root);
                let ledger = root.as_ref().map(readable).unwrap_or_default();
                (root, ledger)
            }
        };
        Self { root, ledger, scenario }
    }
}

fn readable(root: &Node) -> Ledger {
    let ledger = RefCell::new(Ledger::new());
    // The faults are those that the draft's `scenario` holds.
    let _ = compile::rules(&Entry::root(root, Some(&ledger)));
    ledger.into_inner()
}
