//! The level to play next, from the games that a player has noted. It takes no simulated game.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::in_each_language;
use crate::report::{advice_in_words, keys};
use crate::scenario::Scenario;
use crate::stats::Proportion;
use crate::study::{Ladder, LevelOdds, TrackRecord};

/// What advice needs of a ladder. Browsers store it, so every later release must read it.
#[derive(Serialize, Deserialize)]
pub(super) struct KeptLadder {
    levels: Vec<KeptLevel>,
    odds: LevelOdds,
    /// The level that the report gives to someone who has yet to play.
    #[serde(default)]
    start: i32,
}

#[derive(Serialize, Deserialize)]
struct KeptLevel {
    number: i32,
    values: Map<String, Value>,
    /// Those values, by language.
    words: IndexMap<String, String>,
}

/// One game at the table.
#[derive(Deserialize)]
pub(super) struct Game {
    won: bool,
    level: KeptLevel,
}

impl KeptLadder {
    pub(super) fn of(scenario: &Scenario, ladder: &Ladder) -> Self {
        let each = in_each_language(scenario);
        let levels = ladder.levels.iter().map(|level| {
            let values = level.values.iter().map(|one| (one.key.to_string(), json!(one.new)));
            let words = each
                .iter()
                .map(|told| (told.language.word().to_owned(), keys::values(told, &level.values)));
            KeptLevel { number: level.number, values: values.collect(), words: words.collect() }
        });
        Self {
            levels: levels.collect(),
            odds: ladder.odds.clone(),
            start: ladder.lead().even.level,
        }
    }

    /// A level's number means nothing on another ladder, so games are placed by their values.
    pub(super) fn advise(&self, scenario: &Scenario, games: &[Game]) -> Value {
        let place = |game: &Game| {
            let level = self.levels.iter().find(|level| level.values == game.level.values);
            level.map(|level| level.number)
        };
        let counted_at: Vec<Option<i32>> = games.iter().map(place).collect();
        let record = |(game, level): (&Game, &Option<i32>)| {
            Some(TrackRecord { wins: Proportion::new(game.won.into(), 1), level: (*level)? })
        };
        let records: Vec<TrackRecord> = games.iter().zip(&counted_at).filter_map(record).collect();
        if records.is_empty() {
            return json!({ "level": self.start, "text": null, "counted_at": counted_at });
        }
        let advice = self.odds.advise(records, scenario.fairness);
        let level = self.levels.iter().find(|level| level.number == advice.even.level);
        let values = level.and_then(|level| level.words.get(scenario.language.word()));
        let text =
            values.map(|values| advice_in_words(scenario, &advice, values, self.levels.len() == 1));
        json!({ "level": advice.even.level, "text": text, "counted_at": counted_at })
    }
}
