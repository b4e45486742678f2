//! A grid of coloured squares: a heat map, or the board.

use plotters::style::text_anchor::HPos;

use super::font::Font;
use super::picture::{MARGIN, Picture, Point};
use crate::report::content::chart::palette::{self, FAINT, GREEN, PAPER};
use crate::report::content::chart::{HeatMap, Outline, Swatch};

/// The side of a board's squares: room for a column's two letters, unless the board is too high.
const SQUARE: f64 = 17.5;
const HIGHEST: f64 = 850.0;

impl HeatMap {
    pub(super) fn draw(&self, picture: &mut Picture) {
        picture.paragraph(&self.down.title, Font::SMALL);
        let (columns, rows) = (self.across.labels.len(), self.down.labels.len());
        let label_width = Font::SMALL.widest(&self.down.labels).min(0.3 * picture.width);
        let labels: Vec<Vec<String>> =
            self.down.labels.iter().map(|label| Font::SMALL.wrap(label, label_width)).collect();
        let label_height =
            labels.iter().map(Vec::len).fold(1, usize::max) as f64 * Font::SMALL.line_height();
        let (left, top) = (MARGIN + label_width + 6.0, picture.bottom + 4.0);
        // Whole half pixels leave no seam between swatches.
        let snap = |length: f64| ((length * 2.0).floor() / 2.0).max(0.5);
        let widest = if self.square { SQUARE.min(HIGHEST / rows as f64) } else { 150.0 };
        let width = ((picture.right() - left) / columns as f64).min(widest);
        let height =
            if self.square { width } else { (HIGHEST / rows as f64).min(label_height + 18.0) };
        let (width, height) = (if self.square { snap(width) } else { width }, snap(height));
        let font = self.font((width, height));
        for (row, swatches) in self.swatches.chunks(columns).enumerate() {
            let y = top + row as f64 * height;
            let mut x = left;
            // Like neighbours are painted as one, which keeps a board's SVG small.
            for run in swatches.chunk_by(|a, b| a.colour == b.colour) {
                let end = x + run.len() as f64 * width;
                picture.fill((x, y), (end, y + height), run[0].colour);
                x = end;
            }
            for (column, swatch) in swatches.iter().enumerate() {
                swatch.adorn(picture, (left + column as f64 * width, y), (width, height), font);
            }
            if row % (label_height / height).ceil() as usize == 0 {
                let above = (height - labels[row].len() as f64 * Font::SMALL.line_height()) / 2.0;
                picture.lines((left - 6.0, y + above), &labels[row], Font::SMALL, HPos::Right);
            }
        }
        picture.bottom = top + rows as f64 * height;
        let places: Vec<f64> =
            (0..columns).map(|column| left + (column as f64 + 0.5) * width).collect();
        if self.square {
            self.rule(picture, (left, top), width);
        }
        self.outlines.iter().for_each(|outline| outline.draw(picture, self, (left, top), width));
        // A player finds a square by its column, so a board names them all where it can.
        if self.square && Font::SMALLEST.widest(&self.across.labels) <= width {
            let y = picture.bottom + 10.0;
            for (name, &x) in self.across.labels.iter().zip(&places) {
                picture.text((x, y), name, Font::SMALLEST, HPos::Center);
            }
            picture.skip(16.0);
        } else {
            self.across.label(picture, &places, width);
        }
    }

    /// The lines between a board's squares.
    fn rule(&self, picture: &mut Picture, (left, top): Point, side: f64) {
        let (columns, rows) = (self.across.labels.len(), self.down.labels.len());
        let (right, bottom) = (left + columns as f64 * side, top + rows as f64 * side);
        for x in (0..=columns).map(|column| left + column as f64 * side) {
            picture.line([(x, top), (x, bottom)], FAINT, 0.5);
        }
        for y in (0..=rows).map(|row| top + row as f64 * side) {
            picture.line([(left, y), (right, y)], FAINT, 0.5);
        }
    }

    /// One size for all the swatches, so that none is left blank among others; none if too small.
    fn font(&self, (width, height): (f64, f64)) -> Option<Font> {
        let fits = |font: &Font| {
            let holds = |one: &Swatch| Font { bold: one.framed, ..*font }.width(&one.text) <= width;
            self.swatches.iter().all(holds) && 0.8 * font.size <= height
        };
        [Font::SMALL, Font::SMALLEST].into_iter().find(fits)
    }
}

impl Outline {
    fn draw(&self, picture: &mut Picture, map: &HeatMap, (left, top): Point, side: f64) {
        // Within its squares, so that the line shows along a wall.
        const INSET: f64 = 1.0;
        let is_outside = |column: usize, row: usize| !self.swatches.contains(&[column, row]);
        for &[column, row] in &self.swatches {
            let (x, y) = (left + column as f64 * side, top + row as f64 * side);
            let (west, east) = (x + INSET, x + side - INSET);
            let (north, south) = (y + INSET, y + side - INSET);
            let edges = [
                (is_outside(column, row.wrapping_sub(1)), [(x, north), (x + side, north)]),
                (is_outside(column.wrapping_sub(1), row), [(west, y), (west, y + side)]),
                (is_outside(column, row + 1), [(x, south), (x + side, south)]),
                (is_outside(column + 1, row), [(east, y), (east, y + side)]),
            ];
            for (_, edge) in edges.iter().filter(|(is_border, _)| *is_border) {
                picture.line(*edge, GREEN, 1.5);
            }
            if edges[0].0 && edges[1].0 {
                let swatch = &map.swatches[row * map.across.labels.len() + column];
                let colour = palette::ink_on(swatch.colour);
                // The letter makes way for the square's own symbol.
                let within = side * if swatch.text.is_empty() { 0.5 } else { 0.2 };
                let font = Font { bold: true, colour, ..Font::SMALLEST };
                picture.text((x + within, y + within), &self.letter, font, HPos::Center);
            }
        }
    }
}

impl Swatch {
    fn adorn(&self, picture: &mut Picture, (x, y): Point, size: (f64, f64), font: Option<Font>) {
        let (width, height) = size;
        if self.framed {
            let edge = (width.min(height) / 5.0).min(2.5);
            for (inset, colour) in [(0.0, PAPER), (edge / 2.5, GREEN), (1.4 * edge, self.colour)] {
                let opposite = (x + width - inset, y + height - inset);
                picture.fill((x + inset, y + inset), opposite, colour);
            }
        }
        if let Some(font) = font.filter(|_| !self.text.is_empty()) {
            let font = Font { bold: self.framed, colour: palette::ink_on(self.colour), ..font };
            picture.text((x + width / 2.0, y + height / 2.0), &self.text, font, HPos::Center);
        }
    }
}
