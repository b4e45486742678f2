//! The settings that `tune` picks.

use serde::Serialize;

use super::common::{PolicyColumns, Values, WinRate, new_values};
use crate::scenario::Change;
use crate::study::{Reach, Tuned, Tuning};

/// The changes are an object in JSON, and one cell in CSV.
#[derive(Default, Serialize)]
pub(crate) struct TargetRow<'f, Changes> {
    target: f64,
    reached: bool,
    changes: Changes,
    size: u64,
    #[serde(flatten)]
    policy: PolicyColumns<'f>,
    games: u64,
    #[serde(flatten)]
    rate: WinRate,
    reach: &'static str,
    games_to_settle: Option<u64>,
}

impl<'f, Changes> TargetRow<'f, Changes> {
    fn of(tuned: &Tuned, changes: Changes, policy: PolicyColumns<'f>) -> Self {
        Self {
            target: tuned.target,
            reached: tuned.reach == Reach::Reached,
            changes,
            size: tuned.size(),
            policy,
            games: tuned.games,
            rate: tuned.judgement.best_rate.into(),
            reach: match tuned.reach {
                Reach::Reached => "reached",
                Reach::Unsettled => "unsettled",
                Reach::Missed => "missed",
                Reach::Beyond => "beyond",
            },
            games_to_settle: tuned.games_to_settle,
        }
    }
}

pub(crate) fn targets(tuning: &Tuning) -> impl Iterator<Item = TargetRow<'_, String>> {
    let spell = |change: &Change| format!("{}={}", change.key, change.new);
    tuning.targets.iter().map(move |tuned| {
        let changes = tuned.changes.iter().map(spell).collect::<Vec<String>>().join(" ");
        let policy = PolicyColumns::named(&tuning.contenders[tuned.judgement.best]);
        TargetRow::of(tuned, changes, policy)
    })
}

/// What a tuning adds to the JSON.
#[derive(Default, Serialize)]
pub(crate) struct TuningJson<'f> {
    targets: Vec<TargetRow<'f, Values<'f>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    search: Option<SearchJson>,
}

#[derive(Serialize)]
struct SearchJson {
    tolerance: f64,
    settings: usize,
    games: u64,
}

impl<'f> TuningJson<'f> {
    pub(crate) fn of(tuning: &'f Tuning) -> Self {
        let target = |tuned: &'f Tuned| {
            let policy = PolicyColumns::of(&tuning.contenders[tuned.judgement.best], &tuned.rules);
            TargetRow::of(tuned, new_values(&tuned.changes), policy)
        };
        let search = SearchJson {
            tolerance: tuning.tolerance,
            settings: tuning.settings_tried,
            games: tuning.search_games,
        };
        Self { targets: tuning.targets.iter().map(target).collect(), search: Some(search) }
    }
}
