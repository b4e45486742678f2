//! Labelled lanes of bars or intervals along a horizontal axis.

use plotters::style::text_anchor::HPos;

use super::font::Font;
use super::picture::{MARGIN, Picture};
use crate::report::content::chart::palette::{self, FAIR_BAND, MUTED, PAPER, RULE};
use crate::report::content::chart::{Lane, Lanes, Mark};
use crate::stats::Estimate;
use crate::wording::Language;

/// Below this width, all but short labels go above their lanes instead of beside them.
const ROOMY: f64 = 560.0;
const GAP: f64 = 10.0;
const LANE: f64 = 18.0;

impl Lanes {
    pub(super) fn draw(&self, picture: &mut Picture) {
        let notes = Font::VALUE.widest(self.lanes.iter().map(|lane| &lane.note));
        let labels = Font::LABEL.widest(self.lanes.iter().map(|lane| &lane.label));
        let beside = picture.width >= ROOMY || labels < 0.26 * picture.width;
        let (label_width, left, right) = if beside {
            let width = labels.min(0.4 * picture.width);
            (width, MARGIN + width + 1.5 * GAP, picture.right() - notes - 1.5 * GAP)
        } else {
            (picture.right() - MARGIN - notes - GAP, MARGIN + GAP, picture.right() - GAP)
        };
        self.draw_zones(picture, left, right);
        for lane in &self.lanes {
            let (top, lines) = (picture.bottom, Font::LABEL.wrap(&lane.label, label_width));
            let text_height = lines.len() as f64 * Font::LABEL.line_height();
            // Beside its label a lane joins up with the next; under it, it is a strip of its own.
            let (strip, label_at, align) = if beside {
                let height = text_height.max(LANE) + GAP;
                let label_at = (MARGIN + label_width, top + (height - text_height) / 2.0);
                ([top, top + height], label_at, HPos::Right)
            } else {
                let strip = top + GAP / 2.0 + text_height;
                ([strip, strip + LANE + 4.0], (MARGIN, top + GAP / 2.0), HPos::Left)
            };
            picture.lines(label_at, &lines, Font::LABEL, align);
            let y = label_at.1 + text_height / 2.0;
            picture.text((picture.right(), y), &lane.note, Font::VALUE, HPos::Right);
            self.draw_strip(picture, lane, [left, right], strip);
            picture.bottom = strip[1];
        }
        let ticks_at = picture.bottom + 12.0;
        for (value, label) in self.ticks(left, right, picture.language) {
            let x = self.axis.place(value, left, right);
            picture.text((x, ticks_at), &label, Font::SMALL, HPos::Center);
        }
        let title = Font::SMALL.wrap(&self.axis.title, right - left);
        let title_at = (left.midpoint(right), ticks_at + GAP);
        picture.bottom = title_at.1 + picture.lines(title_at, &title, Font::SMALL, HPos::Center);
    }

    /// The outer words keep to the ends of the axis, and give way to the band's.
    fn draw_zones(&self, picture: &mut Picture, left: f64, right: f64) {
        let (Some([below, within, above]), Some(band)) = (&self.zones, self.axis.band) else {
            return;
        };
        let font = Font { bold: true, ..Font::SMALL };
        let (middle, y) = (self.axis.place(band.middle(), left, right), picture.bottom + 8.0);
        picture.text((middle, y), within, font.coloured(palette::GREEN), HPos::Center);
        let sides = [
            (below, left, palette::WINE, HPos::Left),
            (above, right, palette::INDIGO, HPos::Right),
        ];
        for (word, end, colour, align) in sides {
            if font.width(word) + font.width(within) / 2.0 + GAP < (middle - end).abs() {
                picture.text((end, y), word, font.coloured(colour), align);
            }
        }
        picture.skip(18.0);
    }

    fn ticks(&self, left: f64, right: f64, language: Language) -> Vec<(f64, String)> {
        self.axis.ticks((((right - left) / 48.0) as usize).clamp(3, 9), language)
    }

    fn draw_strip(&self, picture: &mut Picture, lane: &Lane, across: [f64; 2], down: [f64; 2]) {
        let ([left, right], [top, bottom]) = (across, down);
        let (x, y) = (|value: f64| self.axis.place(value, left, right), top.midpoint(bottom));
        if let Some(band) = self.axis.band {
            picture.fill((x(band.low), top), (x(band.high), bottom), FAIR_BAND);
        }
        for (value, _) in self.ticks(left, right, picture.language) {
            picture.line([(x(value), top), (x(value), bottom)], RULE, 1.0);
        }
        if lane.marks.iter().any(|mark| matches!(mark, Mark::Interval(..))) {
            picture.line([(left, y), (right, y)], RULE, 0.5);
        }
        for mark in &lane.marks {
            match *mark {
                Mark::Interval(Estimate { value, low, high }, colour) => {
                    picture.fill((x(low), y - 1.0), (x(high), y + 1.0), colour);
                    for end in [x(low), x(high)] {
                        picture.fill((end - 0.75, y - 6.0), (end + 0.75, y + 6.0), colour);
                    }
                    picture.dot((x(value), y), colour, 4.5);
                }
                Mark::Ring(value, colour) => {
                    picture.dot((x(value), y), colour, 10.5);
                    picture.dot((x(value), y), PAPER, 8.5);
                }
                Mark::Bar([from, to], colour, ref text) => {
                    picture.fill((x(from), y - LANE / 2.0), (x(to), y + LANE / 2.0), colour);
                    let font = Font::SMALL.coloured(palette::ink_on(colour));
                    if !text.is_empty() && font.width(text) + 6.0 < x(to) - x(from) {
                        picture.text((x(from.midpoint(to)), y), text, font, HPos::Center);
                    }
                }
                Mark::Fork(from, [upper, lower]) => {
                    picture.fill((x(from), y), (x(upper.0), y - LANE / 2.0), upper.1);
                    picture.fill((x(from), y), (x(lower.0), y + LANE / 2.0), lower.1);
                }
            }
        }
        if let Some(value) = self.reference {
            picture.line([(x(value), top), (x(value), bottom)], MUTED, 1.0);
        }
    }
}
