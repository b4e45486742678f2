//! A ladder's levels as one needs them at the table. The report and the play aid share these.

use fluent_bundle::FluentValue;
use itertools::{Itertools, chain};

use super::table::Table;
use crate::report::wording::text::capitalise;
use crate::report::wording::{Argument, keys, say};
use crate::rules::{Language, Reading};
use crate::scenario::{Change, Scenario};
use crate::study::{Ladder, Level, Placement, ScoreRule, Starter};

/// A level's number, as in `+2`, `0` and `-1`.
#[derive(Clone, Copy)]
pub(crate) struct LevelNumber(pub(crate) i32);

impl Argument for LevelNumber {
    fn value(&self, _: Language) -> FluentValue<'_> {
        if self.0 == 0 { "0".into() } else { format!("{:+}", self.0).into() }
    }
}

/// A row for each level, easiest first, and a column for each key.
pub(crate) fn values_table(scenario: &Scenario, ladder: &Ladder) -> Table {
    let language = scenario.language;
    let titles = ladder.levels[0].values.iter().map(|value| &value.key);
    let titles = titles.map(|key| capitalise(&keys::short_key(scenario, key)));
    let row = |level: &Level| {
        let values = level.values.iter().map(|value| keys::value(language, &value.new));
        [language.show(LevelNumber(level.number))].into_iter().chain(values).collect::<Vec<_>>()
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

/// The rule that needs no computer or, with only level 0, why there is none.
pub(crate) fn rule(scenario: &Scenario, ladder: &Ladder) -> String {
    match ladder.has_only_level_zero() {
        true => say!(scenario.language, "ladder-only-zero"),
        false => score_rule(scenario),
    }
}

pub(crate) fn score_rule(Scenario { language, fairness, .. }: &Scenario) -> String {
    let rule @ ScoreRule { win, loss } = ScoreRule::for_band(fairness.band);
    let [win, loss, limit] = [win, loss, rule.first_limit()].map(u64::from);
    say!(*language, "ladder-rule", win, loss, limit)
}

/// Where a simulated player should start, with any sentence on how it does `there`.
pub(crate) fn start(language: Language, starter: &Starter, there: Option<String>) -> String {
    let Starter { contender, even, is_rough } = starter;
    let (level, fit) = (LevelNumber(even.level), even.fit.word());
    let start = capitalise(&say!(language, "ladder-start", fit, player = contender, level));
    let caveat = is_rough.then(|| say!(language, "ladder-start-rough"));
    chain!([start], there, caveat).join(" ")
}

/// From the wins in ten games at level 0 to the level to play at. Like rows are merged.
pub(crate) fn wins_in_ten(language: Language, ladder: &Ladder) -> Table {
    let placed: Vec<(usize, Placement)> = ladder.by_wins_in_ten.into_iter().enumerate().collect();
    let rows = placed.chunk_by(|a, b| a.1 == b.1).map(|alike| {
        let ((low, placement), (high, _)) = (alike[0], alike[alike.len() - 1]);
        let wins = match low == high {
            true => language.show(low),
            false => say!(language, "range", low, high),
        };
        [wins, placed_at(language, placement)]
    });
    Table::new([say!(language, "ladder-wins-in-ten"), say!(language, "ladder-play-at")]).rows(rows)
}

/// A level's number, with a warning if the ladder does not reach far enough.
pub(crate) fn placed_at(language: Language, Placement { level, fit }: Placement) -> String {
    say!(language, "ladder-placed", fit = fit.word(), level = LevelNumber(level))
}
