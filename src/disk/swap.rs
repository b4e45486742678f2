//! Changing the files of one run for those of the next: all of them, or none.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::claim::Folder;
use super::error::OutputError;
use super::manifest::{MANIFEST, Manifest};
use super::stage::{Stage, sync};

type Files = [(String, Vec<u8>)];

/// The new files, whole on the disk but still hidden.
pub(crate) struct Staged<'f> {
    folder: &'f Folder,
    files: &'f Files,
    /// Slot 0 holds the manifest, and the files follow.
    stage: Stage,
}

/// The old and the new path of each file that had been edited.
pub(crate) type Kept = Vec<(PathBuf, PathBuf)>;

/// A rename, and the file of the folder that it is about.
struct Renaming {
    from: PathBuf,
    to: PathBuf,
    subject: PathBuf,
}

impl Folder {
    /// Writes the files in place of those of an earlier run.
    pub(crate) fn fill(&self, files: &Files) -> io::Result<Kept> {
        self.stage(files)?.swap_in()
    }

    /// The slow half of [`Self::fill`], which changes nothing that a user sees.
    pub(crate) fn stage<'f>(&'f self, files: &'f Files) -> io::Result<Staged<'f>> {
        let (stage, manifest) = (Stage::within(&self.path)?, Manifest::text(files));
        let contents = files.iter().map(|(_, bytes)| &bytes[..]);
        for (slot, bytes) in [manifest.as_bytes()].into_iter().chain(contents).enumerate() {
            let mut file = File::create(stage.slot(slot))?;
            file.write_all(bytes)?;
            sync(&file)?;
        }
        Ok(Staged { folder: self, files, stage })
    }

    /// `README.edited.md` for `README.md`, or else `README.edited-2.md` and so on.
    fn keeping_place(&self, name: &str) -> PathBuf {
        let extension = Path::new(name).extension().unwrap_or_default().to_string_lossy();
        let named =
            |suffix: String| Path::new(name).with_extension(format!("edited{suffix}.{extension}"));
        let suffixes =
            [String::new()].into_iter().chain((2_u32..).map(|number| format!("-{number}")));
        let is_free = |name: &PathBuf| {
            self.path.join(name).symlink_metadata().is_err() && !self.is_protected(name)
        };
        self.path.join(suffixes.map(named).find(is_free).expect("the numbers outlast the files"))
    }
}

impl Staged<'_> {
    /// Every old file leaves before any new one comes, so that even a killed run leaves no mixture.
    pub(crate) fn swap_in(self) -> io::Result<Kept> {
        let Self { folder, files, stage } = &self;
        // Two runs that end together take turns, on the systems that can lock a folder.
        let _turn = File::open(&folder.path).and_then(|own| own.lock().map(|()| own));
        let names = || files.iter().map(|(name, _)| name.as_str());
        // The folder may have changed while the games were played.
        let manifest = folder.check(names()).map_err(io::Error::other)?;
        let (mut moves, kept) = manifest.map(|old| self.moves_out(&old)).unwrap_or_default();
        moves.extend([MANIFEST].into_iter().chain(names()).enumerate().map(|(slot, name)| {
            let path = folder.path.join(name);
            Renaming { from: stage.slot(slot), to: path.clone(), subject: path }
        }));
        let moved = all_or_none(&moves);
        for inner in moves.iter().filter_map(|step| step.subject.parent()) {
            // This fails, as it should, unless the folder is left empty.
            let _ = (inner != folder.path).then(|| fs::remove_dir(inner));
        }
        moved.map(|()| kept)
    }

    fn moves_out(&self, manifest: &Manifest) -> (Vec<Renaming>, Kept) {
        let (mut moves, mut kept) = (Vec::new(), Kept::new());
        for (name, slot) in self.folder.outgoing(manifest).zip(self.files.len() + 1..) {
            let path = self.folder.path.join(name);
            let successor = self.files.iter().find(|(new, _)| new == name);
            let is_renewed =
                || successor.is_some_and(|(_, new)| fs::read(&path).is_ok_and(|old| old == *new));
            let mut to = self.stage.slot(slot);
            if name != MANIFEST && !manifest.is_intact(name) && !is_renewed() {
                to = self.folder.keeping_place(name);
                kept.push((path.clone(), to.clone()));
            }
            moves.push(Renaming { from: path.clone(), to, subject: path });
        }
        (moves, kept)
    }
}

fn all_or_none(moves: &[Renaming]) -> io::Result<()> {
    for (done, Renaming { from, to, subject }) in moves.iter().enumerate() {
        let made = to.parent().map_or(Ok(()), fs::create_dir_all);
        if let Err(error) = made.and_then(|()| fs::rename(from, to)) {
            // It stops at a file that cannot go back, since the rest would then be a mixture.
            let _ =
                moves[..done].iter().rev().try_for_each(|step| fs::rename(&step.to, &step.from));
            return Err(io::Error::new(error.kind(), OutputError::held(subject, &error)));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rename_that_fails_at_any_point_names_its_file_and_undoes_the_others() {
        let files =
            |text: &str, names: [&str; 3]| names.map(|name| (name.to_owned(), Vec::from(text)));
        let old = files("old", ["README.md", "replays/old.html", "summary.csv"]);
        let new = files("new", ["README.md", "charts/new.svg", "summary.csv"]);
        for (slot, name) in [MANIFEST, &new[0].0, &new[1].0, &new[2].0].into_iter().enumerate() {
            let place = tempfile::tempdir().unwrap();
            let folder = Folder::claim(place.path(), &[], &[]).unwrap();
            let read = |name: &str| fs::read_to_string(place.path().join(name)).unwrap();
            folder.fill(&old).unwrap();
            fs::write(place.path().join("README.md"), "mine").unwrap();

            let staged = folder.stage(&new).unwrap();
            fs::remove_file(staged.stage.slot(slot)).unwrap();
            let error = staged.swap_in().unwrap_err().to_string();

            assert!(error.contains(&format!("{name} cannot be replaced")), "{error}");
            assert_eq!(old.each_ref().map(|(name, _)| read(name)), ["mine", "old", "old"]);
            assert_eq!(read(MANIFEST), Manifest::text(&old));
            assert_eq!(fs::read_dir(place.path()).unwrap().count(), 4, "{name}");
        }
    }
}
