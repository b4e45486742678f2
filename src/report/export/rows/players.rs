//! How the mission goes for each kind of player.

use itertools::Itertools;

use super::{playouts, wins};
use crate::report::fields::{Fields, fields};
use crate::scenario::{Key, key_of_task};
use crate::study::{FaultCause, Findings, MissionFault};

/// The verdict at each level of play.
pub(crate) fn skill(findings: &Findings<'_>) -> impl Iterator<Item = Fields> {
    findings.skill.iter().map(|level| {
        fields! {
            policy: level.contender.name,
            ..playouts(&level.contender, &findings.scenario.rules),
            ..wins(level.wins, level.judgement.best_rate),
            verdict: level.judgement.verdict,
            games_to_settle: level.judgement.games_to_settle,
        }
    })
}

pub(crate) fn closeup(findings: &Findings<'_>) -> Fields {
    let closeup = findings.closeup.as_ref();
    let tension = closeup.and_then(|found| found.tension.as_ref());
    let loopholes = closeup.iter().flat_map(|found| &found.loopholes).map(|plan| {
        fields! {
            name: plan.contender.name,
            games: plan.wins.trials,
            griffon_win_rate: plan.wins.rate(),
            is_notable: plan.is_notable(),
        }
    });
    fields! { tension, loopholes: loopholes.collect_vec() }
}

/// The games that the mission loses by itself, if they decide the verdict.
pub(crate) fn mission_fault(findings: &Findings<'_>) -> Option<Fields> {
    let MissionFault { contender, lost, causes, .. } = findings.deciding_fault()?;
    let mission = &findings.scenario.rules.mission;
    let cause = match causes[0].0 {
        FaultCause::Trigger(id) => Key::of(&["triggers", &mission.trigger(id).key]),
        FaultCause::Task(id) => key_of_task(mission.task(id)),
        FaultCause::Survivors => Key::of(&["mission", "survivors"]),
    };
    let mission_fault = fields! {
        policy: contender.name,
        games: lost.trials,
        // The others are won unless the Virtual Player prevents it.
        griffon_wins: lost.trials - lost.successes,
        share: lost.rate(),
        cause,
    };
    Some(fields! { mission_fault })
}
