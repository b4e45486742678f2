//! Training games, in which one side learns, or both do by self-play.

use std::sync::Arc;

use super::agent::{Opponents, Rows, either, play};
use super::seat::{GameId, Seat};
use super::trained::{Explorer, Learner, Luck, Statistics, Trained, Weights, reward};
use crate::game::Referee;
use crate::rules::{BySide, Side};

pub struct Trainer<'r> {
    /// The same two sides in each setting. The games go round them.
    seats: Vec<Seat<'r>>,
    /// A side with none plays on as it was seated.
    learners: BySide<Option<Learner>>,
}

/// What some games have shown each learner.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Part {
    /// By side.
    statistics: [Option<Box<Statistics>>; 2],
    /// The orders that the busier learner has weighed.
    pub work: u64,
}

impl<'r> Trainer<'r> {
    /// Each learner starts from the way that its side is seated to play.
    pub fn new(seats: Vec<Seat<'r>>, learning: &[Side]) -> Self {
        let seat = &seats[0];
        let learner = |side: Side| {
            let known = seat.weights[side].as_deref().cloned();
            Learner::new(side, known.unwrap_or_else(|| Weights::innate(&seat.start, side)))
        };
        Self {
            learners: BySide::from_fn(|side| learning.contains(&side).then(|| learner(side))),
            seats,
        }
    }

    pub fn play(&self, games: impl Iterator<Item = GameId>) -> Part {
        let luck = Luck::default();
        let explorer = |learner| Explorer::new(learner, &luck);
        let mut explorers = BySide::from_fn(|side| self.learners[side].as_ref().map(explorer));
        let mut fixed =
            BySide::from_fn(|side| self.seats[0].weights[side].as_deref().map(Trained::new));
        for id in games {
            let game = self.seats[(id.number % self.seats.len() as u64) as usize].start.clone();
            let mut referee = Referee { game, dice: id.dice(), observer: &luck };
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
        let work = explorers.values().flatten().map(|explorer| explorer.weighed).max().unwrap_or(0);
        Part { work, statistics: explorers.into_array().map(|one| Some(one?.statistics)) }
    }

    /// Has each learner take a step. Their sums are floats, so the parts of a batch must come in a
    /// fixed order. `progress` goes from 0 to 1 over the training.
    pub fn update(&mut self, batch: &[Part], progress: f32) {
        for (side, learner) in &mut self.learners {
            let parts = batch.iter().filter_map(|part| part.statistics[side as usize].as_deref());
            learner.iter_mut().for_each(|one| one.update(&Vec::from_iter(parts.clone()), progress));
        }
    }

    /// How each side plays in the end.
    pub(crate) fn into_weights(self) -> BySide<Option<Arc<Weights>>> {
        let learnt = |learner: Learner| Arc::new(learner.into_weights());
        self.learners
            .map(|side, learner| learner.map(learnt).or(self.seats[0].weights[side].clone()))
    }
}
