//! A table for people: the terminal, the page and the Markdown all show the same one.

use crate::report::wording::text::one_line;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Table {
    pub(crate) columns: Vec<Column>,
    pub(crate) rows: Vec<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Column {
    pub(crate) title: String,
    /// Numbers are set to the right.
    pub(crate) is_numeric: bool,
}

impl Table {
    /// Starts a table with columns of words.
    pub(crate) fn new(titles: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        Self { columns: Vec::new(), rows: Vec::new() }.words(titles)
    }

    pub(crate) fn words(self, titles: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.with_columns(titles, false)
    }

    pub(crate) fn numbers(self, titles: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.with_columns(titles, true)
    }

    fn with_columns(
        mut self,
        titles: impl IntoIterator<Item = impl AsRef<str>>,
        is_numeric: bool,
    ) -> Self {
        let columns =
            titles.into_iter().map(|title| Column { title: one_line(title.as_ref()), is_numeric });
        self.columns.extend(columns);
        self
    }

    pub(crate) fn rows(
        mut self,
        rows: impl IntoIterator<Item = impl IntoIterator<Item = String>>,
    ) -> Self {
        let rows =
            rows.into_iter().map(|row| row.into_iter().map(|cell| one_line(&cell)).collect());
        self.rows.extend(rows);
        self
    }
}
