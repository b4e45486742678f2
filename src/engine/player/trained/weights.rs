//! What training finds: a bilinear policy, in which each feature of an order has a weight that
//! varies with the context of the decision, a liking for each square, and a critic.

use super::algebra::Matrix;
use super::context::{CONTEXTS, WORTH};
use super::critic::Critic;
use super::facts::State;
use super::features::{FEATURES, Feature};
use super::squares::Squares;
use crate::board::FigureId;
use crate::game::Game;
use crate::rules::{Habits, Side};

/// An order scores the sum of each entry times its context and its feature.
pub(super) type Policy = Matrix<CONTEXTS, FEATURES>;

/// What training has found for one side of one scenario.
#[derive(Clone, PartialEq, derive_more::Debug)]
#[debug("Weights({habits:?})")]
pub struct Weights {
    pub(super) policy: Policy,
    pub(super) squares: Squares,
    pub(super) critic: Critic,
    pub habits: Habits,
}

impl Weights {
    /// What a side knows before any training. Among so many orders, a learner that did not lean to
    /// its rows, its goal and its attacks might never see a win.
    pub fn innate(start: &Game<'_>, side: Side) -> Self {
        let progress = if side == Side::Griffon { Feature::Progress } else { Feature::OwnProgress };
        let leanings = [
            (Feature::RowsOrder, 1.5),
            (Feature::RowsPlace, 1.0),
            (progress, 2.0),
            (Feature::Wounds, 2.0),
            (Feature::Arrives, 1.0),
        ];
        let mut policy = Policy::ZERO;
        leanings.into_iter().for_each(|(feature, weight)| policy.0[0][feature as usize] = weight);
        if side == Side::Griffon {
            // An escort, whose worth is −1, leans to the friend that the mission turns on.
            policy.0[WORTH][Feature::VitalFriendProgress as usize] = -2.0;
        }
        let (squares, critic) = (Squares::of(start), Critic::untaught());
        Self { policy, squares, critic, habits: start.habits[side] }
    }

    /// The same, with a leaning away from the entrances.
    pub(crate) fn wary(mut self) -> Self {
        self.policy.0[0][Feature::EntranceDistance as usize] = 3.0;
        self
    }

    /// The Griffons' prospects as the critic judges them, from 0 to 1, when a figure is about to
    /// move. It is no chance of winning: near misses count, and it has learnt from games in which
    /// orders were drawn at random.
    pub fn value(&self, game: &Game<'_>, active: Option<FigureId>) -> f32 {
        self.critic.value(&State::of(game, active))
    }
}
