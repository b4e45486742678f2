//! What a ladder is asked.

use super::track_record::TrackRecord;
use crate::scenario::{Scenario, ScenarioError, Sweep};
use crate::study::search::{KeySpace, searched_sweeps};

#[derive(Debug)]
pub(crate) struct LadderRequest {
    pub(super) sweeps: Vec<Sweep>,
    pub(super) space: KeySpace,
    pub(super) records: Vec<TrackRecord>,
}

impl LadderRequest {
    /// With no sweep, the thresholds vary.
    pub(crate) fn new(
        scenario: &Scenario,
        sweeps: Vec<Sweep>,
        records: Vec<TrackRecord>,
    ) -> Result<Self, ScenarioError> {
        let sweeps = searched_sweeps(scenario, sweeps);
        let space = KeySpace::around_own_values(scenario, &sweeps)?;
        // Level 0 must be there.
        scenario.varied(&space.overrides(&space.home()))?;
        Ok(Self { sweeps, space, records })
    }
}
