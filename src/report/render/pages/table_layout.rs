//! Which tables are too wide for a screen. Those are shown as a card for each row.

use crate::report::content::table::{Column, Table};
use crate::report::render::chart::Font;

/// The room for a table on a phone and on a desk, in pixels.
const PHONE: f64 = 345.0;
const DESK: f64 = 690.0;
/// A cell's padding on a phone, as in `page.css`.
const PADDING: f64 = 7.0;
/// A longer word is broken rather than made room for.
const LONGEST_WORD: f64 = 130.0;

impl Table {
    /// The class that `page.css` lays the table out by.
    pub(super) fn layout(&self) -> &'static str {
        // The charts' font is as wide as any that a browser is likely to choose.
        let longest = |font: Font, text: &str| {
            text.split(' ').map(|word| font.width(word)).fold(0.0, f64::max)
        };
        // On a phone, a range of numbers may take two lines.
        let width = |wraps_numbers: bool| -> f64 {
            let column = |(index, column): (usize, &Column)| {
                let cells = self.rows.iter().map(|row| match (column.is_numeric, wraps_numbers) {
                    (true, false) => Font::LABEL.width(&row[index]),
                    (true, true) => longest(Font::LABEL, &row[index]),
                    (false, _) => longest(Font::LABEL, &row[index]).min(LONGEST_WORD),
                });
                cells.fold(longest(Font::VALUE, &column.title).min(LONGEST_WORD), f64::max)
                    + PADDING
            };
            self.columns.iter().enumerate().map(column).sum()
        };
        match (width(true) < PHONE, width(false) < DESK) {
            (true, true) => "fits",
            (false, true) => "cards-on-phone",
            (_, false) => "cards",
        }
    }
}

impl Column {
    /// The `class` attribute of its title or of one of its cells.
    pub(super) fn classes(&self, text: &str) -> &'static str {
        let has_long_word = text.split(' ').any(|word| Font::LABEL.width(word) > LONGEST_WORD);
        match (self.is_numeric, has_long_word) {
            (true, true) => r#" class="n long""#,
            (true, false) => r#" class="n""#,
            (false, true) => r#" class="long""#,
            (false, false) => "",
        }
    }
}
