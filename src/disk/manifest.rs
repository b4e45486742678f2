//! `manifest.txt`: which files of a folder are the tool's, and whether they are as it left them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Component::Normal, Path, PathBuf};

pub(super) const MANIFEST: &str = "manifest.txt";
const HEADER: &str = "# hybrid-balance wrote the files below, and may replace or remove them.";
/// The checksums are comments, so that the other lines are a plain list of names.
const CHECKSUM: &str = "# crc32 ";

pub(super) struct Manifest {
    folder: PathBuf,
    /// Each with its checksum.
    pub(super) files: BTreeMap<String, u32>,
}

impl Manifest {
    /// None if the folder has no manifest of the tool's. Names that lead out of it are dropped.
    pub(super) fn read(folder: &Path) -> Option<Self> {
        let path = folder.join(MANIFEST);
        let text = path.is_file().then(|| fs::read_to_string(path).ok())??;
        let mut lines = text.trim_start_matches('\u{feff}').lines();
        lines.next().filter(|first| *first == HEADER)?;
        let entry = |line: &str| {
            let (sum, name) = line.strip_prefix(CHECKSUM)?.split_once(' ')?;
            let is_inside = Path::new(name).components().all(|at| matches!(at, Normal(_)));
            let is_sound = is_inside && !name.is_empty() && name != MANIFEST;
            is_sound.then_some((name.to_owned(), u32::from_str_radix(sum, 16).ok()?))
        };
        let files: BTreeMap<String, u32> = lines.filter_map(entry).collect();
        (!files.is_empty()).then(|| Self { folder: folder.to_owned(), files })
    }

    pub(super) fn text(files: &[(String, Vec<u8>)]) -> String {
        let sums: BTreeMap<&str, u32> =
            files.iter().map(|(name, bytes)| (name.as_str(), checksum(bytes))).collect();
        let mut text = format!("{HEADER}\n");
        text.extend(sums.keys().map(|name| format!("{name}\n")));
        text +=
            "# One that no longer has its checksum was edited, and is kept under another name.\n";
        text.extend(sums.iter().map(|(name, sum)| format!("{CHECKSUM}{sum:08x} {name}\n")));
        text
    }

    /// Whether a file is as the tool left it.
    pub(super) fn is_intact(&self, name: &str) -> bool {
        fs::read(self.folder.join(name))
            .is_ok_and(|bytes| self.files.get(name) == Some(&checksum(&bytes)))
    }
}

/// It passes over carriage returns, which git may add on Windows.
fn checksum(bytes: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    bytes.split(|&byte| byte == b'\r').for_each(|part| hasher.update(part));
    hasher.finalize()
}
