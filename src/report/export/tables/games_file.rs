//! `--games-file`: one row per game, streamed to CSV or Parquet.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use polars_core::prelude::{Column, CompatLevel, DataFrame, PlSmallStr, SchemaExt};
use polars_parquet::read::read_metadata;
use polars_parquet::write::{
    CompressionOptions, Encoding, FileWriter, StatisticsOptions, Version, WriteOptions,
    row_group_iter,
};

use super::sheet::{CsvStyle, ROWS_AT_ONCE, defuse};
use crate::report::export::rows::comparison::{fielded_types, reinforcements_column};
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
    Csv(File, CsvStyle),
    Parquet(Box<FileWriter<File>>),
}

pub(crate) struct GamesTable {
    writer: Writer,
    types: Vec<String>,
    pending: DataFrame,
}

impl GamesTable {
    /// In Parquet, unless a style of CSV is given.
    pub(crate) fn new(file: File, variants: &[Variant], csv: Option<CsvStyle>) -> io::Result<Self> {
        let types = fielded_types(variants.iter());
        let none = Played { variant: &variants[0], policy: "", games: 0..0, records: &[] };
        let pending = rows(&none, &types, csv.is_some())?;
        let options = WriteOptions {
            statistics: StatisticsOptions::default(),
            version: Version::V1,
            // The other codecs are very slow in an unoptimised build.
            compression: CompressionOptions::Snappy,
            data_page_size: None,
        };
        let schema = pending.schema().to_arrow(CompatLevel::newest());
        let writer = match csv {
            Some(style) => Writer::Csv(file, style),
            None => Writer::Parquet(Box::new(FileWriter::try_new(file, schema, options)?)),
        };
        Ok(Self { writer, types, pending })
    }

    pub(crate) fn add(&mut self, played: &Played<'_>) -> io::Result<()> {
        let more = rows(played, &self.types, matches!(self.writer, Writer::Csv(..)))?;
        if self.pending.vstack_mut(&more)?.height() >= ROWS_AT_ONCE { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        let none = self.pending.clear();
        let mut rows = std::mem::replace(&mut self.pending, none);
        rows.rechunk_mut();
        match &mut self.writer {
            Writer::Csv(file, style) => {
                let is_first = file.stream_position()? == 0;
                file.write_all(&style.part(rows, is_first)?)?;
            }
            Writer::Parquet(_) if rows.height() == 0 => {}
            Writer::Parquet(writer) => {
                for chunk in rows.iter_chunks(CompatLevel::newest(), false) {
                    let fields = writer.parquet_schema().fields().to_vec();
                    let encodings = fields.iter().map(|_| vec![Encoding::RleDictionary]).collect();
                    let (height, options) = (chunk.height() as u64, writer.options());
                    writer.write(height, row_group_iter(chunk, encodings, fields, options))?;
                }
            }
        }
        Ok(())
    }

    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.flush()?;
        if let Writer::Parquet(mut writer) = self.writer {
            // The usual ending adds an Arrow schema that calls the texts `string_view`, which
            // pyarrow cannot filter or sort. Parquet's own schema says all that is needed.
            writer.end(Some(Vec::new()))?;
        }
        Ok(())
    }
}

/// Whether a file is empty, or has the columns of a games file and none that a user has added.
pub(crate) fn is_games_file(path: &Path) -> bool {
    const LONGEST_HEADER: u64 = 1 << 16;
    let mut start: Vec<u8> = Vec::new();
    let Ok(mut file) = File::open(path) else { return false };
    let Ok(length) = (&file).take(LONGEST_HEADER).read_to_end(&mut start) else { return false };
    let columns: Vec<String> = if start.starts_with(b"PAR1") {
        // From Parquet's own schema, as polars panics on an Arrow type that it does not know.
        let Ok(metadata) = read_metadata(&mut file) else { return false };
        metadata.schema().fields().iter().map(|field| field.name().to_string()).collect()
    } else {
        let text = String::from_utf8_lossy(&start);
        let header = text.trim_start_matches('\u{feff}').lines().next().unwrap_or_default();
        let mut is_quoted = false;
        let names = header.split(|letter: char| {
            is_quoted ^= letter == '"';
            !is_quoted && [',', ';'].contains(&letter)
        });
        names.map(|name| name.trim_matches('"').to_owned()).collect()
    };
    let is_own = |name: &String| {
        COUNTS.iter().any(|(own, _)| own == name) || name.starts_with(&reinforcements_column(""))
    };
    let (first, others) = columns.split_at_checked(FIRST_COLUMNS.len()).unwrap_or_default();
    length == 0 || (first == FIRST_COLUMNS && others.iter().all(is_own))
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
    Ok(DataFrame::new(records.len(), columns)?)
}
