//! One target, and what a setting is worth to it.

/// A setting at the very edge of the tolerance counts as this many steps larger. It is below 2, so
/// a safer setting is never more than one step larger than the smallest.
const EDGE_STEPS: f64 = 1.9;

#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    pub(super) target: f64,
    pub(super) tolerance: f64,
    /// The outer part of the tolerance, from where fresh games would often put a setting outside.
    margin: f64,
}

impl Aim {
    /// For a pick that will be judged on so many games.
    pub(super) fn new(target: f64, tolerance: f64, games: u64) -> Self {
        let standard_error = (0.25 / games as f64).sqrt();
        Self { target, tolerance, margin: (1.5 * standard_error).min(tolerance / 2.0) }
    }

    /// The least is the best. None outside the tolerance.
    pub(super) fn cost(self, size: u64, gap: f64) -> Option<f64> {
        let into_margin = (gap - self.tolerance + self.margin) / self.margin;
        (gap <= self.tolerance).then(|| size as f64 + EDGE_STEPS * into_margin.max(0.0))
    }

    /// Rates nearer to each other than this are not worth telling apart.
    pub(super) fn precision(self) -> f64 {
        self.tolerance / 4.0
    }
}
