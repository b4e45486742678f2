//! The folder and the games file of one command, from the checks before the games to the last note.

use std::io;
use std::path::{Path, PathBuf};

use clap::Args;

use super::args::StudyArgs;
use super::console::{tell, warn};
use super::failure::Failure;
use super::signals;
use crate::disk::{Folder, GamesFile, Kept, Occupant, OutputError};
use crate::report::text::slug;
use crate::report::{self, CsvStyle, File};
use crate::scenario::{Scenario, Variant};
use crate::study::Played;

pub(super) struct Outputs {
    folder: Option<Folder>,
    /// After a failed write the games go on, and this holds why the file was given up.
    games_file: Option<(PathBuf, io::Result<GamesFile>)>,
    style: CsvStyle,
    quiet: bool,
}

impl Outputs {
    /// Finds all that would keep files of these names from being written, to `--out` or as `usual`.
    pub(super) fn claim(
        args: &StudyArgs<impl Args>,
        usual: Option<PathBuf>,
        names: &[String],
        protected: &[PathBuf],
    ) -> Result<Self, OutputError> {
        let folder = args.out.clone().or(usual).map(|path| Folder::claim(&path, names, protected));
        let (style, quiet) = (args.csv_style, args.voice.quiet);
        Ok(Self { folder: folder.transpose()?, games_file: None, style, quiet })
    }

    pub(super) fn start_games_file(
        &mut self,
        path: &Path,
        variants: &[Variant],
    ) -> Result<(), OutputError> {
        self.games_file =
            Some((path.to_owned(), Ok(GamesFile::create(path, variants, self.style)?)));
        Ok(())
    }

    /// Warns if the folder holds results that this run does not repeat.
    pub(super) fn warn_of_others(&self, own_command: &str, own_name: &str, own: Option<&Scenario>) {
        let Some(folder) = &self.folder else { return };
        let Some(Occupant { command, scenario }) = folder.occupant() else { return };
        let whose = match (command == own_command, scenario == own_name) {
            (true, true) if !own.is_some_and(|own| folder.holds_other_rules_than(own)) => return,
            (true, true) => {
                format!("another scenario called \"{scenario}\", or other values of it")
            }
            (_, false) => format!("another scenario, \"{scenario}\""),
            (false, true) => format!("another command, `{command}`"),
        };
        warn(&[format!(
            "{} holds the results of {whose}, and this run will replace them; to keep them, \
             press Ctrl-C and choose another folder with --out",
            folder.path().display()
        )]);
    }

    pub(super) fn record(&mut self, played: &Played<'_>) {
        if let Some((path, state)) = &mut self.games_file
            && let Ok(file) = state
            && let Err(error) = file.table.add(played)
        {
            warn(&[format!("{} is given up ({error}), and the games go on", path.display())]);
            // Dropping the file frees the disk for the other results.
            *state = Err(error);
        }
    }

    /// Writes all that can be written, and gives what to say once the results are printed. After a
    /// signal it writes nothing, so that an earlier report stays whole.
    pub(super) fn save(
        self,
        is_complete: bool,
        files: impl FnOnce(CsvStyle) -> io::Result<Vec<File>>,
    ) -> Saved {
        let mut saved = Saved { quiet: self.quiet, ..Saved::default() };
        if let Some(folder) = self.folder.as_ref().filter(|_| is_complete) {
            match files(self.style).and_then(|files| fill(folder, &files)) {
                Ok(Some(kept)) => {
                    saved.kept = kept;
                    saved.written.push(folder.path().join(report::INDEX));
                }
                Ok(None) => {}
                Err(error) => saved.faults.push(unwritten(folder.path(), &error)),
            }
        }
        // Once the folder is new, the games file follows it whatever comes.
        saved.signal = signals::received().filter(|_| saved.written.is_empty());
        if let Some((path, file)) = self.games_file.filter(|_| saved.signal.is_none()) {
            match file.and_then(GamesFile::finish) {
                Ok(()) => saved.written.push(path),
                Err(error) => saved.faults.push(unwritten(&path, &error)),
            }
        }
        saved
    }
}

/// None if a signal came first.
fn fill(folder: &Folder, files: &[File]) -> io::Result<Option<Kept>> {
    let staged = folder.stage(files)?;
    signals::received().is_none().then(|| signals::unbroken(|| staged.swap_in())).transpose()
}

/// How the writing went.
#[derive(Default)]
pub(super) struct Saved {
    kept: Kept,
    written: Vec<PathBuf>,
    faults: Vec<String>,
    signal: Option<signals::Signal>,
    quiet: bool,
}

impl Saved {
    pub(super) fn tell(self) -> Result<(), Failure> {
        let kept = |(old, new): &(PathBuf, PathBuf)| {
            format!("{} has been edited, and is kept as {}", old.display(), new.display())
        };
        warn(&self.kept.iter().map(kept).collect::<Vec<String>>());
        if !self.quiet {
            self.written.iter().for_each(|path| tell(format_args!("\nWrote {}", path.display())));
        }
        match self.signal {
            Some(signal) => Err(Failure::Interrupted(signal)),
            None if self.faults.is_empty() => Ok(()),
            None => Err(Failure::Broken(self.faults.join("\nerror: "))),
        }
    }
}

fn unwritten(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {error}", path.display())
}

/// `reports/crypt`, or `reports/crypt-no-events` with that variant as the baseline.
pub(super) fn usual_folder(scenario: &Scenario) -> PathBuf {
    let mut name = scenario.stem.clone();
    if let Some(variant) = &scenario.folded_variant {
        let spelt = slug(variant);
        name = format!("{name}-{spelt}");
        // "Pest +1" and "Pest -1" must not share a folder.
        if spelt.is_empty() || scenario.variant_names().iter().any(|other| slug(other) == spelt) {
            name += &format!("-{:08x}", crc32fast::hash(variant.as_bytes()));
        }
    }
    Path::new("reports").join(name)
}
