//! Results for programs and spreadsheets. The keys and columns here are a promise to users.

mod csv;
pub(super) mod folder;
mod games_file;
mod json;
mod parquet;
mod rows;
mod sheet;

pub(super) use csv::{csv_files, csv_names};
pub(crate) use games_file::GamesFile;
pub(crate) use json::{write_check_json, write_json};
pub(crate) use sheet::CsvStyle;
