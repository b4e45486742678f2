//! A table for people: the terminal, the page and the Markdown all show the same one.

use crate::report::wording::Argument;
use crate::report::wording::text::one_line;
use crate::wording::Language;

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

/// A table in the making. It has a row for each item, and gains a column at a time.
pub(crate) struct Listing<T> {
    language: Language,
    items: Vec<T>,
    pub(crate) table: Table,
}

impl Table {
    pub(crate) fn of<T>(language: Language, items: impl IntoIterator<Item = T>) -> Listing<T> {
        let items = Vec::from_iter(items);
        let table = Self { columns: Vec::new(), rows: vec![Vec::new(); items.len()] };
        Listing { language, items, table }
    }
}

impl<T: Copy> Listing<T> {
    pub(crate) fn words<A: Argument>(&mut self, title: String, cell: impl Fn(T) -> A) {
        self.add(&title, false, &|item, language| language.show(cell(item)));
    }

    pub(crate) fn numbers<A: Argument>(&mut self, title: String, cell: impl Fn(T) -> A) {
        self.add(&title, true, &|item, language| language.show(cell(item)));
    }

    fn add(&mut self, title: &str, is_numeric: bool, cell: &dyn Fn(T, Language) -> String) {
        self.table.columns.push(Column { title: one_line(title), is_numeric });
        for (row, &item) in self.table.rows.iter_mut().zip(&self.items) {
            row.push(one_line(&cell(item, self.language)));
        }
    }
}
