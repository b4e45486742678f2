//! Charts as plain data, laid out to any width and painted by plotters.
//!
//! plotters' own chart layout has a fixed height and cuts long labels off. Users' names can be of
//! any length, so here text is wrapped first and the picture grows to hold it.

mod axis;
mod font;
pub(crate) mod palette;
mod picture;
mod plot;
mod rows;
mod tiles;

pub(crate) use axis::{Axis, Unit};
pub(crate) use font::Font;
use palette::{Colour, FAIR_BAND};
pub(crate) use picture::Picture;
use picture::{Align, MARGIN};
pub(crate) use plot::{Plot, Series, Steps};
pub(crate) use rows::{Half, Mark, Row, Rows};
pub(crate) use tiles::{Tile, Tiles};

use crate::report::wording::text::fair_band;
use crate::scenario::Band;

/// The widths of a chart on a desk and on a phone.
pub(crate) const WIDE: f64 = 760.0;
pub(crate) const NARROW: f64 = 350.0;

#[derive(Clone, Debug)]
pub(crate) struct Chart {
    /// The name of its files.
    pub(crate) name: String,
    pub(crate) title: String,
    pub(crate) subtitle: String,
    pub(crate) legend: Vec<(String, Colour)>,
    pub(crate) body: Body,
}

#[derive(Clone, Debug)]
pub(crate) enum Body {
    Rows(Rows),
    Plot(Plot),
    Tiles(Tiles),
}

pub(crate) fn band_in_legend(band: Band) -> (String, Colour) {
    (format!("fair: {}", fair_band(band)), FAIR_BAND)
}

impl Chart {
    pub(crate) fn picture(&self, width: f64) -> Picture {
        let mut picture = Picture::new(width);
        self.draw(&mut picture);
        picture
    }

    /// Draws the chart below all else.
    pub(crate) fn draw(&self, picture: &mut Picture) {
        picture.paragraph(&self.title, Font::TITLE);
        picture.paragraph(&self.subtitle, Font::SMALL);
        picture.skip(6.0);
        self.draw_legend(picture);
        picture.skip(6.0);
        match &self.body {
            Body::Rows(rows) => rows.draw(picture),
            Body::Plot(plot) => plot.draw(picture),
            Body::Tiles(tiles) => tiles.draw(picture),
        }
    }

    fn draw_legend(&self, picture: &mut Picture) {
        const SWATCH: f64 = 12.0;
        let font = Font::SMALL.coloured(palette::INK);
        let (mut x, mut height): (f64, f64) = (MARGIN, 0.0);
        for (label, colour) in &self.legend {
            let lines = font.wrap(label, picture.right() - MARGIN - 1.5 * SWATCH);
            let width = 1.5 * SWATCH + font.widest(&lines);
            if x + width > picture.right() {
                picture.skip(height + 2.0);
                (x, height) = (MARGIN, 0.0);
            }
            let top = picture.bottom;
            picture.fill((x, top + 2.0), (x + SWATCH, top + 2.0 + SWATCH), *colour);
            height = height.max(picture.lines((x + 1.5 * SWATCH, top), &lines, font, Align::Left));
            x += width + 1.5 * SWATCH;
        }
        picture.skip(height);
    }

    /// What the chart shows, for those who cannot see it.
    pub(crate) fn alternative(&self) -> String {
        let rows = match &self.body {
            Body::Rows(Rows { rows, .. }) => &rows[..],
            Body::Plot(_) | Body::Tiles(_) => &[],
        };
        let noted = rows.iter().filter(|row| !row.note.is_empty());
        let values: String = noted.map(|row| format!(" {}: {}.", row.label, row.note)).collect();
        format!("{}. {}{values}", self.title, self.subtitle)
    }
}
