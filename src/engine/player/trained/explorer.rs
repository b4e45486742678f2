//! A learner at the table: it tries things out, and notes how they went.

use std::array;
use std::ops::Range;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoroshiro128PlusPlus;

use super::algebra::{add, sample, total};
use super::context::Context;
use super::facts::State;
use super::features::{FEATURES, Features, LANES, Lanes};
use super::habits::Arms;
use super::learner::{CURVATURE_STRIDE, Learner, Nudge, Statistics};
use super::luck::{Luck, Terms};
use super::sheet::Sheet;
use crate::board::columns;
use crate::game::{Activation, Choice, Game, KeyedDice, LegalOrders, Order};
use crate::player::agent::Agent;
use crate::rules::Side;

/// How much of an order's advantage comes from beyond the side's next decision.
const GAE_LAMBDA: f32 = 0.8;
/// Neighbouring decisions are much alike, so the critic and the luck learn from one in this many.
const LESSON_STRIDE: usize = 2;
const REGRESSION_STRIDE: usize = 4;
/// Orders with less chance than this are left out of a gradient.
const NEGLIGIBLE: f32 = 0.005;

pub(crate) struct Explorer<'l> {
    learner: &'l Learner,
    luck: &'l Luck,
    generator: Xoroshiro128PlusPlus,
    arms: Arms,
    choices: Vec<Choice>,
    sheet: Sheet,
    trajectory: Vec<Step>,
    decisions: usize,
    /// The orders that it has scored, which is the measure of its work.
    pub weighed: u64,
    pub statistics: Box<Statistics>,
}

/// One decision of a training game.
struct Step {
    state: State,
    context: Context,
    /// The features of the order drawn, less their mean over all the orders. Times the context,
    /// that is the gradient of the log of its chance.
    deviation: Features,
    nudges: Range<usize>,
    /// Since the decision before.
    luck: Terms,
    /// For its own side. It is known once the game has ended.
    advantage: f32,
}

impl<'l> Explorer<'l> {
    pub(crate) fn new(learner: &'l Learner, luck: &'l Luck) -> Self {
        Self {
            learner,
            luck,
            generator: Xoroshiro128PlusPlus::seed_from_u64(0),
            arms: Arms::default(),
            choices: Vec::new(),
            sheet: Sheet::default(),
            trajectory: Vec::new(),
            decisions: 0,
            weighed: 0,
            statistics: Statistics::none(),
        }
    }

    /// Draws its habits for a game that is about to begin.
    pub(crate) fn begin(&mut self, game: &mut Game<'_>, dice: &KeyedDice) {
        let Learner { side, bandit, .. } = self.learner;
        self.generator = dice.branch(*side as u64).aside();
        self.arms = bandit.sample(&mut self.generator);
        game.habits[*side] = bandit.habits(self.arms);
    }

    /// Credits the decisions of a game that has ended with this reward for the Griffons.
    #[inline(never)]
    pub(crate) fn finish(&mut self, reward: f32) {
        let (Learner { side, weights, multiples, .. }, sums) =
            (self.learner, &mut *self.statistics);
        let sign = if *side == Side::Griffon { 1.0 } else { -1.0 };
        let (mut later, mut luck, mut advantage) = (reward, self.luck.take(*side), 0.0);
        let mut deserved = reward;
        for step in self.trajectory.iter_mut().rev() {
            let value = weights.critic.value(&step.state);
            // A roll matters most while the game hangs in the balance.
            let terms = array::from_fn(|at| luck[at] * 4.0 * (value * (1.0 - value)).max(0.02));
            self.decisions += 1;
            if self.decisions.is_multiple_of(REGRESSION_STRIDE) {
                sums.regression.note(&terms, later - value + GAE_LAMBDA * advantage);
            }
            let fortune = multiples.of(&terms);
            deserved -= fortune;
            advantage = later - value - fortune + GAE_LAMBDA * advantage;
            (later, luck, step.advantage) = (value, step.luck, sign * advantage);
            sums.nudges[step.nudges.clone()]
                .iter_mut()
                .for_each(|nudge| nudge.advantage = step.advantage);
            if self.decisions.is_multiple_of(LESSON_STRIDE) {
                sums.lessons.push((step.state.clone(), value + advantage));
            }
            if self.decisions.is_multiple_of(CURVATURE_STRIDE) {
                sums.fisher.features.add(1.0, &step.deviation, &step.deviation);
                sums.fisher.contexts.add(1.0, &step.context, &step.context);
            }
        }
        // The first value is the baseline, as it knows how hard this game's setting is.
        sums.pulls.note(self.arms, sign * (deserved - later));
        // A row at a time, so that its sums stay in registers.
        for (at, row) in sums.gradient.0.iter_mut().enumerate() {
            let steps = self.trajectory.iter().filter(|step| step.context[at] != 0.0);
            *row = steps.fold(*row, |mut sum, step| {
                add(&mut sum, step.advantage * step.context[at], &step.deviation);
                sum
            });
        }
        self.trajectory.clear();
    }
}

impl Agent for Explorer<'_> {
    #[inline(never)]
    fn order(&mut self, game: &Game<'_>, activation: Activation) -> Option<Order> {
        let mut legal = LegalOrders::of(game, activation, &mut self.choices);
        let (weights, nudges) = (&self.learner.weights, &mut self.statistics.nudges);
        let (context, layers) = self.sheet.fill(weights, game, activation, &legal);
        let Sheet { blocks, scores: chances } = &mut self.sheet;
        let drawn = sample(chances, self.generator.random());
        // Less 1 for the order drawn, a chance is the negative of that order's part in the gradient.
        chances[drawn / LANES].as_mut_array()[drawn % LANES] -= 1.0;
        let (mut sums, first_nudge) = ([Lanes::ZERO; FEATURES], nudges.len());
        for (index, (block, chances)) in blocks.iter().zip(&*chances).enumerate() {
            let counting = chances.abs().simd_gt(Lanes::splat(NEGLIGIBLE)).to_bitmask();
            if counting == 0 {
                continue;
            }
            let deviations = -*chances;
            sums.iter_mut().zip(&block.0).for_each(|(sum, &values)| *sum += values * deviations);
            for lane in columns(counting.into()) {
                let slot = game.board.slot(legal.choices()[index * LANES + lane].to);
                let likings = weights.squares.likings_of(layers, slot).map(|liking| liking as u32);
                nudges.push(Nudge {
                    likings,
                    deviation: deviations.as_array()[lane],
                    advantage: 0.0,
                });
            }
        }
        self.weighed += legal.choices().len() as u64;
        self.trajectory.push(Step {
            state: State::of(game, Some(activation.figure)),
            context,
            deviation: array::from_fn(|feature| total(sums[feature])),
            nudges: first_nudge..nudges.len(),
            luck: self.luck.take(activation.side),
            advantage: 0.0,
        });
        Some(legal.order(drawn))
    }
}
