//! The hidden folder in which files are written before they take their names.

use std::fs::{self, DirEntry, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::{Checked, OutputError};

const PREFIX: &str = ".hybrid-balance-";
const LOCK: &str = "lock";
const GAMES: &str = "games";
/// Unix's error numbers that have no `ErrorKind` to themselves.
const EIO: i32 = 5;
const EACCES: i32 = 13;

/// It goes when dropped. It is on the same disk as its folder, so a rename from it is atomic.
pub(crate) struct Stage {
    /// The system frees it however the run ends, so a stage that is not locked is abandoned.
    _lock: File,
    folder: TempDir,
}

impl Stage {
    /// Makes one, and clears those that killed runs have left beside it.
    pub(super) fn within(folder: &Path) -> io::Result<Self> {
        let folder = Path::new(".").join(folder);
        fs::create_dir_all(&folder)?;
        for entry in fs::read_dir(&folder).into_iter().flatten().flatten().filter(is_stage) {
            // What cannot be cleared does no harm to this run.
            let _ = clear_if_abandoned(&entry.path());
        }
        // Until it is locked, another run may take a new stage for an abandoned one.
        let made = (0..5).map(|_| Self::make(&folder)).find(Result::is_ok);
        // The full error would name the hidden folder, which means nothing to the user.
        made.unwrap_or_else(|| Self::make(&folder)).map_err(|error| error.kind().into())
    }

    fn make(within: &Path) -> io::Result<Self> {
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(within)?;
        let lock = File::create(folder.path().join(LOCK))?;
        // On a file system without locks nobody gets one, and so no stage is cleared.
        let is_taken = matches!(lock.try_lock(), Err(TryLockError::WouldBlock));
        if is_taken || !folder.path().join(LOCK).exists() {
            return Err(ErrorKind::ResourceBusy.into());
        }
        Ok(Self { _lock: lock, folder })
    }

    pub(super) fn slot(&self, number: usize) -> PathBuf {
        self.folder.path().join(number.to_string())
    }

    pub(super) fn games(&self) -> PathBuf {
        self.folder.path().join(GAMES)
    }
}

/// By its name and by all that it holds, so that a user's folder of a like name is safe.
fn is_stage(entry: &DirEntry) -> bool {
    let is_staged = |file: io::Result<DirEntry>| {
        let Ok(file) = file else { return false };
        let name = file.file_name().to_string_lossy().into_owned();
        file.file_type().is_ok_and(|kind| kind.is_file())
            && (name == LOCK || name == GAMES || name.parse::<usize>().is_ok())
    };
    entry.file_name().to_string_lossy().starts_with(PREFIX)
        && entry.file_type().is_ok_and(|kind| kind.is_dir())
        && fs::read_dir(entry.path()).is_ok_and(|mut files| files.all(is_staged))
}

fn clear_if_abandoned(stage: &Path) -> io::Result<()> {
    let lock = File::create(stage.join(LOCK))?;
    lock.try_lock()?;
    fs::remove_dir_all(stage)
}

/// Waits for a file to reach the disk. Some file systems cannot, and each says so in its own way,
/// so only an error that means lost bytes counts.
pub(super) fn sync(file: &File) -> io::Result<()> {
    file.sync_all().or_else(|error| if is_loss(&error) { Err(error) } else { Ok(()) })
}

fn is_loss(error: &io::Error) -> bool {
    use ErrorKind::{FileTooLarge, QuotaExceeded, StaleNetworkFileHandle, StorageFull};
    matches!(error.kind(), StorageFull | QuotaExceeded | FileTooLarge | StaleNetworkFileHandle)
        || (cfg!(unix) && error.raw_os_error() == Some(EIO))
}

/// Fails if a file is there and is held, as by Excel on Windows. It changes nothing.
pub(super) fn try_replacing(path: &Path) -> Checked<()> {
    match File::options().write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        // On Unix it is the folder's permissions that let a file be replaced, not its own.
        Err(error) if cfg!(unix) && error.raw_os_error() == Some(EACCES) => Ok(()),
        opened => opened.map(drop).map_err(|error| OutputError::held(path, error)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_stage_clears_the_abandoned_ones_and_no_other_folder() {
        let folder = tempfile::tempdir().unwrap();
        let live = Stage::within(folder.path()).unwrap();
        let files = ["killed/lock", "killed/7", "lockless/games", "backup/notes.txt"]
            .map(|name| folder.path().join(format!("{PREFIX}{name}")));
        for file in files.iter().chain([&live.games()]) {
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, "").unwrap();
        }
        drop(Stage::within(folder.path()).unwrap());
        assert_eq!(files.map(|file| file.parent().unwrap().exists()), [false, false, false, true]);
        assert!(live.games().exists());
    }

    #[cfg(unix)]
    #[test]
    fn what_cannot_be_synced_is_no_failure_but_a_full_disk_is() {
        let pipe = File::from(std::os::fd::OwnedFd::from(io::pipe().unwrap().1));
        assert!(pipe.sync_all().is_err() && sync(&pipe).is_ok());
        assert!(is_loss(&ErrorKind::StorageFull.into()));
        assert!(is_loss(&io::Error::from_raw_os_error(EIO)));
    }
}
