//! The trained player itself: weights that score each open order.

use arrayvec::ArrayVec;
use bytemuck::cast;
use wide::f32x4;

use super::features::{CONTEXTS, Context, FEATURES, Feature, Features, Outlook, context};
use crate::board::FigureId;
use crate::game::Game;
use crate::player::options::{Choice, MAX_OPTIONS};
use crate::rules::Habits;

type Lanes = [f32x4; FEATURES / 4];

/// What training has found for one scenario.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Weights {
    /// An order scores the sum of each weight times its context and its feature.
    pub(super) by_context: [Features; CONTEXTS],
    pub(crate) habits: Habits,
}

impl Weights {
    /// Weights that give the script's order, by a margin.
    pub(super) fn following(habits: Habits, margin: f32) -> Self {
        let mut by_context = [[0.0; FEATURES]; CONTEXTS];
        by_context[0][Feature::Scripted as usize] = margin;
        Self { by_context, habits }
    }

    /// The weight of each feature at one decision.
    pub(super) fn under(&self, context: &Context) -> Features {
        let mut sum = Lanes::default();
        for (&weights, &share) in self.by_context.iter().zip(context) {
            sum.iter_mut()
                .zip(cast::<_, Lanes>(weights))
                .for_each(|(sum, more)| *sum += more * share);
        }
        cast(sum)
    }

    /// The score of each of a Griffon's options.
    pub(crate) fn scores(
        &self,
        game: &Game<'_>,
        figure: FigureId,
        choices: &[Choice],
    ) -> ArrayVec<f32, MAX_OPTIONS> {
        let (weights, outlook) = (self.under(&context(game, figure)), Outlook::new(game, figure));
        let score = |(index, choice): (usize, &Choice)| {
            dot(&weights, &outlook.features(choice, index == 0))
        };
        choices.iter().enumerate().map(score).collect()
    }

    /// The index of the option that scores best; the first, where they tie.
    pub(crate) fn pick(&self, game: &Game<'_>, figure: FigureId, choices: &[Choice]) -> usize {
        if choices.len() == 1 {
            return 0;
        }
        let scores = self.scores(game, figure, choices);
        (1..scores.len()).fold(0, |best, at| if scores[at] > scores[best] { at } else { best })
    }
}

pub(super) fn dot(weights: &Features, features: &Features) -> f32 {
    let pairs = cast::<_, Lanes>(*weights).into_iter().zip(cast::<_, Lanes>(*features));
    pairs.fold(f32x4::ZERO, |sum, (weight, feature)| sum + weight * feature).reduce_add()
}
