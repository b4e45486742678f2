//! Making sure, before any game, that a folder can take the results, and whose it holds now.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use super::manifest::{MANIFEST, Manifest};
use super::stage::{Stage, try_replacing};
use super::{Checked, OutputError};
use crate::report::{RESULTS, SCENARIO};
use crate::scenario::Scenario;

/// A folder in which every name that a command needs is free, or the tool's own.
pub(crate) struct Folder {
    pub(crate) path: PathBuf,
    /// Files that stay untouched even if the manifest lists them.
    spared: Vec<PathBuf>,
}

/// The part of `results.json` that says whose they are.
#[derive(serde::Deserialize)]
struct Occupant {
    command: String,
    scenario: String,
}

impl Folder {
    /// Checks the folder, and leaves its files as they were.
    pub(crate) fn claim(path: &Path, names: &[String], spared: &[PathBuf]) -> Checked<Self> {
        let spared = spared.iter().map(|file| resolve(file)).collect();
        let folder = Self { path: path.to_owned(), spared };
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        let manifest = folder.check(&names)?;
        let earlier: Vec<&str> = manifest.iter().flat_map(|old| folder.outgoing(old)).collect();
        earlier.iter().try_for_each(|name| try_replacing(&path.join(name)))?;

        let missing: Vec<&Path> = path.ancestors().take_while(|step| !step.exists()).collect();
        let touched = names.into_iter().chain(earlier);
        let inner = touched.filter_map(|name| Some(path.join(name.split_once('/')?.0)));
        let places: BTreeSet<PathBuf> =
            inner.filter(|inner| inner.exists()).chain([path.to_owned()]).collect();
        let trial = places.iter().try_for_each(|place| {
            Stage::within(place).map(drop).map_err(|error| OutputError::unwritable(place, error))
        });
        missing.into_iter().for_each(|made| drop(fs::remove_dir(made)));
        trial.map(|()| folder)
    }

    /// Whose results it holds, unless a run of this command on this scenario repeats them.
    pub(crate) fn others(
        &self,
        command: &str,
        name: &str,
        rules: Option<&Scenario>,
    ) -> Option<String> {
        let manifest = Manifest::read(&self.path)?;
        let results = fs::read(self.path.join(RESULTS)).ok()?;
        let old: Occupant = serde_json::from_slice(&results).ok()?;
        if old.scenario != name {
            return Some(format!("another scenario, \"{}\"", old.scenario));
        } else if old.command != command {
            return Some(format!("another command, `{}`", old.command));
        }
        // A folder does not say which file it came from, since its bytes depend on no path. So
        // other values may mean another scenario.
        let rules = rules.filter(|_| manifest.is_intact(SCENARIO))?;
        let differs = !Scenario::load(self.path.join(SCENARIO), &[]).ok()?.has_the_rules_of(rules);
        differs.then(|| format!("another scenario called \"{name}\", or other values of it"))
    }

    /// Checks that each name can be taken, and gives the manifest if there is one.
    pub(super) fn check(&self, names: &[&str]) -> Checked<Option<Manifest>> {
        const ELSEWHERE: &str = "move it away, or choose another folder with --out";
        let manifest = Manifest::read(&self.path);
        for &name in names.iter().chain(&[MANIFEST]) {
            let path = self.path.join(name);
            if self.is_spared(name) {
                let problem = "is needed for the results, and this run uses it for something else";
                let help = "choose another folder with --out";
                return Err(OutputError::refused(&path, problem, help));
            }
            if let Some(obstacle) = self.obstacle(name) {
                let problem = "is in the way of the results";
                return Err(OutputError::refused(&obstacle, problem, ELSEWHERE));
            }
            let lists = |own: &Manifest| name == MANIFEST || own.files.contains_key(name);
            if !manifest.as_ref().is_some_and(lists) && path.exists() {
                let problem = "exists, and hybrid-balance did not write it";
                return Err(OutputError::refused(&path, problem, ELSEWHERE));
            }
        }
        Ok(manifest)
    }

    /// The files of an earlier run that must make way for a new one, the manifest last.
    pub(super) fn outgoing<'m>(&self, manifest: &'m Manifest) -> impl Iterator<Item = &'m str> {
        let is_there = |name: &&str| self.path.join(name).exists() && self.obstacle(name).is_none();
        let names = manifest.files.keys().map(String::as_str);
        names.filter(is_there).filter(|name| !self.is_spared(name)).chain([MANIFEST])
    }

    pub(super) fn is_spared(&self, name: impl AsRef<Path>) -> bool {
        self.spared.contains(&resolve(&self.path.join(name)))
    }

    /// A link on the way to a file, or a file where a folder must be, or the reverse.
    fn obstacle(&self, name: &str) -> Option<PathBuf> {
        let steps = Path::new(name).ancestors().filter(|step| !step.as_os_str().is_empty());
        steps.enumerate().map(|(up, step)| (up, self.path.join(step))).find_map(|(up, path)| {
            let found = path.symlink_metadata().ok()?;
            let is_right = if up == 0 { found.is_file() } else { found.is_dir() };
            (!is_right).then_some(path)
        })
    }
}

/// One spelling for each place, whether or not it exists yet.
fn resolve(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    let known = |base: &Path| Some(base.canonicalize().ok()?.join(path.strip_prefix(base).ok()?));
    path.ancestors().find_map(known).unwrap_or_else(|| path.clone())
}
