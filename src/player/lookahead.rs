//! Rollouts with successive halving (Karnin, Koren and Somekh, 2013): a Griffon player who weighs
//! each order by playing the game out against the reaction tables.
//!
//! It has dice of its own, and deals the Scorpions' hand anew, so it cannot know the real future.

use super::agent::{Agent, Opponents, Ranking, Rows, Weighed, either, play};
use super::options::{MAX_OPTIONS, Options};
use super::trained::Weights;
use crate::board::{FigureId, Set};
use crate::game::{Activation, Game, KeyedDice, Order, Outcome, Referee};
use crate::rules::Side;

/// Added to the 1 of a win, times the share of the Griffons' health that is left.
const UNSCATHED: f64 = 1.2;
/// In that share, the health of a protected Griffon or a carrier counts this many times.
const PRECIOUS: f64 = 2.0;
/// Taken from a loss for each step that was still to be done.
const STEP_UNDONE: f64 = 0.1;
/// The critic judges the first decisions of a playout, each for this share of the score that is left.
const JUDGED_DECISIONS: u32 = 30;
const JUDGED_SHARE: f64 = 0.1;
/// What a game is worth that the critic is sure of.
const SURE_WIN: f64 = 2.0;
/// The handicap of an order that is not the script's, where look-ahead follows a script.
const UNSCRIPTED: f64 = 0.2;
/// Where it follows the trained player, an order's handicap grows with how far it scores behind.
const PER_POINT_BEHIND: f64 = 0.01;
const MOST_HANDICAP: f64 = 0.6;

pub(super) struct Lookahead<'p> {
    playouts: u32,
    /// Of the player who plays the playouts; none for the script.
    weights: Option<&'p Weights>,
    imagination: KeyedDice,
    /// How many futures have been imagined in this game, so that each is a new one.
    futures: u64,
    must_stop: &'p dyn Fn() -> bool,
}

impl<'p> Lookahead<'p> {
    pub(super) fn new(
        playouts: u32,
        weights: Option<&'p Weights>,
        imagination: KeyedDice,
        must_stop: &'p dyn Fn() -> bool,
    ) -> Self {
        Self { playouts, weights, imagination, futures: 0, must_stop }
    }

    /// The open orders as the player that it follows ranks them, with their handicaps.
    fn seed(&mut self, game: &Game<'_>, activation: Activation) -> Ranking {
        let by_weights = self.weights.as_mut().and_then(|weights| weights.weigh(game, activation));
        let mut orders = by_weights
            .unwrap_or_else(|| Weighed::rank(&Options::of(game, activation), &[0.0; MAX_OPTIONS]));
        for order in &mut orders {
            order.handicap = match self.weights {
                Some(_) => (-order.points * PER_POINT_BEHIND).min(MOST_HANDICAP),
                None if order.is_scripted => 0.0,
                None => UNSCRIPTED,
            };
            order.points = 0.0;
        }
        orders
    }

    /// Puts the best of the orders first.
    fn race(&mut self, game: &Game<'_>, activation: Activation, orders: &mut [Weighed]) {
        // A handicap grows as the noise of the points does.
        let standing =
            |order: &Weighed| order.points - order.handicap * f64::from(order.playouts).sqrt();
        // Each heat gets an equal share of the playouts, and drops the worse
        // half of the orders, so the last two are told apart on the most evidence.
        let mut running = orders.len();
        let mut budget = self.playouts * running as u32;
        while running > 1 {
            let heats_left = running.next_power_of_two().ilog2();
            let futures =
                (budget / heats_left / running as u32).max(1).min(budget / running as u32);
            for _ in 0..futures {
                if (self.must_stop)() {
                    return;
                }
                self.futures += 1;
                let dice = self.imagination.branch(self.futures);
                orders[..running]
                    .iter_mut()
                    .for_each(|order| self.try_out(order, game, activation, &dice));
            }
            budget -= futures * running as u32;
            orders[..running].sort_by(|one, other| standing(other).total_cmp(&standing(one)));
            running = running.div_ceil(2);
        }
    }

    /// Plays the game out after an order. All orders meet the same dice, so luck mostly cancels.
    fn try_out(
        &self,
        order: &mut Weighed,
        game: &Game<'_>,
        activation: Activation,
        dice: &KeyedDice,
    ) {
        // Nobody watches through `&mut ()`, and the games of a run share this code.
        let mut referee = Referee { game: game.clone(), dice: dice.clone(), observer: &mut () };
        referee.redraw_hand(Side::Scorpion);
        referee.carry_out(activation, &order.order);
        let mut playout = Playout { weights: self.weights, judged: 0, points: 0.0, rest: 1.0 };
        let outcome = play(&mut referee, &mut Opponents::from_array([&mut playout, &mut Rows]));
        order.playouts += 1;
        order.wins += u32::from(outcome == Outcome::Win);
        order.points +=
            playout.points + playout.rest * points(&referee.game, outcome, game.progress.precious);
    }
}

impl Agent for Lookahead<'_> {
    fn order(&mut self, game: &Game<'_>, activation: Activation) -> Option<Order> {
        self.weigh(game, activation)?[0].order
    }

    fn weigh(&mut self, game: &Game<'_>, activation: Activation) -> Option<Ranking> {
        let mut orders = self.seed(game, activation);
        self.race(game, activation, &mut orders);
        Some(orders)
    }
}

/// Plays a playout, and scores it by a λ-return: the critic's values of its first decisions owe
/// much to the order and little to luck, unlike the end.
struct Playout<'p> {
    weights: Option<&'p Weights>,
    judged: u32,
    points: f64,
    /// The share of the score that is left for the end.
    rest: f64,
}

impl Agent for Playout<'_> {
    fn order(&mut self, game: &Game<'_>, activation: Activation) -> Option<Order> {
        if let Some(weights) = self.weights.filter(|_| self.judged < JUDGED_DECISIONS) {
            self.points += self.rest * JUDGED_SHARE * SURE_WIN * f64::from(weights.value(game));
            self.rest *= 1.0 - JUDGED_SHARE;
            self.judged += 1;
        }
        either(&mut self.weights, &mut Rows).order(game, activation)
    }
}

/// A win or a loss, shaded by how narrow it was.
fn points(end: &Game<'_>, outcome: Outcome, precious: Set<FigureId>) -> f64 {
    if outcome != Outcome::Win {
        return -STEP_UNDONE * f64::from(end.steps_left());
    }
    let worth = |figure: FigureId| if precious.contains(figure) { PRECIOUS } else { 1.0 };
    let left: f64 =
        end.side(Side::Griffon).iter().map(|f| worth(f) * f64::from(end.health(f))).sum();
    let griffons = end.rules.force(Side::Griffon).iter();
    let full: f64 = griffons.map(|f| worth(f) * f64::from(end.profile(f).nv)).sum();
    1.0 + UNSCATHED * left / full
}
