//! What the mission does by itself, which the Virtual Player is neither blamed nor praised for.

use itertools::{Itertools, chain};

use super::Teller;
use crate::board::Id;
use crate::game::Outcome;
use crate::report::wording::{Games, Percent, Rulebook, say, spaced, unless_empty};
use crate::rules::{Group, TaskId};
use crate::study::{FaultCause, MissionFault};

/// A group that stays out of fewer games than this only came as the game ended, or nearly.
const NOTABLE_ABSENCE: f64 = 0.01;

impl Teller<'_> {
    /// What loses those games, and how the others go.
    pub(super) fn causes(&self, fault: &MissionFault) -> String {
        let (rules, games) = (&self.scenario.rules, Games::of(fault.lost.trials));
        let tell = |&(cause, lost): &(FaultCause, u64)| {
            let share = Percent::of(lost, fault.lost.trials);
            match cause {
                FaultCause::Trigger(id) => {
                    let name = spaced(&rules.mission.trigger(id).key);
                    say!(self, "fault-trigger", share, games, name)
                }
                FaultCause::Task(id) => {
                    let task = Rulebook::new(self.language, rules).task(id);
                    say!(self, "fault-task", share, games, player = fault.contender, task)
                }
                FaultCause::Survivors => say!(self, "fault-survivors", share, games),
            }
        };
        let rest = self.best().and_then(|best| {
            let rate = Percent(fault.among_the_rest(self.findings.best_rate()?)?);
            Some(say!(self, "fault-rest", player = best.contender, rate))
        });
        fault.causes.iter().map(tell).chain(rest).join(" ")
    }

    /// The mission's own losses, unless they are the answer already, and groups that find no room.
    pub(super) fn remarks_on_mission(&self) -> Option<String> {
        let fault = self.findings.mission_fault.as_ref().filter(|_| !self.is_mission_to_blame());
        let no_room = |(index, group): (usize, &Group)| {
            let (player, tally) = self.best().map(|best| (&best.contender, &best.tally))?;
            let (name, share) = (spaced(&group.key), tally.per_game(tally.stayed_out.count(index)));
            (share >= NOTABLE_ABSENCE)
                .then(|| say!(self, "fault-no-room", name, share = Percent(share), player))
        };
        let absent = self.scenario.rules.mission.groups.iter().enumerate().filter_map(no_room);
        unless_empty(chain!(fault.map(|fault| self.causes(fault)), absent).join(" "))
    }

    pub(super) fn is_mission_to_blame(&self) -> bool {
        self.findings.deciding_fault().is_some()
    }

    /// What to do in place of picking a level, where no level can help.
    pub(super) fn remedy(&self) -> Option<String> {
        if self.is_mission_to_blame() {
            return Some(say!(self, "remedy-mission"));
        }
        let has_easier_level = self.findings.ladder.as_ref()?.levels.iter().any(|at| at.number < 0);
        if has_easier_level || self.findings.best_rate()? >= self.band.low {
            return None;
        }
        let (rules, tally) = (&self.scenario.rules, &self.best()?.tally);
        let worst = (0..rules.mission.tasks.len()).max_by_key(|&task| tally.lost_on.count(task));
        let Some(worst) = worst else {
            let round = tally.per_game(tally.rounds).round();
            return Some(say!(self, "remedy-holding-out", round, rounds = rules.mission.rounds));
        };
        let losses = tally.games() - tally.wins().successes;
        let share = Percent::of(tally.lost_on.count(worst), losses);
        let time = Percent::of(tally.share(Outcome::Time).successes, losses);
        let task = Rulebook::new(self.language, rules).task(TaskId::new(worst));
        Some(say!(self, "remedy-task", share, task, time))
    }
}
