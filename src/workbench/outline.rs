//! A scenario as the forms, the map and the text view need it, whether it can be played or not.

use indexmap::IndexMap;
use itertools::Itertools;
use serde_json::{Value, json};

use super::told_in;
use crate::report::text::capitalise;
use crate::report::{keys, mission};
use crate::rules::Language;
use crate::scenario::{BUILT_IN, Diagnostic, Draft, Key, Scenario, ScenarioError, StandIn};
use crate::sim::Unwatched;
use crate::study::{Lineup, Plan, Request, Study, threshold_sweeps};

/// `web/src/engine/protocol.ts` says what each key holds.
pub(super) fn outline(draft: Draft, language: Language) -> Value {
    let stand_ins = draft.stand_ins().into_iter().map(|StandIn { key, value, range, in_play }| {
        json!({
            "key": key.parts(), "dotted": key, "value": value, "range": range, "in_play": in_play
        })
    });
    let scenario = draft.scenario.map(|scenario| told_in(scenario, language));
    let (playable, errors, warnings) = match scenario.as_ref().map_err(Clone::clone).and_then(check)
    {
        Ok((playable, warnings)) => (Some(playable), Vec::new(), warnings),
        Err(error) => (None, error.diagnostics(language), Vec::new()),
    };
    let fields = draft.ledger.iter().map(|(key, setting)| {
        let words = scenario.as_ref().ok().map(|scenario| {
            [capitalise(&keys::key(scenario, key)), keys::value(language, &setting.value)]
        });
        json!({
            "key": key.parts(),
            "dotted": key,
            "value": setting.value,
            "is_default": setting.origin.is_none(),
            "bounds": setting.bounds.as_ref().map(|bounds| [bounds.start(), bounds.end()]),
            "words": words,
        })
    });
    let values = draft.root.map(|root| root.to_value());
    let tasks = values.as_ref().and_then(|root| root.get("tasks")?.as_table());
    json!({
        "values": values,
        "tasks": tasks.into_iter().flat_map(|tasks| tasks.keys()).collect_vec(),
        "fields": fields.collect_vec(),
        "stand_ins": stand_ins.collect_vec(),
        "errors": errors.iter().map(problem).collect_vec(),
        "warnings": warnings.iter().map(problem).collect_vec(),
        "playable": playable,
    })
}

/// What `check` does on the command line, and what the answer would refuse. It gives the warnings too.
fn check(scenario: &Scenario) -> Result<(Value, Vec<Diagnostic>), ScenarioError> {
    let study = Study::new(scenario, &Request::default(), &Unwatched)?.quickly();
    Plan::report(&study, None)?;
    let playable = json!({
        "aim": mission::aim(scenario.language, &scenario.rules),
        "thresholds": threshold_sweeps(scenario).iter().map(|one| one.key.parts()).collect_vec(),
        "seed": study.seed,
        "games": study.games,
    });
    Ok((playable, scenario.diagnostics(scenario.language, &Lineup::whole(scenario)?.variants)))
}

fn problem(diagnostic: &Diagnostic) -> Value {
    let mut problem = json!(diagnostic);
    problem["parts"] = json!(diagnostic.key.as_ref().map_or(&[][..], Key::parts));
    problem
}

/// The built-in scenarios, to choose from.
pub(super) fn missions() -> Result<Value, ScenarioError> {
    let mission = |(stem, text): (&str, &str)| {
        let main = format!("{stem}.toml");
        let texts = IndexMap::from([(main.clone(), text.to_owned())]);
        let Scenario { name, rules, .. } = Draft::of(&main, &texts).scenario?;
        let told = Language::ALL.iter().map(|&language| {
            let aim = mission::aim(language, &rules);
            (language.word(), json!({ "name": language.show(&name), "aim": aim }))
        });
        let told: IndexMap<&str, Value> = told.collect();
        Ok(json!({ "main": main, "text": text, "map": rules.map.rows(), "told": told }))
    };
    BUILT_IN.into_iter().map(mission).collect()
}
