//! Rows of results as a polars data frame, and that as CSV.

use std::io::{self, Write};

use polars::prelude::*;

/// How a CSV file is spelt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum CsvStyle {
    /// Commas and decimal points
    #[default]
    Standard,
    /// The same with a byte-order mark, so that Excel reads accents
    Excel,
    /// A byte-order mark, semicolons and decimal commas
    ExcelFr,
}

impl CsvStyle {
    pub(super) fn writer<W: Write>(self, output: W) -> CsvWriter<W> {
        let french = self == Self::ExcelFr;
        CsvWriter::new(output)
            .include_bom(self != Self::Standard)
            .with_separator(if french { b';' } else { b',' })
            .with_decimal_comma(french)
            .n_threads(1)
    }
}

/// A spreadsheet would run a cell that starts like a formula; an apostrophe makes it text.
pub(super) fn defuse(text: &str) -> String {
    let is_formula =
        text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}") } else { text.to_owned() }
}

/// Builds a data frame column by column, each from a function of the row.
pub(super) struct Sheet<R> {
    rows: Vec<R>,
    columns: Vec<Column>,
}

impl<R> Sheet<R> {
    pub(super) fn of(rows: impl IntoIterator<Item = R>) -> Self {
        Self { rows: rows.into_iter().collect(), columns: Vec::new() }
    }

    pub(super) fn column<T>(mut self, name: &str, value: impl Fn(&R) -> T) -> Self
    where
        Series: NamedFrom<Vec<T>, [T]>,
    {
        self.columns
            .push(Column::new(name.into(), self.rows.iter().map(value).collect::<Vec<T>>()));
        self
    }

    /// A column of names that users chose.
    pub(super) fn names<T: AsRef<str>>(self, name: &str, value: impl Fn(&R) -> T) -> Self {
        self.column(name, |row| defuse(value(row).as_ref()))
    }

    /// Three columns: `name`, `name_low` and `name_high`.
    pub(super) fn estimate(
        self,
        name: &str,
        value: impl Fn(&R) -> Option<crate::Estimate>,
    ) -> Self {
        self.column(name, |row| value(row).map(|estimate| estimate.value))
            .column(&format!("{name}_low"), |row| value(row).map(|estimate| estimate.low))
            .column(&format!("{name}_high"), |row| value(row).map(|estimate| estimate.high))
    }

    pub(super) fn frame(self) -> io::Result<DataFrame> {
        DataFrame::new(self.rows.len(), self.columns).map_err(io::Error::other)
    }
}

pub(super) fn to_csv(mut frame: DataFrame, style: CsvStyle) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    style.writer(&mut bytes).finish(&mut frame).map_err(io::Error::other)?;
    Ok(bytes)
}
