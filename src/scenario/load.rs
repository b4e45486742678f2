//! Puts a scenario together from its files, and checks it with all its variants.

use std::path::{Path, PathBuf};

use super::compile::study;
use super::layers::{Document, File, Folder, Override, built_in};
use super::schema::Entry;
use super::toml::{Accents, Layer, Result, all, both, fault};
use super::validated::Scenario;
use super::warnings::warning;
use crate::wording::Language;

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
        Self::from_files(&files, Folder::Disk, overrides)
    }

    /// The same, for the text of a file.
    #[cfg(test)]
    pub(crate) fn from_text(text: &str, overrides: &[&str]) -> Result<Self> {
        let file = File::in_memory("test.toml", "test", text, Layer::Scenario);
        Self::from_files(&[file], Folder::Disk, overrides)
    }

    pub(super) fn from_files(files: &[File], folder: Folder<'_>, set: &[&str]) -> Result<Self> {
        let stacked = |accents: Accents| Self::stacked(files, folder, set, accents);
        stacked(Accents::Composed).or_else(|error| {
            let mut old = stacked(Accents::AsWritten).map_err(|_| error)?;
            old.warnings.push(warning!("warn-two-spellings"));
            Ok(old)
        })
    }

    fn stacked(files: &[File], folder: Folder<'_>, set: &[&str], accents: Accents) -> Result<Self> {
        let mut document = Document::of(files, folder, accents)?;
        let lay = |typed: &&str| document.lay(Override::parse(typed)?.to_layer(), &[]);
        let laid = all(set.iter().map(lay));
        let run = Entry::root(&document.root, None).get("run");
        let language = study::language(&run).unwrap_or(Language::English);
        let scenario = laid.and_then(|_| Self::compile(document, &files[0].stem));
        let checked = scenario.and_then(|scenario| {
            let check = |name: &str| scenario.named_variant(name, &[]).map(drop);
            let variants = all(scenario.variant_names().into_iter().map(check));
            both(variants, scenario.two_player_game(&[]))?;
            Ok(scenario)
        });
        checked.map_err(|error| error.in_language(language))
    }
}
