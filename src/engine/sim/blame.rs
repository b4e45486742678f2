//! Which lost games the mission loses by itself. Each is played again on the same dice with no
//! Scorpion and no trap and, if it is still lost, with every trigger sure to take effect.

use std::ops::Range;

use derive_more::AddAssign;
use serde::{Deserialize, Serialize};

use super::ByKey;
use super::monitor::Interrupted;
use super::simulator::{Matchup, Simulator};
use crate::board::{FigureId, Set};
use crate::game::{Defeat, Event, Game, Observer, Outcome, Progress};
use crate::player::{GameId, Seat, Spectator};
use crate::rules::{GroupId, Rules, Side, TaskId, Threshold, TriggerId};

/// Why a game would be lost whatever the Virtual Player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Flaw {
    /// These took no effect, and the game cannot be won without one of them.
    Triggers(Set<TriggerId>),
    /// The Griffons do not get it done.
    Task(TaskId),
    /// Fewer Griffons come than must survive.
    Survivors,
}

#[derive(Debug, Default, AddAssign, Serialize, Deserialize)]
pub struct Blame {
    pub wins: u64,
    /// The wins that are losses without the Scorpions, who have led the Griffons to their goal.
    pub led_wins: u64,
    /// The games lost to each flaw.
    pub flaws: ByKey<Flaw>,
}

impl Simulator<'_> {
    pub fn blame(self, matchup: &Matchup<'_>, games: Range<u64>) -> Result<Blame, Interrupted> {
        let unopposed = matchup.rules.unopposed();
        let mut lucky = unopposed.clone();
        lucky.mission.triggers.iter_mut().for_each(|trigger| trigger.threshold = Threshold(10));
        let [unopposed, lucky] = [&unopposed, &lucky].map(|rules| matchup.player.seat(rules));
        let play = |blame: &mut Blame, seat: &Seat<'_>, id: GameId| {
            let (real, alone) = (End::of(seat, id), End::of(&unopposed, id));
            if real.outcome == Outcome::Win {
                blame.wins += 1;
                blame.led_wins += u64::from(alone.outcome != Outcome::Win);
            } else if let Some(triggers) = real.withheld_targets(seat.rules()) {
                *blame.flaws.at(Flaw::Triggers(triggers)) += 1;
            } else if alone.outcome != Outcome::Win {
                let is_unlucky =
                    !alone.failed.is_empty() && lucky.play(id, &mut ()) == Outcome::Win;
                let flaw = if is_unlucky {
                    Flaw::Triggers(alone.failed)
                } else {
                    alone.flaw(seat.rules())
                };
                *blame.flaws.at(flaw) += 1;
            }
        };
        self.sum(matchup, games, play)
    }
}

/// How one game ended.
struct End {
    outcome: Outcome,
    progress: Progress,
    /// The triggers whose roll failed.
    failed: Set<TriggerId>,
}

impl End {
    fn of(seat: &Seat<'_>, id: GameId) -> Self {
        let mut end = Self {
            outcome: Outcome::Time,
            progress: Progress::new(seat.rules()),
            failed: Set::EMPTY,
        };
        seat.show(id, &mut end);
        end
    }

    fn flaw(&self, rules: &Rules) -> Flaw {
        match self.progress.defeat {
            Some(Defeat::TooFew { task, .. }) => Flaw::Task(task),
            Some(Defeat::Survivors { .. } | Defeat::Protected(_)) => Flaw::Survivors,
            None => self.progress.current(rules).map_or(Flaw::Survivors, Flaw::Task),
        }
    }

    /// The triggers that kept out figures which had to be destroyed. A game with no Scorpion
    /// cannot show this, as it has no kill to make.
    fn withheld_targets(&self, rules: &Rules) -> Option<Set<TriggerId>> {
        let (mission, progress) = (&rules.mission, &self.progress);
        let bringing = |figures: Set<FigureId>| {
            let holds = |group: GroupId| mission.group(group).figures.meets(figures);
            Set::below(mission.triggers.len())
                .filter(|id| mission.trigger(id).bring.iter().any(holds))
        };
        Set::below(mission.tasks.len()).iter().find_map(|id: TaskId| {
            // One that has not gone off counts only if the Griffons waited for it to the end.
            let has_waited = self.outcome == Outcome::Time && progress.current(rules) == Some(id);
            mission.task(id).quotas().iter().find_map(|&(profile, quota)| {
                let targets = rules.of_types(Set::only(profile)) & rules.force(Side::Scorpion);
                let came = targets - progress.reserve;
                let are_enough =
                    came.len() >= quota.into() || came.iter().any(|one| rules.figure(one).returns);
                let triggers = bringing(targets & progress.reserve);
                let is_hopeless = has_waited || !triggers.meets(progress.armed);
                (!are_enough && is_hopeless && !triggers.is_empty()).then_some(triggers)
            })
        })
    }
}

impl Observer for End {
    fn see(&mut self, event: Event, game: &Game<'_>) {
        match event {
            Event::TriggerWentOff { trigger, success: false, .. } => self.failed.insert(trigger),
            Event::Ended { outcome } => {
                (self.outcome, self.progress) = (outcome, game.progress.clone())
            }
            _ => {}
        }
    }
}

impl Spectator for End {}
