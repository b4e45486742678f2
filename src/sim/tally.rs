//! What is counted in each game, and the sums over many.

use arrayvec::ArrayVec;

use crate::board::{FigureId, Id, Set};
use crate::game::{Cause, Event, Game, Observer, Outcome};
use crate::player::{GameId, Seat, Spectator};
use crate::rules::{Arrival, ProfileId, Side};
use crate::stats::Proportion;

/// How often each whole number came up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Histogram(Vec<u64>);

impl Histogram {
    pub(crate) fn add(&mut self, value: usize, times: u64) {
        *grow(&mut self.0, value) += times;
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        other.0.iter().enumerate().rev().for_each(|(value, &times)| self.add(value, times));
    }

    /// The counts, from that of 0 to that of the greatest value seen.
    pub(crate) fn counts(&self) -> &[u64] {
        &self.0
    }

    pub(crate) fn count(&self, value: usize) -> u64 {
        self.0.get(value).copied().unwrap_or(0)
    }

    pub(crate) fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The greatest value that came up, with all greater ones, more than `times` times.
    pub(crate) fn last_above(&self, times: u64) -> Option<usize> {
        (0..self.0.len()).rev().find(|&value| self.0[value..].iter().sum::<u64>() > times)
    }

    /// The counts of the values below `last`, then that of all the others together.
    pub(crate) fn lumped_from(&self, last: usize) -> Vec<u64> {
        (0..last).map(|value| self.count(value)).chain([self.0.iter().skip(last).sum()]).collect()
    }

    pub(crate) fn mean(&self) -> f64 {
        let sum: u64 = self.0.iter().zip(0_u64..).map(|(times, value)| times * value).sum();
        sum as f64 / self.total().max(1) as f64
    }
}

/// The item at `index`, after lengthening the list if need be.
pub(super) fn grow<T: Default>(list: &mut Vec<T>, index: usize) -> &mut T {
    if index >= list.len() {
        list.resize_with(index + 1, T::default);
    }
    &mut list[index]
}

/// One game, in numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) outcome: Outcome,
    pub(crate) rounds: u32,
    pub(crate) activations: u32,
    pub(crate) griffons_lost: u32,
    pub(crate) doors_destroyed: u32,
    pub(crate) card_tests: u32,
    pub(crate) bonus_points: u32,
    /// By figure type.
    pub(crate) reinforcements: ArrayVec<u16, { ProfileId::LIMIT }>,
}

/// The sums over the games of one matchup.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    /// By outcome.
    outcomes: [u64; Outcome::ALL.len()],
    pub(crate) rounds: u64,
    pub(crate) activations: u64,
    pub(crate) griffons_lost: u64,
    pub(crate) doors_destroyed: u64,
    /// The wounds that traps deal, as far as a Griffon has health to lose.
    pub(crate) trap_wounds: u64,
    /// The lost games, by the task that was current as they ended.
    pub(crate) lost_on: Histogram,
    /// By group, the games in which one of its figures found no room, and never came in.
    pub(crate) stayed_out: Histogram,
    /// The Scorpion tests, by their action-point bonus.
    pub(crate) bonuses: Histogram,
    /// For each figure type, the games by their number of reinforcements.
    reinforcements: Vec<Histogram>,
    /// The reinforcement rolls, by figure type.
    pub(crate) reinforcement_rolls: Histogram,
}

impl Tally {
    pub(super) fn play(&mut self, seat: &Seat<'_>, id: GameId) -> Record {
        let record = Record {
            outcome: Outcome::Time,
            rounds: 0,
            activations: 0,
            griffons_lost: 0,
            doors_destroyed: 0,
            card_tests: 0,
            bonus_points: 0,
            reinforcements: seat.rules().profiles.iter().map(|_| 0).collect(),
        };
        let mut counter = Counter { record, tally: self, entered: Set::EMPTY, refused: Set::EMPTY };
        let outcome = seat.play(id, &mut counter);
        let record = Record { outcome, ..counter.record };
        self.outcomes[outcome as usize] += 1;
        self.rounds += u64::from(record.rounds);
        self.activations += u64::from(record.activations);
        self.griffons_lost += u64::from(record.griffons_lost);
        self.doors_destroyed += u64::from(record.doors_destroyed);
        for profile in Set::<ProfileId>::below(record.reinforcements.len()) {
            let count = record.reinforcements[profile.index()];
            grow(&mut self.reinforcements, profile.index()).add(count.into(), 1);
        }
        record
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        self.outcomes.iter_mut().zip(other.outcomes).for_each(|(own, more)| *own += more);
        self.rounds += other.rounds;
        self.activations += other.activations;
        self.griffons_lost += other.griffons_lost;
        self.doors_destroyed += other.doors_destroyed;
        self.trap_wounds += other.trap_wounds;
        self.lost_on.merge(&other.lost_on);
        self.stayed_out.merge(&other.stayed_out);
        self.bonuses.merge(&other.bonuses);
        for (profile, games) in other.reinforcements.iter().enumerate().rev() {
            grow(&mut self.reinforcements, profile).merge(games);
        }
        self.reinforcement_rolls.merge(&other.reinforcement_rolls);
    }

    pub(crate) fn games(&self) -> u64 {
        self.outcomes.iter().sum()
    }

    pub(crate) fn share(&self, outcome: Outcome) -> Proportion {
        Proportion::new(self.outcomes[outcome as usize], self.games())
    }

    pub(crate) fn wins(&self) -> Proportion {
        self.share(Outcome::Win)
    }

    pub(crate) fn per_game(&self, sum: u64) -> f64 {
        sum as f64 / self.games().max(1) as f64
    }

    /// The games, by how many reinforcements of a type they had.
    pub(crate) fn reinforcements(&self, profile: ProfileId) -> &Histogram {
        static NONE: Histogram = Histogram(Vec::new());
        self.reinforcements.get(profile.index()).unwrap_or(&NONE)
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
                self.tally.bonuses.add(bonus as usize, 1);
            }
            Event::ReinforcementRolled { figure, returns, .. } => {
                let profile = game.rules.figure(figure).profile.index();
                record.reinforcements[profile] += u16::from(returns);
                self.tally.reinforcement_rolls.add(profile, 1);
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
                        self.tally.stayed_out.add(index, 1);
                    }
                }
                if let Some(task) = game.progress.current(game.rules) {
                    self.tally.lost_on.add(task.index(), 1);
                }
            }
            _ => {}
        }
    }
}

impl Spectator for Counter<'_> {}
