//! What a result must never be shown without.

use crate::report::wording::say;
use crate::scenario::Scenario;

/// The count of the stand-ins, if there are any, and the scenario's note.
pub(crate) fn caveats(scenario: &Scenario) -> Vec<String> {
    let language = scenario.language;
    let stand_ins = scenario.rests_on_stand_ins().then(|| {
        let (values, parts) = (scenario.assumed.len(), scenario.built_in_parts_in_play().len());
        say!(language, "caveat-stand-ins", values = values, parts = parts)
    });
    let note = scenario.note.as_ref().map(|note| say!(language, "caveat-note", note = note));
    stand_ins.into_iter().chain(note).collect()
}

/// For a chart that may travel alone.
pub(crate) fn short_caveat(scenario: &Scenario) -> String {
    let language = scenario.language;
    let stand_ins = scenario.rests_on_stand_ins();
    say!(language, "caveat-short", scenario = scenario.name, stand_ins = stand_ins)
}
