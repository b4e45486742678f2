//! The two kinds of axis: a scale of values, and a row of labelled categories.

use crate::report::wording::{RoundPercent, say};
use crate::scenario::{Band, Scenario};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unit {
    /// Fractions, shown in percent.
    Percent,
    /// Differences of fractions, shown in signed points.
    Points,
    Number,
}

#[derive(Clone, Debug)]
pub(crate) struct Axis {
    pub(crate) title: String,
    pub(crate) unit: Unit,
    pub(crate) low: f64,
    pub(crate) high: f64,
    pub(crate) band: Option<Band>,
}

impl Axis {
    /// From 0 to 100%, with the fair band.
    pub(crate) fn win_rate(scenario: &Scenario) -> Self {
        let title = say!(scenario.language, "axis-win-rate");
        Self { band: Some(scenario.fairness.band), ..Self::whole(title) }
    }

    /// From 0 to 100%.
    pub(crate) fn whole(title: String) -> Self {
        Self { title, unit: Unit::Percent, low: 0.0, high: 1.0, band: None }
    }

    /// Wide enough for zero and for all these values.
    pub(crate) fn fitting(title: String, unit: Unit, values: impl Iterator<Item = f64>) -> Self {
        let span = |(low, high): (f64, f64), value: f64| (low.min(value), high.max(value));
        let (low, high) = values.fold((0.0, 0.0), span);
        let room = ((high - low) * 0.06).max(0.005);
        let low = if low < 0.0 || unit == Unit::Points { low - room } else { 0.0 };
        Self { title, unit, low, high: high + room, band: None }
    }

    /// The same, for fractions.
    pub(crate) fn shares(title: String, shares: impl IntoIterator<Item = f64>) -> Self {
        Self::fitting(title, Unit::Percent, shares.into_iter())
    }

    /// A win-rate axis that ends a little above the band and these rates.
    pub(crate) fn win_rate_up_to(scenario: &Scenario, rates: impl Iterator<Item = f64>) -> Self {
        let top = rates.fold(scenario.fairness.band.high, f64::max);
        Self { high: ((top * 10.0 + 0.6).ceil() / 10.0).min(1.0), ..Self::win_rate(scenario) }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Categories {
    pub(crate) title: String,
    pub(crate) labels: Vec<String>,
    /// Where each lies, in ascending order.
    pub(crate) values: Vec<f64>,
    /// A value at which a labelled line is drawn.
    pub(crate) marked: Option<(f64, String)>,
    /// For bins of win rates, the fair ones. The labels then stand at the bins' edges.
    pub(crate) band: Option<Band>,
}

impl Categories {
    pub(crate) fn even(title: String, labels: impl IntoIterator<Item = impl ToString>) -> Self {
        let labels: Vec<String> = labels.into_iter().map(|label| label.to_string()).collect();
        let values = (0..labels.len()).map(|index| index as f64).collect();
        Self { title, labels, values, marked: None, band: None }
    }

    /// From 0 up to a last number, which stands for all above it too.
    pub(crate) fn counts(title: String, last: usize) -> Self {
        Self::even(title, (0..last).map(|count| count.to_string()).chain([format!("{last}+")]))
    }

    /// Equal stretches of the win rates from 0 to 100%.
    pub(crate) fn win_rate_bins(scenario: &Scenario, bins: usize) -> Self {
        let Axis { title, band, .. } = Axis::win_rate(scenario);
        let edge = |edge: usize| scenario.language.show(RoundPercent(edge as f64 / bins as f64));
        let values = (0..bins).map(|bin| (bin as f64 + 0.5) / bins as f64).collect();
        Self { values, band, ..Self::even(title, (0..=bins).map(edge)) }
    }
}
