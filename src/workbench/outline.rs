//! A scenario as the forms, the map and the text view need it, whether it can be played or not.

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::json;
use toml::Value;

use super::told_in;
use crate::report::text::capitalise;
use crate::report::{keys, mission};
use crate::rules::{Language, Word};
use crate::scenario::{BUILT_IN, Diagnostic, Draft, Key, Scenario, ScenarioError, StandIn};
use crate::sim::Unwatched;
use crate::study::{Lineup, Plan, Request, Study, threshold_sweeps};

#[derive(Serialize)]
pub(super) struct Outline {
    /// The layers, merged. None if they cannot be.
    values: Option<Value>,
    /// The names of `[tasks]`, in order.
    tasks: Vec<String>,
    /// Each key that was read, defaults included, as far as the reading got.
    fields: Vec<Field>,
    stand_ins: Vec<Mark>,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
    playable: Option<Playable>,
}

#[derive(Serialize)]
struct Field {
    key: Vec<String>,
    dotted: Key,
    value: Value,
    is_default: bool,
    bounds: Option<[i64; 2]>,
    /// Its name and its value in words. None while the scenario has errors.
    words: Option<[String; 2]>,
}

#[derive(Serialize)]
struct Mark {
    key: Vec<String>,
    #[serde(flatten)]
    stand_in: StandIn,
}

#[derive(Serialize)]
struct Problem {
    #[serde(flatten)]
    diagnostic: Diagnostic,
    parts: Vec<String>,
}

#[derive(Serialize)]
struct Playable {
    aim: String,
    /// The keys that a ladder varies.
    thresholds: Vec<Vec<String>>,
    seed: u64,
    games: u64,
}

impl Outline {
    pub(super) fn of(draft: Draft, language: Language) -> Self {
        let stand_ins = draft.stand_ins();
        let scenario = draft.scenario.map(|scenario| told_in(scenario, language));
        let checked = scenario.as_ref().map_err(Clone::clone).and_then(check);
        let scenario = scenario.as_ref().ok();
        let fields = draft.ledger.iter().map(|(key, setting)| Field {
            key: key.parts().to_vec(),
            dotted: key.clone(),
            is_default: setting.origin.is_none(),
            value: setting.value.clone(),
            bounds: setting.bounds.as_ref().map(|bounds| [*bounds.start(), *bounds.end()]),
            words: scenario.map(|scenario| {
                [capitalise(&keys::key(scenario, key)), keys::value(language, &setting.value)]
            }),
        });
        let mark = |stand_in: StandIn| Mark { key: stand_in.key.parts().to_vec(), stand_in };
        let (playable, errors, warnings) = match checked {
            Ok((playable, warnings)) => (Some(playable), Vec::new(), warnings),
            Err(error) => (None, error.diagnostics(language), Vec::new()),
        };
        let values = draft.root.map(|root| root.to_value());
        let tasks = values.as_ref().and_then(|root| root.get("tasks")?.as_table());
        Self {
            tasks: tasks.into_iter().flat_map(|tasks| tasks.keys().cloned()).collect(),
            values,
            fields: fields.collect(),
            stand_ins: stand_ins.into_iter().map(mark).collect(),
            errors: errors.into_iter().map(Problem::of).collect(),
            warnings: warnings.into_iter().map(Problem::of).collect(),
            playable,
        }
    }
}

/// What `check` does on the command line, and what the answer would refuse. It gives the warnings too.
fn check(scenario: &Scenario) -> Result<(Playable, Vec<Diagnostic>), ScenarioError> {
    let study = Study::new(scenario, &Request::default(), &Unwatched)?.quickly();
    Plan::report(&study, None)?;
    let playable = Playable {
        aim: mission::aim(scenario.language, &scenario.rules),
        thresholds: threshold_sweeps(scenario).iter().map(|one| one.key.parts().to_vec()).collect(),
        seed: study.seed,
        games: study.games,
    };
    Ok((playable, scenario.diagnostics(scenario.language, &Lineup::whole(scenario)?.variants)))
}

impl Problem {
    fn of(diagnostic: Diagnostic) -> Self {
        let parts = diagnostic.key.as_ref().map(|key| key.parts().to_vec()).unwrap_or_default();
        Self { diagnostic, parts }
    }
}

/// The built-in scenarios, to choose from.
pub(super) fn missions() -> Result<serde_json::Value, ScenarioError> {
    let mission = |(stem, text): (&str, &str)| {
        let main = format!("{stem}.toml");
        let texts = IndexMap::from([(main.clone(), text.to_owned())]);
        let Scenario { name, rules, .. } = Draft::of(&main, &texts).scenario?;
        let told = Language::ALL.iter().map(|&language| {
            let aim = mission::aim(language, &rules);
            (language.word(), json!({ "name": language.show(&name), "aim": aim }))
        });
        let told: IndexMap<&str, serde_json::Value> = told.collect();
        Ok(json!({ "main": main, "text": text, "map": rules.map.rows(), "told": told }))
    };
    BUILT_IN.into_iter().map(mission).collect()
}
