//! What is said of the levels of any ladder: a mission's, a campaign's or a person's own.

use fluent_bundle::FluentValue;
use itertools::{Itertools, chain};

use super::table::{Listing, Table};
use crate::report::wording::{Argument, OrBlank, capitalise, keys, say};
use crate::scenario::{Band, Change, Key, Scenario};
use crate::study::{ScoreRule, Staircase};
use crate::wording::Language;

/// A level's number, as in `+2`, `0` and `-1`.
pub(super) struct LevelNumber(pub(super) i32);

impl Argument for LevelNumber {
    fn value(&self, _: Language) -> FluentValue<'_> {
        if self.0 == 0 { "0".into() } else { format!("{:+}", self.0).into() }
    }
}

/// A row for each level, from its label and its values, and a column for each key.
pub(super) fn values_table(
    language: Language,
    levels: &[(String, &[Change])],
    name: impl Fn(&Key) -> String,
) -> Listing<usize> {
    let mut table = Table::of(language, 0..levels.len());
    table.words(say!(language, "ladder-level"), |at| &levels[at].0);
    for key in levels.iter().flat_map(|level| level.1).map(|value| &value.key).unique() {
        table.numbers(capitalise(&name(key)), |at| {
            let value = levels[at].1.iter().find(|value| value.key == *key);
            OrBlank(value.map(|value| keys::value(language, &value.new)))
        });
    }
    table
}

/// What the number of the action-card test means, if it is among these values.
pub(super) fn card_test_note(language: Language, values: &[Change]) -> Option<String> {
    let is_there = values.iter().any(|value| value.key.words() == ["bonus", "threshold"]);
    is_there.then(|| say!(language, "ladder-card-test"))
}

/// The rule that needs no computer.
pub(super) fn score_rule(language: Language, band: Band) -> String {
    let rule @ ScoreRule { win, loss } = ScoreRule::for_band(band);
    say!(language, "ladder-rule", win, loss, limit = rule.first_limit())
}

/// The level that the score has led to, with its `values`, on a ladder of so many `levels`.
pub(crate) fn next_level(
    scenario: &Scenario,
    &Staircase { level, score, limit, .. }: &Staircase,
    values: &str,
    levels: usize,
) -> String {
    let language = scenario.language;
    let play = say!(language, "record-play", level = LevelNumber(level), values);
    let ScoreRule { win, loss } = ScoreRule::for_band(scenario.fairness.band);
    let score = say!(language, "record-score", score = LevelNumber(score), limit, win, loss);
    chain!([play], (levels > 1).then_some(score)).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_that_only_some_levels_set_has_a_column_of_its_own() {
        let key = Key::of(&["mission", "destroy", "pest"]);
        let set = [Change { key, old: None, new: 2.into() }];
        let levels = [("0".to_owned(), &[][..]), ("+1".to_owned(), &set[..])];
        let table = values_table(Language::English, &levels, |_| "pests".to_owned()).table;
        assert_eq!(table.columns[1].title, "Pests");
        assert_eq!(table.rows, [["0", ""], ["+1", "2"]]);
    }
}
