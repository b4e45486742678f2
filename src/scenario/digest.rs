//! Checksums by which the workbench knows whether results still belong to a scenario.

use itertools::Itertools;

use super::toml::Key;
use super::validated::Scenario;
use super::write::is_played;

impl Scenario {
    /// Of the values that its games are played by, and of what counts as fair.
    pub(crate) fn rules_digest(&self) -> String {
        let is_fielded = |key: &Key| key.figure_type().is_none_or(|name| self.rules.fields(name));
        let played = self.ledger.iter().filter(|(key, _)| is_played(key) && is_fielded(key));
        let values = played.map(|(key, setting)| format!("{key}={}", setting.value)).join("\n");
        digest(&format!("{values}\n{}", self.fairness.band.middle()))
    }

    /// Of all that a report depends on: names, guesses, games and seed too.
    pub(crate) fn whole_digest(&self) -> String {
        let guesses = self.built_in_parts().iter().join(" ");
        digest(&format!("{} {} {guesses}", self.name, self.document.root.to_value()))
    }
}

fn digest(text: &str) -> String {
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}
