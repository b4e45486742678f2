//! Whose results a folder holds, so that a user is warned before others replace them.

use std::fs;
use std::path::PathBuf;

use serde::Deserialize;

use super::claim::Folder;
use super::manifest::{MANIFEST, Manifest};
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
        let manifest = Manifest::read(&self.path)?;
        let results = fs::read(self.path.join(RESULTS)).ok()?;
        let earlier: Occupant = serde_json::from_slice(&results).ok()?;
        let is_other = earlier.command != question.command()
            || earlier.scenario != scenario.name()
            || self.holds_a_namesake(&manifest, scenario);
        is_other.then_some(earlier)
    }

    /// A folder does not say which file it came from, since its bytes depend on no path. So other
    /// values mean another scenario, unless this one has the same map and was edited since.
    fn holds_a_namesake(&self, manifest: &Manifest, scenario: &Scenario) -> bool {
        let stored =
            (manifest.is_edited(SCENARIO) == Some(false)).then(|| self.path.join(SCENARIO));
        let Some(Ok(earlier)) = stored.map(|path| Scenario::load(path, &[])) else { return false };
        let written = self.path.join(MANIFEST).metadata().and_then(|found| found.modified());
        let was_edited_since = |input: &PathBuf| {
            let (Ok(file), Ok(written)) = (input.metadata(), &written) else { return false };
            file.created().is_ok_and(|created| created <= *written)
                && file.modified().is_ok_and(|modified| modified > *written)
        };
        let is_revision = earlier.rules.map.rows() == scenario.rules.map.rows()
            && scenario.inputs.iter().any(was_edited_since);
        !earlier.has_the_rules_of(scenario) && !is_revision
    }
}
