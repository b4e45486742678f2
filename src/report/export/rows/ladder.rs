//! The levels of difficulty, and where each player belongs.

use indexmap::IndexMap;
use serde::Serialize;

use super::common::{Values, WinRate, new_values, one_cell};
use crate::scenario::Key;
use crate::study::{Advice, Ladder, Level};

/// How one policy did at one level.
#[derive(Default, Serialize)]
struct LevelColumns<'f> {
    policy: &'f str,
    games: u64,
    #[serde(flatten)]
    rate: WinRate,
}

fn results<'f>(ladder: &'f Ladder, level: &'f Level) -> impl Iterator<Item = LevelColumns<'f>> {
    ladder.results_at(level).map(|(contender, result)| LevelColumns {
        policy: &contender.name,
        games: result.wins.trials,
        rate: result.win_rate.into(),
    })
}

#[derive(Default, Serialize)]
pub(crate) struct LevelRow<'f> {
    level: i32,
    #[serde(flatten)]
    result: LevelColumns<'f>,
    #[serde(flatten)]
    values: IndexMap<&'f Key, toml::Value>,
}

pub(crate) fn levels(ladder: &Ladder) -> impl Iterator<Item = LevelRow<'_>> {
    ladder.levels.iter().flat_map(|level| {
        results(ladder, level).map(|result| LevelRow {
            level: level.number,
            result,
            values: level.values.iter().map(|value| (&value.key, one_cell(&value.new))).collect(),
        })
    })
}

/// What a ladder adds to the JSON.
#[derive(Default, Serialize)]
pub(crate) struct LadderJson<'f> {
    levels: Vec<LevelJson<'f>>,
    even: IndexMap<&'f str, i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    record: Option<RecordJson>,
}

#[derive(Serialize)]
struct LevelJson<'f> {
    level: i32,
    values: Values<'f>,
    policies: Vec<LevelColumns<'f>>,
}

#[derive(Serialize)]
struct RecordJson {
    level: i32,
    level_low: i32,
    level_high: i32,
}

impl<'f> LadderJson<'f> {
    pub(crate) fn of(ladder: &'f Ladder) -> Self {
        let level = |level: &'f Level| LevelJson {
            level: level.number,
            values: new_values(&level.values),
            policies: results(ladder, level).collect(),
        };
        let record = |&Advice { even, level_low, level_high, .. }: &Advice| RecordJson {
            level: even.level,
            level_low,
            level_high,
        };
        let starters = ladder.starters.iter();
        Self {
            levels: ladder.levels.iter().map(level).collect(),
            even: starters.map(|one| (one.contender.name.as_str(), one.even.level)).collect(),
            record: ladder.advice.as_ref().map(record),
        }
    }
}
