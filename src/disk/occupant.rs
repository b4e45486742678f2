//! Whose results a folder holds, so that a user is warned before others replace them.

use std::fs;

use serde::Deserialize;

use super::claim::Folder;
use super::manifest::Manifest;
use crate::report::{RESULTS, SCENARIO};
use crate::scenario::Scenario;

/// The part of `results.json` that says whose they are.
#[derive(Debug, Deserialize)]
pub(crate) struct Occupant {
    pub(crate) command: String,
    pub(crate) scenario: String,
}

impl Folder {
    /// Whose results the folder holds, if any.
    pub(crate) fn occupant(&self) -> Option<Occupant> {
        Manifest::read(&self.path)?;
        serde_json::from_slice(&fs::read(self.path.join(RESULTS)).ok()?).ok()
    }

    /// A folder does not say which file it came from, since its bytes depend on no path. So other
    /// values may mean another scenario.
    pub(crate) fn holds_other_rules_than(&self, scenario: &Scenario) -> bool {
        Manifest::read(&self.path).is_some_and(|manifest| manifest.is_intact(SCENARIO))
            && Scenario::load(self.path.join(SCENARIO), &[])
                .is_ok_and(|earlier| !earlier.has_the_rules_of(scenario))
    }
}
