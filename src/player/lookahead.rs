//! A Griffon player who weighs each order by playing the game out.
//!
//! It is handed the visible state and dice of its own, so it cannot know the real future.

use super::trained::Weights;
use super::weighed::{Weighed, give_orders};
use crate::board::{FigureId, Set};
use crate::game::{Game, KeyedDice, Outcome, Pause, Referee};
use crate::rules::Side;

/// Added to the 1 of a win, times the share of the Griffons' health that is left.
const UNSCATHED: f64 = 1.2;
/// In that share, the health of a protected Griffon or a carrier counts so many times more.
const PRECIOUS: f64 = 2.0;
/// Taken from a loss for each step that was still to be done.
const STEP_UNDONE: f64 = 0.1;
/// The critic judges so many decisions of a playout, each for this share of the score that is left.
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

    /// Puts the best of a Griffon's orders first. They come [ranked](super::weighed::ranked).
    pub(super) fn weigh(&mut self, game: &Game<'_>, figure: FigureId, orders: &mut [Weighed]) {
        for (rank, order) in orders.iter_mut().enumerate() {
            order.handicap = match self.weights {
                Some(_) => (-order.points * PER_POINT_BEHIND).min(MOST_HANDICAP),
                None => {
                    if rank == 0 {
                        0.0
                    } else {
                        UNSCRIPTED
                    }
                }
            };
            order.points = 0.0;
        }
        // A handicap grows as the noise of the points does.
        let standing =
            |order: &Weighed| order.points - order.handicap * f64::from(order.playouts).sqrt();
        // Successive halving: each heat gets an equal share of the playouts, and drops the worse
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
                    .for_each(|order| self.try_out(order, game, figure, &dice));
            }
            budget -= futures * running as u32;
            orders[..running].sort_by(|one, other| standing(other).total_cmp(&standing(one)));
            running = running.div_ceil(2);
        }
    }

    /// Plays the game out after an order. All orders meet the same dice, so luck mostly cancels.
    fn try_out(&self, order: &mut Weighed, game: &Game<'_>, figure: FigureId, dice: &KeyedDice) {
        // Nobody watches through `&mut ()`, and the games of a run share this code.
        let mut referee = Referee { game: game.clone(), dice: dice.clone(), observer: &mut () };
        referee.carry_out(figure, order.order);
        let (early, rest) = self.open_playout(&mut referee);
        let outcome = give_orders(&mut referee, self.weights);
        order.playouts += 1;
        order.wins += u32::from(outcome == Outcome::Win);
        order.points += early + rest * points(&referee.game, outcome, game.progress.precious);
    }

    /// Plays the first decisions of a playout, and scores it by the critic's view of each. These
    /// owe much to the order and little to luck, unlike the end. Gives the points so far, and the
    /// share of the score that is left for the end.
    fn open_playout(&self, referee: &mut Referee<'_, KeyedDice, &mut ()>) -> (f64, f64) {
        let (mut points, mut rest) = (0.0, 1.0);
        let Some(weights @ Weights { critic: Some(critic), .. }) = self.weights else {
            return (points, rest);
        };
        for _ in 0..JUDGED_DECISIONS {
            let Pause::Griffon(figure) = referee.advance() else { break };
            points += rest * JUDGED_SHARE * SURE_WIN * f64::from(critic.judges(&referee.game));
            rest *= 1.0 - JUDGED_SHARE;
            referee.carry_out(figure, weights.order(&referee.game, figure));
        }
        (points, rest)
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
