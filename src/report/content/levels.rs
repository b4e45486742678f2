//! What is said of the levels of any ladder: a mission's, a campaign's or a person's own.

use fluent_bundle::FluentValue;
use itertools::{Itertools, chain};

use super::table::{Listing, Table};
use crate::report::wording::{Argument, OrBlank, capitalise, keys, say};
use crate::rules::Reading;
use crate::scenario::{Band, Key, Scenario};
use crate::study::{Level, ScoreRule, Staircase};
use crate::wording::Language;

/// A level's number, as in `+2`, `0` and `-1`.
pub(super) struct LevelNumber(pub(super) i32);

impl Argument for LevelNumber {
    fn value(&self, _: Language) -> FluentValue<'_> {
        if self.0 == 0 { "0".into() } else { format!("{:+}", self.0).into() }
    }
}

/// A row for each level, under its `label`, and a column for each key, under its `name`.
pub(super) fn values_table<A: Argument>(
    language: Language,
    levels: &[Level],
    label: impl Fn(&Level) -> A,
    name: impl Fn(&Key) -> String,
) -> Listing<&Level> {
    let mut table = Table::of(language, levels);
    table.words(say!(language, "ladder-level"), label);
    for key in keys_of(levels) {
        table.numbers(capitalise(&name(key)), |level| {
            let value = level.values.iter().find(|value| value.key == *key);
            OrBlank(value.map(|value| keys::value(language, &value.new)))
        });
    }
    table
}

/// What the numbers of that table mean. Thresholds are explained if they all have one `reading`.
pub(super) fn meanings(language: Language, of: &[Level], reading: Option<Reading>) -> Vec<String> {
    let reading = reading.filter(|_| keys_of(of).any(|key| keys::reinforced(key).is_some()));
    let thresholds = reading.map(|reading| say!(language, "ladder-thresholds", reading));
    let has_card_test = keys_of(of).any(|key| key.words() == ["bonus", "threshold"]);
    chain!(thresholds, has_card_test.then(|| say!(language, "ladder-card-test"))).collect()
}

fn keys_of(levels: &[Level]) -> impl Iterator<Item = &Key> {
    levels.iter().flat_map(|level| &level.values).map(|value| &value.key).unique()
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
    use crate::scenario::Change;

    #[test]
    fn a_key_that_only_some_levels_set_has_a_column_of_its_own() {
        let key = Key::of(&["mission", "destroy", "pest"]);
        let rules = Scenario::load("laboratory", &[]).unwrap().rules;
        let levels = [(0, Vec::new()), (1, vec![Change { key, old: None, new: 2.into() }])]
            .map(|(number, values)| Level { number, values, rules: rules.clone() });
        let label = |level: &Level| LevelNumber(level.number);
        let table = values_table(Language::English, &levels, label, |_| "pests".to_owned()).table;
        assert_eq!(table.columns[1].title, "Pests");
        assert_eq!(table.rows, [["0", ""], ["+1", "2"]]);
    }
}
