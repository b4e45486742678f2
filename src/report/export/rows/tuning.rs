//! The settings that `tune` picks.

use itertools::Itertools;
use serde::Serialize;

use super::common::{new_values, policy, win_rate};
use crate::report::fields::{Fields, fields};
use crate::study::{Reach, Tuned, Tuning};

/// The changes are an object in JSON, and one cell in CSV.
fn target(tuned: &Tuned, changes: impl Serialize, policy: Fields) -> Fields {
    fields! {
        target: tuned.target,
        reached: tuned.reach == Reach::Reached,
        changes,
        size: tuned.size(),
        ..policy,
        games: tuned.games,
        ..win_rate(tuned.judgement.best_rate),
        reach: tuned.reach,
        games_to_settle: tuned.games_to_settle,
    }
}

pub(crate) fn targets(tuning: &Tuning) -> impl Iterator<Item = Fields> {
    tuning.targets.iter().map(|tuned| {
        let changes = tuned.changes.iter().map(|one| format!("{}={}", one.key, one.new)).join(" ");
        target(tuned, changes, fields! { policy: tuning.contenders[tuned.judgement.best].name })
    })
}

pub(crate) fn json(tuning: &Tuning) -> Fields {
    let Tuning { contenders, tolerance, settings_tried: settings, search_games: games, .. } =
        tuning;
    let choice = |tuned: &Tuned| {
        let policy = policy(&contenders[tuned.judgement.best], &tuned.rules);
        target(tuned, new_values(&tuned.changes), policy)
    };
    let targets = tuning.targets.iter().map(|tuned| {
        fields! { ..choice(tuned), other_choices: tuned.others.iter().map(choice).collect_vec() }
    });
    fields! { targets: targets.collect_vec(), search: fields! { tolerance, settings, games } }
}
