//! The trained player itself: weights that score each open order.

use arrayvec::ArrayVec;
use bytemuck::cast;
use wide::f32x4;

use super::critic::Critic;
use super::features::{CONTEXTS, Context, FEATURES, Feature, Features, Outlook, context};
use super::sums::best;
use crate::board::FigureId;
use crate::game::{Game, Order};
use crate::player::options::{EVERY_OFFER, MAX_OPTIONS, Options, Repertoire};
use crate::rules::Habits;

type Lanes = [f32x4; FEATURES / 4];

/// What training has found for one scenario.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Weights {
    /// An order scores the sum of each weight times its context and its feature.
    pub(super) by_context: [Features; CONTEXTS],
    pub(crate) habits: Habits,
    /// For look-ahead. There is none if the weights only follow the script.
    pub(crate) critic: Option<Critic>,
    /// The orders that it has any use for. The others are not worth the time of scoring them.
    pub(crate) repertoire: Repertoire,
}

impl Weights {
    /// Weights that give the script's order, by a margin.
    pub(super) fn following(habits: Habits, margin: f32) -> Self {
        let mut by_context = [[0.0; FEATURES]; CONTEXTS];
        by_context[0][Feature::Scripted as usize] = margin;
        Self { by_context, habits, critic: None, repertoire: EVERY_OFFER }
    }

    /// The weight of each feature at one decision.
    pub(super) fn under(&self, context: &Context) -> Features {
        let mut sum = Lanes::default();
        for (&weights, &share) in
            self.by_context.iter().zip(context).filter(|(_, share)| **share != 0.0)
        {
            sum.iter_mut()
                .zip(cast::<_, Lanes>(weights))
                .for_each(|(sum, more)| *sum += more * share);
        }
        cast(sum)
    }

    /// The score of each of a Griffon's options.
    #[inline]
    pub(crate) fn scores(&self, game: &Game<'_>, options: &Options) -> ArrayVec<f32, MAX_OPTIONS> {
        let (weights, mut scores) = (self.under(&context(game, options.figure)), ArrayVec::new());
        Outlook::survey(game, options, |features| scores.push(dot(&weights, &features)));
        scores
    }

    /// The order that scores best; the first, where they tie.
    #[inline(never)]
    pub(crate) fn order(&self, game: &Game<'_>, figure: FigureId) -> Option<Order> {
        let options = Options::of(game, figure, &self.repertoire);
        match options.choices.as_slice() {
            [only] => only.order,
            choices => choices[best(&self.scores(game, &options))].order,
        }
    }
}

pub(super) fn dot(weights: &Features, features: &Features) -> f32 {
    let pairs = cast::<_, Lanes>(*weights).into_iter().zip(cast::<_, Lanes>(*features));
    pairs.fold(f32x4::ZERO, |sum, (weight, feature)| sum + weight * feature).reduce_add()
}
