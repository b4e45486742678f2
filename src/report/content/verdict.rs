//! A verdict in plain words, and what it must never be shown without.

use std::fmt;

use crate::report::wording::text::{capitalise, count, fair_band, interval, percent, thousands};
use crate::scenario::{Change, Key, Scenario};
use crate::study::{Comparison, Contender, Verdict};

/// In a sentence a name is quoted, or `balanced` would read as a verdict.
impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "“{}”", self.name)
    }
}

pub(crate) fn verdict_word(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::TooHard => "too hard",
        Verdict::Fair => "fair",
        Verdict::TooEasy => "too easy",
        Verdict::Undecided => "undecided",
    }
}

pub(crate) fn level_name(contender: &Contender) -> String {
    match contender.player.playouts {
        None => format!("best script, {contender}"),
        Some(_) => contender.name.clone(),
    }
}

/// The baseline's verdict, with its evidence.
pub(crate) fn judged(scenario: &Scenario, comparison: &Comparison) -> String {
    let (judgement, name) = (comparison.baseline().judgement, comparison.best().contender);
    let who = match comparison.contenders.len() {
        1 => format!("The only policy tried, {name},"),
        policies => format!("The best of the {policies} policies tried, {name},"),
    };
    let (place, meaning) = match (judgement.verdict, judgement.games_to_settle) {
        (Verdict::TooHard, _) => ("below", "The Virtual Player is too strong for it.".to_owned()),
        (Verdict::Fair, _) => {
            ("within", "The Virtual Player is a fair challenger for it.".to_owned())
        }
        (Verdict::TooEasy, _) => ("above", "The Virtual Player is too weak for it.".to_owned()),
        (_, Some(games)) => (
            "across an edge of",
            format!("About {} games would probably settle it.", thousands(games)),
        ),
        (_, None) => {
            ("across an edge of", "It is too near the edge for more games to settle it.".to_owned())
        }
    };
    format!(
        "{}. {who} wins {} of {} for the Griffons. The best rate lies in the range {}, {place} the fair band of {}. {meaning}",
        capitalise(verdict_word(judgement.verdict)),
        percent(judgement.best_rate.value),
        count(comparison.games, "game"),
        interval(judgement.best_rate),
        fair_band(scenario.fairness.band),
    )
}

pub(crate) const SCOPE: &str =
    "This holds for the policies tried: a better player wins at least as often.";

pub(crate) const RANGE: &str = "A range allows for having picked the best of several policies, so it can be wider than that policy's own interval.";

/// Names the script behind any look-ahead player.
pub(crate) fn playouts_note<'c>(
    scenario: &Scenario,
    contenders: impl IntoIterator<Item = &'c Contender>,
) -> Option<String> {
    let ahead = contenders.into_iter().find(|contender| contender.player.playouts.is_some())?;
    let script = &scenario.rules.script(ahead.player.script).name;
    Some(format!(
        "Look-ahead plays its imagined games, and spends its cards, by the script “{script}”, which won a short trial."
    ))
}

/// The count of the stand-ins, if there are any, and the scenario's note.
pub(crate) fn caveats(scenario: &Scenario) -> Vec<String> {
    let stand_ins = scenario.rests_on_stand_ins().then(|| {
        format!(
            "These results rest on stand-ins: {} and {} (profiles, abilities and event effects). \
             They describe this scenario, not the printed game.",
            count(scenario.assumed.len(), "assumed value"),
            count(scenario.built_in_parts_in_play().len(), "built-in part"),
        )
    });
    let note = scenario.note.as_ref().map(|note| format!("The scenario's note: {note}"));
    stand_ins.into_iter().chain(note).collect()
}

/// For a chart that may travel alone.
pub(crate) fn short_caveat(scenario: &Scenario) -> String {
    let basis = if scenario.rests_on_stand_ins() {
        " with stand-in values, not the printed game"
    } else {
        ""
    };
    format!("{}: simulated{basis}.", scenario.name)
}

/// Which old value became which new one.
pub(crate) fn changes_in_words(changes: &[Change]) -> String {
    real_changes(changes, Change::to_string)
}

/// The same, with thresholds by their names at the table.
pub(crate) fn changes_for_players(scenario: &Scenario, changes: &[Change]) -> String {
    let say = |change: &Change| {
        change.to_string().replacen(
            &change.key.to_string(),
            &key_in_words(scenario, &change.key),
            1,
        )
    };
    real_changes(changes, say)
}

fn real_changes(changes: &[Change], say: impl Fn(&Change) -> String) -> String {
    let real: Vec<String> = changes.iter().filter(|change| change.is_real()).map(say).collect();
    if real.is_empty() { "no change".to_owned() } else { real.join(", ") }
}

/// A threshold by its name at the table, and any other key as it is typed.
pub(crate) fn key_in_words(scenario: &Scenario, key: &Key) -> String {
    let profile = |kind: &str| scenario.rules.profiles.iter().find(|profile| profile.key == kind);
    let words = match key.words()[..] {
        ["bonus", "threshold"] => Some("Action-card test".to_owned()),
        ["reinforcements", kind] => {
            profile(kind).map(|profile| format!("{} reinforcement", profile.name))
        }
        _ => None,
    };
    words.unwrap_or_else(|| key.to_string())
}
