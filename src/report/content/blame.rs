//! What the mission does by itself, which the Virtual Player is neither blamed nor praised for.

use itertools::Itertools;

use crate::board::Id;
use crate::game::Outcome;
use crate::report::wording::text::spaced;
use crate::report::wording::values::{Games, Percent};
use crate::report::wording::{mission, say};
use crate::rules::TaskId;
use crate::scenario::Scenario;
use crate::study::{Cell, FaultCause, Findings, MissionFault};

/// A group that stays out of fewer games than this only came as the game ended, or nearly.
const NOTABLE_ABSENCE: f64 = 0.01;

/// What loses those games, and how the others go.
pub(super) fn causes(findings: &Findings<'_>, fault: &MissionFault) -> String {
    let Scenario { language, ref rules, .. } = *findings.scenario;
    let (player, games) = (&fault.contender, Games::of(fault.lost.trials));
    let tell = |&(cause, lost): &(FaultCause, u64)| {
        let share = Percent(lost as f64 / fault.lost.trials as f64);
        match cause {
            FaultCause::Trigger(id) => {
                let name = spaced(&rules.mission.trigger(id).key);
                say!(language, "fault-trigger", share, games, name)
            }
            FaultCause::Task(id) => {
                let task = mission::task(language, rules, id);
                say!(language, "fault-task", share, games, player, task)
            }
            FaultCause::Survivors => {
                say!(language, "fault-survivors", share, games)
            }
        }
    };
    let rest = findings.comparison.as_ref().and_then(|played| {
        let rate = Percent(fault.among_the_rest(findings.best_rate()?)?);
        Some(say!(language, "fault-rest", player = played.best().contender, rate))
    });
    fault.causes.iter().map(tell).chain(rest).join(" ")
}

/// The mission's own losses, unless they are the answer already, and the groups that find no room.
pub(super) fn remarks(findings: &Findings<'_>) -> Option<String> {
    let Scenario { language, ref rules, .. } = *findings.scenario;
    let fault = findings.mission_fault.as_ref().filter(|_| findings.deciding_fault().is_none());
    let mut remarks: Vec<String> = fault.map(|fault| causes(findings, fault)).into_iter().collect();
    if let Some(Cell { contender, result, .. }) = findings.comparison.as_ref().map(|all| all.best())
    {
        for (index, group) in rules.mission.groups.iter().enumerate() {
            let share = result.tally.per_game(result.tally.stayed_out.count(index));
            if share >= NOTABLE_ABSENCE {
                let (name, share) = (spaced(&group.key), Percent(share));
                remarks.push(say!(language, "fault-no-room", name, share, player = contender));
            }
        }
    }
    (!remarks.is_empty()).then(|| remarks.join(" "))
}

/// What to do in place of picking a level, where no level can help.
pub(super) fn remedy(findings: &Findings<'_>) -> Option<String> {
    let Scenario { language, ref rules, fairness, .. } = *findings.scenario;
    if findings.deciding_fault().is_some() {
        return Some(say!(language, "remedy-mission"));
    }
    let is_too_hard = findings.best_rate()? < fairness.band.low;
    let has_no_easier_level = findings.ladder.as_ref()?.levels.iter().all(|one| one.number >= 0);
    if !(is_too_hard && has_no_easier_level) {
        return None;
    }
    let tally = &findings.comparison.as_ref()?.best().result.tally;
    let losses = (tally.games() - tally.wins().successes) as f64;
    let in_time = Percent(tally.share(Outcome::Time).successes as f64 / losses);
    let worst = (0..rules.mission.tasks.len()).max_by_key(|&task| tally.lost_on.count(task));
    Some(match worst {
        Some(task) => {
            let share = Percent(tally.lost_on.count(task) as f64 / losses);
            let task = mission::task(language, rules, TaskId::new(task));
            say!(language, "remedy-task", share, task, time = in_time)
        }
        None => {
            let round = tally.per_game(tally.rounds).round();
            say!(language, "remedy-holding-out", round, rounds = rules.mission.rounds)
        }
    })
}
