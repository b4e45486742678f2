//! How the results were measured.

use itertools::Itertools;

use crate::report::wording::say;
use crate::report::wording::values::Games;
use crate::study::{Contender, Findings, Policy};

/// The first paragraph says what was played, and can stand alone.
pub(crate) fn paragraphs(findings: &Findings<'_>) -> Vec<String> {
    let (scenario, language) = (findings.scenario, findings.scenario.language);
    let (version, seed) = (env!("CARGO_PKG_VERSION"), findings.seed.to_string());
    let is_tense = findings.closeup.as_ref().is_some_and(|closeup| closeup.tension.is_some());
    let is_corrected = findings.sensitivity.is_some() || !findings.curves.is_empty();

    let has_other_name = |one: &&Contender| {
        !matches!(one.policy, Policy::Script(_)) || language.name(&one.title) != one.name
    };
    let named =
        findings.contenders().filter(has_other_name).unique_by(|one| one.policy).collect_vec();
    let names =
        named.iter().map(|one| say!(language, "method-name", player = one, name = one.name));
    let paragraphs = [
        Some(say!(language, "method-games", version, seed)),
        Some(say!(language, "method-statistics", confidence = scenario.fairness.confidence)),
        findings.contenders().any(Contender::learns).then(|| training(findings)),
        is_tense.then(|| say!(language, "method-tension")),
        findings.ladder.as_ref().map(|_| say!(language, "method-ladder")),
        is_corrected.then(|| say!(language, "method-corrected")),
        Some(say!(language, "method-routines", count = named.len(), names = language.and(names))),
    ];
    paragraphs.into_iter().flatten().collect()
}

/// What the trained player has practised, and what it has not.
fn training(Findings { scenario, sensitivity, .. }: &Findings<'_>) -> String {
    let language = scenario.language;
    let has_trained = sensitivity.as_ref().is_some_and(|found| found.has_trained);
    let stand_ins = has_trained.then(|| say!(language, "method-training-stand-ins"));
    let games = Games::of(scenario.training_games);
    [say!(language, "method-training", games)].into_iter().chain(stand_ins).join(" ")
}
