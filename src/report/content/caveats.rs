//! What a result must never be shown without.

use crate::report::wording::say;
use crate::scenario::Scenario;

pub(crate) fn caveats(scenario: &Scenario) -> Vec<String> {
    stand_ins(scenario).into_iter().chain(note(scenario)).collect()
}

pub(super) fn stand_ins(scenario: &Scenario) -> Option<String> {
    scenario.rests_on_stand_ins().then(|| say!(scenario.language, "caveat-stand-ins"))
}

pub(super) fn note(scenario: &Scenario) -> Option<String> {
    scenario.note.as_ref().map(|note| say!(scenario.language, "caveat-note", note))
}

/// For a chart that may travel alone.
pub(crate) fn short_caveat(scenario: &Scenario) -> String {
    let stand_ins = scenario.rests_on_stand_ins();
    say!(scenario.language, "caveat-short", scenario = scenario.name, stand_ins)
}
