//! Whose results a folder holds, so that a user is warned before others replace them.

use std::fs;

use super::claim::Folder;
use super::manifest::Manifest;
use crate::report::{RESULTS, SCENARIO};
use crate::scenario::Scenario;

/// The part of `results.json` that says whose they are.
#[derive(serde::Deserialize)]
struct Occupant {
    command: String,
    scenario: String,
}

impl Folder {
    /// In words, unless a run of this command on the scenario of this name repeats them.
    pub(crate) fn others(
        &self,
        command: &str,
        name: &str,
        rules: Option<&Scenario>,
    ) -> Option<String> {
        let manifest = Manifest::read(&self.path)?;
        let results = fs::read(self.path.join(RESULTS)).ok()?;
        let old: Occupant = serde_json::from_slice(&results).ok()?;
        if old.scenario != name {
            return Some(format!("another scenario, \"{}\"", old.scenario));
        } else if old.command != command {
            return Some(format!("another command, `{}`", old.command));
        }
        // A folder does not say which file it came from, since its bytes depend on no path. So
        // other values may mean another scenario.
        let rules = rules.filter(|_| manifest.is_intact(SCENARIO))?;
        let differs = !Scenario::load(self.path.join(SCENARIO), &[]).ok()?.has_the_rules_of(rules);
        differs.then(|| format!("another scenario called \"{name}\", or other values of it"))
    }
}
