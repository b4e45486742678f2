//! Rows as a polars data frame, and that as CSV.

use std::io;

use indexmap::IndexMap;
use polars_core::prelude::{Column, DataFrame};
use polars_io::prelude::{CsvWriter, SerWriter};
use serde_json::Value;

use crate::report::fields::{Fields, named};
use crate::rules::words;

pub(super) type Rows<'r> = Box<dyn Iterator<Item = Fields> + 'r>;

/// The rows that are held back and written together.
pub(super) const ROWS_AT_ONCE: usize = 20_000;

words!(
    /// How a CSV file is spelt. `--help` shows what is said of each.
    #[derive(Default, clap::ValueEnum)]
    CsvStyle {
        /// Commas and decimal points
        #[default]
        Standard = "standard",
        /// The same with a byte-order mark, so that Excel reads accents
        Excel = "excel",
        /// A byte-order mark, semicolons and decimal commas
        ExcelFr = "excel-fr",
    }
);

impl CsvStyle {
    /// What a command must say to have it.
    pub(crate) fn flag(self) -> Option<&'static str> {
        (self != Self::default()).then(|| self.word())
    }

    /// A part of a file. The first has the header.
    pub(super) fn part(self, mut rows: DataFrame, is_first: bool) -> io::Result<Vec<u8>> {
        let (mut bytes, french) = (Vec::new(), self == Self::ExcelFr);
        CsvWriter::new(&mut bytes)
            .include_bom(is_first && self != Self::Standard)
            .include_header(is_first)
            .with_separator(if french { b';' } else { b',' })
            .with_decimal_comma(french)
            .n_threads(1)
            .finish(&mut rows)?;
        Ok(bytes)
    }

    /// A whole file. With no rows, it has the columns that `bare_header` names.
    pub(super) fn spell(self, rows: Rows<'_>, bare_header: Option<&str>) -> io::Result<Vec<u8>> {
        let (mut rows, mut bytes) = (rows.peekable(), Vec::new());
        if rows.peek().is_none() {
            let blank = bare_header.map(|header| named(header.split(' ').map(|name| (name, ()))));
            return self.part(frame(&mut blank.into_iter())?.clear(), true);
        }
        while rows.peek().is_some() {
            let some = frame(&mut rows.by_ref().take(ROWS_AT_ONCE))?;
            bytes.extend(self.part(some, bytes.is_empty())?);
        }
        Ok(bytes)
    }
}

/// A spreadsheet would run a cell that starts like a formula; an apostrophe makes it text.
pub(super) fn defuse(text: &str) -> String {
    let is_formula =
        text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}") } else { text.to_owned() }
}

fn frame(rows: &mut dyn Iterator<Item = Fields>) -> io::Result<DataFrame> {
    let (mut height, mut columns) = (0, IndexMap::<String, Vec<Value>>::new());
    for row in rows {
        add_cells(String::new(), row.into(), &mut columns);
        height += 1;
    }
    let columns = columns.iter().map(|(name, cells)| column(name, cells)).collect();
    Ok(DataFrame::new(height, columns)?)
}

/// A field `swing` that holds `value`, `low` and `high` fills `swing`, `swing_low` and `swing_high`.
/// Written `swing_`, it can stand beside a plain field `swing`.
fn add_cells(name: String, value: Value, columns: &mut IndexMap<String, Vec<Value>>) {
    let Value::Object(fields) = value else { return columns.entry(name).or_default().push(value) };
    for (field, value) in fields {
        let column = match (name.trim_end_matches('_'), field.as_str()) {
            ("", _) => field,
            (outer, "value") => outer.to_owned(),
            (outer, _) => format!("{outer}_{field}"),
        };
        add_cells(column, value, columns);
    }
}

/// Fractions stay numbers, since the style decides on their decimal sign.
fn column(name: &str, cells: &[Value]) -> Column {
    let text = |cell: &Value| match cell {
        Value::Null => None,
        Value::String(text) => Some(defuse(text)),
        _ => Some(cell.to_string()),
    };
    if cells.iter().all(|cell| cell.is_f64() || cell.is_null()) {
        Column::new(name.into(), cells.iter().map(Value::as_f64).collect::<Vec<_>>())
    } else {
        Column::new(name.into(), cells.iter().map(text).collect::<Vec<_>>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    use crate::report::fields::fields;

    fn spelt(style: CsvStyle, rows: usize) -> String {
        let row = fields! { name: "=A1", count: -3, shift: fields! { value: -0.5, low: () } };
        let rows = Box::new(std::iter::repeat_n(row, rows));
        let bytes = style.spell(rows, Some("name count shift shift_low"));
        String::from_utf8(bytes.unwrap()).unwrap()
    }

    #[test]
    fn fields_are_columns_and_only_texts_are_defused() {
        assert_eq!(spelt(CsvStyle::Standard, 1), "name,count,shift,shift_low\n'=A1,-3,-0.5,\n");
    }

    #[test]
    fn the_header_comes_once_however_many_the_rows() {
        for rows in [0, ROWS_AT_ONCE + 1] {
            let body = "'=A1;-3;-0,5;\n".repeat(rows);
            let expected = format!("\u{feff}name;count;shift;shift_low\n{body}");
            assert!(spelt(CsvStyle::ExcelFr, rows) == expected, "{rows} rows");
        }
    }
}
