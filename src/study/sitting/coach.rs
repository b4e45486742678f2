//! The trained player's advice: a hint during a game, and a review after it. A chance of winning is
//! the share of playouts that are won, with the trained player giving all the later orders.

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;

use super::{Host, Sitting, Turn};
use crate::game::{Choice, KeyedDice, Order, Outcome, Referee};
use crate::player::{Agent, Opponents, Trained, Weights, play};
use crate::rules::Side;

/// The playouts that pick out the doubtful orders.
const SCREENING: Range<u64> = 1..201;
/// Those of any figure that is shown. They are fresh ones, or the luck that picked an order would
/// swell its cost.
const MEASURING: Range<u64> = 201..1201;
/// A review is of the orders that cost more than this chance of winning.
const COSTLY: f64 = 0.1;
const MOST_MEASURED: usize = 6;
const MOST_SHOWN: usize = 3;

pub(crate) struct Coach<'h> {
    pub(super) host: &'h Host,
    pub(super) weights: Arc<Weights>,
    /// They share no roll with the game.
    pub(super) imagination: KeyedDice,
}

/// An order, and the chance of winning after it.
pub(crate) struct Hint {
    pub(crate) choice: Choice,
    pub(crate) order: Order,
    pub(crate) chance: f64,
}

pub(crate) struct Mistake<'s> {
    pub(crate) turn: &'s Turn<'s>,
    pub(crate) given: Hint,
    pub(crate) better: Hint,
}

impl Coach<'_> {
    pub(crate) fn hint(&self, turn: &Turn<'_>) -> Hint {
        let (choice, order) = self.best(turn);
        self.measured(turn, choice, order)
    }

    /// The costliest orders, in the order in which they were given.
    pub(crate) fn review<'s>(&self, sitting: &'s Sitting<'s>) -> Vec<Mistake<'s>> {
        let mut costs: Vec<(f64, usize)> = Vec::new();
        for (index, &(ref turn, _, order)) in sitting.given.iter().enumerate() {
            let (_, best) = self.best(turn);
            if best != order {
                let cost = self.chance(turn, best, SCREENING) - self.chance(turn, order, SCREENING);
                costs.extend((cost > COSTLY).then_some((cost, index)));
            }
        }
        costs.sort_by(|one, other| other.0.total_cmp(&one.0));
        let measured = costs.into_iter().take(MOST_MEASURED).map(|(_, index)| {
            let &(ref turn, choice, order) = &sitting.given[index];
            let (given, better) = (self.measured(turn, choice, order), self.hint(turn));
            (index, Mistake { turn, given, better })
        });
        let costly = measured.filter(|(_, one)| one.better.chance - one.given.chance > COSTLY);
        costly.take(MOST_SHOWN).sorted_by_key(|(index, _)| *index).map(|(_, one)| one).collect()
    }

    fn best(&self, turn: &Turn<'_>) -> (Choice, Order) {
        let ranking = Trained::new(&self.weights).weigh(&turn.game, turn.activation);
        let best = ranking.expect("the trained player weighs its orders")[0];
        (best.choice, best.order)
    }

    fn measured(&self, turn: &Turn<'_>, choice: Choice, order: Order) -> Hint {
        Hint { choice, order, chance: self.chance(turn, order, MEASURING) }
    }

    /// Any two orders meet the same dice, so that luck mostly cancels.
    fn chance(&self, turn: &Turn<'_>, order: Order, playouts: Range<u64>) -> f64 {
        let (griffons, mut scorpions) = (&mut Trained::new(&self.weights), self.host.scorpions());
        let players = &mut Opponents::from_array([griffons, &mut *scorpions]);
        let is_won = |&playout: &u64| {
            let (game, dice) = (turn.game.clone(), self.imagination.branch(playout));
            let mut referee = Referee { game, dice, observer: &mut () };
            referee.game.habits[Side::Griffon] = self.weights.habits;
            referee.redraw_hand(Side::Scorpion);
            referee.carry_out(turn.activation, &Some(order));
            play(&mut referee, players) == Outcome::Win
        };
        playouts.clone().filter(is_won).count() as f64 / playouts.count() as f64
    }
}
