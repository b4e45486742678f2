//! The browser's front: what the page in `web/` asks of the engine, as JSON in and JSON out.
//!
//! It is public only so that every build checks it. It is no part of the library's promise.

mod outline;
mod play;
mod record;
#[cfg(test)]
mod tests;
#[cfg(target_family = "wasm")]
mod wasm;

use indexmap::IndexMap;
pub use play::Listener;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::rules::Language;
use crate::scenario::{self, Draft, Edit, Scenario};

/// A scenario's file, and those that it includes.
#[derive(Deserialize)]
struct Sources {
    main: String,
    texts: IndexMap<String, String>,
}

impl Sources {
    fn draft(&self) -> Draft {
        Draft::of(&self.main, &self.texts)
    }
}

/// The page's language overrules the scenario's, as `--lang` does.
fn told_in(mut scenario: Scenario, language: Language) -> Scenario {
    scenario.language = language;
    scenario
}

fn in_each_language(scenario: &Scenario) -> Vec<Scenario> {
    Language::ALL.iter().map(|&language| told_in(scenario.clone(), language)).collect()
}

/// `web/src/engine/protocol.ts` has the same, and what each one answers.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
enum Ask {
    Missions,
    Decode {
        name: String,
        bytes: Vec<u8>,
        language: Language,
    },
    Outline {
        sources: Sources,
        language: Language,
    },
    Edit {
        sources: Sources,
        edits: Vec<Edit>,
    },
    Play {
        sources: Sources,
        depth: play::Depth,
    },
    Advise {
        sources: Sources,
        ladder: record::KeptLadder,
        games: Vec<record::Game>,
        language: Language,
    },
}

/// Answers one request. It fails on a fault of the page: those of the user are answers.
pub fn answer(
    request: &str,
    listener: &dyn Listener,
) -> Result<String, Box<dyn std::error::Error>> {
    let answer: Value = match serde_json::from_str(request)? {
        Ask::Missions => outline::missions()?,
        Ask::Decode { name, bytes, language } => match scenario::text_of(&name, &bytes) {
            Ok(text) => json!({ "text": text }),
            Err(error) => json!({ "errors": error.diagnostics(language) }),
        },
        Ask::Outline { sources, language } => outline::outline(sources.draft(), language),
        Ask::Edit { sources, edits } => {
            json!(scenario::edited(&sources.main, &sources.texts, &edits))
        }
        Ask::Play { sources, depth } => {
            json!(play::play(&sources.draft().scenario?, depth, listener)?)
        }
        Ask::Advise { sources, ladder, games, language } => {
            let scenario = sources.draft().scenario.ok().map(|one| told_in(one, language));
            json!(scenario.map(|scenario| ladder.advise(&scenario, &games)))
        }
    };
    Ok(answer.to_string())
}
