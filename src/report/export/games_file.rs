//! `--games-file`: one row per game, streamed to CSV or Parquet.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use polars::io::csv::write::BatchedWriter as CsvBatches;
use polars::io::parquet::write::BatchedWriter as ParquetBatches;
use polars::prelude::*;
use tempfile::TempDir;

use super::csv::fielded_types;
use super::folder::{OutputError, stage_in};
use super::sheet::{CsvStyle, Sheet, defuse};
use crate::scenario::Variant;
use crate::sim::Record;
use crate::study::Played;

/// The rows that are held back and written together.
const ROWS_AT_ONCE: usize = 20_000;
const FIRST_COLUMNS: [&str; 4] = ["variant", "policy", "game", "outcome"];

enum Writer {
    Csv(Box<CsvBatches<File>>),
    Parquet(Box<ParquetBatches<File>>),
}

/// The file takes its name only once it is whole.
pub(crate) struct GamesFile {
    path: PathBuf,
    writer: Writer,
    stage: TempDir,
    types: Vec<String>,
    pending: Option<DataFrame>,
}

impl GamesFile {
    pub(crate) fn create(
        path: &Path,
        variants: &[Variant],
        style: CsvStyle,
    ) -> Result<Self, OutputError> {
        let refuse = |problem: &str, help: &str| OutputError::refused(path, problem, help);
        let is_csv = match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "csv" => true,
            Some(extension) if extension == "parquet" => false,
            _ => return Err(refuse("names no format", "end the name with .csv or .parquet")),
        };
        if path.symlink_metadata().is_ok_and(|found| !found.is_file() || !is_games_file(path)) {
            return Err(refuse(
                "exists, and is not a games file",
                "move it, or choose another name",
            ));
        }
        let types = fielded_types(variants.iter());
        let start = || -> PolarsResult<(TempDir, Writer)> {
            let stage = stage_in(path.parent().unwrap_or(Path::new("")))?;
            let file = File::create(stage.path().join("games"))?;
            let none = Played { variant: &variants[0], policy: "", games: 0..0, records: &[] };
            let empty = rows(&none, &types, is_csv)?;
            let writer = if is_csv {
                Writer::Csv(Box::new(style.writer(file).batched(empty.schema())?))
            } else {
                // Snappy, because the other codecs are very slow in an unoptimised build.
                let writer = ParquetWriter::new(file).with_compression(ParquetCompression::Snappy);
                Writer::Parquet(Box::new(writer.set_parallel(false).batched(empty.schema())?))
            };
            Ok((stage, writer))
        };
        let (stage, writer) = start().map_err(|error| OutputError::unwritable(path, error))?;
        Ok(Self { path: path.to_owned(), writer, stage, types, pending: None })
    }

    pub(crate) fn add(&mut self, played: &Played<'_>) -> io::Result<()> {
        let more = rows(played, &self.types, matches!(self.writer, Writer::Csv(_)))?;
        let pending = self.pending.get_or_insert_with(|| more.clear());
        let is_full = pending.vstack_mut(&more).map_err(io::Error::other)?.height() >= ROWS_AT_ONCE;
        if is_full { self.flush().map_err(io::Error::other) } else { Ok(()) }
    }

    fn flush(&mut self) -> PolarsResult<()> {
        let Some(mut rows) = self.pending.take() else { return Ok(()) };
        rows.rechunk_mut();
        match &mut self.writer {
            Writer::Csv(writer) => writer.write_batch(&rows),
            Writer::Parquet(writer) => writer.write_batch(&rows),
        }
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.flush().map_err(io::Error::other)?;
        let finished = match self.writer {
            Writer::Csv(mut writer) => writer.finish(),
            Writer::Parquet(writer) => writer.finish().map(drop),
        };
        finished.map_err(io::Error::other)?;
        let staged = self.stage.path().join("games");
        File::options().append(true).open(&staged)?.sync_all()?;
        fs::rename(staged, &self.path)
    }
}

/// Whether a file is empty, or starts with the columns of a games file.
fn is_games_file(path: &Path) -> bool {
    let mut start: Vec<u8> = Vec::new();
    if File::open(path).and_then(|file| file.take(64).read_to_end(&mut start)).is_err() {
        return false;
    }
    if start.starts_with(b"PAR1") {
        let schema = File::open(path).ok().and_then(|file| ParquetReader::new(file).schema().ok());
        return schema.is_some_and(|schema| schema.iter_names().take(4).eq(FIRST_COLUMNS));
    }
    let text = String::from_utf8_lossy(&start);
    text.is_empty()
        || text.trim_start_matches('\u{feff}').split([',', ';']).take(4).eq(FIRST_COLUMNS)
}

fn rows(played: &Played<'_>, types: &[String], is_csv: bool) -> io::Result<DataFrame> {
    let spell = |name: &str| if is_csv { defuse(name) } else { name.to_owned() };
    let (variant, policy) = (spell(&played.variant.name), spell(played.policy));
    let counted = |count: fn(&Record) -> u32| move |(_, record): &(u64, &Record)| count(record);
    let mut sheet = Sheet::of(played.games.clone().zip(played.records))
        .column(FIRST_COLUMNS[0], |_| variant.as_str())
        .column(FIRST_COLUMNS[1], |_| policy.as_str())
        .column(FIRST_COLUMNS[2], |(game, _)| *game)
        .column(FIRST_COLUMNS[3], |(_, record)| record.outcome.word())
        .column("rounds", counted(|record| record.rounds))
        .column("activations", counted(|record| record.activations))
        .column("griffons_lost", counted(|record| record.griffons_lost))
        .column("doors_destroyed", counted(|record| record.doors_destroyed))
        .column("card_tests", counted(|record| record.card_tests))
        .column("bonus_points", counted(|record| record.bonus_points));
    for key in types {
        let profile = played.variant.rules.profiles.iter().position(|profile| profile.key == *key);
        sheet = sheet.column(&format!("reinforcements_{key}"), |(_, record)| {
            profile.map_or(0, |index| u32::from(record.reinforcements[index]))
        });
    }
    sheet.frame()
}
