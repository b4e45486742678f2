//! `--games-file`: one row per game, streamed to CSV or Parquet.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use polars_core::prelude::{Column, DataFrame, PlSmallStr, PolarsResult};
use polars_io::csv::write::BatchedWriter as CsvBatches;

use super::folder::{OutputError, Stage, sync, try_replacing};
use super::parquet::{self, ParquetBatches};
use super::rows::comparison::{fielded_types, reinforcements_column};
use super::sheet::{CsvStyle, ROWS_AT_ONCE, defuse};
use crate::scenario::Variant;
use crate::sim::Record;
use crate::study::Played;

const FIRST_COLUMNS: [&str; 4] = ["variant", "policy", "game", "outcome"];
/// The columns that follow them. The reinforcements come last.
const COUNTS: [(&str, Count); 6] = [
    ("rounds", |record| record.rounds),
    ("activations", |record| record.activations),
    ("griffons_lost", |record| record.griffons_lost),
    ("doors_destroyed", |record| record.doors_destroyed),
    ("card_tests", |record| record.card_tests),
    ("bonus_points", |record| record.bonus_points),
];

type Count = fn(&Record) -> u32;

enum Writer {
    Csv(Box<CsvBatches<File>>),
    Parquet(Box<ParquetBatches>),
}

/// The file takes its name only once it is whole.
pub(crate) struct GamesFile {
    path: PathBuf,
    writer: Writer,
    stage: Stage,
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
        try_replacing(path)?;
        let types = fielded_types(variants.iter());
        let start = || -> PolarsResult<(Stage, Writer)> {
            let stage = Stage::within(path.parent().unwrap_or(Path::new("")))?;
            let file = File::create(stage.games())?;
            let none = Played { variant: &variants[0], policy: "", games: 0..0, records: &[] };
            let empty = rows(&none, &types, is_csv)?;
            let writer = if is_csv {
                Writer::Csv(Box::new(style.writer(file).batched(empty.schema())?))
            } else {
                Writer::Parquet(Box::new(ParquetBatches::new(file, empty.schema())?))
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
            Writer::Parquet(writer) => writer.finish(),
        };
        finished.map_err(io::Error::other)?;
        let staged = self.stage.games();
        sync(&File::options().append(true).open(&staged)?)?;
        fs::rename(staged, &self.path)
    }
}

/// Whether a file is empty, or has the columns of a games file and none that a user has added.
fn is_games_file(path: &Path) -> bool {
    let Some(columns) = columns_of(path) else { return false };
    let is_own = |column: &String| {
        COUNTS.iter().any(|(own, _)| own == column)
            || column.starts_with(&reinforcements_column(""))
    };
    let mut columns = columns.iter();
    columns.len() == 0
        || (columns.by_ref().take(FIRST_COLUMNS.len()).eq(FIRST_COLUMNS) && columns.all(is_own))
}

/// None if the file cannot be read as a table.
fn columns_of(path: &Path) -> Option<Vec<String>> {
    const LONGEST_HEADER: u64 = 1 << 16;
    let mut start: Vec<u8> = Vec::new();
    File::open(path).ok()?.take(LONGEST_HEADER).read_to_end(&mut start).ok()?;
    if start.is_empty() {
        return Some(Vec::new());
    }
    let columns: Vec<String> = if start.starts_with(b"PAR1") {
        parquet::column_names(File::open(path).ok()?)?
    } else {
        let text = String::from_utf8_lossy(&start);
        let header = text.trim_start_matches('\u{feff}').lines().next()?;
        let mut is_quoted = false;
        let names = header.split(|letter: char| {
            is_quoted ^= letter == '"';
            !is_quoted && [',', ';'].contains(&letter)
        });
        names.map(|name| name.trim_matches('"').to_owned()).collect()
    };
    (!columns.is_empty()).then_some(columns)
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
        name(variant, &played.variant.name.plain),
        name(policy, played.policy),
        Column::new(game, played.games.clone().map(u64::cast_signed).collect::<Vec<i64>>()),
        Column::new(outcome, records.iter().map(|one| one.outcome.word()).collect::<Vec<&str>>()),
    ];
    columns.extend(COUNTS.iter().map(|(column, field)| count(column, field)));
    columns.extend(types.iter().map(|key| {
        let profile = played.variant.rules.profiles.iter().position(|profile| profile.key == *key);
        count(&reinforcements_column(key), &|record| {
            profile.map_or(0, |index| record.reinforcements[index].into())
        })
    }));
    DataFrame::new(records.len(), columns).map_err(io::Error::other)
}
