//! `--games-file`: one row per game, streamed to CSV or Parquet.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use polars::io::csv::write::BatchedWriter as CsvBatches;
use polars::io::parquet::write::BatchedWriter as ParquetBatches;
use polars::prelude::*;
use tempfile::TempDir;

use super::folder::{OutputError, stage_in};
use super::rows::comparison::{fielded_types, reinforcements_column};
use super::sheet::{CsvStyle, ROWS_AT_ONCE, defuse};
use crate::scenario::Variant;
use crate::sim::Record;
use crate::study::Played;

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

/// Column by column, since there can be many millions of rows.
fn rows(played: &Played<'_>, types: &[String], is_csv: bool) -> io::Result<DataFrame> {
    let records = played.records;
    let [variant, policy, game, outcome] = FIRST_COLUMNS.map(PlSmallStr::from);
    let name = |column: PlSmallStr, name: &str| {
        let name = if is_csv { defuse(name) } else { name.to_owned() };
        Column::new(column, vec![name.as_str(); records.len()])
    };
    // Signed, or a difference of two counts would wrap around in pandas.
    let count = |column: &str, count: &dyn Fn(&Record) -> u32| {
        let counts: Vec<i64> = records.iter().map(|record| count(record).into()).collect();
        Column::new(column.into(), counts)
    };
    let mut columns = vec![
        name(variant, &played.variant.name),
        name(policy, played.policy),
        Column::new(game, played.games.clone().map(u64::cast_signed).collect::<Vec<i64>>()),
        Column::new(outcome, records.iter().map(|one| one.outcome.word()).collect::<Vec<&str>>()),
        count("rounds", &|record| record.rounds),
        count("activations", &|record| record.activations),
        count("griffons_lost", &|record| record.griffons_lost),
        count("doors_destroyed", &|record| record.doors_destroyed),
        count("card_tests", &|record| record.card_tests),
        count("bonus_points", &|record| record.bonus_points),
    ];
    columns.extend(types.iter().map(|key| {
        let profile = played.variant.rules.profiles.iter().position(|profile| profile.key == *key);
        count(&reinforcements_column(key), &|record| {
            profile.map_or(0, |index| record.reinforcements[index].into())
        })
    }));
    DataFrame::new(records.len(), columns).map_err(io::Error::other)
}
