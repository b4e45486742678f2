//! An empty folder in which to run the command.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_hybrid-balance");
pub(crate) const SKIRMISH: &str = include_str!("../data/skirmish.toml");

pub(crate) const PLAYING: [&str; 8] =
    ["report", "run", "duel", "compare", "ladder", "tune", "sensitivity", "replay"];
/// A test that played these games would never end.
pub(crate) const ENDLESS: &str = "--games 1000000000";
/// Full training takes seconds, which the tests cannot pay for each of their hundreds of runs.
const BRIEF_TRAINING: [&str; 2] = ["--set", "training.games=300"];

/// The files under a folder, by their paths within it.
pub(crate) type Files = BTreeMap<String, Vec<u8>>;

/// A small report of the skirmish, written once with the default folder.
pub(crate) static REPORT: LazyLock<Files> = LazyLock::new(|| {
    let desk = Desk::new();
    desk.ok("report skirmish.toml --games 100");
    desk.files("reports/skirmish")
});

pub(crate) struct Desk(TempDir);

pub(crate) struct Ran {
    pub(crate) code: Option<i32>,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Ran {
    pub(crate) fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }
}

impl Desk {
    /// It holds `skirmish.toml`.
    pub(crate) fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("skirmish.toml", SKIRMISH);
        desk
    }

    /// Its skirmish has one variant and one assumed key. Each setting that a report draws is
    /// compiled for every variant, which costs more than a test's few games.
    pub(crate) fn for_reports() -> Self {
        const STUDY: &str =
            "[assumed]\n'cards.hand' = [2, 5]\n[variants.'No events']\ndeck.enabled = false\n";
        let desk = Self::new();
        desk.write(
            "skirmish.toml",
            format!("remove = ['variants', 'assumed']\n{}{STUDY}", SKIRMISH),
        );
        desk
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Spaces part the arguments, except between double quotes. Training is brief, unless the
    /// line or a file that it names speaks of it.
    pub(crate) fn command(&self, line: &str) -> Command {
        let mut command = Command::new(BINARY);
        for (index, part) in line.split('"').enumerate() {
            if index % 2 == 1 {
                command.arg(part)
            } else {
                command.args(part.split_whitespace())
            };
        }
        let plays = line.split(' ').next().is_some_and(|word| PLAYING.contains(&word));
        let trains = |file: String| {
            file.lines().any(|line| line.starts_with("[training]") || line.starts_with("training."))
        };
        let is_set = command
            .get_args()
            .any(|word| fs::read_to_string(self.0.path().join(word)).is_ok_and(trains));
        if plays && !is_set && !line.contains("training.games") {
            command.args(BRIEF_TRAINING);
        }
        command.current_dir(self.0.path());
        command
    }

    pub(crate) fn run(&self, line: &str) -> Ran {
        Ran::of(&mut self.command(line))
    }

    /// Standard output, from a run that must succeed.
    #[track_caller]
    pub(crate) fn ok(&self, line: &str) -> String {
        let ran = self.run(line);
        assert_eq!(ran.code, Some(0), "{line}\n{}", ran.err);
        ran.out
    }

    #[track_caller]
    pub(crate) fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.ok(&format!("{line} --json"))).unwrap()
    }

    /// Standard error, from a run that must exit with 2 and print no result.
    #[track_caller]
    pub(crate) fn refused(&self, line: &str) -> String {
        let ran = self.run(line);
        assert_eq!((ran.code, ran.out.as_str()), (Some(2), ""), "{line}\n{}", ran.err);
        ran.err
    }

    pub(crate) fn files(&self, folder: &str) -> Files {
        fn walk(path: &Path, prefix: &str, files: &mut Files) {
            for entry in fs::read_dir(path).unwrap().map(Result::unwrap) {
                let name = format!("{prefix}{}", entry.file_name().to_str().unwrap());
                match entry.path().is_dir() {
                    true => walk(&entry.path(), &format!("{name}/"), files),
                    false => drop(files.insert(name, fs::read(entry.path()).unwrap())),
                }
            }
        }
        let mut files = Files::new();
        walk(&self.path(folder), "", &mut files);
        files
    }
}

pub(crate) fn text<'f>(files: &'f Files, name: &str) -> &'f str {
    std::str::from_utf8(&files[name]).unwrap()
}

/// Text with its lines joined, so that a test does not depend on where they break.
pub(crate) fn unwrapped(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub(crate) fn assert_same(left: &Files, right: &Files) {
    assert_eq!(left.keys().collect::<Vec<_>>(), right.keys().collect::<Vec<_>>());
    left.iter().for_each(|(name, bytes)| assert!(right[name] == *bytes, "{name} differs"));
}

#[track_caller]
pub(crate) fn assert_says(shown: &str, sentences: &[&str]) {
    for sentence in sentences {
        assert!(shown.contains(sentence), "no {sentence:?} in\n{shown}");
    }
}
