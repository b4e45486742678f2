//! Measured numbers, and their outline.

use statrs::statistics::Statistics;

/// Numbers in ascending order; at least one.
#[derive(Debug)]
pub struct Sample(Vec<f64>);

impl Sample {
    pub fn of(values: impl Iterator<Item = f64>) -> Option<Self> {
        let mut values: Vec<f64> = values.collect();
        values.sort_by(f64::total_cmp);
        (!values.is_empty()).then_some(Self(values))
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// The least, the 5th percentile, the median, the 95th percentile and the greatest.
    pub fn outline(&self) -> [f64; 5] {
        let last = (self.0.len() - 1) as f64;
        [0.0, 0.05, 0.5, 0.95, 1.0].map(|share: f64| self.0[(share * last).round() as usize])
    }

    /// The unbiased estimate; 0 for one number.
    pub fn variance(&self) -> f64 {
        if self.0.first() == self.0.last() { 0.0 } else { self.0.iter().variance() }
    }

    /// How often exactly this number occurs.
    pub fn count(&self, number: f64) -> usize {
        self.0.iter().filter(|&&value| value == number).count()
    }
}
