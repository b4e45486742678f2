//! What a ladder is asked.

use super::track_record::TrackRecord;
use crate::scenario::{Scenario, ScenarioError, Sweep};

#[derive(Debug)]
pub(crate) struct LadderRequest {
    pub(super) sweeps: Vec<Sweep>,
    pub(super) records: Vec<TrackRecord>,
}

impl LadderRequest {
    /// With no sweep, the thresholds vary.
    pub(crate) fn new(
        _scenario: &Scenario,
        sweeps: Vec<Sweep>,
        records: Vec<TrackRecord>,
    ) -> Result<Self, ScenarioError> {
        Ok(Self { sweeps, records })
    }
}
