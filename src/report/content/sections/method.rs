//! How the results were measured.

use crate::report::wording::say;
use crate::study::{Contender, Findings, Policy};

/// The first paragraph says what was played, and can stand alone.
pub(crate) fn paragraphs(findings: &Findings<'_>) -> Vec<String> {
    let (scenario, language) = (findings.scenario, findings.scenario.language);
    let (version, seed) = (env!("CARGO_PKG_VERSION"), findings.seed.to_string());
    let mut paragraphs = vec![
        say!(language, "method-games", version = version, seed = seed),
        say!(language, "method-statistics", confidence = scenario.fairness.confidence),
    ];
    if findings.ladder.is_some() {
        paragraphs.push(say!(language, "method-ladder"));
    }
    if !findings.curves.is_empty() {
        paragraphs.push(say!(language, "method-corrected"));
    }
    let mut named: Vec<&Contender> = Vec::new();
    let has_other_name = |one: &&Contender| {
        !matches!(one.policy, Policy::Script(_)) || one.title.in_language(language) != one.name
    };
    for player in findings.contenders().filter(has_other_name) {
        if named.iter().all(|known| known.policy != player.policy) {
            named.push(player);
        }
    }
    let names =
        named.iter().map(|one| say!(language, "method-name", player = one, name = one.name));
    paragraphs.push(say!(
        language,
        "method-routines",
        count = named.len(),
        names = language.and(names)
    ));
    paragraphs
}
