//! Results for programs and spreadsheets. The keys and columns here are a promise to users.

pub(crate) mod json;
mod rows;
#[cfg(feature = "native")]
pub(crate) mod tables;
