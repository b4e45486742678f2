//! The levels of difficulty, and where each player belongs.

use itertools::Itertools;

use super::common::{new_values, one_cell, win_rate};
use crate::report::fields::{Fields, fields, named};
use crate::scenario::Band;
use crate::study::{Advice, Ladder, Level, Reach, TuneRequest};

/// How each policy did at one level.
fn results(ladder: &Ladder, level: &Level) -> Vec<Fields> {
    let results = ladder.results_at(level).map(|(contender, result)| {
        fields! { policy: contender.name, games: result.wins.trials, ..win_rate(result.win_rate) }
    });
    results.collect()
}

pub(crate) fn levels(ladder: &Ladder) -> impl Iterator<Item = Fields> {
    ladder.levels.iter().flat_map(|level| {
        results(ladder, level).into_iter().map(|result| {
            let values = level.values.iter().map(|value| (&value.key, one_cell(&value.new)));
            fields! { level: level.number, ..result, ..named(values) }
        })
    })
}

pub(crate) fn json(ladder: &Ladder) -> Fields {
    let levels = ladder.levels.iter().map(|level| {
        fields! {
            level: level.number,
            values: new_values(&level.values),
            policies: results(ladder, level),
        }
    });
    let even = named(ladder.starters.iter().map(|one| (&one.contender.name, one.even.level)));
    let record = ladder.advice.as_ref().map(|Advice { even, level_low, level_high, .. }| {
        fields! { record: fields! { level: even.level, level_low, level_high } }
    });
    fields! { levels: levels.collect_vec(), even, start_level: ladder.start().number, ..record }
}

/// A report's rows of `tune.csv`, in which the changes are one cell, or its `targets`.
pub(crate) fn targets(ladder: &Ladder, band: Band, is_csv: bool) -> Vec<Fields> {
    let rows = ladder.targets(band).map(|target| {
        let (changes, size) = target.changes();
        let changes = match is_csv {
            true => fields! { changes: changes.iter().map(|one| format!("{}={}", one.key, one.new)).join(" ") },
            false => fields! { changes: new_values(&changes) },
        };
        fields! {
            target: target.rate,
            reached: target.reach == Reach::Reached,
            ..changes,
            size,
            policy: target.contender.name,
            games: target.result.wins.trials,
            ..win_rate(target.result.range),
            reach: target.reach,
            games_to_settle: None::<u64>,
        }
    });
    rows.into()
}

/// With the keys of `tune`. Its search is that of the ladder, so it has played no games of its own.
pub(crate) fn targets_json(ladder: &Ladder, band: Band) -> Fields {
    let (tolerance, settings) = (TuneRequest::DEFAULT_TOLERANCE, ladder.levels.len());
    fields! { targets: targets(ladder, band, false), search: fields! { tolerance, settings, games: 0 } }
}
