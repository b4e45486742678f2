//! The trained player at the table: it always gives the order that scores best.

use std::cell::RefCell;
use std::mem;

use super::algebra::argmax;
use super::features::LANES;
use super::sheet::Sheet;
use super::weights::Weights;
use crate::game::{Activation, Choice, Game, LegalOrders, Order};
use crate::player::agent::{Agent, RIVALS, Ranking, Weighed};

thread_local! {
    /// The buffers of earlier games, so that a game allocates nothing.
    static SPARE: RefCell<Vec<(Vec<Choice>, Sheet)>> = RefCell::default();
}

pub struct Trained<'w> {
    pub weights: &'w Weights,
    choices: Vec<Choice>,
    sheet: Sheet,
}

impl<'w> Trained<'w> {
    pub fn new(weights: &'w Weights) -> Self {
        let (choices, sheet) = SPARE.with_borrow_mut(Vec::pop).unwrap_or_default();
        Self { weights, choices, sheet }
    }
}

impl Drop for Trained<'_> {
    fn drop(&mut self) {
        let buffers = (mem::take(&mut self.choices), mem::take(&mut self.sheet));
        SPARE.with_borrow_mut(|spare| spare.push(buffers));
    }
}

impl Agent for Trained<'_> {
    #[inline(never)] // or the rows would pay for its stack frame
    fn order(&mut self, game: &Game<'_>, activation: Activation) -> Option<Order> {
        let mut legal = LegalOrders::of(game, activation, &mut self.choices);
        self.sheet.fill(self.weights, game, activation, &legal);
        Some(legal.order(argmax(&self.sheet.scores)))
    }

    fn weigh(&mut self, game: &Game<'_>, activation: Activation) -> Option<Ranking> {
        let mut legal = LegalOrders::of(game, activation, &mut self.choices);
        self.sheet.fill(self.weights, game, activation, &legal);
        let (mut ranking, mut top) = (Ranking::new(), None);
        for _ in 0..legal.choices().len().min(1 + RIVALS) {
            let best = argmax(&self.sheet.scores);
            let score = &mut self.sheet.scores[best / LANES].as_mut_array()[best % LANES];
            let score = mem::replace(score, f32::MIN);
            let (choice, is_scripted) = (legal.choices()[best], legal.by_rows == Some(best));
            let score = score - *top.get_or_insert(score);
            ranking.push(Weighed {
                order: legal.order(best),
                choice,
                is_scripted,
                playouts: 0,
                wins: 0,
                score,
            });
        }
        Some(ranking)
    }
}
