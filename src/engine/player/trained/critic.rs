//! The critic: a value network with one hidden layer, taught by stochastic gradient descent on
//! λ-returns (Tesauro, 1995). Judging an order by how the value changes over the next few
//! decisions leaves out the luck of all the later ones.

use std::array;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoroshiro128PlusPlus;

use super::algebra::{add, dot, logistic};
use super::facts::{FACT_ROWS, MEASURES, State, undone};
use crate::game::{Game, Outcome};

const HIDDEN: usize = 32;
/// What a loss is worth that has left next to nothing undone. A win is worth 1.
const NEAR_MISS: f32 = 0.3;
/// Every lesson moves the output layer, and few a fact, so that layer takes smaller steps.
const OUTPUT_PACE: f32 = 0.1;

type Hidden = [f32; HIDDEN];

/// What a finished game is worth to the Griffons. Near misses count, so that a mission that is
/// never won at first can still be learnt.
pub(crate) fn reward(end: &Game<'_>, outcome: Outcome) -> f32 {
    if outcome == Outcome::Win { 1.0 } else { NEAR_MISS * (1.0 - undone(end)) }
}

/// The Griffons' expected reward.
#[derive(Clone, PartialEq)]
pub(super) struct Critic {
    by_measure: [Hidden; MEASURES],
    by_fact: Box<[Hidden]>,
    output: Hidden,
}

impl Critic {
    pub(super) fn untaught() -> Self {
        let mut generator = Xoroshiro128PlusPlus::seed_from_u64(0);
        let mut row = || array::from_fn(|_| generator.random_range(-0.3..0.3));
        let output = array::from_fn(|unit| [0.15, -0.15][unit % 2]);
        Self {
            by_measure: array::from_fn(|_| row()),
            by_fact: vec![[0.0; _]; FACT_ROWS].into(),
            output,
        }
    }

    #[inline(always)]
    fn hidden(&self, State { measures, facts }: &State) -> Hidden {
        let mut sum = [0.0; HIDDEN];
        self.by_measure
            .iter()
            .zip(measures)
            .for_each(|(row, &measure)| add(&mut sum, measure, row));
        facts.iter().for_each(|&fact| add(&mut sum, 1.0, &self.by_fact[usize::from(fact)]));
        sum.map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    #[inline(never)]
    pub(super) fn value(&self, state: &State) -> f32 {
        logistic(dot(&self.hidden(state), &self.output))
    }

    /// One step down the cross-entropy between its value and a target.
    #[inline(never)]
    pub(super) fn learn(&mut self, state: &State, target: f32, step_size: f32) {
        let hidden = self.hidden(state);
        let step = step_size * (target - logistic(dot(&hidden, &self.output)));
        let back: Hidden =
            array::from_fn(|unit| if hidden[unit] > 0.0 { step * self.output[unit] } else { 0.0 });
        add(&mut self.output, step * OUTPUT_PACE, &hidden);
        self.by_measure
            .iter_mut()
            .zip(state.measures)
            .for_each(|(row, measure)| add(row, measure, &back));
        state.facts.iter().for_each(|&fact| add(&mut self.by_fact[usize::from(fact)], 1.0, &back));
    }
}
