//! Files and overrides merge into a document, and a document compiles to validated rules.
//! Every fault in the input is found here, before any game is played.

mod compile;
mod layers;
mod schema;
mod stand_ins;
#[cfg(test)]
mod tests;
mod toml;
mod variant;
mod warnings;
mod write;

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use compile::study;
pub(crate) use compile::study::{Assumption, Band, Fairness, MAX_GAMES, MAX_SEED, RunTable};
use layers::{Document, File, Stack, built_in};
pub(crate) use layers::{MAX_VARIANTS, Override, Sweep};
use schema::{DIRECTIVES, Entry, Ledger, RULE_TABLES, STUDY_KEYS};
pub(crate) use schema::{Setting, position_of};
pub(crate) use variant::{Change, Variant};
pub(crate) use write::{template, variant_entry};

pub(crate) use self::toml::Key;
pub use self::toml::ScenarioError;
use self::toml::{Layer, Node, Result};
use crate::rules::{Name, Rules};

/// A validated scenario: a map, forces, a mission and every rule value.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub(crate) name: Name,
    pub(crate) note: Option<Name>,
    /// The file's name without its extension.
    pub(crate) stem: String,
    pub(crate) rules: Rules,
    pub(crate) fairness: Fairness,
    pub(crate) run: RunTable,
    pub(crate) assumed: Vec<Assumption>,
    pub(crate) ledger: Ledger,
    /// The files that it was read from, which no output may replace.
    pub(crate) inputs: Vec<PathBuf>,
    document: Document,
    /// The part of the document that variants are laid over.
    rule_tables: Node,
}

impl Scenario {
    /// The built-in scenario that commands use when none is named.
    pub(crate) const DEFAULT: &str = built_in::SCENARIOS[0].0;

    /// Loads a file, or the built-in scenario of that name, and applies `KEY=VALUE` overrides.
    ///
    /// ```
    /// use hybrid_balance::Scenario;
    ///
    /// let scenario = Scenario::load("laboratory", &["reinforcements.pest=5"])?;
    /// assert_eq!(scenario.name(), "Laboratory");
    ///
    /// let error = Scenario::load("laboratory", &["bonus.treshold=4"]).unwrap_err();
    /// assert!(error.to_string().contains("did you mean `threshold`?"));
    /// # Ok::<(), hybrid_balance::ScenarioError>(())
    /// ```
    pub fn load(scenario: impl AsRef<Path>, overrides: &[&str]) -> Result<Self> {
        Self::from_file(&File::find(Path::new(""), scenario.as_ref(), Layer::Scenario)?, overrides)
    }

    /// The same, for the text of a file.
    #[cfg(test)]
    pub(crate) fn from_text(text: &str, overrides: &[&str]) -> Result<Self> {
        Self::from_file(&File::in_memory("test.toml", "test", text, Layer::Scenario), overrides)
    }

    /// The scenario's `name`, or else that of its file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The value of a key that holds a whole number.
    pub(crate) fn number(&self, key: &Key) -> Option<i64> {
        self.ledger.get(key)?.value.as_integer()
    }

    fn from_file(file: &File, overrides: &[&str]) -> Result<Self> {
        let (mut document, inputs) = Stack::merge(file)?;
        for typed in overrides {
            document.lay(Override::parse(typed)?.to_layer(), &[])?;
        }
        let keys = [&RULE_TABLES[..], &STUDY_KEYS, &DIRECTIVES].concat();
        let ledger = RefCell::new(Ledger::new());
        let root = Entry::root(&document.root, Some(&ledger)).table(&keys)?;
        let rules = compile::rules(&root)?;
        let rule_ledger = ledger.borrow().clone();
        let assumed = study::assumptions(&root.get("assumed"), &rule_ledger)?;
        study::check_variant_names(&root.get("variants"))?;
        let mut rule_tables = document.root.clone();
        STUDY_KEYS.iter().for_each(|name| drop(rule_tables.take(&Key::of(&[name]))));
        let name = root.get("name").or(file.stem.as_str()).text()?;
        let note = root.get("note").optional(Entry::text)?;
        let scenario = Self {
            name: if name.trim().is_empty() { file.stem.clone() } else { name }.into(),
            note: note
                .map(|note| note.trim().to_owned())
                .filter(|note| !note.is_empty())
                .map(Name::from),
            stem: file.stem.clone(),
            fairness: study::fairness(root.get("fairness"))?,
            run: study::run_table(root.get("run"))?,
            ledger: ledger.take(),
            document: document.clone(),
            rules,
            assumed,
            inputs,
            rule_tables,
        };
        for name in scenario.variant_names() {
            scenario.named_variant(name, &[])?;
        }
        Ok(scenario)
    }
}
