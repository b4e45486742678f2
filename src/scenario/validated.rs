//! A scenario that can be played, and how files become one.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::compile::study::{Assumption, Fairness, RunTable};
use super::compile::{self, study};
use super::layers::{Document, Folder, Override, built_in};
use super::schema::{Entry, Ledger, Titles, top_keys};
use super::stand_ins::fields_type_of;
use super::toml::{Key, Layer, Remark, Result, ScenarioError, all, both, fault, gather};
use crate::rules::{Name, Rules};
use crate::wording::Language;

/// A validated scenario: a map, forces, a mission and every rule value.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub(crate) name: Name,
    pub(crate) note: Option<Name>,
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
    pub(crate) document: Document,
    pub(super) warnings: Vec<Remark>,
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
        const MAX_WITH: usize = 32;
        if with.len() > MAX_WITH {
            return Err(fault!("fault-many-with", count = with.len(), limit = MAX_WITH));
        }
        let with = with.iter().map(|path| (path.as_path(), Layer::With));
        let names = [(scenario, Layer::Scenario)].into_iter().chain(with);
        let files = all(names.map(|(name, layer)| Folder::Disk.find(Path::new(""), name, layer)))?;
        Self::of(Document::of(&files, Folder::Disk)?, overrides)
    }

    /// The same, for the text of a file.
    #[cfg(test)]
    pub(crate) fn from_text(text: &str, overrides: &[&str]) -> Result<Self> {
        let file = super::layers::File::in_memory("test.toml", "test", text, Layer::Scenario);
        Self::of(Document::of(&[file], Folder::Disk)?, overrides)
    }

    /// Lays the overrides, and checks the scenario with all its variants.
    pub(super) fn of(mut document: Document, overrides: &[&str]) -> Result<Self> {
        let lay = |typed: &&str| document.lay(Override::parse(typed)?.to_layer(), &[]);
        let laid = all(overrides.iter().map(lay));
        let language = study::language(&Entry::root(&document.root, None).get("run"));
        let checked = laid.and_then(|_| Self::compile(document)).and_then(|scenario| {
            let check = |name: &str| scenario.named_variant(name, &[]).map(drop);
            let variants = all(scenario.variant_names().into_iter().map(check));
            both(variants, scenario.two_player_game(&[])).map(|_| scenario)
        });
        checked.map_err(|error| error.in_language(language.unwrap_or(Language::English)))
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

    pub(crate) fn titles(&self) -> Titles<'_> {
        Titles::new(&self.document.root, self.language)
    }

    /// The value of a key that holds a whole number.
    pub(crate) fn number(&self, key: &Key) -> Option<i64> {
        self.ledger.get(key)?.value.as_integer()
    }

    /// Whether the two play by the same values, whatever they call things and however studied.
    pub(crate) fn has_the_rules_of(&self, other: &Self) -> bool {
        let value = |of: &Self, key: &Key| of.ledger.get(key).map(|set| set.value.clone());
        let mut keys = self.ledger.keys().chain(other.ledger.keys()).filter(|key| key.is_played());
        keys.all(|key| value(self, key) == value(other, key))
    }

    /// A checksum of the values that its games are played by, and of what counts as fair.
    pub(crate) fn rules_digest(&self) -> String {
        let counts = |key: &Key| key.is_played() && fields_type_of(&self.rules, key);
        let played = self.ledger.iter().filter(|(key, _)| counts(key));
        let values = played.map(|(key, setting)| format!("{key}={}", setting.value)).join("\n");
        digest(&format!("{values}\n{}", self.fairness.band.middle()))
    }

    /// A checksum of all that a report depends on: names, guesses, games and seed too.
    pub(crate) fn whole_digest(&self) -> String {
        let guesses = self.built_in_parts().iter().join(" ");
        digest(&format!("{} {} {guesses}", self.name, self.document.root.to_value()))
    }

    /// Checks all of a document but the changes that its variants make. With no name of its
    /// own, it takes that of its file.
    pub(super) fn compile(document: Document) -> Result<Self> {
        let ledger = RefCell::new(Ledger::new());
        let root = Entry::root(&document.root, Some(&ledger)).table(&top_keys())?;
        let rules = compile::rules(&root, &|_| None);
        let assumed = rules.as_ref().map_err(Clone::clone).and_then(|rules| {
            let rule_ledger = ledger.borrow().clone();
            let checks = [compile::check_way_back, compile::map::check_walls];
            let checked = all(checks.map(|check| check(&root.clone().unnoted(), rules)));
            both(checked, study::assumptions(&root.get("assumed"), &rule_ledger)).map(|it| it.1)
        });
        let variant_names = study::check_variant_names(&root.get("variants"));
        let mut scenario = gather!(Self {
            rules: rules,
            assumed: both(assumed, variant_names).map(|(assumed, ())| assumed),
            name: root.name(&document.stem),
            note: study::note(&root),
            fairness: study::fairness(root.get("fairness")),
            run: study::run_table(root.get("run")),
            language: study::language(&root.get("run")),
            training_games: study::training_games(root.get("training")),
            ledger: Ok(ledger.take()),
            document: Ok(document),
            folded_variant: Ok(None),
            warnings: Ok(Vec::new()),
        })?;
        scenario.warnings = scenario.find_warnings();
        Ok(scenario)
    }
}

/// By it the workbench knows whether results still belong to a scenario.
fn digest(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}
