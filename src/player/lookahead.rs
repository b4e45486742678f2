//! A Griffon player who weighs each order by playing the game out.
//!
//! It is handed the visible state and dice of its own, so it cannot know the real future.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::options::{MAX_OPTIONS, options};
use crate::board::FigureId;
use crate::game::{Game, KeyedDice, Order, Outcome, Referee};
use crate::rules::Side;

/// An order, and how it did in its playouts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Weighed {
    /// None to do nothing, as a script does when none of its rows holds.
    pub(crate) order: Option<Order>,
    pub(crate) is_scripted: bool,
    pub(crate) playouts: u32,
    pub(crate) wins: u32,
    points: i64,
}

impl Weighed {
    /// The mean score of the playouts, in which a win is worth 1 or more and a loss 0 or less.
    pub(crate) fn score(&self) -> f64 {
        self.points as f64 / (WIN as f64 * f64::from(self.playouts.max(1)))
    }
}

/// The points of a playout that is won.
const WIN: i64 = 1000;
/// Added to a win, times the share of the Griffons' health that is still on the board.
const UNSCATHED: i64 = 1200;
/// Taken from a loss for each objective, kill and escape that was still to be done or, in a mission
/// with no tasks, for each round that was still to be lasted.
const STEP_UNDONE: i64 = 100;
/// By how much an order must beat the script's, if each had one playout.
const HEAD_START: i64 = 200;

pub(crate) struct Lookahead {
    playouts: u32,
    imagination: KeyedDice,
    /// How many futures have been imagined in this game, so that each is a new one.
    futures: u64,
}

impl Lookahead {
    pub(crate) fn new(playouts: u32, imagination: KeyedDice) -> Self {
        Self { playouts, imagination, futures: 0 }
    }

    /// The orders open to an activated Griffon, best first.
    pub(crate) fn weigh(
        &mut self,
        game: &Game<'_>,
        figure: FigureId,
    ) -> ArrayVec<Weighed, MAX_OPTIONS> {
        let unweighed = |(index, order): (usize, Option<Order>)| Weighed {
            order,
            is_scripted: index == 0,
            playouts: 0,
            wins: 0,
            points: 0,
        };
        let mut orders: ArrayVec<Weighed, MAX_OPTIONS> =
            options(game, figure).into_iter().enumerate().map(unweighed).collect();
        // Successive halving: each heat gets an equal share of the playouts, and drops the worse
        // half of the orders, so the last two are told apart on the most evidence.
        let mut running = orders.len();
        let mut budget = self.playouts * running as u32;
        while running > 1 {
            let heats_left = running.next_power_of_two().ilog2();
            let futures =
                (budget / heats_left / running as u32).max(1).min(budget / running as u32);
            for _ in 0..futures {
                self.futures += 1;
                let dice = self.imagination.branch(self.futures);
                orders[..running].iter_mut().for_each(|order| order.try_in(game, figure, &dice));
            }
            budget -= futures * running as u32;
            orders[..running].sort_by_key(|order| Reverse(order.standing()));
            running = running.div_ceil(2);
        }
        orders
    }
}

impl Weighed {
    /// Plays the game out after this order. All orders meet the same dice, so luck mostly cancels.
    fn try_in(&mut self, game: &Game<'_>, figure: FigureId, dice: &KeyedDice) {
        let mut referee = Referee { game: game.clone(), dice: dice.clone(), observer: () };
        referee.carry_out(figure, self.order);
        let outcome = referee.play_out();
        self.playouts += 1;
        self.wins += u32::from(outcome == Outcome::Win);
        self.points += points(&referee.game, outcome);
    }

    /// The points, with a head start for the script's order that grows as their noise does.
    fn standing(&self) -> i64 {
        let head_start = (HEAD_START * HEAD_START * i64::from(self.playouts)).isqrt();
        self.points + if self.is_scripted { head_start } else { 0 }
    }
}

/// A win or a loss, shaded by how narrow it was.
fn points(end: &Game<'_>, outcome: Outcome) -> i64 {
    if outcome == Outcome::Win {
        let left: i64 = end.side(Side::Griffon).iter().map(|f| i64::from(end.health(f))).sum();
        let griffons = end.rules.force(Side::Griffon);
        let full: i64 = griffons.iter().map(|f| i64::from(end.profile(f).nv)).sum();
        WIN + UNSCATHED * left / full.max(1)
    } else {
        -STEP_UNDONE * i64::from(end.steps_left())
    }
}
