//! A scenario as it was read.

use serde::Serialize;
use toml::Value;

use super::mission::{Force, MissionJson, force};
use crate::rules::Side;
use crate::scenario::{Key, Scenario};

/// What `check` adds to the JSON.
#[derive(Serialize)]
pub(crate) struct CheckJson<'s> {
    map: Vec<String>,
    forces: ForcesJson<'s>,
    #[serde(flatten)]
    mission: MissionJson<'s>,
    warnings: &'s [String],
    keys: Vec<KeyJson<'s>>,
}

#[derive(Serialize)]
struct ForcesJson<'s> {
    griffon: Force<'s>,
    scorpion: Force<'s>,
}

#[derive(Serialize)]
struct KeyJson<'s> {
    key: &'s Key,
    value: &'s Value,
    layer: &'static str,
}

impl<'s> CheckJson<'s> {
    pub(crate) fn of(scenario: &'s Scenario, warnings: &'s [String]) -> Self {
        let rules = &scenario.rules;
        let keys = scenario.ledger.iter();
        Self {
            map: rules.map.rows(),
            forces: ForcesJson {
                griffon: force(rules, rules.force(Side::Griffon)),
                scorpion: force(rules, rules.force(Side::Scorpion)),
            },
            mission: MissionJson::of(rules),
            warnings,
            keys: keys
                .map(|(key, set)| KeyJson { key, value: &set.value, layer: set.layer() })
                .collect(),
        }
    }
}
