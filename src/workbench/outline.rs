//! A scenario as the forms, the map and the text view need it, whether it can be played or not.

use indexmap::IndexMap;
use serde::Serialize;

use super::fair::Levers;
use super::protocol::{Answered, Sources, Told, told_in};
use super::vocabulary::{Labelled, Vocabulary};
use crate::report::text::capitalise;
use crate::report::{Rulebook, keys};
use crate::scenario::{self, BUILT_IN, Diagnostic, Draft, Key, Scenario, ScenarioError, Spot};
use crate::sim::Unwatched;
use crate::study::{Lineup, Plan, Request, Study, threshold_sweeps};
use crate::wording::Language;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Outline {
    /// What the files say, unless they do not even stack. Conditions and squares are in pieces.
    #[cfg_attr(test, ts(type = "Table | null"))]
    values: Option<toml::Value>,
    /// In their order.
    tasks: Vec<String>,
    /// The squares of each door.
    doors: Vec<Vec<Spot>>,
    /// The figure types that no other file knows.
    own_types: Vec<String>,
    /// The built-in ones that can be brought back.
    removed_types: Vec<Labelled<String>>,
    vocabulary: Vocabulary,
    fields: Vec<Field>,
    stand_ins: Vec<StandIn>,
    errors: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
    playable: Option<Playable>,
}

/// A key goes to the page as its parts, and as it is written.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Field {
    #[cfg_attr(test, ts(as = "Key"))]
    key: Vec<String>,
    dotted: String,
    #[cfg_attr(test, ts(type = "Value"))]
    value: toml::Value,
    is_default: bool,
    bounds: Option<[f64; 2]>,
    choices: Vec<Labelled<String>>,
    /// Its name and its value.
    words: [String; 2],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct StandIn {
    #[cfg_attr(test, ts(as = "Key"))]
    key: Vec<String>,
    dotted: String,
    #[cfg_attr(test, ts(type = "Value"))]
    value: toml::Value,
    #[cfg_attr(test, ts(type = "Value | null"))]
    range: Option<toml::Value>,
    in_play: bool,
    label: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Playable {
    aim: String,
    levers: Levers,
    #[cfg_attr(test, ts(as = "Vec<Key>"))]
    thresholds: Vec<Vec<String>>,
    seed: u64,
    games: u64,
    /// A ladder and a noted game belong to these rules, and a report to this stamp.
    rules: String,
    stamp: String,
}

pub(super) fn outline(sources: &Sources, language: Language) -> Outline {
    let draft = sources.draft();
    let label = |key: &Key| {
        draft.titles(language).map_or(String::new(), |all| capitalise(&keys::label(all, key)))
    };
    let choice = |word: &String| Labelled {
        label: capitalise(&keys::value(language, &word.as_str().into())),
        value: word.clone(),
    };
    let stand_in = |scenario::StandIn { key, value, range, in_play }| StandIn {
        label: label(&key),
        key: key.parts().to_vec(),
        dotted: key.to_string(),
        value,
        range,
        in_play,
    };
    let stand_ins = draft.stand_ins().into_iter().map(stand_in).collect();
    let scenario = draft.scenario.clone().map(|scenario| told_in(scenario, language));
    let (playable, errors, warnings) = match scenario.and_then(|scenario| check(&scenario)) {
        Ok((playable, warnings)) => (Some(playable), Vec::new(), warnings),
        Err(error) => (None, error.diagnostics(language), Vec::new()),
    };
    let fields = draft.ledger.iter().map(|(key, setting)| Field {
        key: key.parts().to_vec(),
        dotted: key.to_string(),
        value: setting.value.clone(),
        is_default: setting.origin.is_none(),
        bounds: (setting.bounds.as_ref()).map(|all| [*all.start() as f64, *all.end() as f64]),
        choices: setting.choices.iter().map(choice).collect(),
        words: [label(key), keys::value(language, &setting.value)],
    });
    let removed =
        |(key, name): (&str, _)| Labelled { value: key.to_owned(), label: language.show(&name) };
    let values = draft.values();
    let tasks = values.as_ref().and_then(|root| root.get("tasks")?.as_table());
    Outline {
        tasks: tasks.into_iter().flat_map(|tasks| tasks.keys().cloned()).collect(),
        values,
        doors: draft.doors(),
        own_types: draft.own_types(&sources.main),
        removed_types: draft.removed_types().into_iter().map(removed).collect(),
        vocabulary: Vocabulary::of(language),
        fields: fields.collect(),
        stand_ins,
        errors,
        warnings,
        playable,
    }
}

/// What `check` does on the command line, and what the answer would refuse. It gives the warnings too.
fn check(scenario: &Scenario) -> Result<(Playable, Vec<Diagnostic>), ScenarioError> {
    let study = Study::new(scenario, &Request::default(), &Unwatched)?.quickly();
    Plan::report(&study, None)?;
    let playable = Playable {
        aim: Rulebook::new(scenario.language, &scenario.rules).aim(),
        thresholds: threshold_sweeps(scenario).iter().map(|one| one.key.parts().to_vec()).collect(),
        levers: Levers::of(scenario),
        seed: study.seed,
        games: study.games,
        rules: scenario.rules_digest(),
        stamp: scenario.whole_digest(),
    };
    Ok((playable, scenario.diagnostics(scenario.language, &Lineup::whole(scenario)?.variants)))
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Mission {
    main: String,
    text: &'static str,
    map: Vec<String>,
    name: Told<String>,
    aim: Told<String>,
}

pub(super) fn missions() -> Answered<Vec<Mission>> {
    let mission = |(stem, text): (&str, &'static str)| {
        let main = format!("{stem}.toml");
        let texts = IndexMap::from([(main.clone(), text.to_owned())]);
        let Scenario { name, rules, .. } = Draft::of(&main, &texts).scenario?;
        let name = Told::by(|language| language.show(&name));
        let aim = Told::by(|language| Rulebook::new(language, &rules).aim());
        Ok(Mission { main, text, map: rules.map.rows(), name, aim })
    };
    BUILT_IN.into_iter().map(mission).collect()
}
