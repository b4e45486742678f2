//! The folder and the games file of one command, from the checks before the games to the last note.

use std::io;
use std::path::{Path, PathBuf};

use super::args::StudyArgs;
use super::console::{Done, Failure, Results, print, tell, warn};
use super::signals;
use crate::disk::{Folder, GamesFile};
use crate::report::text::slug;
use crate::report::{self, CsvStyle, File};
use crate::scenario::Scenario;
use crate::study::Played;
use crate::wording::Language::English;

pub(super) struct Outputs<'a> {
    pub(super) args: &'a StudyArgs,
    pub(super) folder: Option<Folder>,
    /// After a failed write the games go on, and this holds why the file was given up.
    pub(super) games_file: Option<(PathBuf, io::Result<GamesFile>)>,
}

/// Makes the files of the folder.
type Files<'f> = &'f dyn Fn(CsvStyle) -> io::Result<Vec<File>>;

impl Outputs<'_> {
    /// Warns if the folder holds results that this run does not repeat.
    pub(super) fn warn_of_others(&self, command: &str, name: &str, rules: Option<&Scenario>) {
        let Some(folder) = &self.folder else { return };
        let Some(whose) = folder.others(command, name, rules) else { return };
        let warning = format!(
            "{} holds the results of {whose}, and this run will replace them; to keep them, \
             press Ctrl-C and choose another folder with --out",
            folder.path.display()
        );
        warn(English, &[warning]);
    }

    pub(super) fn record(&mut self, played: &Played<'_>) {
        if let Some((path, state)) = &mut self.games_file
            && let Ok(file) = state
            && let Err(error) = file.table.add(played)
        {
            let path = path.display();
            warn(English, &[format!("{path} is given up ({error}), and the games go on")]);
            // Dropping the file frees the disk for the other results.
            *state = Err(error);
        }
    }

    /// Writes all that can be written, prints the results, and says how the writing went. After a
    /// signal it writes nothing, so that an earlier report stays whole.
    pub(super) fn deliver(self, is_complete: bool, files: Files<'_>, results: Results<'_>) -> Done {
        let (mut kept, mut written, mut faults) = (Vec::new(), Vec::new(), Vec::new());
        if let Some(folder) = self.folder.filter(|_| is_complete) {
            let filled = files(self.args.csv_style).and_then(|files| {
                let stage = folder.stage(&files)?;
                if signals::received().is_none() {
                    kept = signals::unbroken(|| folder.swap_in(&files, stage))?;
                    written.push(folder.path.join(report::INDEX));
                }
                Ok(())
            });
            faults.extend(filled.err().map(|error| unwritten(&folder.path, &error)));
        }
        // Once the folder is new, the games file follows it whatever comes.
        let signal = signals::received().filter(|_| written.is_empty());
        if let Some((path, file)) = self.games_file.filter(|_| signal.is_none()) {
            match file.and_then(GamesFile::finish) {
                Ok(()) => written.push(path),
                Err(error) => faults.push(unwritten(&path, &error)),
            }
        }

        // The results are worth printing even if they could not be saved, and the reverse.
        let printed = print(results);
        for (old, new) in kept {
            let (old, new) = (old.display(), new.display());
            warn(English, &[format!("{old} has been edited, and is kept as {new}")]);
        }
        if !self.args.voice.quiet {
            written.iter().for_each(|path| tell(&format!("\nWrote {}", path.display())));
        }
        match signal {
            Some(exit_code) => Err(Failure::Interrupted { exit_code }),
            None if faults.is_empty() => printed,
            None => Err(Failure::Broken(faults.join("\nerror: "))),
        }
    }
}

pub(super) fn unwritten(path: &Path, error: &io::Error) -> String {
    format!("cannot write {}: {error}", path.display())
}

/// `reports/crypt`, or `reports/crypt-no-events` with that variant as the baseline.
pub(super) fn usual_folder(scenario: &Scenario) -> PathBuf {
    let mut name = scenario.document.stem.clone();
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
