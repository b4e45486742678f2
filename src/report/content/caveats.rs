//! What a result must never be shown without.

use crate::report::wording::say;
use crate::scenario::Scenario;
use crate::study::{Contender, Findings, Judgement, Policy, Verdict};
use crate::wording::Language;

pub(crate) fn caveats(scenario: &Scenario) -> Vec<String> {
    stand_ins(scenario).into_iter().chain(note(scenario)).collect()
}

pub(super) fn stand_ins(scenario: &Scenario) -> Option<String> {
    scenario.rests_on_stand_ins().then(|| say!(scenario.language, "caveat-stand-ins"))
}

pub(super) fn note(scenario: &Scenario) -> Option<String> {
    scenario.note.as_ref().map(|note| say!(scenario.language, "caveat-note", note))
}

/// That the trained player is no more than a script, if its training found nothing.
pub(crate) fn untrained(findings: &Findings<'_>) -> Option<String> {
    let trained = findings.contenders().find(|one| one.policy == Policy::Trained)?;
    let Scenario { language, rules, .. } = findings.scenario;
    let script = Policy::Script(trained.player.script);
    let name = Contender::new(script, trained.player.clone(), rules).title;
    trained.player.weights.is_none().then(|| say!(*language, "caveat-untrained", name))
}

/// What would settle a verdict, if it is undecided.
pub(super) fn to_settle(language: Language, judgement: Judgement) -> Option<String> {
    let Judgement { verdict, games_to_settle, training_to_settle, .. } = judgement;
    (verdict == Verdict::Undecided).then(|| match (training_to_settle, games_to_settle) {
        // As it is typed, with no separator.
        (Some(games), _) => say!(language, "settle-training", games = games.to_string()),
        (None, Some(games)) => say!(language, "settle", games = games.to_string()),
        (None, None) => say!(language, "settle-never"),
    })
}

/// For a chart that may travel alone.
pub(crate) fn short_caveat(scenario: &Scenario) -> String {
    let language = scenario.language;
    let stand_ins = scenario.rests_on_stand_ins();
    say!(language, "caveat-short", scenario = scenario.name, stand_ins)
}
