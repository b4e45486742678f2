//! The settings that give a win rate: those that `tune` picks, or a report's nearest levels.

use itertools::Itertools;

use super::{Form, new_values, policy, win_rate};
use crate::report::fields::{Fields, fields};
use crate::scenario::Change;
use crate::study::{Findings, Ladder, Reach, TuneRequest, Tuned, Tuning};

/// What a row begins with.
fn aim(target: f64, reach: Reach, changes: &[Change], form: Form) -> Fields {
    let changes: serde_json::Value = match form {
        Form::Csv => changes.iter().map(|one| format!("{}={}", one.key, one.new)).join(" ").into(),
        Form::Json => new_values(changes).into(),
    };
    fields! { target, reached: reach == Reach::Reached, changes }
}

fn choice(tuning: &Tuning, tuned: &Tuned, form: Form) -> Fields {
    let best = &tuning.contenders[tuned.judgement.best];
    fields! {
        ..aim(tuned.target, tuned.reach, &tuned.changes, form),
        size: tuned.size(),
        policy: best.name,
        ..(form == Form::Json).then(|| policy(best, &tuned.rules)),
        games: tuned.games,
        ..win_rate(tuned.judgement.best_rate),
        reach: tuned.reach,
        games_to_settle: tuned.games_to_settle,
    }
}

pub(crate) fn targets(findings: &Findings<'_>, form: Form) -> Option<Vec<Fields>> {
    if let Some(tuning) = &findings.tuning {
        let target = |tuned: &Tuned| {
            let others = tuned.others.iter().map(|one| choice(tuning, one, form)).collect_vec();
            let others = (form == Form::Json).then(|| fields! { other_choices: others });
            fields! { ..choice(tuning, tuned, form), ..others }
        };
        return Some(tuning.targets.iter().map(target).collect());
    }
    let nearest =
        findings.ladder.as_ref()?.targets(findings.scenario.fairness.band).map(|target| {
            let (changes, size) = target.changes();
            fields! {
                ..aim(target.rate, target.reach, &changes, form),
                size,
                policy: target.contender.name,
                games: target.result.wins.trials,
                ..win_rate(target.result.range),
                reach: target.reach,
                games_to_settle: None::<u64>,
            }
        });
    Some(nearest.into())
}

pub(crate) fn json(findings: &Findings<'_>) -> Fields {
    let (tolerance, settings, games) = match (&findings.tuning, &findings.ladder) {
        (Some(tuning), _) => (tuning.tolerance, tuning.settings_tried, tuning.search_games),
        // A report's search is that of the ladder, so it has played no games of its own.
        (None, Some(Ladder { levels, .. })) => (TuneRequest::DEFAULT_TOLERANCE, levels.len(), 0),
        (None, None) => return fields! { targets: [(); 0] },
    };
    let search = fields! { tolerance, settings, games };
    fields! { targets: targets(findings, Form::Json), search }
}
