//! A ladder's levels as one needs them at the table. The report and the play aid share these.

use fluent_bundle::FluentValue;
use itertools::{Itertools, chain};

use super::table::Table;
use crate::report::wording::text::capitalise;
use crate::report::wording::{Argument, keys, say};
use crate::rules::Reading;
use crate::scenario::{Change, Scenario};
use crate::study::{Fit, Ladder, Level, ScoreRule, Staircase};
use crate::wording::Language;

/// A level's number, as in `+2`, `0` and `-1`.
#[derive(Clone, Copy)]
pub(crate) struct LevelNumber(pub(crate) i32);

impl Argument for LevelNumber {
    fn value(&self, _: Language) -> FluentValue<'_> {
        if self.0 == 0 { "0".into() } else { format!("{:+}", self.0).into() }
    }
}

/// A level's number, with a mark on the one to start at.
pub(crate) fn label(language: Language, ladder: &Ladder, level: &Level) -> String {
    let start = level.number == ladder.advised().number && !ladder.has_only_level_zero();
    say!(language, "ladder-label", start, level = LevelNumber(level.number))
}

/// A row for each level, easiest first, and a column for each key.
pub(crate) fn values_table(scenario: &Scenario, ladder: &Ladder) -> Table {
    let language = scenario.language;
    let titles = ladder.levels[0].values.iter().map(|value| &value.key);
    let titles = titles.map(|key| capitalise(&keys::short_key(scenario, key)));
    let row = |level: &Level| {
        let values = level.values.iter().map(|value| keys::value(language, &value.new));
        [label(language, ladder, level)].into_iter().chain(values).collect::<Vec<_>>()
    };
    Table::new([say!(language, "ladder-level")]).numbers(titles).rows(ladder.levels.iter().map(row))
}

/// How to read that table.
pub(crate) fn values_note(scenario: &Scenario, ladder: &Ladder) -> String {
    let language = scenario.language;
    let has_thresholds = ladder.sweeps.iter().any(|sweep| keys::reinforced(&sweep.key).is_some());
    let read_as = |reading: Reading| {
        ladder.levels.iter().all(|level| level.rules.readings.reinforcement_roll == reading)
    };
    let reading = scenario.rules.readings.reinforcement_roll;
    let mut sentences: Vec<String> = Vec::new();
    if !ladder.has_only_level_zero() {
        sentences.push(say!(language, "ladder-order"));
    }
    if has_thresholds && read_as(reading) {
        sentences.push(say!(language, "ladder-thresholds", reading = reading.to_string()));
    }
    sentences.join(" ")
}

/// What the number of the action-card test means, if it is among these values.
pub(crate) fn card_test_note(language: Language, values: &[Change]) -> Option<String> {
    let is_there = values.iter().any(|value| value.key.words() == ["bonus", "threshold"]);
    is_there.then(|| say!(language, "ladder-card-test"))
}

/// The rule that needs no computer.
pub(crate) fn score_rule(Scenario { language, fairness, .. }: &Scenario) -> String {
    let rule @ ScoreRule { win, loss } = ScoreRule::for_band(fairness.band);
    let [win, loss, limit] = [win, loss, rule.first_limit()].map(u64::from);
    say!(*language, "ladder-rule", win, loss, limit)
}

/// What a newcomer should play.
pub(crate) fn start(scenario: &Scenario, ladder: &Ladder) -> String {
    let (language, level) = (scenario.language, ladder.start());
    if ladder.has_only_level_zero() {
        return say!(language, "play-own");
    }
    let values = keys::values(scenario, &level.values);
    say!(language, "play-start", level = LevelNumber(level.number), values)
}

/// For whom no level is fair, if that is shown of anyone.
pub(crate) fn out_of_reach(scenario: &Scenario, ladder: &Ladder) -> Option<String> {
    let (language, band) = (scenario.language, scenario.fairness.band);
    let those = |fit: Fit| {
        let those = ladder.placed().filter(|&(one, there)| one.shown_fit(there, band) == fit);
        let players = language.or(those.map(|(one, _)| &one.contender));
        let hard = fit == Fit::HardestTooEasy;
        (!players.is_empty()).then(|| say!(language, "ladder-out-of-reach", hard, players))
    };
    let sentences = chain!(those(Fit::EasiestTooHard), those(Fit::HardestTooEasy)).join(" ");
    (!sentences.is_empty()).then_some(sentences)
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
