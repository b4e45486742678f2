//! Columns and curves over a row of labelled categories.

use std::iter::zip;

use plotters::style::text_anchor::HPos;

use super::font::Font;
use super::picture::{MARGIN, Picture, Point};
use crate::report::content::chart::palette::{FAINT, FAIR_BAND, INK, PAPER, RULE};
use crate::report::content::chart::{Categories, Plot, Series};
use crate::scenario::Band;

/// Where the plotted area lies on the page.
struct PlotFrame<'p> {
    plot: &'p Plot,
    corner: Point,
    opposite: Point,
    /// The least distance between two categories, in their own unit.
    pitch: f64,
}

impl PlotFrame<'_> {
    fn x(&self, value: f64) -> f64 {
        let values = &self.plot.categories.values;
        let (first, last) = (values.first().unwrap_or(&0.0), values.last().unwrap_or(&0.0));
        let share = (value - first + self.pitch / 2.0) / (last - first + self.pitch);
        self.corner.0 + share * (self.opposite.0 - self.corner.0)
    }

    fn y(&self, value: f64) -> f64 {
        self.plot.axis.place(value, self.opposite.1, self.corner.1)
    }

    /// The width that one category has to itself.
    fn slot(&self) -> f64 {
        self.x(self.pitch) - self.x(0.0)
    }

    fn trace(&self, values: impl Iterator<Item = f64>) -> Vec<Point> {
        zip(&self.plot.categories.values, values).map(|(&x, y)| (self.x(x), self.y(y))).collect()
    }
}

impl Plot {
    pub(super) fn draw(&self, picture: &mut Picture) {
        picture.paragraph(&self.axis.title, Font::SMALL);
        let ticks = self.axis.ticks(8, picture.language);
        let left = MARGIN + Font::SMALL.widest(ticks.iter().map(|(_, label)| label)) + 6.0;
        let top = picture.bottom + if self.categories.marked.is_some() { 30.0 } else { 16.0 };
        let (right, bottom) = (picture.right(), top + (0.34 * picture.width).max(190.0));
        let gaps = self.categories.values.windows(2).map(|pair| pair[1] - pair[0]);
        let pitch = gaps.reduce(f64::min).unwrap_or(1.0);
        let frame = PlotFrame { plot: self, corner: (left, top), opposite: (right, bottom), pitch };
        if let Some(band) = self.axis.band {
            picture.fill((left, frame.y(band.low)), (right, frame.y(band.high)), FAIR_BAND);
        }
        if let Some(Band { low, high }) = self.categories.band {
            picture.fill((frame.x(low), top), (frame.x(high), bottom), FAIR_BAND);
        }
        for (value, label) in &ticks {
            picture.line([(left, frame.y(*value)), (right, frame.y(*value))], RULE, 1.0);
            picture.text((left - 6.0, frame.y(*value)), label, Font::SMALL, HPos::Right);
        }
        if let Some((value, label)) = &self.categories.marked {
            picture.line([(frame.x(*value), top), (frame.x(*value), bottom)], FAINT, 1.0);
            picture.text((frame.x(*value), top - 22.0), label, Font::SMALL, HPos::Center);
        }
        self.series.iter().for_each(|series| series.draw(picture, &frame));
        picture.line([(left, bottom), (right, bottom)], FAINT, 1.0);
        let places: Vec<f64> = match self.categories.band {
            None => self.categories.values.iter().map(|&value| frame.x(value)).collect(),
            Some(_) => {
                (0..self.categories.labels.len()).map(|edge| frame.x(edge as f64 * pitch)).collect()
            }
        };
        picture.bottom = bottom;
        self.categories.label(picture, &places, frame.slot());
    }
}

impl Categories {
    /// Writes the labels and the title below all else, leaving out numbers that would collide.
    pub(super) fn label(&self, picture: &mut Picture, places: &[f64], slot: f64) {
        let (top, room) = (picture.bottom + 4.0, (slot - 6.0).max(48.0));
        let wrapped: Vec<Vec<String>> =
            self.labels.iter().map(|label| Font::SMALL.wrap(label, room)).collect();
        let spacing = Font::SMALL.widest(wrapped.iter().flatten()) + 5.0;
        let (mut free_from, mut height) = (f64::MIN, 0.0_f64);
        for (lines, &x) in wrapped.iter().zip(places) {
            if x >= free_from {
                height = height.max(picture.lines((x, top), lines, Font::SMALL, HPos::Center));
                free_from = x + spacing;
            }
        }
        let middle = places.first().unwrap_or(&0.0).midpoint(*places.last().unwrap_or(&0.0));
        let title = Font::SMALL.wrap(&self.title, 0.8 * picture.width);
        let top = top + height + 2.0;
        picture.bottom = top + picture.lines((middle, top), &title, Font::SMALL, HPos::Center);
    }
}

impl Series {
    fn draw(&self, picture: &mut Picture, frame: &PlotFrame<'_>) {
        match self {
            Self::Columns(groups) => {
                let (width, floor) = ((0.8 * frame.slot()).min(90.0), frame.y(0.0));
                for (index, (values, colour)) in groups.iter().enumerate() {
                    let [left, right] = [index, index + 1]
                        .map(|edge| (edge as f64 / groups.len() as f64 - 0.5) * width);
                    for (x, y) in frame.trace(values.iter().copied()) {
                        if y < floor {
                            picture.fill((x + left, floor), (x + right, y), *colour);
                        }
                    }
                }
            }
            Self::Dots(values) => {
                for point in frame.trace(values.iter().copied()) {
                    picture.dot(point, PAPER, 5.0);
                    picture.dot(point, INK, 3.5);
                }
            }
            Self::Curve(rates, colour) => {
                let mut outline = frame.trace(rates.iter().map(|rate| rate.low));
                outline.extend(frame.trace(rates.iter().map(|rate| rate.high)).into_iter().rev());
                picture.veil(outline, *colour);
                let points = frame.trace(rates.iter().map(|rate| rate.value));
                picture.line(points.clone(), *colour, 2.0);
                if frame.slot() > 10.0 {
                    points.into_iter().for_each(|point| picture.dot(point, *colour, 3.0));
                }
            }
            Self::Figures(figures) => {
                let font = Font::SMALL.coloured(INK);
                if font.widest(figures.iter().map(|(_, text)| text)) + 2.0 <= frame.slot() {
                    let points = frame.trace(figures.iter().map(|(value, _)| *value));
                    for ((x, y), (_, text)) in zip(points, figures) {
                        picture.text((x, y - 11.0), text, font, HPos::Center);
                    }
                }
            }
        }
    }
}
