//! What is counted in each game, and the sums over many.

use arrayvec::ArrayVec;
use derive_more::AddAssign;
use serde::{Deserialize, Serialize};

use super::sums::{ByNumber, Histogram};
use crate::board::{FigureId, Id, Set};
use crate::game::{Cause, Event, Game, Observer, Outcome};
use crate::player::{GameId, Seat, Spectator};
use crate::rules::{Arrival, ProfileId, Side};
use crate::stats::Proportion;

/// One game, in numbers.
#[derive(Clone, Debug, PartialEq, Eq, Default, Serialize, Deserialize)]
pub struct Record {
    pub outcome: Outcome,
    pub rounds: u32,
    pub activations: u32,
    pub griffons_lost: u32,
    pub doors_destroyed: u32,
    pub card_tests: u32,
    pub bonus_points: u32,
    /// By figure type.
    pub reinforcements: ArrayVec<u16, { ProfileId::LIMIT }>,
}

/// The sums over the games of one matchup.
#[derive(Clone, Debug, Default, PartialEq, Eq, AddAssign, Serialize, Deserialize)]
pub struct Tally {
    /// By outcome.
    outcomes: Histogram,
    pub rounds: u64,
    pub activations: u64,
    pub griffons_lost: u64,
    pub doors_destroyed: u64,
    /// The wounds that traps deal, as far as a Griffon has health to lose.
    pub trap_wounds: u64,
    /// The lost games, by the task that was current as they ended.
    pub lost_on: Histogram,
    /// By group, the games in which one of its figures found no room, and never came in.
    pub stayed_out: Histogram,
    /// The Scorpion tests, by their action-point bonus.
    pub bonuses: Histogram,
    /// For each figure type, the games by their number of reinforcements.
    reinforcements: ByNumber<Histogram>,
    /// The reinforcement rolls, by figure type.
    pub reinforcement_rolls: Histogram,
}

impl Tally {
    pub(super) fn play(&mut self, seat: &Seat<'_>, id: GameId) -> Record {
        let reinforcements = seat.rules().profiles.iter().map(|_| 0).collect();
        let record = Record { reinforcements, ..Record::default() };
        let mut counter = Counter { record, tally: self, entered: Set::EMPTY, refused: Set::EMPTY };
        let outcome = seat.play(id, &mut counter);
        let record = Record { outcome, ..counter.record };
        self.outcomes.add(outcome as usize);
        self.rounds += u64::from(record.rounds);
        self.activations += u64::from(record.activations);
        self.griffons_lost += u64::from(record.griffons_lost);
        self.doors_destroyed += u64::from(record.doors_destroyed);
        for (profile, &count) in record.reinforcements.iter().enumerate() {
            self.reinforcements.at(profile).add(count.into());
        }
        record
    }

    pub fn games(&self) -> u64 {
        self.outcomes.total()
    }

    pub fn share(&self, outcome: Outcome) -> Proportion {
        Proportion::new(self.outcomes.count(outcome as usize), self.games())
    }

    pub fn wins(&self) -> Proportion {
        self.share(Outcome::Win)
    }

    pub fn per_game(&self, sum: u64) -> f64 {
        sum as f64 / self.games().max(1) as f64
    }

    /// The games, by how many reinforcements of a type they had.
    pub fn reinforcements(&self, profile: ProfileId) -> &Histogram {
        self.reinforcements.counts().get(profile.index()).unwrap_or(Histogram::EMPTY)
    }
}

/// Counts the events of one game.
struct Counter<'t> {
    record: Record,
    tally: &'t mut Tally,
    entered: Set<FigureId>,
    /// The figures that have found no room to enter.
    refused: Set<FigureId>,
}

impl Observer for Counter<'_> {
    #[inline(always)]
    fn see(&mut self, event: Event, game: &Game<'_>) {
        let record = &mut self.record;
        match event {
            Event::RoundBegan => record.rounds += 1,
            Event::Activated { .. } => record.activations += 1,
            Event::Removed { side: Side::Griffon, .. } => record.griffons_lost += 1,
            Event::DoorDestroyed { .. } => record.doors_destroyed += 1,
            Event::BonusSettled { bonus, .. } => {
                record.card_tests += 1;
                record.bonus_points += bonus;
                self.tally.bonuses.add(bonus as usize);
            }
            Event::ReinforcementRolled { figure, returns, .. } => {
                let profile = game.rules.figure(figure).profile.index();
                record.reinforcements[profile] += u16::from(returns);
                self.tally.reinforcement_rolls.add(profile);
            }
            Event::Wounded { figure, wounds, cause: Cause::Trap(_) } => {
                self.tally.trap_wounds += (wounds + game.health(figure).min(0)) as u64;
            }
            Event::Entered { figure } => self.entered.insert(figure),
            Event::NoRoom { figure, .. } => self.refused.insert(figure),
            Event::Ended { .. } => {
                for (index, group) in game.rules.mission.groups.iter().enumerate() {
                    // One that was set up on the board has come in without entering.
                    let is_absent =
                        |id| !matches!(game.rules.figure(id).arrival, Arrival::SetUp(_));
                    if (group.figures & (self.refused - self.entered)).iter().any(is_absent) {
                        self.tally.stayed_out.add(index);
                    }
                }
                if let Some(task) = game.progress.current(game.rules) {
                    self.tally.lost_on.add(task.index());
                }
            }
            _ => {}
        }
    }
}

impl Spectator for Counter<'_> {}
