//! A scenario as it was read.

use indexmap::IndexMap;
use serde::Serialize;
use toml::Value;

use crate::rules::{Rules, Side};
use crate::scenario::{Key, Scenario};

/// What `check` adds to the JSON.
#[derive(Serialize)]
pub(crate) struct CheckJson<'s> {
    map: Vec<String>,
    forces: ForcesJson<'s>,
    warnings: &'s [String],
    keys: Vec<KeyJson<'s>>,
}

/// How many figures of each type.
type Force<'s> = IndexMap<&'s str, usize>;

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
                griffon: force(rules, Side::Griffon),
                scorpion: force(rules, Side::Scorpion),
            },
            warnings,
            keys: keys
                .map(|(key, set)| KeyJson { key, value: &set.value, layer: set.layer() })
                .collect(),
        }
    }
}

fn force(rules: &Rules, side: Side) -> Force<'_> {
    let types = rules.fielded(side).into_iter();
    types.map(|(profile, number)| (rules.profile(profile).key.as_str(), number)).collect()
}
