//! Whose results a folder holds, so that a user is warned before others replace them.

use std::fs;

use serde::Deserialize;

use super::claim::Folder;
use super::manifest::Manifest;
use crate::report::file_names::{RESULTS, SCENARIO};
use crate::scenario::Scenario;
use crate::study::Question;

/// Results that a run would replace, though it is no repeat of theirs.
#[derive(Debug, Deserialize)]
pub(crate) struct Occupant {
    pub(crate) command: String,
    pub(crate) scenario: String,
}

impl Folder {
    /// None if the folder holds no results, or those of this command and scenario.
    pub(crate) fn occupant(&self, question: Question, scenario: &Scenario) -> Option<Occupant> {
        let (manifest, earlier) = (Manifest::read(&self.path)?, self.earlier()?);
        let is_other = earlier.command != question.command()
            || earlier.scenario != scenario.name()
            || self.holds_a_namesake(&manifest, scenario);
        is_other.then_some(earlier)
    }

    /// Whose results the folder holds, if any.
    pub(crate) fn earlier(&self) -> Option<Occupant> {
        Manifest::read(&self.path)?;
        serde_json::from_slice(&fs::read(self.path.join(RESULTS)).ok()?).ok()
    }

    /// A folder does not say which file it came from, since its bytes depend on no path. So other
    /// values may mean another scenario.
    fn holds_a_namesake(&self, manifest: &Manifest, scenario: &Scenario) -> bool {
        manifest.is_edited(SCENARIO) == Some(false)
            && Scenario::load(self.path.join(SCENARIO), &[])
                .is_ok_and(|earlier| !earlier.has_the_rules_of(scenario))
    }
}
