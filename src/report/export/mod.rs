//! Results for programs and spreadsheets. The keys and columns here are a promise to users.

#[cfg(feature = "native")]
mod csv;
#[cfg(feature = "native")]
mod games_file;
mod json;
#[cfg(feature = "native")]
mod parquet;
mod rows;
#[cfg(feature = "native")]
mod sheet;

#[cfg(feature = "native")]
pub(super) use csv::{CAMPAIGN_CSV, Csv, campaign_csv_files, csv_files};
#[cfg(feature = "native")]
pub(crate) use games_file::{GamesTable, is_games_file};
pub(crate) use json::{write_campaign_json, write_check_json, write_json};
#[cfg(feature = "native")]
pub(crate) use sheet::CsvStyle;
