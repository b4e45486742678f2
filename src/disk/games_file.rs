//! `--games-file`, which takes its name only once it is whole.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::stage::{Stage, sync, try_replacing};
use super::{Checked, OutputError};
use crate::report::tables::{CsvStyle, GamesTable, is_games_file};
use crate::scenario::Variant;

pub(crate) struct GamesFile {
    path: PathBuf,
    pub(crate) table: GamesTable,
    stage: Stage,
}

impl GamesFile {
    pub(crate) fn create(path: &Path, variants: &[Variant], style: CsvStyle) -> Checked<Self> {
        let refuse = |problem: &str, help: &str| OutputError::refused(path, problem, help);
        let csv = match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "csv" => Some(style),
            Some(extension) if extension == "parquet" => None,
            _ => return Err(refuse("names no format", "end the name with .csv or .parquet")),
        };
        if path.symlink_metadata().is_ok_and(|found| !found.is_file() || !is_games_file(path)) {
            let help = "move it, or choose another name";
            return Err(refuse("exists, and is not a games file", help));
        }
        try_replacing(path)?;
        let start = || -> io::Result<Self> {
            let stage = Stage::within(path.parent().unwrap_or(Path::new("")))?;
            let table = GamesTable::new(File::create(stage.games())?, variants, csv)?;
            Ok(Self { path: path.to_owned(), table, stage })
        };
        start().map_err(|error| OutputError::unwritable(path, error))
    }

    pub(crate) fn finish(self) -> io::Result<()> {
        self.table.finish()?;
        let staged = self.stage.games();
        sync(&File::options().append(true).open(&staged)?)?;
        fs::rename(staged, &self.path)
    }
}
