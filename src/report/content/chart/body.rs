//! What a chart plots.

use std::collections::BTreeSet;

use super::axis::{Axis, Categories, Unit};
use super::palette::{self, Colour};
use crate::report::wording::Rate;
use crate::stats::Estimate;
use crate::wording::Language;

#[derive(Clone, Debug)]
pub(crate) enum Body {
    Lanes(Lanes),
    Plot(Plot),
    HeatMap(HeatMap),
}

impl Body {
    pub(crate) fn lanes(axis: Axis, line_at: Option<f64>, all: impl Iterator<Item = Lane>) -> Self {
        Self::Lanes(Lanes { axis, reference: line_at, zones: None, lanes: all.collect() })
    }

    pub(crate) fn plot(axis: Axis, categories: Categories, series: Vec<Series>) -> Self {
        Self::Plot(Plot { axis, categories, series })
    }

    /// Series of columns, each in the colour of its place, along an axis that fits them.
    pub(crate) fn columns(title: String, unit: Unit, over: Categories, all: Vec<Vec<f64>>) -> Self {
        let axis = Axis::fitting(title, unit, all.iter().flatten().copied());
        let coloured = all.into_iter().zip((0..).map(palette::of_series));
        Self::plot(axis, over, vec![Series::Columns(coloured.collect())])
    }
}

/// Labelled lanes of bars or intervals along a horizontal axis.
#[derive(Clone, Debug)]
pub(crate) struct Lanes {
    pub(crate) axis: Axis,
    /// A value at which a line runs through all the lanes.
    pub(crate) reference: Option<f64>,
    /// What is written over the parts of the axis: below the fair band, in it, and above it.
    pub(crate) zones: Option<[String; 3]>,
    pub(crate) lanes: Vec<Lane>,
}

#[derive(Clone, Debug)]
pub(crate) struct Lane {
    pub(crate) label: String,
    /// The lane's value, in words or figures.
    pub(crate) note: String,
    pub(crate) marks: Vec<Mark>,
}

impl Lane {
    /// A rate with its interval.
    pub(crate) fn rate(language: Language, label: String, rate: Estimate, colour: Colour) -> Self {
        Self { label, note: language.show(Rate(rate)), marks: vec![Mark::Interval(rate, colour)] }
    }

    /// Bars of these lengths, one after another from zero.
    pub(crate) fn stacked(label: String, parts: [(f64, Colour, String); 3]) -> Self {
        let mut end: f64 = 0.0;
        let bars = parts.into_iter().filter(|part| part.0 > 0.0).map(|(length, colour, text)| {
            end += length;
            Mark::Bar([end - length, end], colour, text)
        });
        Self { label, note: String::new(), marks: bars.collect() }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Mark {
    Interval(Estimate, Colour),
    /// Singles out a value. It comes before the mark that it surrounds.
    Ring(f64, Colour),
    /// The text is written in the bar if it fits.
    Bar([f64; 2], Colour, String),
    /// Two bars from one value, in the upper and in the lower half of the lane.
    Fork(f64, [(f64, Colour); 2]),
}

/// Columns and curves over a row of categories.
#[derive(Clone, Debug)]
pub(crate) struct Plot {
    pub(crate) axis: Axis,
    pub(crate) categories: Categories,
    pub(crate) series: Vec<Series>,
}

/// Each holds one item for each category.
#[derive(Clone, Debug)]
pub(crate) enum Series {
    /// Side by side, one of each colour.
    Columns(Vec<(Vec<f64>, Colour)>),
    Dots(Vec<f64>),
    /// A line within the band of its intervals.
    Curve(Vec<Estimate>, Colour),
    /// Texts, each above a value, if there is room for them all.
    Figures(Vec<(f64, String)>),
}

/// A grid of colours: over two keys, or over the board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HeatMap {
    pub(crate) across: Categories,
    pub(crate) down: Categories,
    /// In reading order.
    pub(crate) swatches: Vec<Swatch>,
    /// Whether swatches are the squares of a board: ruled, and as high as they are wide.
    pub(crate) square: bool,
    pub(crate) outlines: Vec<Outline>,
}

/// A line round some swatches, with a letter in each of its parts.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Outline {
    pub(crate) letter: String,
    /// Each by its column and row.
    pub(crate) swatches: BTreeSet<[usize; 2]>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Swatch {
    pub(crate) colour: Colour,
    /// Written on the swatch, if there is room on them all.
    pub(crate) text: String,
    pub(crate) framed: bool,
}
