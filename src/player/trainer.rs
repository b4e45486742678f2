//! Training games, in which one side learns, or both do by self-play.

use super::agent::{Agent, play};
use super::seat::Seat;
use super::trained::{Explorer, Learner, Statistics, Weights, reward};
use crate::game::{KeyedDice, Referee};
use crate::rules::{BySide, Side};

pub(crate) struct Trainer<'r> {
    seat: Seat<'r>,
    /// A side with none plays on as it was seated.
    learners: BySide<Option<Learner>>,
}

/// What some games have shown each learner. The sums are floats, so they merge in a fixed order.
pub(crate) struct Batch(BySide<Option<Box<Statistics>>>);

impl<'r> Trainer<'r> {
    /// Each learner starts from the way that its side is seated to play.
    pub(crate) fn new(seat: Seat<'r>, learning: &[Side], games: u64) -> Self {
        let learner = |side: Side| match seat.weights[side] {
            Some(weights) => Learner::resuming(side, weights, games),
            None => Learner::new(side, seat.start.habits[side]),
        };
        Self {
            learners: BySide::from_fn(|side| learning.contains(&side).then(|| learner(side))),
            seat,
        }
    }

    pub(crate) fn play(&self, games: impl Iterator<Item = KeyedDice>) -> Batch {
        let mut explorers = BySide::from_fn(|side| self.learners[side].as_ref().map(Explorer::new));
        let mut fixed = BySide::from_fn(|side| self.seat.weights[side].as_ref());
        for dice in games {
            let mut referee = Referee { game: self.seat.start.clone(), dice, observer: &mut () };
            for explorer in explorers.each_mut().into_iter().flatten() {
                explorer.begin(&mut referee.game, &referee.dice);
            }
            let ([griffon, scorpion], [fixed_griffon, fixed_scorpion]) =
                (explorers.each_mut(), fixed.each_mut());
            let agents =
                BySide::new(either(griffon, fixed_griffon), either(scorpion, fixed_scorpion));
            let outcome = play(&mut referee, agents);
            let reward = reward(&referee.game, outcome);
            explorers.each_mut().into_iter().flatten().for_each(|explorer| explorer.finish(reward));
        }
        Batch(BySide::from_fn(|side| explorers[side].take().map(Explorer::into_statistics)))
    }

    /// Has each learner take a step. `progress` goes from 0 to 1 over the training.
    pub(crate) fn update(&mut self, Batch(batch): &Batch, progress: f32) {
        for side in Side::BOTH {
            if let Some((learner, statistics)) =
                self.learners[side].as_mut().zip(batch[side].as_ref())
            {
                learner.update(statistics, progress);
            }
        }
    }

    /// How each side plays now.
    pub(crate) fn weights(&self) -> BySide<Option<Weights>> {
        BySide::from_fn(|side| {
            self.learners[side].as_ref().map(Learner::weights).or(self.seat.weights[side])
        })
    }
}

fn either<'a>(first: &'a mut Option<impl Agent>, second: &'a mut impl Agent) -> &'a mut dyn Agent {
    match first {
        Some(first) => first,
        None => second,
    }
}

impl Batch {
    pub(crate) fn merged(mut self, Self(other): Self) -> Self {
        for side in Side::BOTH {
            if let Some((own, more)) = self.0[side].as_mut().zip(other[side].as_ref()) {
                own.merge(more);
            }
        }
        self
    }
}
