//! A scenario that can be played, and how a merged document becomes one.

use std::cell::RefCell;
use std::path::PathBuf;

use super::compile::study::{Assumption, Fairness, RunTable, Settings};
use super::compile::{self, study};
use super::layers::Document;
use super::schema::{Entry, KeyKind, Ledger, Titles};
use super::toml::{Key, Node, Result, ScenarioError, all, both};
use super::warnings::{self, Warning};
use crate::rules::{Name, Rules};
use crate::wording::Language;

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
    pub(super) warnings: Vec<Warning>,
}

impl Scenario {
    /// The scenario's `name`, or else that of its file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Has an error told in this scenario's language.
    pub(crate) fn refusal(&self) -> impl Fn(ScenarioError) -> ScenarioError + use<> {
        let language = self.language;
        move |error| error.in_language(language)
    }

    pub(crate) fn titles(&self) -> Titles<'_> {
        Titles::new(&self.document.root, self.language)
    }

    /// The value of a key that holds a whole number.
    pub(crate) fn number(&self, key: &Key) -> Option<i64> {
        self.ledger.get(key)?.value.as_integer()
    }

    /// What is legal in this scenario but probably not meant, each with a remedy.
    pub fn warnings(&self) -> Vec<String> {
        self.warnings_in(Language::English)
    }

    pub(crate) fn warnings_in(&self, language: Language) -> Vec<String> {
        self.warnings.iter().map(|warning| warning.in_language(language)).collect()
    }

    /// Checks all of a document but the changes that its variants make.
    pub(super) fn compile(document: Document, stem: &str, inputs: Vec<PathBuf>) -> Result<Self> {
        let ledger = RefCell::new(Ledger::new());
        let keys = KeyKind::ALL.map(KeyKind::names).concat();
        let root = Entry::root(&document.root, Some(&ledger)).table(&keys)?;
        let game = compile::rules(&root).and_then(|rules| {
            let rule_ledger = ledger.borrow().clone();
            let checks = [compile::check_way_back, compile::map::check_walls];
            let checked = all(checks.map(|check| check(&root.clone().unnoted(), &rules)));
            let (_, assumed) =
                both(checked, study::assumptions(&root.get("assumed"), &rule_ledger))?;
            Ok((rules, assumed))
        });
        let ((rules, assumed), settings) = both(game, study::settings(&root, stem))?;
        let Settings { name, note, fairness, run, language, training_games } = settings;
        let mut rule_tables = document.root.clone();
        KeyKind::Study.names().iter().for_each(|name| drop(rule_tables.take(&Key::of(&[name]))));
        let ledger = ledger.take();
        Ok(Self {
            warnings: warnings::find(&document, &ledger, &rules, &assumed),
            name,
            note,
            stem: stem.to_owned(),
            fairness,
            run,
            language,
            training_games,
            folded_variant: None,
            ledger,
            document,
            rules,
            assumed,
            inputs,
            rule_tables,
        })
    }
}
