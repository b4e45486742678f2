//! A scenario, and how it is put together from its files.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use super::compile::study::{Assumption, Fairness, RunTable, Settings};
use super::compile::{self, study};
use super::layers::{Document, File, Folder, Override, Stack, built_in};
use super::schema::{Entry, KeyKind, Ledger};
use super::toml::{Accents, Key, Layer, Node, Result, ScenarioError, all, both};
use super::warnings::Warning;
use crate::rules::{Language, Name, Rules, Side};
use crate::wording::phrase;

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
    /// The built-in scenario that commands use when none is named.
    pub(crate) const DEFAULT: &str = built_in::SCENARIOS[0].0;

    pub(crate) fn built_in_names() -> impl Iterator<Item = &'static str> {
        built_in::SCENARIOS.into_iter().map(|(name, _)| name)
    }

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
        Self::load_with(scenario.as_ref(), &[], overrides)
    }

    /// The same, `with` more files laid over it before the overrides.
    pub(crate) fn load_with(scenario: &Path, with: &[PathBuf], overrides: &[&str]) -> Result<Self> {
        let with = with.iter().map(|path| (path.as_path(), Layer::With));
        let names = [(scenario, Layer::Scenario)].into_iter().chain(with);
        let files = all(names.map(|(name, layer)| Folder::Disk.find(Path::new(""), name, layer)))?;
        Self::from_files(&files, Folder::Disk, overrides)
    }

    /// The same, for the text of a file.
    #[cfg(test)]
    pub(crate) fn from_text(text: &str, overrides: &[&str]) -> Result<Self> {
        let file = File::in_memory("test.toml", "test", text, Layer::Scenario);
        Self::from_files(&[file], Folder::Disk, overrides)
    }

    /// The scenario's `name`, or else that of its file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Has an error told in this scenario's language.
    pub(crate) fn refusal(&self) -> impl Fn(ScenarioError) -> ScenarioError + use<> {
        let language = self.language;
        move |error| error.in_language(language)
    }

    /// Whether some event card is the Griffons', be the decks in play or not.
    pub(crate) fn has_griffon_cards(&self) -> bool {
        let mut decks =
            self.ledger.iter().filter(|(key, _)| matches!(key.words()[..], ["events", _, "deck"]));
        decks.any(|(_, deck)| deck.value.as_str() == Some(Side::Griffon.word()))
    }

    /// The value of a key that holds a whole number.
    pub(crate) fn number(&self, key: &Key) -> Option<i64> {
        self.ledger.get(key)?.value.as_integer()
    }

    pub(super) fn from_files(
        files: &[File],
        folder: Folder<'_>,
        overrides: &[&str],
    ) -> Result<Self> {
        let stacked = |accents: Accents| {
            let (document, inputs) = Stack::merge(files, folder, accents)?;
            Self::overridden(document, &files[0].stem, inputs, overrides)
        };
        stacked(Accents::Composed).or_else(|error| {
            let mut old = stacked(Accents::AsWritten).map_err(|_| error)?;
            old.warnings.push(Warning::new(Key::default(), phrase!("warn-two-spellings")));
            Ok(old)
        })
    }

    fn overridden(
        mut document: Document,
        stem: &str,
        inputs: Vec<PathBuf>,
        overrides: &[&str],
    ) -> Result<Self> {
        let lay = |typed: &&str| document.lay(Override::parse(typed)?.to_layer(), &[]);
        let laid = all(overrides.iter().map(lay));
        let run = Entry::root(&document.root, None).get("run");
        let language = study::language(&run).unwrap_or(Language::English);
        let scenario = laid.and_then(|_| Self::compile(document, stem, inputs));
        let checked = scenario.and_then(|scenario| {
            let check = |name: &str| scenario.named_variant(name, &[]).map(drop);
            let variants = all(scenario.variant_names().into_iter().map(check));
            both(variants, scenario.two_player_game(&[]))?;
            Ok(scenario)
        });
        checked.map_err(|error| error.in_language(language))
    }

    /// Checks all of a document but the changes that its variants make.
    pub(super) fn compile(document: Document, stem: &str, inputs: Vec<PathBuf>) -> Result<Self> {
        let ledger = RefCell::new(Ledger::new());
        let keys = KeyKind::ALL.map(KeyKind::names).concat();
        let root = Entry::root(&document.root, Some(&ledger)).table(&keys)?;
        let game = compile::rules(&root).and_then(|rules| {
            let rule_ledger = ledger.borrow().clone();
            let way_back = compile::check_way_back(&root.clone().unnoted(), &rules);
            let ((), assumed) =
                both(way_back, study::assumptions(&root.get("assumed"), &rule_ledger))?;
            Ok((rules, assumed))
        });
        let ((rules, assumed), settings) = both(game, study::settings(&root, stem))?;
        let Settings { name, note, fairness, run, language, training_games } = settings;
        let mut rule_tables = document.root.clone();
        KeyKind::Study.names().iter().for_each(|name| drop(rule_tables.take(&Key::of(&[name]))));
        let mut scenario = Self {
            name,
            note,
            stem: stem.to_owned(),
            fairness,
            run,
            language,
            training_games,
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
