//! Columns and curves over a row of labelled steps.

use super::axis::Axis;
use super::font::Font;
use super::palette::{Colour, FAINT, FAIR_BAND, INK, MUTED, PAPER, RULE};
use super::picture::{Align, MARGIN, Picture, Point};
use crate::report::wording::text::{percent, round_percent};
use crate::scenario::Band;
use crate::stats::Estimate;

#[derive(Clone, Debug)]
pub(crate) struct Plot {
    pub(crate) axis: Axis,
    pub(crate) steps: Steps,
    pub(crate) series: Vec<Series>,
}

/// The horizontal axis.
#[derive(Clone, Debug)]
pub(crate) struct Steps {
    pub(crate) title: String,
    pub(crate) labels: Vec<String>,
    /// Where each step lies, in ascending order.
    pub(crate) values: Vec<f64>,
    /// A value at which a labelled line is drawn.
    pub(crate) marked: Option<(f64, String)>,
    /// For bins of win rates, the fair ones. The labels then stand at the bins' edges.
    band: Option<Band>,
}

impl Steps {
    pub(crate) fn even(title: &str, labels: impl IntoIterator<Item = impl ToString>) -> Self {
        let labels: Vec<String> = labels.into_iter().map(|label| label.to_string()).collect();
        let values = (0..labels.len()).map(|index| index as f64).collect();
        Self { title: title.to_owned(), labels, values, marked: None, band: None }
    }

    /// Equal stretches of the win rates from 0 to 100%.
    pub(crate) fn bins(title: &str, bins: usize, band: Band) -> Self {
        let edges = (0..=bins).map(|edge| round_percent(edge as f64 / bins as f64));
        let values = (0..bins).map(|bin| (bin as f64 + 0.5) / bins as f64).collect();
        Self { values, band: Some(band), ..Self::even(title, edges) }
    }
}

/// Each holds one item for each step.
#[derive(Clone, Debug)]
pub(crate) enum Series {
    /// Layers of columns, one on top of another.
    Stacked(Vec<(Vec<f64>, Colour)>),
    /// Columns side by side.
    Grouped(Vec<(Vec<f64>, Colour)>),
    Dots(Vec<f64>),
    /// A line within the band of its intervals.
    Curve(Vec<Estimate>, Colour),
    /// Rates with their intervals and figures, joined by a line.
    Milestones(Vec<(Estimate, Colour)>),
}

/// Where the plotted area lies on the page.
struct Frame<'p> {
    plot: &'p Plot,
    corner: Point,
    opposite: Point,
    /// The least distance between two steps, in their own unit.
    pitch: f64,
}

impl Frame<'_> {
    fn x(&self, value: f64) -> f64 {
        let values = &self.plot.steps.values;
        let (first, last) = (values.first().unwrap_or(&0.0), values.last().unwrap_or(&0.0));
        let share = (value - first + self.pitch / 2.0) / (last - first + self.pitch);
        self.corner.0 + share * (self.opposite.0 - self.corner.0)
    }

    fn y(&self, value: f64) -> f64 {
        self.plot.axis.place(value, self.opposite.1, self.corner.1)
    }

    fn at(&self, step: usize, value: f64) -> Point {
        (self.x(self.plot.steps.values[step]), self.y(value))
    }

    /// The width that one step has to itself.
    fn slot(&self) -> f64 {
        self.x(self.pitch) - self.x(0.0)
    }

    fn trace(&self, values: impl Iterator<Item = f64>) -> Vec<Point> {
        values.enumerate().map(|(step, value)| self.at(step, value)).collect()
    }

    fn column(
        &self,
        picture: &mut Picture,
        step: usize,
        across: [f64; 2],
        up: [f64; 2],
        colour: Colour,
    ) {
        let (middle, width) = (self.at(step, 0.0).0, (0.8 * self.slot()).min(90.0));
        let [left, right] = across.map(|share| middle + (share - 0.5) * width);
        if up[1] > up[0] {
            picture.fill((left, self.y(up[0])), (right, self.y(up[1])), colour);
        }
    }
}

impl Plot {
    pub(super) fn draw(&self, picture: &mut Picture) {
        picture.paragraph(&self.axis.title, Font::SMALL);
        let ticks = self.axis.ticks(8);
        let left = MARGIN + Font::SMALL.widest(ticks.iter().map(|(_, label)| label)) + 6.0;
        let top = picture.bottom + if self.steps.marked.is_some() { 20.0 } else { 12.0 };
        let (right, bottom) = (picture.right(), top + (0.34 * picture.width).max(190.0));
        let gaps = self.steps.values.windows(2).map(|pair| pair[1] - pair[0]);
        let pitch = gaps.reduce(f64::min).unwrap_or(1.0);
        let frame = Frame { plot: self, corner: (left, top), opposite: (right, bottom), pitch };
        if let Some(band) = self.axis.band {
            picture.fill((left, frame.y(band.low)), (right, frame.y(band.high)), FAIR_BAND);
        }
        if let Some(Band { low, high }) = self.steps.band {
            picture.fill((frame.x(low), top), (frame.x(high), bottom), FAIR_BAND);
        }
        for (value, label) in &ticks {
            picture.line([(left, frame.y(*value)), (right, frame.y(*value))], RULE, 1.0);
            picture.text((left - 6.0, frame.y(*value)), label, Font::SMALL, Align::Right);
        }
        self.series.iter().for_each(|series| series.draw(picture, &frame));
        if let Some((value, label)) = &self.steps.marked {
            picture.line([(frame.x(*value), top), (frame.x(*value), bottom)], MUTED, 1.0);
            picture.text((frame.x(*value), top - 9.0), label, Font::SMALL, Align::Centre);
        }
        picture.line([(left, bottom), (right, bottom)], FAINT, 1.0);
        let places: Vec<f64> = match self.steps.band {
            None => self.steps.values.iter().map(|&value| frame.x(value)).collect(),
            Some(_) => {
                (0..self.steps.labels.len()).map(|edge| frame.x(edge as f64 * pitch)).collect()
            }
        };
        picture.bottom = bottom;
        label_steps(picture, &self.steps, &places, frame.slot());
    }
}

/// Writes the steps' labels and title below all else, leaving out numbers that would collide.
pub(super) fn label_steps(picture: &mut Picture, steps: &Steps, places: &[f64], slot: f64) {
    let (top, room) = (picture.bottom + 4.0, (slot - 6.0).max(48.0));
    let wrapped: Vec<Vec<String>> =
        steps.labels.iter().map(|label| Font::SMALL.wrap(label, room)).collect();
    let spacing = Font::SMALL.widest(wrapped.iter().flatten()) + 5.0;
    let (mut free_from, mut height) = (f64::MIN, 0.0_f64);
    for (lines, &x) in wrapped.iter().zip(places) {
        if x >= free_from {
            height = height.max(picture.lines((x, top), lines, Font::SMALL, Align::Centre));
            free_from = x + spacing;
        }
    }
    let middle = places.first().unwrap_or(&0.0).midpoint(*places.last().unwrap_or(&0.0));
    let title = Font::SMALL.wrap(&steps.title, 0.8 * picture.width);
    let top = top + height + 2.0;
    picture.bottom = top + picture.lines((middle, top), &title, Font::SMALL, Align::Centre);
}

impl Series {
    fn draw(&self, picture: &mut Picture, frame: &Frame<'_>) {
        match self {
            Self::Stacked(layers) => {
                let mut tops: Vec<f64> = vec![0.0; frame.plot.steps.values.len()];
                for (values, colour) in layers {
                    for (step, (top, value)) in tops.iter_mut().zip(values).enumerate() {
                        frame.column(picture, step, [0.0, 1.0], [*top, *top + value], *colour);
                        *top += value;
                    }
                }
            }
            Self::Grouped(groups) => {
                for (index, (values, colour)) in groups.iter().enumerate() {
                    let across = [index, index + 1].map(|edge| edge as f64 / groups.len() as f64);
                    for (step, &value) in values.iter().enumerate() {
                        frame.column(picture, step, across, [0.0, value], *colour);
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
            Self::Milestones(rates) => {
                picture.line(frame.trace(rates.iter().map(|(rate, _)| rate.value)), FAINT, 2.0);
                for (step, &(rate, colour)) in rates.iter().enumerate() {
                    let ((x, y), low, high) =
                        (frame.at(step, rate.value), frame.y(rate.low), frame.y(rate.high));
                    picture.fill((x - 1.0, low), (x + 1.0, high), colour);
                    for end in [low, high] {
                        picture.fill((x - 7.0, end - 0.75), (x + 7.0, end + 0.75), colour);
                    }
                    picture.dot((x, y), colour, 4.5);
                    let clear = if rate.high > 0.9 { low + 12.0 } else { high - 12.0 };
                    picture.text((x, clear), &percent(rate.value), Font::VALUE, Align::Centre);
                }
            }
        }
    }
}
