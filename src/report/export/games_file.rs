//! `--games-file`: one row per game, streamed to CSV or Parquet.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use polars_core::prelude::{Column, DataFrame, PlSmallStr, PolarsResult};
use polars_io::csv::write::BatchedWriter as CsvBatches;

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

pub(crate) struct GamesTable {
    writer: Writer,
    types: Vec<String>,
    pending: Option<DataFrame>,
}

impl GamesTable {
    /// In Parquet, unless a style of CSV is given.
    pub(crate) fn new(file: File, variants: &[Variant], csv: Option<CsvStyle>) -> io::Result<Self> {
        let types = fielded_types(variants.iter());
        let none = Played { variant: &variants[0], policy: "", games: 0..0, records: &[] };
        let empty = rows(&none, &types, csv.is_some())?;
        let writer = match csv {
            Some(style) => {
                style.writer(file).batched(empty.schema()).map(Box::new).map(Writer::Csv)
            }
            None => ParquetBatches::new(file, empty.schema()).map(Box::new).map(Writer::Parquet),
        };
        Ok(Self { writer: writer.map_err(io::Error::other)?, types, pending: None })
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
        finished.map_err(io::Error::other)
    }
}

/// Whether a file is empty, or has the columns of a games file and none that a user has added.
pub(crate) fn is_games_file(path: &Path) -> bool {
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
