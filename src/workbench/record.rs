//! The level to play next, from the games that a player has noted. It takes no simulated game.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::protocol::{Told, told_in};
use crate::report::{keys, next_level};
use crate::scenario::Scenario;
use crate::study::{Ladder, LevelOdds, Staircase};

/// What advice needs of a ladder. Browsers store it, so every later release must read it.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Ladder"))]
pub(super) struct KeptLadder {
    levels: Vec<KeptLevel>,
    #[cfg_attr(test, ts(type = "{ log_odds: number[], easiest: number }"))]
    odds: LevelOdds,
    /// The level that the report gives to someone who has yet to play.
    #[serde(default)]
    start: i32,
    /// The digest of the rules that it was found for.
    rules: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Level"))]
struct KeptLevel {
    number: i32,
    #[cfg_attr(test, ts(type = "Record<string, unknown>"))]
    values: Map<String, Value>,
    /// Those values.
    words: Told<String>,
}

/// One game of this mission.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Game {
    won: bool,
    /// It has no values if it was noted by its number alone.
    level: KeptLevel,
    rules: Option<String>,
}

/// One game of any mission.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct PastGame {
    won: bool,
    /// The log-odds that its ladder gave its level.
    odds: f64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Advice {
    level: i32,
    text: Option<String>,
    /// For each game, its level on this ladder, if it has one.
    counted_at: Vec<Option<i32>>,
    /// The games of the record that the level comes from, while none counts here.
    from_record: usize,
}

impl KeptLadder {
    pub(super) fn of(scenario: &Scenario, ladder: &Ladder) -> Self {
        let each = Told::by(|language| told_in(scenario.clone(), language));
        let levels = ladder.levels.iter().map(|level| {
            let values = level.values.iter().map(|one| (one.key.to_string(), json!(one.new)));
            let words =
                Told::by(|language| keys::values(each.in_language(language), &level.values));
            KeptLevel { number: level.number, values: values.collect(), words }
        });
        Self {
            levels: levels.collect(),
            odds: ladder.odds.clone(),
            start: ladder.start,
            rules: Some(scenario.rules_digest()),
        }
    }

    /// A level's number means nothing on another ladder, nor its values under other rules.
    fn place(&self, Game { level, rules, .. }: &Game) -> Option<i32> {
        let is_it = |own: &&KeptLevel| match level.values.is_empty() {
            true => own.number == level.number,
            false => own.values == level.values,
        };
        let has_the_rules = rules.is_none() || self.rules.is_none() || *rules == self.rules;
        self.levels.iter().find(is_it).filter(|_| has_the_rules).map(|level| level.number)
    }

    /// Each past game is taken as one at the level that is as hard here. A win at a level easier
    /// than the one reached tells nothing, nor does a loss at a harder one.
    fn start_after(&self, scenario: &Scenario, record: &[PastGame]) -> i32 {
        let mut stairs = Staircase::new(scenario.fairness.band, self.odds.levels(), self.start);
        for &PastGame { won, odds } in record {
            let level = self.odds.nearest(odds);
            if level == stairs.level || won == (level > stairs.level) {
                stairs.note(level, won);
            }
        }
        stairs.level
    }

    pub(super) fn advise(
        &self,
        scenario: &Scenario,
        games: &[Game],
        record: &[PastGame],
    ) -> Advice {
        let counted_at: Vec<Option<i32>> = games.iter().map(|game| self.place(game)).collect();
        let record = if counted_at.iter().all(Option::is_none) { record } else { &[] };
        let start = self.start_after(scenario, record);
        let mut stairs = Staircase::new(scenario.fairness.band, self.odds.levels(), start);
        for (game, level) in games.iter().zip(&counted_at) {
            if let Some(level) = *level {
                stairs.note(level, game.won);
            }
        }
        let level = self.levels.iter().find(|level| level.number == stairs.level);
        let values = level.map(|level| level.words.in_language(scenario.language));
        let text = values.map(|values| next_level(scenario, &stairs, values, self.levels.len()));
        Advice { level: stairs.level, text, counted_at, from_record: record.len() }
    }
}
