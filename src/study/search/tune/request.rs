//! What `tune` is asked.

use itertools::Itertools;

use crate::scenario::{Scenario, ScenarioError, Sweep, Unplayable};
use crate::study::search::KeySpace;
use crate::study::searched_sweeps;

/// The win rates to tune for, and the values that may be changed to get them.
#[derive(Debug)]
pub(crate) struct TuneRequest {
    pub(super) targets: Vec<f64>,
    pub(super) tolerance: f64,
    pub(super) sweeps: Vec<Sweep>,
    pub(super) space: KeySpace,
    pub(super) left_out: Vec<Unplayable>,
}

impl TuneRequest {
    pub(crate) const DEFAULT_TOLERANCE: f64 = 0.02;

    /// With no target, it is the middle half of the fair band; with no sweep, the thresholds vary.
    pub(crate) fn new(
        scenario: &Scenario,
        targets: &[f64],
        tolerance: Option<f64>,
        sweeps: Vec<Sweep>,
    ) -> Result<Self, ScenarioError> {
        let band = scenario.fairness.band;
        let (targets, usual) = match targets {
            [] => (vec![band.middle()], ((band.high - band.low) * 250.0).round() / 1000.0),
            _ => (targets.iter().copied().unique_by(|target| target.to_bits()).collect(), 0.0),
        };
        let tolerance = tolerance.unwrap_or(usual.max(Self::DEFAULT_TOLERANCE));
        let sweeps = searched_sweeps(scenario, sweeps);
        let (space, left_out) = KeySpace::of(scenario, &sweeps)?;
        // The search starts from the smallest setting, so it always has an answer.
        scenario.varied(&space.overrides(&space.home(), &[]))?;
        Ok(Self { targets, tolerance, sweeps, space, left_out })
    }
}
