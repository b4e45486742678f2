//! Labelled rows of bars or intervals along a horizontal axis.

use super::axis::Axis;
use super::font::Font;
use super::palette::{self, Colour, FAIR_BAND, MUTED, RULE};
use super::picture::{Align, MARGIN, Picture};
use crate::stats::Estimate;

/// Below this width, labels go above their rows instead of beside them.
const ROOMY: f64 = 560.0;
const GAP: f64 = 10.0;
const LANE: f64 = 18.0;

#[derive(Clone, Debug)]
pub(crate) struct Rows {
    pub(crate) axis: Axis,
    /// A value at which a line runs through all the rows.
    pub(crate) reference: Option<f64>,
    pub(crate) rows: Vec<Row>,
}

#[derive(Clone, Debug)]
pub(crate) struct Row {
    pub(crate) label: String,
    /// The row's value, in words or figures.
    pub(crate) note: String,
    pub(crate) marks: Vec<Mark>,
}

#[derive(Clone, Debug)]
pub(crate) enum Mark {
    Interval(Estimate, Colour),
    /// The text is written in the bar if it fits.
    Bar([f64; 2], Colour, String),
    /// A bar in the upper or lower half of the row.
    HalfBar([f64; 2], Colour, Half),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Half {
    Upper,
    Lower,
}

impl Rows {
    pub(super) fn draw(&self, picture: &mut Picture) {
        let beside = picture.width >= ROOMY;
        let notes = Font::VALUE.widest(self.rows.iter().map(|row| &row.note));
        let labels = Font::LABEL.widest(self.rows.iter().map(|row| &row.label));
        let (label_width, left, right) = if beside {
            let width = labels.min(0.38 * picture.width);
            (width, MARGIN + width + 1.5 * GAP, picture.right() - notes - 1.5 * GAP)
        } else {
            (picture.right() - MARGIN - notes - GAP, MARGIN + GAP, picture.right() - GAP)
        };
        for row in &self.rows {
            let (top, lines) = (picture.bottom, Font::LABEL.wrap(&row.label, label_width));
            let text_height = lines.len() as f64 * Font::LABEL.line_height();
            // Beside its label a row joins up with the next; under it, it is a strip of its own.
            let (strip, label_at, align) = if beside {
                let height = text_height.max(LANE) + GAP;
                (
                    [top, top + height],
                    (left - 1.5 * GAP, top + (height - text_height) / 2.0),
                    Align::Right,
                )
            } else {
                let strip = top + GAP / 2.0 + text_height;
                ([strip, strip + LANE + 4.0], (MARGIN, top + GAP / 2.0), Align::Left)
            };
            picture.lines(label_at, &lines, Font::LABEL, align);
            let note_at = (picture.right(), label_at.1 + text_height / 2.0);
            picture.text(note_at, &row.note, Font::VALUE, Align::Right);
            self.draw_strip(picture, row, [left, right], strip);
            picture.bottom = strip[1];
        }
        let ticks_at = picture.bottom + 12.0;
        for (value, label) in self.ticks(left, right) {
            picture.text(
                (self.axis.place(value, left, right), ticks_at),
                &label,
                Font::SMALL,
                Align::Centre,
            );
        }
        let title = Font::SMALL.wrap(&self.axis.title, right - left);
        let title_at = (left.midpoint(right), ticks_at + GAP);
        picture.bottom = title_at.1 + picture.lines(title_at, &title, Font::SMALL, Align::Centre);
    }

    fn ticks(&self, left: f64, right: f64) -> Vec<(f64, String)> {
        self.axis.ticks((((right - left) / 48.0) as usize).clamp(3, 9))
    }

    fn draw_strip(
        &self,
        picture: &mut Picture,
        row: &Row,
        [left, right]: [f64; 2],
        [top, bottom]: [f64; 2],
    ) {
        let (x, y) = (|value: f64| self.axis.place(value, left, right), top.midpoint(bottom));
        if let Some(band) = self.axis.band {
            picture.fill((x(band.low), top), (x(band.high), bottom), FAIR_BAND);
        }
        for (value, _) in self.ticks(left, right) {
            picture.line([(x(value), top), (x(value), bottom)], RULE, 1.0);
        }
        for mark in &row.marks {
            match *mark {
                Mark::Interval(Estimate { value, low, high }, colour) => {
                    picture.line([(left, y), (right, y)], RULE, 0.5);
                    picture.fill((x(low), y - 1.0), (x(high), y + 1.0), colour);
                    for end in [x(low), x(high)] {
                        picture.fill((end - 0.75, y - 6.0), (end + 0.75, y + 6.0), colour);
                    }
                    picture.dot((x(value), y), colour, 4.5);
                }
                Mark::Bar([from, to], colour, ref text) => {
                    picture.fill((x(from), y - LANE / 2.0), (x(to), y + LANE / 2.0), colour);
                    let font = Font::SMALL.coloured(palette::ink_on(colour));
                    if !text.is_empty() && font.width(text) + 6.0 < x(to) - x(from) {
                        picture.text((x(from.midpoint(to)), y), text, font, Align::Centre);
                    }
                }
                Mark::HalfBar([from, to], colour, half) => {
                    let edge = match half {
                        Half::Upper => y - LANE / 2.0,
                        Half::Lower => y + LANE / 2.0,
                    };
                    picture.fill((x(from), y), (x(to), edge), colour);
                }
            }
        }
        if let Some(value) = self.reference {
            picture.line([(x(value), top), (x(value), bottom)], MUTED, 1.0);
        }
    }
}
