//! The settings that give a win rate: those that `tune` picks, or a report's nearest levels.

use itertools::Itertools;

use super::{Form, new_values, policy, win_rate};
use crate::report::fields::{Fields, fields};
use crate::study::{Findings, Ladder, Reach, TuneRequest, Tuned};

fn choice(tuned: &Tuned, form: Form) -> Fields {
    let Tuned { target, reach, changes, rules, contender, games, games_to_settle, .. } = tuned;
    let changes: serde_json::Value = match form {
        Form::Csv => changes.iter().map(|one| format!("{}={}", one.key, one.new)).join(" ").into(),
        Form::Json => new_values(changes).into(),
    };
    fields! {
        target,
        reached: *reach == Reach::Reached,
        changes,
        size: tuned.size(),
        policy: contender.name,
        ..(form == Form::Json).then(|| policy(contender, rules)),
        games,
        ..win_rate(tuned.rate),
        reach,
        games_to_settle,
    }
}

pub(crate) fn targets(findings: &Findings<'_>, form: Form) -> Option<Vec<Fields>> {
    let Some(tuning) = &findings.tuning else {
        let nearest = Tuned::on_ladder(findings.ladder.as_ref()?, findings.scenario.fairness.band);
        return Some(nearest.map(|level| choice(&level, form)).into());
    };
    let target = |tuned: &Tuned| {
        let others = tuned.others.iter().map(|one| choice(one, form)).collect_vec();
        let others = (form == Form::Json).then(|| fields! { other_choices: others });
        fields! { ..choice(tuned, form), ..others }
    };
    Some(tuning.targets.iter().map(target).collect())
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
