//! The level to play next, from the games that a player has noted. It takes no simulated game.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::protocol::{Answered, Ask, Listener, Sources, Told, told_in};
use crate::report::{keys, next_level};
use crate::rules::Language;
use crate::scenario::Scenario;
use crate::study::{Ladder, LevelOdds, Staircase};

/// What advice needs of a ladder. Browsers store it, so every later release must read it.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Ladder"))]
pub(super) struct KeptLadder {
    levels: Vec<KeptLevel>,
    #[cfg_attr(test, ts(type = "unknown"))]
    odds: LevelOdds,
    /// The level that the report gives to someone who has yet to play.
    #[serde(default)]
    start: i32,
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

/// One game at the table.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Game {
    won: bool,
    level: KeptLevel,
}

/// Gives nothing for a scenario with errors.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Advise {
    sources: Sources,
    ladder: KeptLadder,
    games: Vec<Game>,
    language: Language,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Advice {
    level: i32,
    text: Option<String>,
    /// For each game, its level on this ladder, if it has one.
    counted_at: Vec<Option<i32>>,
}

impl Ask for Advise {
    type Answer = Option<Advice>;

    fn answer(self, _: &dyn Listener) -> Answered<Option<Advice>> {
        let scenario = self.sources.draft().scenario.ok().map(|one| told_in(one, self.language));
        Ok(scenario.map(|scenario| self.ladder.advise(&scenario, &self.games)))
    }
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
        Self { levels: levels.collect(), odds: ladder.odds.clone(), start: ladder.start().number }
    }

    /// A level's number means nothing on another ladder, so games are placed by their values.
    fn advise(&self, scenario: &Scenario, games: &[Game]) -> Advice {
        let place = |game: &Game| {
            let level = self.levels.iter().find(|level| level.values == game.level.values);
            level.map(|level| level.number)
        };
        let counted_at: Vec<Option<i32>> = games.iter().map(place).collect();
        let mut stairs = Staircase::new(scenario.fairness.band, self.odds.levels(), self.start);
        for (game, level) in games.iter().zip(&counted_at) {
            if let Some(level) = *level {
                stairs.note(level, game.won);
            }
        }
        let level = self.levels.iter().find(|level| level.number == stairs.level);
        let values = level.map(|level| level.words.in_language(scenario.language));
        let text = values.map(|values| next_level(scenario, &stairs, values, self.levels.len()));
        Advice { level: stairs.level, text, counted_at }
    }
}
