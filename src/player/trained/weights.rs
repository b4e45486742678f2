//! The trained player itself: a bilinear policy, in which each feature of an order has a weight
//! that varies with the context of the decision.

use arrayvec::ArrayVec;

use super::algebra::{Matrix, add, argmax, dot};
use super::context::{CONTEXTS, Context};
use super::critic::{Critic, State};
use super::features::{FEATURES, Features};
use super::outlook::Outlook;
use crate::game::{Activation, Game, Order};
use crate::player::agent::{Agent, Ranking, Weighed};
use crate::player::options::{MAX_OPTIONS, Options};
use crate::rules::Habits;

/// An order scores the sum of each entry times its context and its feature.
pub(super) type Policy = Matrix<CONTEXTS, FEATURES>;

/// What training has found for one side of one scenario.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Weights {
    pub(super) policy: Policy,
    pub(super) critic: Critic,
    pub(crate) habits: Habits,
}

impl Policy {
    /// The weight of each feature at one decision.
    pub(super) fn under(&self, context: &Context) -> Features {
        let mut sum = [0.0; FEATURES];
        self.0.iter().zip(context).for_each(|(weights, &share)| add(&mut sum, share, weights));
        sum
    }
}

impl Weights {
    /// The Griffons' prospects as the critic judges them, from 0 to 1. It is no chance of winning:
    /// near misses count, and it has learnt from games in which orders were drawn at random.
    pub(crate) fn value(&self, game: &Game<'_>) -> f32 {
        self.critic.value(&State::of(game))
    }

    fn scores(&self, game: &Game<'_>, options: &Options) -> ArrayVec<f32, MAX_OPTIONS> {
        let outlook = Outlook::of(game, options);
        let weights = self.policy.under(&outlook.context());
        (0..options.choices.len()).map(|at| dot(&weights, &outlook.features(at))).collect()
    }
}

impl Agent for &Weights {
    #[inline(never)] // or the rows would pay for its stack frame
    fn order(&mut self, game: &Game<'_>, activation: Activation) -> Option<Order> {
        let options = Options::of(game, activation);
        match options.choices.as_slice() {
            [only] => only.order,
            choices => choices[argmax(&self.scores(game, &options))].order,
        }
    }

    fn weigh(&mut self, game: &Game<'_>, activation: Activation) -> Option<Ranking> {
        let options = Options::of(game, activation);
        Some(Weighed::rank(&options, &self.scores(game, &options)))
    }
}
