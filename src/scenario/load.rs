//! A scenario, and how it is put together from its files.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use super::compile::study::{Assumption, Fairness, RunTable};
use super::compile::{self, study};
use super::layers::{Document, File, Override, Stack, built_in};
use super::schema::{Entry, KeyKind, Ledger};
use super::toml::{Accents, Key, Layer, Node, Result};
use crate::rules::{Language, Name, Rules};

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
    /// The language of the results: `run.language`, unless a flag has overruled it.
    pub(crate) language: Language,
    /// How many games the trained player learns from. With 0 there is no trained player.
    pub(crate) training_games: u64,
    /// The entry of `[variants]` that has been made the baseline.
    pub(crate) folded_variant: Option<String>,
    pub(crate) assumed: Vec<Assumption>,
    pub(crate) ledger: Ledger,
    /// The files that it was read from, which no output may replace.
    pub(crate) inputs: Vec<PathBuf>,
    pub(super) document: Document,
    /// The part of the document that variants are laid over.
    pub(super) rule_tables: Node,
    pub(super) warnings: Vec<String>,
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
        const TWO_SPELLINGS: &str = "two names look the same and differ only in how an accent is \
            stored; they are kept apart, so rename one, or delete it if they are one thing";
        Self::stacked(file, overrides, Accents::Composed).or_else(|error| {
            let mut old = Self::stacked(file, overrides, Accents::AsWritten).map_err(|_| error)?;
            old.warnings.push(TWO_SPELLINGS.to_owned());
            Ok(old)
        })
    }

    fn stacked(file: &File, overrides: &[&str], accents: Accents) -> Result<Self> {
        let (mut document, inputs) = Stack::merge(file, accents)?;
        for typed in overrides {
            document.lay(Override::parse(typed)?.to_layer(), &[])?;
        }
        let scenario = Self::compile(document, &file.stem, inputs)?;
        for name in scenario.variant_names() {
            scenario.named_variant(name, &[])?;
        }
        Ok(scenario)
    }

    /// Checks all of a document but the changes that its variants make.
    pub(super) fn compile(document: Document, stem: &str, inputs: Vec<PathBuf>) -> Result<Self> {
        let ledger = RefCell::new(Ledger::new());
        let keys = KeyKind::ALL.map(KeyKind::names).concat();
        let root = Entry::root(&document.root, Some(&ledger)).table(&keys)?;
        let rules = compile::rules(&root)?;
        compile::check_way_back(&root.clone().unnoted(), &rules)?;
        let rule_ledger = ledger.borrow().clone();
        let assumed = study::assumptions(&root.get("assumed"), &rule_ledger)?;
        study::check_variant_names(&root.get("variants"))?;
        let mut rule_tables = document.root.clone();
        KeyKind::Study.names().iter().for_each(|name| drop(rule_tables.take(&Key::of(&[name]))));
        let mut scenario = Self {
            name: root.name(stem)?,
            note: study::note(&root)?,
            stem: stem.to_owned(),
            fairness: study::fairness(root.get("fairness"))?,
            run: study::run_table(root.get("run"))?,
            language: study::language(&root.get("run"))?,
            training_games: study::training_games(root.get("training"))?,
            folded_variant: None,
            ledger: ledger.take(),
            document,
            rules,
            assumed,
            inputs,
            rule_tables,
            warnings: Vec::new(),
        };
        scenario.warnings = scenario.find_warnings();
        Ok(scenario)
    }
}
