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
        let (mut on_phone, mut on_desk) = (0.0, 0.0);
        for (index, column) in self.columns.iter().enumerate() {
            let cells = || self.rows.iter().map(|row| &row[index]);
            let title = longest(Font::VALUE, &column.title).min(LONGEST_WORD);
            let word = cells().map(|cell| longest(Font::LABEL, cell)).fold(0.0, f64::max);
            // On a phone, a range of numbers may take two lines.
            let [phone, desk] = match column.is_numeric {
                true => [word, Font::LABEL.widest(cells())],
                false => [word.min(LONGEST_WORD); 2],
            };
            on_phone += phone.max(title) + PADDING;
            on_desk += desk.max(title) + PADDING;
        }
        match (on_phone < PHONE, on_desk < DESK) {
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
