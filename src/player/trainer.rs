//! Training games, in which one side learns, or both do by self-play.

use std::sync::Arc;

use super::agent::{Opponents, Rows, either, play};
use super::seat::{GameId, Seat};
use super::trained::{Explorer, Learner, Statistics, Weights, reward};
use crate::game::Referee;
use crate::rules::{BySide, Side};

pub(crate) struct Trainer<'r> {
    /// The same two sides in each setting. The games go round them.
    seats: Vec<Seat<'r>>,
    /// A side with none plays on as it was seated.
    learners: BySide<Option<Learner>>,
}

/// What some games have shown each learner. The sums are floats, so they merge in a fixed order.
pub(crate) struct Batch(BySide<Option<Box<Statistics>>>);

impl<'r> Trainer<'r> {
    /// Each learner starts from the way that its side is seated to play.
    pub(crate) fn new(seats: Vec<Seat<'r>>, learning: &[Side], games: u64) -> Self {
        let seat = &seats[0];
        let learner = |side: Side| match seat.weights[side].as_deref() {
            Some(weights) => Learner::resuming(side, *weights, games),
            None => Learner::new(side, seat.start.habits[side]),
        };
        Self {
            learners: BySide::from_fn(|side| learning.contains(&side).then(|| learner(side))),
            seats,
        }
    }

    pub(crate) fn play(&self, games: impl Iterator<Item = GameId>) -> Batch {
        let mut explorers = BySide::from_fn(|side| self.learners[side].as_ref().map(Explorer::new));
        let mut fixed = BySide::from_fn(|side| self.seats[0].weights[side].as_deref());
        for id in games {
            let game = self.seats[(id.number % self.seats.len() as u64) as usize].start.clone();
            let mut referee = Referee { game, dice: id.dice(), observer: &mut () };
            for explorer in explorers.values_mut().flatten() {
                explorer.begin(&mut referee.game, &referee.dice);
            }
            let ([griffon, scorpion], [fixed_griffon, fixed_scorpion]) =
                (explorers.as_mut_array(), fixed.as_mut_array());
            let (script, tables) = (&mut Rows, &mut Rows);
            let mut opponents = Opponents::from_array([
                either(griffon, either(fixed_griffon, script)),
                either(scorpion, either(fixed_scorpion, tables)),
            ]);
            let outcome = play(&mut referee, &mut opponents);
            let reward = reward(&referee.game, outcome);
            explorers.values_mut().flatten().for_each(|explorer| explorer.finish(reward));
        }
        Batch(explorers.map(|_, explorer| explorer.map(Explorer::into_statistics)))
    }

    /// Has each learner take a step. `progress` goes from 0 to 1 over the training.
    pub(crate) fn update(&mut self, Batch(batch): &Batch, progress: f32) {
        for side in Side::ALL {
            if let Some((learner, statistics)) =
                self.learners[side].as_mut().zip(batch[side].as_ref())
            {
                learner.update(statistics, progress);
            }
        }
    }

    /// How each side plays now.
    pub(crate) fn weights(&self) -> BySide<Option<Arc<Weights>>> {
        BySide::from_fn(|side| {
            let learnt = self.learners[side].as_ref().map(|learner| Arc::new(learner.weights()));
            learnt.or_else(|| self.seats[0].weights[side].clone())
        })
    }
}

impl Batch {
    pub(crate) fn merged(mut self, Self(mut other): Self) -> Self {
        for side in Side::ALL {
            if let Some((own, more)) = self.0[side].as_mut().zip(other[side].take()) {
                **own += *more;
            }
        }
        self
    }
}
