//! Finds the files of a scenario: on the disk, in memory or built in.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;
use itertools::Itertools;
use path_clean::clean;
use unicode_normalization::UnicodeNormalization;

use super::built_in;
use crate::scenario::schema::{lookalike, position_of};
use crate::scenario::toml::{Layer, MAX_FILE_BYTES, Result, ScenarioError, Source, fault, text_of};
use crate::wording::phrase;

/// A scenario or an include, read but not yet parsed.
pub(crate) struct File {
    pub(super) source: Arc<Source>,
    /// Where its includes are looked for.
    pub(super) parent: PathBuf,
    /// The same for all the paths that lead to it. None for a built-in scenario.
    pub(super) identity: Option<PathBuf>,
    pub(super) stem: String,
}

impl File {
    pub(crate) fn in_memory(name: &str, stem: &str, text: &str, layer: Layer) -> Self {
        let source = Source::new(name, layer, text);
        Self { source, parent: PathBuf::new(), identity: None, stem: stem.to_owned() }
    }

    fn at(path: &Path, identity: Option<PathBuf>, text: &str, layer: Layer) -> Self {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        // The stem names a report's folder, and that of `...toml` would be its parent.
        let stem = if stem.trim_matches(['.', ' ']).is_empty() { "scenario" } else { &stem };
        let parent = path.parent().unwrap_or(Path::new("")).to_owned();
        Self { parent, identity, ..Self::in_memory(&path.to_string_lossy(), stem, text, layer) }
    }
}

/// Texts by their paths.
pub(crate) type Texts = IndexMap<String, String>;

/// Where files are kept.
#[derive(Clone, Copy, Default)]
pub(crate) enum Folder<'t> {
    #[default]
    Disk,
    Memory(&'t Texts),
}

impl Folder<'_> {
    /// The file at `parent/name` or, if there is none, the built-in scenario of that name.
    pub(crate) fn find(self, parent: &Path, name: &Path, layer: Layer) -> Result<File> {
        let typed = name.to_string_lossy();
        let as_on_windows = typed.replace('\\', "/");
        // Most file systems tell the two forms of an accent apart.
        let (composed, decomposed) = (as_on_windows.nfc().collect(), as_on_windows.nfd().collect());
        let others = [as_on_windows, composed, decomposed].map(|other| parent.join(other));
        let mut paths = [parent.join(name)].into_iter().chain(others);
        paths.find_map(|path| self.read(&path, layer)).unwrap_or_else(|| {
            let index = position_of(&typed, &built_in::SCENARIOS.map(|(name, _)| name));
            let index = index.ok_or_else(|| self.not_found(&parent.join(name)))?;
            let (name, text) = built_in::SCENARIOS[index];
            Ok(File::in_memory(&format!("{name}.toml (built-in)"), name, text, layer))
        })
    }

    /// None if there is no such file.
    fn read(self, path: &Path, layer: Layer) -> Option<Result<File>> {
        match self {
            Self::Disk => path.is_file().then(|| {
                let name = path.display().to_string();
                let bytes = head_of(path).map_err(|cause| {
                    fault!("fault-unreadable", path = name, cause = cause.to_string())
                })?;
                Ok(File::at(path, path.canonicalize().ok(), &text_of(&name, &bytes)?, layer))
            }),
            Self::Memory(texts) => {
                let is_it = |(name, _): &(&String, &String)| clean(name) == clean(path);
                let (name, text) = texts.iter().find(is_it)?;
                let text = text_of(name, text.as_bytes());
                Some(text.map(|text| File::at(Path::new(name), Some(clean(path)), &text, layer)))
            }
        }
    }

    fn not_found(self, path: &Path) -> ScenarioError {
        let (typed, is_on_disk) = (path.display().to_string(), matches!(self, Self::Disk));
        if is_on_disk && path.exists() {
            return fault!("fault-not-a-file", path = typed);
        }
        // In "cards\new.toml", TOML reads `\n` as a line break.
        if typed.contains(char::is_control) {
            return fault!("fault-no-file", path = typed).help(phrase!("help-backslash"));
        }
        let mut known = if is_on_disk { neighbours(path) } else { Vec::new() };
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        // Windows hides extensions, so `crypt` may really be `crypt.toml` or `crypt.toml.txt`.
        let longer = known.iter().find(|other| other.starts_with(&format!("{name}."))).cloned();
        let built_in = built_in::SCENARIOS.map(|(name, _)| name.to_owned());
        known.extend(built_in.iter().cloned());
        let wanted = clean(Path::new(&typed.replace('\\', "/")));
        let error = fault!("fault-no-scenario", path = typed, names = built_in.join(", "))
            .for_want_of(&wanted.to_string_lossy());
        match longer.as_deref().or_else(|| lookalike(&name, &known)) {
            Some(meant) => error.help(phrase!("help-meant", name = format!("`{meant}`"))),
            None => error,
        }
    }
}

/// The names of the TOML files beside a path.
fn neighbours(path: &Path) -> Vec<String> {
    let parent = path.parent().filter(|it| it.is_dir()).unwrap_or(Path::new("."));
    let entries = parent.read_dir().into_iter().flatten().flatten().take(1000);
    let names = entries.map(|entry| entry.file_name().to_string_lossy().into_owned());
    names.filter(|name| name.to_lowercase().contains(".toml")).sorted().collect()
}

/// Enough of a file to tell whether it is too large.
fn head_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    fs::File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
