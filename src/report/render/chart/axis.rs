//! Placing values along an axis, with round numbers for its ticks.

use plotters::coord::ranged1d::Ranged;
use plotters::coord::types::RangedCoordf64;

use crate::report::content::chart::{Axis, Unit};
use crate::report::wording::values::RoundPercent;
use crate::wording::Language;

impl Axis {
    /// Where a value lies between the two ends of the axis on the page.
    pub(super) fn place(&self, value: f64, from: f64, to: f64) -> f64 {
        from + (to - from) * ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0)
    }

    pub(super) fn ticks(&self, most: usize, language: Language) -> Vec<(f64, String)> {
        let factor = if self.unit == Unit::Number { 1.0 } else { 100.0 };
        let range = RangedCoordf64::from(self.low * factor..self.high * factor);
        let tick = |value: f64| {
            // Adding zero turns a negative zero into a plain one.
            let shown = (value * 1e6).round() / 1e6 + 0.0;
            let label = match self.unit {
                Unit::Percent => language.show(RoundPercent(shown / factor)),
                Unit::Points if shown > 0.0 => format!("+{}", language.show(shown)),
                Unit::Points | Unit::Number => language.show(shown),
            };
            (value / factor, label)
        };
        range.key_points(most).into_iter().map(tick).collect()
    }
}
