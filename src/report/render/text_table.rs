//! A table in columns of fixed-width letters.

use itertools::Itertools;
use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

use super::paragraphs::WIDTH;
use crate::report::content::table::Table;

const GAP: &str = "  ";
/// Words are never wrapped more narrowly than this.
const NARROWEST: usize = 40;

impl Table {
    pub(crate) fn to_text(&self) -> String {
        let widths = self.widths();
        let titles: Vec<String> = self.columns.iter().map(|column| column.title.clone()).collect();
        let rule: Vec<String> = widths.iter().map(|&width| "-".repeat(width)).collect();
        [&titles, &rule].into_iter().chain(&self.rows).map(|row| self.lines(row, &widths)).collect()
    }

    /// A table that is too wide wraps its titles, and then its long cells.
    fn widths(&self) -> Vec<usize> {
        let fitted = |title_room: usize, cell_room: usize| -> Vec<usize> {
            let width = |(index, title): (usize, &String)| {
                let cells = self.rows.iter().flat_map(|row| wrap(&row[index], cell_room));
                cells
                    .chain(wrap(title, title_room))
                    .map(|line| display_width(&line))
                    .max()
                    .unwrap_or(0)
            };
            self.columns.iter().map(|column| &column.title).enumerate().map(width).collect()
        };
        let fits = |widths: &Vec<usize>| {
            widths.iter().sum::<usize>() + GAP.len() * widths.len() <= WIDTH + GAP.len()
        };
        let roomy = [fitted(WIDTH, WIDTH), fitted(10, WIDTH)].into_iter().find(fits);
        roomy.unwrap_or_else(|| fitted(10, NARROWEST))
    }

    fn lines(&self, row: &[String], widths: &[usize]) -> String {
        let cells: Vec<Vec<String>> =
            row.iter().zip(widths).map(|(cell, &width)| wrap(cell, width)).collect();
        let line = |index: usize| {
            let mut parts =
                cells.iter().zip(&self.columns).zip(widths).map(|((cell, column), width)| {
                    let text = cell.get(index).map_or("", String::as_str);
                    let space = " ".repeat(width.saturating_sub(display_width(text)));
                    if column.is_numeric {
                        format!("{space}{text}")
                    } else {
                        format!("{text}{space}")
                    }
                });
            format!("{}\n", parts.join(GAP).trim_end())
        };
        (0..cells.iter().map(Vec::len).max().unwrap_or(1)).map(line).collect()
    }
}

fn wrap(text: &str, width: usize) -> Vec<String> {
    let options = Options::new(width).word_splitter(WordSplitter::NoHyphenation).break_words(false);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}
