//! Changing the files of one run for those of the next: all of them, or none.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::OutputError;
use super::claim::Folder;
use super::manifest::{MANIFEST, Manifest};
use super::stage::{Stage, sync};

type Files = [(String, Vec<u8>)];

/// The old and the new path of each file that had been edited.
type Kept = Vec<(PathBuf, PathBuf)>;

/// A rename, and the file of the folder that it is about.
struct Renaming {
    from: PathBuf,
    to: PathBuf,
    subject: PathBuf,
}

impl Folder {
    /// Writes the files where no user sees them yet. Slot 0 holds the manifest, and they follow.
    pub(crate) fn stage(&self, files: &Files) -> io::Result<Stage> {
        let (stage, manifest) = (Stage::within(&self.path)?, Manifest::text(files));
        let contents = files.iter().map(|(_, bytes)| &bytes[..]);
        for (slot, bytes) in [manifest.as_bytes()].into_iter().chain(contents).enumerate() {
            let mut file = File::create(stage.slot(slot))?;
            file.write_all(bytes)?;
            sync(&file)?;
        }
        Ok(stage)
    }

    /// Puts the staged files in place of those of an earlier run. Every old file leaves before any
    /// new one comes, so that even a killed run leaves no mixture.
    pub(crate) fn swap_in(&self, files: &Files, stage: Stage) -> io::Result<Kept> {
        // Two runs that end together take turns, on the systems that can lock a folder.
        let _turn = File::open(&self.path).and_then(|own| own.lock().map(|()| own));
        let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
        let (mut moves, mut kept) = (Vec::new(), Kept::new());
        // The folder may have changed while the games were played.
        if let Some(old) = self.check(&names).map_err(io::Error::other)? {
            for (name, slot) in self.outgoing(&old).zip(files.len() + 1..) {
                let (path, mut to) = (self.path.join(name), stage.slot(slot));
                let is_renewed = |bytes: Vec<u8>| files.contains(&(name.to_owned(), bytes));
                let is_edited = name != MANIFEST && !old.is_intact(name);
                if is_edited && !fs::read(&path).is_ok_and(is_renewed) {
                    to = self.keeping_place(name);
                    kept.push((path.clone(), to.clone()));
                }
                moves.push(Renaming { from: path.clone(), to, subject: path });
            }
        }
        for (slot, name) in [MANIFEST].into_iter().chain(names).enumerate() {
            let path = self.path.join(name);
            moves.push(Renaming { from: stage.slot(slot), to: path.clone(), subject: path });
        }
        let moved = all_or_none(&moves);
        for inner in moves.iter().filter_map(|step| step.subject.parent()) {
            // This fails, as it should, unless the folder is left empty.
            let _ = (inner != self.path).then(|| fs::remove_dir(inner));
        }
        moved.map(|()| kept)
    }

    /// `README.edited.md` for `README.md`, or else `README.edited-2.md` and so on.
    fn keeping_place(&self, name: &str) -> PathBuf {
        let extension = Path::new(name).extension().unwrap_or_default().to_string_lossy();
        let named =
            |suffix: String| Path::new(name).with_extension(format!("edited{suffix}.{extension}"));
        let suffixes =
            [String::new()].into_iter().chain((2_u32..).map(|number| format!("-{number}")));
        let is_free = |name: &PathBuf| {
            self.path.join(name).symlink_metadata().is_err() && !self.is_spared(name)
        };
        self.path.join(suffixes.map(named).find(is_free).expect("the numbers outlast the files"))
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
            folder.swap_in(&old, folder.stage(&old).unwrap()).unwrap();
            fs::write(place.path().join("README.md"), "mine").unwrap();

            let staged = folder.stage(&new).unwrap();
            fs::remove_file(staged.slot(slot)).unwrap();
            let error = folder.swap_in(&new, staged).unwrap_err().to_string();

            assert!(error.contains(&format!("{name} cannot be replaced")), "{error}");
            assert_eq!(old.each_ref().map(|(name, _)| read(name)), ["mine", "old", "old"]);
            assert_eq!(read(MANIFEST), Manifest::text(&old));
            assert_eq!(fs::read_dir(place.path()).unwrap().count(), 4, "{name}");
        }
    }
}
