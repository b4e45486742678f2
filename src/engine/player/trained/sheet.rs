//! The scores of the legal orders.

use super::algebra::add;
use super::context::Context;
use super::features::{Block, FEATURES, Features, LANES, Lanes};
use super::outlook::Outlook;
use super::squares::Layers;
use super::weights::Weights;
use crate::game::{Activation, Choice, Game, LegalOrders};

/// The scores of the legal orders at one decision, with what they were made of.
#[derive(Default)]
pub(super) struct Sheet {
    /// Those past the last of the scores are stale.
    pub(super) blocks: Vec<Block>,
    /// The lanes past the last order have a score that none is worse than.
    pub(super) scores: Vec<Lanes>,
}

impl Sheet {
    /// Scores each order, and gives what the scores depended on.
    #[inline(never)]
    pub(super) fn fill(
        &mut self,
        weights: &Weights,
        game: &Game<'_>,
        activation: Activation,
        legal: &LegalOrders<'_>,
    ) -> (Context, Layers) {
        let (outlook, squares) = (Outlook::of(game, activation), &weights.squares);
        let (context, layers) = (outlook.context(), squares.layers(game, activation));
        let count = legal.choices().len().div_ceil(LANES);
        self.blocks.resize(count.max(self.blocks.len()), Block::ZERO);
        outlook.survey(legal, squares, &mut self.blocks[..count]);
        let mut by_feature: Features = [0.0; FEATURES];
        for (row, &share) in
            weights.policy.0.iter().zip(&context).filter(|(_, share)| **share != 0.0)
        {
            add(&mut by_feature, share, row);
        }
        let liking = |choice: &Choice| {
            let likings = squares.likings_of(layers, game.board.slot(choice.to));
            squares.likings[likings[0]] + squares.likings[likings[1]]
        };
        self.scores.clear();
        for (block, choices) in self.blocks.iter().zip(legal.choices().chunks(LANES)) {
            let mut likings = [f32::MIN / 2.0; LANES];
            likings.iter_mut().zip(choices).for_each(|(sum, choice)| *sum = liking(choice));
            // Four sums, so that none waits for the last addition.
            let mut sums = [Lanes::from_array(likings), Lanes::ZERO, Lanes::ZERO, Lanes::ZERO];
            for (values, weights) in
                block.0.as_chunks::<4>().0.iter().zip(by_feature.as_chunks::<4>().0)
            {
                (0..4).for_each(|at| sums[at] += values[at] * weights[at]);
            }
            self.scores.push((sums[0] + sums[1]) + (sums[2] + sums[3]));
        }
        (context, layers)
    }
}
