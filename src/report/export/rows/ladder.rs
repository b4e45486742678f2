//! The levels of difficulty, and where each player belongs.

use itertools::Itertools;

use super::{new_values, one_cell, win_rate};
use crate::report::fields::{Fields, fields, named};
use crate::study::{Advice, Ladder, Level};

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

pub(crate) fn json(ladder: Option<&Ladder>) -> Fields {
    let Some(ladder) = ladder else { return fields! { levels: [(); 0], even: Fields::new() } };
    let levels = ladder.levels.iter().map(|level| {
        let (values, policies) = (new_values(&level.values), results(ladder, level));
        fields! { level: level.number, values, policies }
    });
    let even = named(ladder.starters.iter().map(|one| (&one.contender.name, one.even)));
    let record = ladder.advice.as_ref().map(|Advice { level, level_low, level_high, .. }| {
        fields! { record: fields! { level, level_low, level_high } }
    });
    fields! { levels: levels.collect_vec(), even, start_level: ladder.start, ..record }
}
