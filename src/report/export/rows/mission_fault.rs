//! The games that the mission loses by itself, if they decide the verdict.

use serde::Serialize;

use crate::scenario::Key;
use crate::study::{FaultCause, Findings, MissionFault};

#[derive(Serialize)]
pub(crate) struct MissionFaultJson<'f> {
    policy: &'f str,
    games: u64,
    /// The others, which are won unless the Virtual Player prevents it.
    griffon_wins: u64,
    share: f64,
    /// The key of what loses most of them.
    cause: String,
}

impl<'f> MissionFaultJson<'f> {
    pub(crate) fn of(findings: &'f Findings<'_>) -> Option<Self> {
        let MissionFault { contender, lost, causes, .. } = findings.deciding_fault()?;
        let rules = &findings.scenario.rules;
        let cause = match causes[0].0 {
            FaultCause::Trigger(id) => Key::of(&["triggers", &rules.mission.trigger(id).key]),
            FaultCause::Task(id) => match &rules.mission.task(id).key {
                own if own.starts_with("mission.") => Key::of(&own.split('.').collect::<Vec<_>>()),
                name => Key::of(&["tasks", name]),
            },
            FaultCause::Survivors => Key::of(&["mission", "survivors"]),
        };
        Some(Self {
            policy: &contender.name,
            games: lost.trials,
            griffon_wins: lost.trials - lost.successes,
            share: lost.rate(),
            cause: cause.to_string(),
        })
    }
}
