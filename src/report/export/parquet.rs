//! Data frames as a Parquet file.

use std::fs::File;

use polars_core::prelude::{CompatLevel, DataFrame, PolarsResult, Schema, SchemaExt};
use polars_parquet::read::read_metadata;
use polars_parquet::write::{
    CompressionOptions, Encoding, FileWriter, StatisticsOptions, Version, WriteOptions,
    row_group_iter,
};

/// A file that is written a group of rows at a time.
pub(super) struct ParquetBatches(FileWriter<File>);

impl ParquetBatches {
    pub(super) fn new(file: File, schema: &Schema) -> PolarsResult<Self> {
        let options = WriteOptions {
            statistics: StatisticsOptions::default(),
            version: Version::V1,
            // The other codecs are very slow in an unoptimised build.
            compression: CompressionOptions::Snappy,
            data_page_size: None,
        };
        FileWriter::try_new(file, schema.to_arrow(CompatLevel::newest()), options).map(Self)
    }

    pub(super) fn write_batch(&mut self, rows: &DataFrame) -> PolarsResult<()> {
        for chunk in rows.iter_chunks(CompatLevel::newest(), false) {
            let (fields, height) = (self.0.parquet_schema().fields().to_vec(), chunk.height());
            let encodings = fields.iter().map(|_| vec![Encoding::RleDictionary]).collect();
            self.0
                .write(height as u64, row_group_iter(chunk, encodings, fields, self.0.options()))?;
        }
        Ok(())
    }

    /// The usual ending adds an Arrow schema that calls the texts `string_view`, which pyarrow
    /// cannot filter or sort. Parquet's own schema says all that is needed.
    pub(super) fn finish(mut self) -> PolarsResult<()> {
        self.0.end(Some(Vec::new())).map(drop)
    }
}

/// From Parquet's own schema, as polars panics on an Arrow type that it does not know.
pub(super) fn column_names(mut file: File) -> Option<Vec<String>> {
    let metadata = read_metadata(&mut file).ok()?;
    Some(metadata.schema().fields().iter().map(|field| field.name().to_string()).collect())
}
