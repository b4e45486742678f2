//! How large the type can be on one A4 page of two columns.

use super::section::{AidLine, AidPart, AidSection};

/// In pixels, largest first. Under the last, type is hard to read at arm's length.
const SIZES: [f64; 5] = [12.0, 11.5, 11.0, 10.5, 10.0];
/// Of a column, in pixels, as `play_aid.css` lays the page out, less some to spare.
const WIDTH: f64 = 340.0;
const HEIGHT: f64 = 930.0;
/// As shares of the size: a letter's mean width, and a line's height.
const LETTER: f64 = 0.5;
const LINE: f64 = 1.12;
/// In lines.
const HEADING: f64 = 2.0;
const TABLE_HEAD: f64 = 5.0;

/// The largest size at which the sections should fit, by a generous estimate, or else the least.
pub(crate) fn type_size(sections: &[AidSection]) -> f64 {
    let fits = |size: &f64| {
        let letters = WIDTH / (LETTER * size);
        let parts = sections.iter().flat_map(|section| &section.parts);
        let text: f64 = parts.map(|part| lines(part, letters)).sum();
        (text + HEADING * sections.len() as f64) * LINE * size <= 2.0 * HEIGHT
    };
    SIZES.into_iter().find(fits).unwrap_or(SIZES[SIZES.len() - 1])
}

fn lines(part: &AidPart, letters: f64) -> f64 {
    let wrapped = |line: &AidLine| {
        ((line.lead.chars().count() + line.text.chars().count()) as f64 / letters).ceil()
    };
    match part {
        AidPart::Text(line) => wrapped(line),
        AidPart::Steps(title, steps) => title.iter().chain(steps).map(wrapped).sum(),
        // In larger type they no longer stand side by side.
        AidPart::Tables(tables) => {
            tables.iter().map(|one| TABLE_HEAD + one.rows.len() as f64).sum()
        }
    }
}
