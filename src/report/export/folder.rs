//! Putting a set of files into a folder without harming anything that is there.
//!
//! A manifest lists the tool's own files. Only those are ever replaced or removed, and only once
//! the whole new set has been written beside them.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use tempfile::TempDir;

const MANIFEST: &str = "manifest.txt";
const MANIFEST_HEADER: &str =
    "# hybrid-balance wrote the files below, and may replace or remove them.";

/// A place that results cannot go to. It is found before any game is played.
#[derive(Debug, thiserror::Error)]
#[error("{} {problem}\n  help: {help}", path.display())]
pub(crate) struct OutputError {
    path: PathBuf,
    problem: String,
    help: String,
}

impl OutputError {
    pub(crate) fn refused(path: &Path, problem: &str, help: &str) -> Self {
        Self { path: path.to_owned(), problem: problem.to_owned(), help: help.to_owned() }
    }

    pub(crate) fn unwritable(path: &Path, cause: impl Display) -> Self {
        Self::refused(path, &format!("cannot be written: {cause}"), "choose another place")
    }
}

/// A folder in which every name that a command needs is free, or the tool's own.
#[derive(Debug)]
pub(crate) struct Folder {
    path: PathBuf,
    /// Files that stay untouched even if the manifest lists them.
    protected: Vec<PathBuf>,
}

impl Folder {
    /// Checks the folder and leaves it as it was.
    pub(crate) fn claim(
        path: &Path,
        names: &[String],
        protected: &[PathBuf],
    ) -> Result<Self, OutputError> {
        let protected = protected.iter().map(|file| resolve(file)).collect();
        let folder = Self { path: path.to_owned(), protected };
        folder.check(names.iter().map(String::as_str))?;
        let missing: Vec<&Path> = path.ancestors().take_while(|step| !step.exists()).collect();
        let inner = names.iter().filter_map(|name| Some(path.join(name.split_once('/')?.0)));
        let places: BTreeSet<PathBuf> =
            inner.filter(|inner| inner.exists()).chain([path.to_owned()]).collect();
        let trial = places.iter().try_for_each(|place| stage_in(place).map(drop));
        missing.into_iter().for_each(|made| drop(fs::remove_dir(made)));
        trial.map_err(|error| OutputError::unwritable(path, error))?;
        Ok(folder)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Writes the files, and removes those of an earlier run that are not among them. Returns how
    /// many those were.
    pub(crate) fn fill(&self, files: &[(String, Vec<u8>)]) -> io::Result<usize> {
        let names: BTreeSet<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
        // The folder may have changed while the games were played.
        let earlier = self.check(names.iter().copied()).map_err(io::Error::other)?;
        let stale: Vec<&str> =
            earlier.iter().map(String::as_str).filter(|name| !names.contains(name)).collect();
        // The first manifest lists both sets, so that a crash half-way leaves no file unlisted.
        let during = manifest(names.iter().chain(&stale));
        let after = manifest(names.iter());
        let new = files.iter().map(|(name, bytes)| (name.as_str(), bytes));
        let in_order: Vec<_> = [(MANIFEST, &during)].into_iter().chain(new).collect();
        let stage = stage_in(&self.path)?;
        let staged = |index: usize| stage.path().join(index.to_string());
        for (index, bytes) in in_order.iter().map(|(_, bytes)| *bytes).chain([&after]).enumerate() {
            let mut file = File::create(staged(index))?;
            file.write_all(bytes)?;
            file.sync_all()?;
        }
        for name in &names {
            fs::create_dir_all(self.path.join(name).parent().unwrap_or(&self.path))?;
        }
        for (index, (name, _)) in in_order.iter().enumerate() {
            fs::rename(staged(index), self.path.join(name))?;
        }
        stale.iter().try_for_each(|name| self.remove(name))?;
        fs::rename(staged(in_order.len()), self.path.join(MANIFEST))?;
        Ok(stale.len())
    }

    /// Returns the names in the manifest.
    fn check<'n>(
        &self,
        names: impl Iterator<Item = &'n str>,
    ) -> Result<BTreeSet<String>, OutputError> {
        const ELSEWHERE: &str = "move it away, or choose another folder with --out";
        let listed = self.listed();
        for name in names.chain([MANIFEST]) {
            let path = self.path.join(name);
            if self.protected.contains(&resolve(&path)) {
                let problem = "is needed for the results, and this run uses it for something else";
                return Err(OutputError::refused(
                    &path,
                    problem,
                    "choose another folder with --out",
                ));
            }
            if let Some(obstacle) = self.obstacle(name) {
                return Err(OutputError::refused(
                    &obstacle,
                    "is in the way of the results",
                    ELSEWHERE,
                ));
            }
            let is_own =
                listed.as_ref().is_some_and(|listed| name == MANIFEST || listed.contains(name));
            if !is_own && path.exists() {
                return Err(OutputError::refused(
                    &path,
                    "exists, and hybrid-balance did not write it",
                    ELSEWHERE,
                ));
            }
        }
        Ok(listed.unwrap_or_default())
    }

    /// The names in the tool's manifest that stay within the folder; none without such a manifest.
    fn listed(&self) -> Option<BTreeSet<String>> {
        let path = self.path.join(MANIFEST);
        let text = path.is_file().then(|| fs::read_to_string(path).ok())??;
        let mut lines = text.trim_start_matches('\u{feff}').lines();
        let is_inside = |name: &&str| {
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
        };
        let is_own = lines.next() == Some(MANIFEST_HEADER);
        let names = lines.filter(|name| !name.is_empty() && *name != MANIFEST).filter(is_inside);
        is_own.then(|| names.map(str::to_owned).collect())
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

    fn remove(&self, name: &str) -> io::Result<()> {
        let path = self.path.join(name);
        if path.exists()
            && self.obstacle(name).is_none()
            && !self.protected.contains(&resolve(&path))
        {
            fs::remove_file(&path)?;
            // This fails, as it should, unless the file was the last in its folder.
            path.parent().filter(|parent| *parent != self.path).map(fs::remove_dir);
        }
        Ok(())
    }
}

fn manifest<'n>(names: impl Iterator<Item = &'n &'n str>) -> Vec<u8> {
    [&MANIFEST_HEADER]
        .into_iter()
        .chain(names)
        .flat_map(|line| [line, "\n"])
        .collect::<String>()
        .into()
}

/// A hidden folder that goes when dropped. It is on the same disk, so a rename from it is atomic.
pub(crate) fn stage_in(folder: &Path) -> io::Result<TempDir> {
    let folder = Path::new(".").join(folder);
    fs::create_dir_all(&folder)?;
    tempfile::Builder::new()
        .prefix(".hybrid-balance-")
        .tempdir_in(folder)
        // The full error would name the hidden folder, which means nothing to the user.
        .map_err(|error| error.kind().into())
}

/// One spelling for each place, whether or not it exists yet.
fn resolve(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    let known = |base: &Path| Some(base.canonicalize().ok()?.join(path.strip_prefix(base).ok()?));
    path.ancestors().find_map(known).unwrap_or_else(|| path.clone())
}
