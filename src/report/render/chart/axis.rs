//! A scale of values, with round numbers for its ticks.

use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;

use crate::scenario::Band;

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
    pub(super) title: String,
    unit: Unit,
    low: f64,
    high: f64,
    pub(super) band: Option<Band>,
}

impl Axis {
    /// From 0 to 100%, with the fair band.
    pub(crate) fn win_rate(band: Band) -> Self {
        Self { band: Some(band), ..Self::whole("Griffon win rate") }
    }

    /// From 0 to 100%.
    pub(crate) fn whole(title: &str) -> Self {
        Self { title: title.to_owned(), unit: Unit::Percent, low: 0.0, high: 1.0, band: None }
    }

    /// Wide enough for zero and for all these values.
    pub(crate) fn fitting(title: &str, unit: Unit, values: impl IntoIterator<Item = f64>) -> Self {
        let span = |(low, high): (f64, f64), value: f64| (low.min(value), high.max(value));
        let (low, high) = values.into_iter().fold((0.0, 0.0), span);
        let room = ((high - low) * 0.06).max(0.005);
        let low = if low < 0.0 || unit == Unit::Points { low - room } else { 0.0 };
        Self { title: title.to_owned(), unit, low, high: high + room, band: None }
    }

    /// A win-rate axis that ends a little above the band and these rates.
    pub(crate) fn win_rate_up_to(band: Band, rates: impl IntoIterator<Item = f64>) -> Self {
        let top = rates.into_iter().fold(band.high, f64::max);
        Self { high: ((top * 10.0 + 0.3).ceil() / 10.0).min(1.0), ..Self::win_rate(band) }
    }

    /// Where a value lies between the two ends of the axis on the page.
    pub(super) fn place(&self, value: f64, from: f64, to: f64) -> f64 {
        from + (to - from) * ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
    }

    pub(super) fn ticks(&self, most: usize) -> Vec<(f64, String)> {
        let factor = if self.unit == Unit::Number { 1.0 } else { 100.0 };
        let range = RangedCoordf64::from(self.low * factor..self.high * factor);
        let tick = |value: f64| {
            // Adding zero turns a negative zero into a plain one.
            let shown = (value * 1e6).round() / 1e6 + 0.0;
            let label = match self.unit {
                Unit::Percent => format!("{shown}%"),
                Unit::Points if shown != 0.0 => format!("{shown:+}"),
                Unit::Points | Unit::Number => shown.to_string(),
            };
            (value / factor, label)
        };
        range.key_points(most).into_iter().map(tick).collect()
    }
}
